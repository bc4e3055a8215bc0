// A site as a whole: its front page, its lists, its method, and the links between all its pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import * as support from "./browser.js";
import { hostUnder, linkedFiles } from "./links.js";

const { HOSTILE } = support;
const CARDS = [`${HOSTILE} | {W} | 1/1`, ...[..."WUBRG"].flatMap((color) =>
  [1, 2, 3].map((size) => `${color} Bear ${size} | {${size}}{${color}} | ${size}/${size}`))];
const NAMES = CARDS.map((line) => line.split(" | ")[0]);

const folder = support.scratchFolder();
const site = join(folder, "site");
const env = { ...process.env, NINTHPICK_HOME: folder, NINTHPICK_DB: "drafts.db" };
const run = (...words) => execFileSync(process.env.NINTHPICK, words, { cwd: folder, env, stdio: "pipe" });

/** One round of four picks. The first pick is the card with the draft's number, and its colour is kept to. */
function logOf(number) {
  const picks = [0, 1, 2, 3].map((pick) => {
    const cards = Array.from({ length: 4 - pick }, (_, place) => NAMES[(number + (pick + 1) * place) % NAMES.length]);
    return `Pack 1 pick ${pick + 1}:\n${cards.map((name, place) => `${place ? "    " : "--> "}${name}\n`).join("")}`;
  });
  return `Event #: ${number}\nTime:    1/${number + 13}/2020 1:00:00 PM\nPlayers:\n--> Me\n\n------ XXX ------\n\n${picks.join("\n")}\n`;
}

writeFileSync(join(folder, "cards.txt"), CARDS.map((line) => `1 ${line}`).join("\n"));
writeFileSync(join(folder, "logs.txt"), Array.from({ length: 10 }, (_, number) => logOf(number)).join(""));
writeFileSync(join(folder, "other.txt"), logOf(12));
run("cards", "import", "cards.txt");
run("import", "logs.txt", "--cube", HOSTILE);
run("import", "other.txt", "--cube", "日本語のキューブ");
run("drafts", "edit", JSON.parse(run("drafts", "--set", HOSTILE, "--json")).drafts[0].id, "--notes", "p1p1: A bomb.");
run("site", "-o", site, "--title", HOSTILE);

const browser = await support.launch();
const open = (t, path, options) => support.openPage(browser, t, join(site, path), { within: site, ...options });

test("no link is broken, and every kind of page can be reached from the front", async (t) => {
  const page = await open(t, "index.html");
  const due = new Set([join(site, "index.html")]);
  for (const file of due) {
    await page.goto(pathToFileURL(file).href);
    assert.doesNotMatch(await page.innerText("body"), /undefined|NaN|\[object/, file);
    const { files, missing } = await linkedFiles(page);
    assert.deepEqual(missing, [], file);
    for (const linked of files) if (linked.endsWith(".html")) due.add(linked);
  }
  const kinds = new Set([...due].map((file) => dirname(relative(site, file)).replace(/^sets\/[^/]+/, "set")));
  for (const kind of [".", "set", "set/cards", "drafts"]) assert.ok(kinds.has(kind), kind);
});

test("it works under a static host's sub-path, and keeps the reader's language", async (t) => {
  const address = await hostUnder(t, "/blog/mtg/", site);
  const page = await support.openPage(browser, t, `${address}index.html`, { within: address });
  assert.equal(await page.textContent("h1"), HOSTILE);
  await page.click("#language");
  await page.getByRole("link", { name: "リプレイ10件" }).click();
  await page.locator("#drafts a").first().waitFor();
  assert.equal(await page.title(), `${HOSTILE}：リプレイ · ${HOSTILE}`);
  await page.locator("#drafts a").first().click();
  await page.waitForURL(/\/blog\/mtg\/drafts\/[0-9a-f]{16}\.html\?lang=ja/);
  await page.click(".site-name");
  await page.waitForURL(`${address}index.html?lang=ja`);
  assert.equal(await page.textContent("#few-title"), "ドラフト数の少ないセット");
});

test("a list of drafts is newest first, and its filters are in the address", async (t) => {
  const page = await open(t, "index.html");
  await page.getByRole("link", { name: "10 replays" }).click();
  const days = () => page.locator("#drafts b").allTextContents();
  await page.locator("#drafts a").first().waitFor();
  assert.deepEqual((await days()).slice(0, 2), ["2020-01-22", "2020-01-21"]);
  assert.match(await page.innerText("#drafts a:has(.has-notes)"), /^2020-01-13\s+Notes/);
  await page.getByRole("button", { name: "blue" }).click();
  assert.deepEqual(await days(), ["2020-01-19", "2020-01-18", "2020-01-17"]);
  await page.fill("#search", "u bear 2");
  await page.reload();
  assert.deepEqual(await days(), ["2020-01-18"]);
});

test("the method's scores are those of evaluate", async (t) => {
  const { context } = JSON.parse(run("evaluate", "--set", HOSTILE, "--json")).methods;
  const page = await open(t, "method.html");
  assert.equal(await page.textContent(".used b"), `${(100 * context.top1).toFixed(1)}%`);
  assert.equal(await page.textContent(".used td:last-child"), context.log_loss.toFixed(3));
});

for (const [width, colorScheme, at] of [[1440, "light", ""], [390, "dark", "?lang=ja"]]) {
  test(`the front, a list and the method are accessible and fit at ${width} pixels, ${colorScheme}`, async (t) => {
    const page = await open(t, "index.html", { width, colorScheme, at });
    const links = [".actions a:last-child", ".site-links a"].map((link) => page.$eval(link, (node) => node.href));
    for (const address of [page.url(), ...await Promise.all(links)]) {
      await page.goto(address);
      await support.assertNoSidewaysScroll(page);
      await support.assertAccessible(page);
    }
  });
}
