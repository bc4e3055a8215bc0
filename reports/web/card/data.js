// What the program put in a card's page.
import { pageData } from "../shared/dom.js";

/** @import { Change, Counted, Pair, PairSearch, Row } from "../shared/study.js" */

/**
 * @typedef {object} WheelAtPick The last four are percentages.
 * @property {number} pick
 * @property {number} passed
 * @property {number} returned
 * @property {number} share
 * @property {number} low
 * @property {number} high
 * @property {number} modelled
 */

/**
 * @typedef {object} CardData
 * @property {Counted} set
 * @property {Row} row
 * @property {number} seen
 * @property {number} taken
 * @property {number} couldWheel
 * @property {number} wheeled
 * @property {WheelAtPick[]} wheel
 * @property {{from: string, rating: number, low: number, high: number, packs: number}[]} history
 * @property {Change} [change]
 * @property {Row[]} neighbours In order, with the card itself. Like partners, they have no faces.
 * @property {PairSearch<Pair & {partner: Row}>} search
 */

export const cardData = /** @type {CardData} */ (pageData());
