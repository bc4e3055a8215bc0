// A site for a small invented set, made by the real program. One card rises, and two are taken together.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { HOSTILE, launch, scratchFolder } from "./browser.js";

export const FORMULA = "=Sum of Reeds";
export const RISER = "Marsh Dweller 12";
export const PARTNERS = ["Marsh Dweller 15", "Marsh Dweller 20"];
export const SELDOM = "Marsh Dweller 9";
const NAMES = [HOSTILE, "Æther Séance", "Fen Imp", FORMULA, ...Array.from({ length: 36 }, (_, at) => `Marsh Dweller ${at + 4}`)];
const COSTS = { 6: "{W}{U}", 7: "{3}", 8: "{W/B}" };
const PODS = 20;
const SEATS = 8;
const PACK_SIZE = 14;

function catalogue() {
  return NAMES.flatMap((name, at) => {
    const id = (first) => `${first}${String(at).padStart(7, "0")}-0000-0000-0000-000000000000`;
    const face = {
      name, mana_cost: COSTS[at] ?? `{1}{${"WUBRG"[at % 5]}}`, type_line: at % 4 === 1 ? "Instant" : "Creature — Newt",
      oracle_text: "Flash",
    };
    const card = {
      object: "card", id: id("a"), lang: "en", layout: "normal", set: "mrs", set_name: "The Marsh", cmc: 2,
      collector_number: String(at + 1), rarity: ["uncommon", "common", "common"][at % 3], ...face,
    };
    if (name === SELDOM) card.rarity = "mythic";
    if (at === 1) return [card, { ...card, id: id("b"), lang: "ja", printed_name: "霊気のイモリ" }];
    if (at !== 2) return [card];
    return [{ ...card, name: "Fen Imp // Hill Yak", layout: "transform", card_faces: [face, { name: "Hill Yak", type_line: "Creature — Yak" }] }];
  });
}

let state = 1;
/** Park and Miller's generator, so that every run has the same drafts. */
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

function bestOf(names, worth) {
  return names.map((name) => [worth(name), name]).sort((a, b) => b[0] - a[0]).map(([, name]) => name);
}

/** The body of each seat's log. */
function draftPod(late) {
  const seats = Array.from({ length: SEATS }, () => ({ pool: [], text: "" }));
  for (let round = 1; round <= 3; ++round) {
    const packs = seats.map(() =>
      bestOf(NAMES, (name) => (name === SELDOM ? Number(random() < 0.01) : random())).slice(0, PACK_SIZE));
    for (let pick = 1; pick <= PACK_SIZE; ++pick) {
      seats.forEach((seat, at) => {
        const pack = packs[(at + (round === 2 ? pick : (SEATS - 1) * pick)) % SEATS];
        const paired = (name) => PARTNERS.includes(name)
          && seat.pool.includes(PARTNERS.find((other) => other !== name));
        const [taken] = bestOf(pack, (name) => -NAMES.indexOf(name) / 10 - Math.log(-Math.log(random()))
          + (late && name === RISER ? 2 : 0) + (paired(name) ? 2 : 0));
        seat.text += `${pick === 1 ? "------ MRS ------\n\n" : ""}Pack ${round} pick ${pick}:\n`;
        seat.text += `${pack.map((name) => `${name === taken ? "-->" : "   "} ${name}\n`).join("")}\n`;
        seat.pool.push(taken);
        pack.splice(pack.indexOf(taken), 1);
      });
    }
  }
  return seats.map(({ text }) => text);
}

/** With `bare`, it is one undated draft of a cube, and there is no catalogue. */
function marshSite({ bare }) {
  const folder = scratchFolder();
  const env = { ...process.env, NINTHPICK_HOME: folder, NINTHPICK_DB: "marsh.db" };
  const run = (...words) => execFileSync(process.env.NINTHPICK, words, { cwd: folder, env, stdio: "pipe", encoding: "utf8" });
  mkdirSync(join(folder, "logs"));
  for (let pod = 0; pod < (bare ? 1 : PODS); ++pod) {
    const day = new Date(Date.UTC(2024, 2, 4 + Math.floor(28 * pod / PODS))).toISOString().slice(0, 10);
    draftPod(day >= "2024-03-18").slice(0, bare ? 1 : SEATS).forEach((body, seat) => {
      const players = Array.from({ length: SEATS }, (_, at) => `${at === seat ? "-->" : "   "} Bot ${pod}-${at}\n`).join("");
      writeFileSync(join(folder, "logs", `${pod}-${seat}.txt`),
        `Event #: ${pod + 1}\nTime:    ${bare ? "" : `${day} 20:00:00`}\nPlayers:\n${players}\n${body}`);
    });
  }
  if (!bare) {
    writeFileSync(join(folder, "cards.json"), JSON.stringify(catalogue()));
    run("cards", "import", "cards.json");
  }
  run("import", "logs", ...bare ? ["--cube", HOSTILE] : []);
  run("site", "-o", "site", "--replays", "none", "--base-url", "https://example.org/marsh/");
  const site = join(folder, "site");
  const printed = {};
  return { run: (...words) => (printed[words] ??= run(...words)), site, set: join(site, "sets", readdirSync(join(site, "sets"))[0]) };
}

export const marsh = marshSite({ bare: false });
export const bareMarsh = marshSite({ bare: true });
export const browser = await launch();

/** The cells of each row that a command prints with --markdown. */
export function printedRows(markdown) {
  return markdown.split("\n").filter((line) => line.startsWith("|")).slice(2)
    .map((line) => line.slice(2, -2).split(" | ").map((cell) => cell.replace(/\\(.)/g, "$1")));
}

/** The text of each cell of each row under `selector`. */
export function shownRows(page, selector) {
  return page.$$eval(`${selector} tbody tr`, (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
}
