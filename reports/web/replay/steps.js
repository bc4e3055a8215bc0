// The draft as the program wrote it, and the steps that a reader goes through.

/** @import { Card } from "../shared/card.js" */

/**
 * @typedef {object} LoggedPick
 * @property {number} pack
 * @property {number} pick
 * @property {number[]} cards Places in Draft.cards. Empty when the pack is unknown.
 * @property {number[]} picked Empty when the log ended with this pack on show.
 * @property {string} [set]
 */

/**
 * @typedef {object} Draft
 * @property {Card[]} cards
 * @property {LoggedPick[]} picks
 * @property {string} [id]
 * @property {string} [title] The set's or cube's name.
 * @property {string} [set] "BFZ", "OGW-OGW-BFZ" or the cube's name.
 * @property {string} [event]
 * @property {string} [time] "2015-10-09T20:00:30"
 * @property {string} [otherTime] Present when `time` is a guess: the reading with day and month swapped.
 * @property {string[]} [players]
 * @property {number} [seat] The drafter's place among the players, from 1.
 */

/** @typedef {{card: Card, pack: number, pick: number}} Taken */

/**
 * @typedef {object} Step
 * @property {string} anchor "p2p3", or "end" for the finished pool.
 * @property {LoggedPick} [at] Absent at the end.
 * @property {Card[]} cards
 * @property {Card[]} picked
 * @property {Taken[]} pool What was taken before.
 * @property {boolean} afterGap The log lacks picks just before this step.
 */

/**
 * @param {LoggedPick | undefined} before
 * @param {LoggedPick} pick
 * @returns {boolean}
 */
function gapBetween(before, pick) {
  if (before?.pack === pick.pack) return pick.pick !== before.pick + 1;
  // A round whose last known pack still held cards to choose from was cut short. A lone last card is
  // often left out of logs, and is not worth a notice.
  const cutShort = before !== undefined && before.cards.length - before.picked.length > 1;
  return cutShort || pick.pick !== 1 || pick.pack !== (before?.pack ?? 0) + 1;
}

/** @param {Draft} draft @returns {Step[]} Empty when the draft has no pack. */
export function stepsOf(draft) {
  /** @type {Taken[]} */
  const pool = [];
  /** @type {Step[]} */
  const steps = draft.picks.map((at, index) => {
    const [cards, picked] = [at.cards, at.picked].map((places) => places.map((place) => draft.cards[place]));
    const afterGap = gapBetween(draft.picks[index - 1], at);
    const step = { anchor: `p${at.pack}p${at.pick}`, at, cards, picked, pool: [...pool], afterGap };
    pool.push(...picked.map((card) => ({ card, pack: at.pack, pick: at.pick })));
    return step;
  });
  // A pending pack already shows the whole pool.
  if (steps.at(-1)?.picked.length) steps.push({ anchor: "end", cards: [], picked: [], pool, afterGap: false });
  return steps;
}

/**
 * @param {Step[]} steps
 * @param {string} hash "#p2p3"
 * @returns {{index: number, missing?: {pack: number, pick: number}}} For a pick that the log lacks, the
 *   next that it has.
 */
export function findStep(steps, hash) {
  const last = steps.length - 1;
  if (hash === "#end") return { index: last };
  const match = /^#p(\d{1,3})p(\d{1,3})$/i.exec(hash);
  if (!match) return { index: 0 };
  const [pack, pick] = [Number(match[1]), Number(match[2])];
  const index = steps.findIndex(({ at }) => at && (at.pack > pack || (at.pack === pack && at.pick >= pick)));
  const found = steps[index]?.at;
  if (found?.pack === pack && found.pick === pick) return { index };
  return { index: index < 0 ? last : index, missing: { pack, pick } };
}
