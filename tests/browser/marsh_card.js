// A card's page on a site.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import * as support from "./browser.js";
import { PARTNERS, RISER, SELDOM, bareMarsh, browser, marsh, printedRows, shownRows } from "./marsh.js";

const { HOSTILE } = support;
const printed = printedRows(marsh.run("rate", "--markdown"));

/** By its link in the set's table. */
async function open(t, name, options, { set, site } = marsh) {
  const page = await support.openPage(browser, t, join(set, "index.html"), { within: site, ...options });
  await page.getByRole("link", { name, exact: true }).click();
  await page.waitForSelector("#neighbours table");
  return page;
}

for (const name of [RISER, SELDOM]) {
  test(`${name} has the figures that rate prints`, async (t) => {
    const page = await open(t, name);
    const [rank, , , , grade, rating, margin, ranks, packs, score, alsa, ata, wheel] =
      printed.find((row) => row[1] === name);
    assert.deepEqual(await page.locator("dd.value").allTextContents(), [
      grade, `${rank} of 40`, `${rating.replace("~", "")}${name === SELDOM ? "*" : ""} ${margin}`, alsa, ata, wheel || "–", score, packs,
    ]);
    assert.equal(await page.textContent("[data-figure=rank] .note"), `likely ${ranks}`);
    assert.equal(await page.isVisible("#caution"), name === SELDOM);
    assert.ok((await page.getAttribute("[property='og:description']", "content"))
      .includes(`grade ${grade}, rating ${rating.replace("~", "")} ${margin}`));
    assert.match(await page.getAttribute("[property='og:image']", "content"), /^https:\/\/cards\.scryfall\.io\/normal\/front\//);
  });
}

test("its history is what trends prints, and the chart draws it", async (t) => {
  const page = await open(t, RISER);
  const report = marsh.run("trends", "--card", RISER, "--markdown");
  assert.match(await page.textContent("#history .finding"), /^It rose from 2024-03-18/);
  assert.ok(report.includes(await page.textContent("#history .finding")));
  const weeks = printedRows(report).map(([from, , , ...figures]) => [from, ...figures]);
  assert.deepEqual((await shownRows(page, "#history")).map((row) => row.map((text) => text.replaceAll("+", ""))), weeks);
  const heights = await page.$$eval("#history .chart .dot", (dots) => dots.map((dot) => -dot.getBoundingClientRect().y));
  const share = (values) => (values[2] - values[0]) / (values[3] - values[1]);
  assert.ok(heights[3] > heights[0]);
  assert.ok(Math.abs(share(heights) - share(weeks.map((week) => Number(week[1])))) < 0.02);
});

test("its partners are what pairs prints, and its wheels by pick add up", async (t) => {
  const page = await open(t, PARTNERS[1]);
  const pairs = printedRows(marsh.run("pairs", "--card", PARTNERS[1], "--markdown"));
  assert.equal(pairs[0][1], PARTNERS[0]);
  assert.deepEqual((await shownRows(page, "#partners")).map((row) => [row[0].replace(/ \d$/, ""), ...row.slice(1)]),
    pairs.map(([, name, , offers, taken, expected, points, range]) => [name, offers, taken, expected, `${points} ${range}`]));
  const picks = await shownRows(page, "#wheel");
  assert.deepEqual(picks.map(([pick]) => pick), [1, 2, 3, 4, 5, 6].map((pick) => `Pick ${pick}`));
  const copies = picks.reduce((sum, row) => sum + Number(row[1]), 0);
  assert.ok((await page.textContent("[data-figure=wheel_rate] .note")).endsWith(` of ${copies.toLocaleString("en")}`));
});

test("its neighbours lead through the order, and back to the set", async (t) => {
  const page = await open(t, printed[10][1]);
  assert.deepEqual(await page.locator("#neighbours .card-link").allTextContents(), printed.slice(7, 14).map((row) => row[1]));
  assert.equal(await page.textContent("#neighbours [aria-current]"), printed[10][1]);
  await page.locator("#neighbours .card-link").last().click();
  await page.getByRole("heading", { name: printed[13][1], exact: true }).waitFor();
  await page.getByRole("link", { name: "The whole pick order" }).click();
  await page.waitForSelector("#order");
});

test("both faces show, and enlarge", async (t) => {
  const page = await open(t, "Fen Imp", { serves: () => true });
  await page.locator("#sides .card.loaded").nth(1).waitFor();
  assert.deepEqual(await page.locator("#printed .card-name").allTextContents(), ["Fen Imp", "Hill Yak"]);
  await page.locator("#sides button").last().click();
  assert.equal(await page.locator("dialog .card").count(), 2);
});

test("the page is in Japanese too", async (t) => {
  const page = await open(t, "Æther Séance");
  await page.click("#language");
  assert.equal(await page.textContent("h1"), "霊気のイモリ");
  assert.equal(await page.title(), "霊気のイモリ · ninthpick");
  assert.doesNotMatch(await page.innerText("main"), /undefined|NaN| the /);
  assert.match(await page.getAttribute("#neighbours a", "href"), /\?lang=ja$/);
});

for (const [name, width, colorScheme] of [[HOSTILE, 390, "light"], [PARTNERS[0], 390, "dark"], [SELDOM, 1440, "dark"]]) {
  test(`${name} is accessible at ${width} pixels, ${colorScheme}`, async (t) => {
    const page = await open(t, name, { width, colorScheme, serves: () => width > 390 });
    assert.equal(await page.textContent("h1"), name);
    await page.click("summary");
    await support.assertNoSidewaysScroll(page);
    await support.assertAccessible(page);
  });
}

test("a card of which only the name is known, from one undated draft, has a page", async (t) => {
  const page = await open(t, HOSTILE, { width: 390 }, bareMarsh);
  assert.equal(await page.textContent("#printed"), "Only this card's name is known.");
  assert.match(await page.textContent("#history"), /have no dates/);
  assert.doesNotMatch(await page.innerText("main"), /undefined|NaN/);
  await support.assertNoSidewaysScroll(page);
});
