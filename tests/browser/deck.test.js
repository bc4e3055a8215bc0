// The page of `deck check`, for an invented deck.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import * as support from "./browser.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const folder = support.scratchFolder();
writeFileSync(join(folder, "deck.txt"), [
  "2 Scout | {W} | 1/1", "6 Bear | {1}{G} | 2/2", `6 ${MARKUP} | {2}{W} | 3/2`, "4 Study | {3}{G} | draw 2",
  "5 Drake | {1}{U}{U} | 2/2 flying", "8 Plains", "7 Forest", "2 Island",
].join("\n"));
const check = JSON.parse(execFileSync(process.env.NINTHPICK,
  ["deck", "check", "deck.txt", "--games", "5000", "--json", "-o", "deck.html", "--expect", "play.screw < 50%"],
  { cwd: folder, env: { ...process.env, NINTHPICK_HOME: folder, NINTHPICK_DB: "none.db" }, stdio: "pipe" }));
const browser = await support.launch();
after(() => browser.close());

const open = (t, options) => support.openPage(browser, t, join(folder, "deck.html"), options);
const percent = ({ p }) => `${(100 * p).toFixed(1)}%`;

test("the page shows the figures that the command prints", async (t) => {
  const page = await open(t);
  assert.deepEqual(await page.locator("#verdict li").allTextContents(), check.verdict.text);
  assert.equal(await page.textContent("#targets"), "Met play.screw < 50% · On the play");
  assert.deepEqual(await page.locator("#screw b").allTextContents(), [percent(check.play.screw), percent(check.draw.screw)]);
  assert.deepEqual(await page.locator("#curve .column span").allTextContents(), ["2", "6", "11", "4", "0", "0", "0"]);
  const height = (selector) => page.locator(selector).nth(1).evaluate((node) => node.getBoundingClientRect().height);
  const drawn = await height("#dead_turn .column i.play") / await height("#dead_turn .column");
  assert.ok(Math.abs(drawn - check.play.turns[1].dead_turn.p) < 0.01);

  const spell = check.draw.spells.find(({ name }) => name === MARKUP);
  const cell = page.locator("#spells tr", { hasText: MARKUP }).locator(".draw");
  assert.equal(await cell.textContent(), percent(spell.castable));
  await page.click("#view-castable_given_lands");
  assert.equal(await cell.textContent(), percent(spell.castable_given_lands));
});

test("the verdict is in Japanese too", async (t) => {
  const page = await open(t);
  await page.click("#language");
  const lines = await page.locator("#verdict li").allTextContents();
  assert.equal(lines.length, check.verdict.text.length);
  assert.match(lines[0], /^最大の弱点：.*《Drake》/);
  assert.doesNotMatch(await page.innerText("main"), /undefined|NaN/);
});

for (const [width, colorScheme, at] of [[1440, "light", ""], [390, "dark", "?lang=ja"]]) {
  test(`it is accessible and fits at ${width} pixels, ${colorScheme}`, async (t) => {
    const page = await open(t, { width, colorScheme, at });
    await page.click("#mana_used summary");
    await support.assertNoSidewaysScroll(page);
    await support.assertAccessible(page);
  });
}
