// Cards on the page. A text card holds each one's place until its image has loaded, or for good.
import { loadImage } from "./card-image.js";
import { cardName, colorsOf, facesOn, frameOf, translated } from "./card.js";
import { actionButton } from "../controls.js";
import { element } from "../dom.js";
import { glyph, withSymbols } from "./mana.js";
import { sharedStrings } from "../strings.js";

/** @import { Card, Face, Side } from "./card.js" */
/** @import { ImageSize } from "./card-image.js" */

/** Rules of more Latin letters than these are set in smaller type. A Japanese character is as wide as two. */
const LONG_RULES = 130;
const VERY_LONG_RULES = 250;

/** @param {Card | Face} card @returns {HTMLElement} Its name and cost. */
function titleBar(card) {
  const name = translated(card.name, card.name_ja);
  return element("span", { class: "card-title" },
    element("span", { class: "card-name", lang: name.lang }, name.text),
    card.mana_cost && element("span", { class: "card-cost" }, ...withSymbols(card.mana_cost)));
}

/** @param {string} line @returns {HTMLElement} A paragraph of rules, with its reminder text in italics. */
function rulesLine(line) {
  const parts = line.split(/(\([^()]*\))/);
  return element("span", {},
    ...parts.flatMap((part, index) => (index % 2 ? [element("i", {}, ...withSymbols(part))] : withSymbols(part))));
}

/** @param {Face} face @returns {string | undefined} Power and toughness, or loyalty. */
function statsOf(face) {
  return face.power ? `${face.power}/${face.toughness ?? ""}` : face.loyalty;
}

/** @param {Face} face @returns {HTMLElement} In place of art: its colours, or those that its rules name. */
function emblem(face) {
  const own = colorsOf(face);
  const letters = own.length > 0 ? own : [..."WUBRG"].filter((letter) => face.text?.includes(`{${letter}}`));
  return element("span", { class: "card-art" }, ...(letters.length > 0 ? letters : ["C"]).map(glyph));
}

/** @param {Face} face @param {HTMLElement} [art] @returns {HTMLElement} Everything printed on it. */
export function faceText(face, art) {
  const type = translated(face.type_line, face.type_line_ja);
  const rules = translated(face.text, face.text_ja);
  const stats = statsOf(face);
  return element("span", { class: "card-face" },
    titleBar(face),
    art,
    element("span", { class: "card-type", lang: type.lang }, type.text),
    element("span", { class: "card-rules", lang: rules.lang }, ...rules.text.split("\n").map(rulesLine)),
    stats && element("span", { class: "card-stats" }, stats));
}

/** @param {Face[]} faces @returns {string} */
function rulesLength(faces) {
  const rules = faces.map((face) => translated(face.text, face.text_ja));
  const width = rules.reduce((sum, { text, lang }) => sum + text.length * (lang === "ja" ? 2 : 1), 0);
  if (width > VERY_LONG_RULES || faces.length > 1) return "very-long";
  if (width === 0) return "none";
  return width > LONG_RULES ? "long" : "short";
}

/** @param {Card} card @param {Side} side @returns {HTMLElement} */
function textCard(card, side) {
  const faces = facesOn(card, side);
  const node = element("span", { class: "text-card", "data-frame": frameOf(card, side) });
  if (faces.length === 0) {
    node.append(element("span", { class: "card-name-only", lang: "en" }, card.name));
    return node;
  }
  const rarity = card.rarity && sharedStrings().rarities[card.rarity];
  node.dataset.rules = rulesLength(faces);
  node.append(...faces.map((face) => faceText(face, emblem(face))));
  node.append(element("span", { class: "card-foot", "data-rarity": card.rarity },
    element("span", {}, rarity), card.doubleFaced && element("span", { class: "card-turns" }, "⇄")));
  return node;
}

/**
 * One side of a card, as wide as its parent. Screen readers get the card from what is around it.
 * @param {Card} card
 * @param {Side} side
 * @param {ImageSize} size
 * @returns {HTMLElement}
 */
export function cardView(card, side = "front", size = "normal") {
  const node = element("span", { class: "card", "aria-hidden": "true" }, textCard(card, side));
  loadImage(node, card, side, size);
  return node;
}

/** @param {Card} card @returns {HTMLElement} The name and cost alone, as a card shows in a pile. */
export function cardStrip(card) {
  return element("span", { class: "card-strip", "data-frame": frameOf(card), "aria-hidden": "true" }, titleBar(card));
}

/**
 * @param {Card} card
 * @param {HTMLElement} view
 * @param {() => void} open
 * @param {string} [note] Said after the name.
 * @returns {HTMLElement}
 */
export function cardButton(card, view, open, note) {
  const label = note ? `${cardName(card)} (${note})` : cardName(card);
  return actionButton({ class: "card-button", title: label, "aria-haspopup": "dialog" }, open,
    view, element("span", { class: "unseen" }, label));
}
