// The lab's address, which holds all that bears on its figures.
import { siteLink } from "../shared/site.js";

/** @import { Check, Figure, SeatName } from "../deck/figures.js" */
/** @typedef {Record<"deck" | "seed" | "games" | "smoothing" | "hand" | "seat" | "mulligans", string>} Fields */
/** @typedef {{deckBytes: number, queryBytes: number, cards: number, games: number}} Limits */
/** @import { Problem } from "../shared/problem.js" */
/** @typedef {{value: number, low: number, high: number}} Mean */
/**
 * @typedef {object} Advice What `deck hand --json` prints.
 * @property {string[]} hand
 * @property {SeatName} seat
 * @property {number} mulligans
 * @property {"keep" | "mulligan"} verdict
 * @property {boolean} too_close
 * @property {Mean} margin
 * @property {Record<"keep" | "mulligan" | "threshold", Mean>} intervals
 * @property {string[]} bottom
 * @property {{bottom: string[], behind: Mean}[]} next_best
 * @property {Record<"land_drop" | "dead_turn" | "mana_used", Figure>[]} keep_turns
 * @property {Record<"land_drop" | "dead_turn" | "mana_used", Figure>[]} mulligan_turns
 */
/**
 * @typedef {object} Lab
 * @property {Fields} fields
 * @property {Limits} limits
 * @property {Problem[]} problems Of the deck if there is no check, else of the hand.
 * @property {Problem[]} warnings
 * @property {Check} [check]
 * @property {Advice} [advice]
 */

/** @param {Uint8Array} bytes @returns {string} */
function base64ForLinks(bytes) {
  return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The deck is readable in the link while that fits; percent-encoding triples Japanese, and base 64 adds a third.
 * @param {Fields} fields
 * @param {Limits} limits
 * @returns {string | undefined} Nothing if no link can hold it.
 */
export function labLink({ deck, seed, games, smoothing, hand, seat, mulligans }, limits) {
  const bytes = new TextEncoder().encode(deck);
  if (bytes.length > limits.deckBytes) return undefined;
  const rest = [["seed", seed], ["games", games], ...(smoothing === "arena" ? [["smoothing", smoothing]] : []),
    ...(hand ? [["hand", hand], ["seat", seat], ["mulligans", mulligans]] : [])];
  const query = [["deck", deck], ["deck64", base64ForLinks(bytes)]]
    .map((first) => String(new URLSearchParams([first, ...rest]))).find(({ length }) => length <= limits.queryBytes);
  return query && siteLink(`deck-lab.html?${query}`);
}

/** @param {string[]} names One for each copy. @returns {string} "2 Forest; Bear" */
export function handText(names) {
  return [...new Set(names)].map((name) => {
    const copies = names.filter((other) => other === name).length;
    return copies > 1 ? `${copies} ${name}` : name;
  }).join("; ");
}

/** @param {Check} check @param {Advice} [advice] @returns {string[]} The commands that print the same figures. */
export function labCommands(check, advice) {
  const run = `--seed ${check.seed_text} --games ${check.games}${check.smoothing === "arena" ? " --smoothing arena" : ""}`;
  const commands = [`ninthpick deck check deck.txt ${run}`];
  if (!advice) return commands;
  const hand = `'${handText(advice.hand).replaceAll("'", "'\\''")}'`;
  const seat = `${advice.seat === "draw" ? " --draw" : ""}${advice.mulligans > 0 ? ` --mulligans ${advice.mulligans}` : ""}`;
  return [...commands, `ninthpick deck hand deck.txt --hand ${hand}${seat} ${run}`];
}
