// A card as pages hold it, under the keys of `cards show --json`. What is unknown is absent.
import { language } from "../language.js";

/**
 * @typedef {object} Face
 * @property {string} name
 * @property {string} [mana_cost]
 * @property {string} [type_line]
 * @property {string} [text]
 * @property {string} [power]
 * @property {string} [toughness]
 * @property {string} [loyalty]
 * @property {string} [colors] Letters in WUBRG order.
 * @property {string} [name_ja]
 * @property {string} [type_line_ja]
 * @property {string} [text_ja]
 */

/**
 * @typedef {object} Card One printing.
 * @property {string} name
 * @property {Face[]} faces Empty when only the name is known.
 * @property {string} [name_ja]
 * @property {string} [mana_cost]
 * @property {string} [colors]
 * @property {number} [mana_value]
 * @property {boolean} [doubleFaced]
 * @property {string} [rarity]
 * @property {string} [set]
 * @property {string} [image] A Scryfall id.
 * @property {string} [imageJa]
 */

/** @typedef {"front" | "back"} Side */

/**
 * @param {string | undefined} english
 * @param {string | undefined} japanese
 * @returns {{text: string, lang: string}} The one in the page's language, if there is one.
 */
export function translated(english, japanese) {
  return language() === "ja" && japanese ? { text: japanese, lang: "ja" } : { text: english ?? "", lang: "en" };
}

/** @param {Card | Face} card */
export function cardName(card) {
  return translated(card.name, card.name_ja).text;
}

/** @param {Card} card */
export function isLand(card) {
  return /\bLand\b/.test(card.faces[0]?.type_line ?? "");
}

/**
 * @param {Card} card
 * @param {Side} side
 * @returns {Face[]} What is printed on that side: both halves of a split card or an adventure.
 */
export function facesOn(card, side) {
  if (!card.doubleFaced) return card.faces;
  return side === "front" ? card.faces.slice(0, 1) : card.faces.slice(1);
}

/**
 * @param {Card | Face} card
 * @returns {string[]} Letters. A devoid card has no colour, but drafters sort it by the mana that it needs.
 */
export function colorsOf(card) {
  return [..."WUBRG"].filter((letter) => (card.colors ?? card.mana_cost ?? "").includes(letter));
}

/**
 * @param {Card} card
 * @param {Side} side
 * @returns {string} A colour's letter, "gold", "land", "colorless" or "unknown".
 */
export function frameOf(card, side = "front") {
  const face = facesOn(card, side)[0];
  if (!face) return "unknown";
  const colors = colorsOf(side === "front" ? card : face);
  if (colors.length > 0) return colors.length === 1 ? colors[0] : "gold";
  return /\bLand\b/.test(face.type_line ?? "") ? "land" : "colorless";
}
