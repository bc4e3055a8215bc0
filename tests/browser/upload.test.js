// Adding and deleting drafts, against the real server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import * as support from "./browser.js";
import { behindProxy, startServer } from "./serving.js";

const { HOSTILE } = support;
const REFUSED = /the server responded with a status of 4\d\d/;

const server = await startServer();
const browser = await support.launch();

/** One pack of an invented cube, drafted to its end. Each `event` is another draft. */
function mtgoLog(event, { cube = "Browser Cube", first = `Relic ${event}` } = {}) {
  const pack = [first, ...Array.from({ length: 5 }, (_, index) => `Golem ${index}`)];
  const picks = pack.map((_, pick) => `Pack 1 pick ${pick + 1}:\n` +
    pack.slice(pick).map((name, index) => `${index === 0 ? "-->" : "   "} ${name}\n`).join(""));
  return [`Event #: ${event}\nTime:    1/2/2024 3:04:05 PM\nPlayers:\n--> SecretDrafter\n`,
    `------ Pack 1: ${cube} ------\n`, ...picks].join("\n");
}

const asFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const open = (t, path, { root = server.address, ...options } = {}) =>
  support.openPage(browser, t, root + path, { within: root, ...options });
const statusOf = async (address) => (await fetch(address)).status;

async function choose(page, ...files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#choose")]);
  await chooser.setFiles(files);
}

async function add(log) {
  const { drafts } = await (await fetch(`${server.address}api/drafts`, { method: "POST", body: log })).json();
  return { ...drafts[0], replay: new URL(drafts[0].url, server.address).href };
}

test("a dropped log gets a replay, and the set's table counts it", async (t) => {
  const page = await open(t, "upload.html", { permissions: ["clipboard-read", "clipboard-write"] });
  const dataTransfer = await page.evaluateHandle((log) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([log], "<img src=x onerror=alert(1)>.txt"));
    return transfer;
  }, mtgoLog(1, { cube: "Dropped Cube", first: HOSTILE }));
  await page.dispatchEvent("#drop", "drop", { dataTransfer });
  assert.equal(await page.textContent(".sent.added h2"), "<img src=x onerror=alert(1)>.txt");
  assert.match(await page.textContent("#progress"), /1 draft added$/);
  assert.equal(await page.textContent(".draft h3"), "Dropped Cube · 6 picks");
  await page.click("text=Copy secret");
  await page.waitForSelector("text=✓ Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await page.inputValue(".delete-link"));

  const [replay] = await Promise.all([page.context().waitForEvent("page"), page.click("text=Open the replay")]);
  await replay.waitForSelector("#pack .card-button");
  assert.equal(replay.url(), await page.inputValue(".replay-link"));
  assert.ok((await support.cardLabels(replay, "#pack")).some((label) => label.includes(HOSTILE)));
  assert.doesNotMatch(await replay.content(), /SecretDrafter/);

  const table = `${server.address}sets/dropped-cube`;
  const index = async () => (await fetch(server.address)).text();
  for (let tries = 0; tries < 200 && !(await index()).includes("sets/dropped-cube"); ++tries) await pause(100);
  await page.goto(server.address);
  await page.locator("a[href^='sets/dropped-cube'][href*='index.html']").first().click();
  await page.getByText(HOSTILE).first().waitFor();
  assert.ok(page.url().startsWith(table));
});

test("chosen files each get their own answer", async (t) => {
  const known = await add(mtgoLog(2));
  const page = await open(t, "upload.html", { expected: REFUSED });
  await choose(page, asFile("new.txt", mtgoLog(3)), asFile("notes.txt", "Buy sleeves"), asFile("old.txt", mtgoLog(2)));
  await page.waitForSelector(".sent.known");
  assert.deepEqual(await page.locator(".sent > header").allTextContents(),
    ["new.txt✓ 1 draft added", "notes.txt✕ Not added", "old.txtAlready here"]);
  assert.equal(await page.textContent(".sent.failed p"), "This is no draft log. Choose a draft log of MTGO, Arena or Draftmancer.");
  assert.equal(await page.inputValue(".sent.known .replay-link"), known.replay);
  assert.equal(await page.locator(".sent.known .delete-link").count(), 0);

  const secret = await page.inputValue(".delete-link");
  await support.assertAccessible(page);
  await page.click("#language");
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await page.inputValue(".delete-link"), secret);
  assert.equal(await page.textContent(".sent.known strong"), "登録済み");
  assert.equal(await page.textContent(".sent.failed p"), "ドラフトのログではありません。MTGO・アリーナ・Draftmancer のドラフトログを選んでください。");
  assert.doesNotMatch(await page.innerText("main"), /undefined/);
  await support.assertNoSidewaysScroll(page);
  await support.assertAccessible(page);
});

test("a pasted log can be added and deleted behind a proxy's path", async (t) => {
  const root = await behindProxy(t, server.address);
  const page = await open(t, "upload.html", { root, expected: REFUSED });
  await page.fill("#pasted", mtgoLog(4));
  await page.click("#paste button");
  const replay = await page.inputValue(".replay-link");
  assert.ok(replay.startsWith(`${root}drafts/`));
  assert.equal(await page.inputValue("#pasted"), "");
  assert.match(await page.textContent(".warnings"), /^Warning/);

  await page.goto(await page.inputValue(".delete-link"));
  await support.assertAccessible(page);
  assert.equal(await statusOf(replay), 200);
  await page.click("#delete");
  await page.waitForSelector("text=The draft is deleted");
  await page.goto(replay);
  assert.equal(await page.textContent("h1"), "No such page");
  await support.assertAccessible(page);
  await page.click("#home");
  await page.waitForURL(`${root}index.html`);
});

test("only the whole delete link deletes, and only once", async (t) => {
  const { id, delete_token: secret, replay } = await add(mtgoLog(5));
  const page = await open(t, `delete.html#${id}`, { expected: REFUSED, width: 390 });
  assert.equal(await page.textContent("#state h2"), "This link is incomplete");
  assert.ok(await page.isHidden("#delete"));
  const tryLink = async (hash, outcome) => {
    await page.goto(`${server.address}delete.html#${hash}`);
    await page.click("#delete");
    await page.waitForSelector(`text=${outcome}`);
  };
  await tryLink(`${id}.${secret.slice(0, -1)}`, "This link cannot delete that draft");
  assert.equal(await statusOf(replay), 200);
  await tryLink(`${id}.${secret}`, "The draft is deleted");
  await page.reload();
  await page.click("#delete");
  await page.waitForSelector("text=There is no such draft");
  await support.assertNoSidewaysScroll(page);
});

test("a server with an upload token asks for it", async (t) => {
  const guarded = await startServer("--upload-token", "open-sesame");
  const page = await open(t, "upload.html", { root: guarded.address, expected: REFUSED });
  await page.fill("#token", "wrong");
  await choose(page, asFile("log.txt", mtgoLog(6)));
  assert.match(await page.textContent(".sent.failed p"), /token is missing or wrong/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "token");
  await page.fill("#token", "open-sesame");
  await page.getByRole("button", { name: "Send again" }).click();
  assert.equal(await statusOf(await page.inputValue(".replay-link")), 200);
});

test("a file over the limit is refused before it is sent", async (t) => {
  const page = await open(t, "upload.html");
  await page.evaluate(() => {
    const { mostBytes } = JSON.parse(document.getElementById("page-data").textContent);
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(mostBytes + 1)], "huge.log"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  assert.match(await page.textContent(".sent.failed p"), /too large/);
});
