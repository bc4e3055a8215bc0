// What the program put in a card's page.
import { study } from "../shared/study/study.js";

/** @import { Fields, Row, Study } from "../shared/study/study.js" */

/**
 * @typedef {object} CardData
 * @property {Row} row
 * @property {Fields[]} series As `trends` has it, each with its week's `first_day`.
 * @property {Fields} [change]
 * @property {Fields[]} pairs Each with a Row, as `partner`.
 * @property {number} couldWheel
 * @property {number} wheeled
 * @property {Record<"pick" | "passed" | "share" | "low" | "high" | "modelled", number>[]} wheel
 * @property {Row[]} neighbours In order, with the card itself. Like partners, they have no faces.
 */

export const cardData = /** @type {Study & CardData} */ (study);
