// Mana symbols, drawn for this project so that pages need no font and no network.
import { drawing, element } from "../dom.js";
import { sharedStrings } from "../strings.js";

/** @type {Record<string, string>} */
const GLYPHS = {
  W: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-7 2 6h-4zm0 22-2-6h4zM1 12l6-2v4zm22 0-6 2v-4zM4.2 4.2 9.8 7 7 9.8zm15.6 0L17 9.8 14.2 7zM4.2 19.8 7 14.2 9.8 17zm15.6 0L14.2 17l2.8-2.8z",
  U: "M13 2c-2 4-7.5 8.5-7.5 13.5a6.5 6.5 0 0 0 13 0C18.5 11 13 7 13 2z",
  B: "M12 3C7 3 3.5 6 3.5 10.5c0 3 1.5 5 4 6V21h2.3v-2.5h1V21h2.4v-2.5h1V21h2.3v-4.5c2.5-1 4-3 4-6C20.5 6 17 3 12 3zM8.3 9a2.2 2.2 0 1 1 0 4.4 2.2 2.2 0 0 1 0-4.4zm7.4 0a2.2 2.2 0 1 1 0 4.4 2.2 2.2 0 0 1 0-4.4zM12 13.5l1.2 2.5h-2.4z",
  R: "M12 1.5c1 4 7 7 7 13.5a7 7 0 0 1-14 0c0-3 1.5-5 3-7 .3 2 1 3 2 3.5-.5-4 0-7 2-10zM12 14c-1.5 1.5-2.5 2.7-2.5 4a2.5 2.5 0 0 0 5 0c0-1.3-1-2.5-2.5-4z",
  G: "M12 2a5 5 0 0 0-5 5 4.6 4.6 0 0 0 .5 9h3c0 3-1 4.5-3 5.5h9c-2-1-3-2.5-3-5.5h3a4.6 4.6 0 0 0 .5-9 5 5 0 0 0-5-5z",
  C: "M12 2c2 4.5 5.5 8 10 10-4.5 2-8 5.5-10 10-2-4.5-5.5-8-10-10 4.5-2 8-5.5 10-10zm0 5.5L7.5 12l4.5 4.5 4.5-4.5z",
  S: "M12 1l2 7.5 7.5-2L16 12l5.5 5.5-7.5-2L12 23l-2-7.5-7.5 2L8 12 2.5 6.5l7.5 2z",
  P: "M11 1h2v4.5a6.6 6.6 0 0 1 0 13V23h-2v-4.5a6.6 6.6 0 0 1 0-13zm0 6.7a4.4 4.4 0 0 0 0 8.6zm2 0v8.6a4.4 4.4 0 0 0 0-8.6z",
  T: "M3 19C1 10 5 4 11 4c4 0 7 3 7.5 8H23l-6.5 8L10 12h4.5C14 9 13 7.5 11 7.5 7.5 7.5 5.5 12 6.5 18z",
  Q: "M21 5c2 9-2 15-8 15-4 0-7-3-7.5-8H1l6.5-8L14 12H9.5c.5 3 1.5 4.5 3.5 4.5 3.5 0 5.5-4.5 4.5-10.5z",
  E: "M14 2 5 14h6l-1 8 9-12h-6z",
};

/** @param {string} code "G", "2" or "X" @returns {Node | string} */
export function glyph(code) {
  return Object.hasOwn(GLYPHS, code) ? drawing(GLYPHS[code]) : code;
}

/**
 * @param {string} code What stands between the braces: "G", "10", "W/U", "B/P".
 * @returns {HTMLElement}
 */
export function manaSymbol(code) {
  const parts = code.split("/");
  const { symbols } = sharedStrings();
  const label = parts.map((part) => (Object.hasOwn(symbols, part) ? symbols[part] : part)).join("/");
  const phyrexian = parts.length > 1 && parts.at(-1) === "P";
  const halves = phyrexian ? parts.slice(0, -1) : parts;
  const node = element("span", { class: "mana", role: "img", "aria-label": label });
  for (const half of halves) {
    node.append(element("span", { "data-mana": half, class: half.length > 1 ? "long" : undefined }, glyph(phyrexian ? "P" : half)));
  }
  node.classList.toggle("hybrid", halves.length === 2);
  return node;
}

/**
 * @param {string} text
 * @returns {(Node | string)[]} The text with each {symbol} drawn.
 */
export function withSymbols(text) {
  return text.split(/\{([^{}]{1,7})\}/).map((part, index) => (index % 2 ? manaSymbol(part) : part));
}
