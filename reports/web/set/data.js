// What the program put in a set's page.
import { pageData } from "../shared/dom.js";

/** @import { Change, Counted, Pair, PairSearch, Row } from "../shared/study.js" */

/**
 * @typedef {object} Playable
 * @property {string} [colors] Those that a deck needs for the card; absent if the card is unknown.
 * @property {number} [decks] A bit for each set of colours that can play it; in a set, white is 1, blue 2, black 4...
 */
/** @typedef {Row & Playable} SetRow */

/**
 * @typedef {object} SetData
 * @property {Counted} set
 * @property {string} csvPath
 * @property {string} [draftsPath] Absent if no draft of the set has a replay.
 * @property {number} unknownCards
 * @property {SetRow[]} rows Best first.
 * @property {(Change & {row: number})[]} changes
 * @property {PairSearch<Pair & {rows: number[]}>} search
 */

export const setData = /** @type {SetData} */ (pageData());

/** M is for multicoloured cards, C for colourless ones, and "?" for those of which only the name is known. */
export const COLOR_GROUPS = [..."WUBRGMC?"];

/** @param {SetRow} row @returns {string} One of COLOR_GROUPS. */
export function colorGroup({ colors }) {
  if (colors === undefined) return "?";
  return colors.length > 1 ? "M" : colors || "C";
}
