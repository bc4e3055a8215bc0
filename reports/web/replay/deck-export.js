// The deck as MTGO and Arena import it, to copy or to save.
import { element, fill } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { actionButton, copyField } from "./controls.js";
import { replayDeckStrings } from "./deck-strings.js";

/** @import { Deck } from "./draft.js" */

const EXPORT_FORMATS = [
  { key: "mtgo", label: "MTGO", ending: ".txt" },
  { key: "arena", label: "Arena", ending: "-arena.txt" },
  { key: "dek", label: "MTGO .dek", ending: ".dek" },
];

/** @param {Deck} deck @param {typeof EXPORT_FORMATS[number]} format @param {string} stem @returns {HTMLElement[]} */
function exportNodes(deck, { key, ending }, stem) {
  const strings = replayDeckStrings();
  // Arena reads names in its own language; MTGO reads English alone.
  const exported = deck.exports[key === "arena" && language() === "ja" ? "arenaJa" : key];
  if (!exported) return [element("p", { class: "hint" }, strings.noDek)];
  const field = copyField("export-text", strings.list, exported.text);
  const href = `data:application/octet-stream,${encodeURIComponent(exported.text)}`;
  field.querySelector("button")?.after(element("a", { class: "button", href, download: stem + ending }, strings.download));
  return exported.doubtful ? [field, element("p", { class: "hint" }, strings.doubtful)] : [field];
}

/** @param {Deck} deck @param {string} stem Of the file's name. @returns {HTMLElement} */
export function exportPanel(deck, stem) {
  const strings = replayDeckStrings();
  const body = element("div");
  /** @param {number} chosen */
  const use = (chosen) => {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === chosen)));
    fill(body, ...exportNodes(deck, EXPORT_FORMATS[chosen], stem));
  };
  /** @type {HTMLElement[]} */
  const buttons = EXPORT_FORMATS.map(({ label }, index) => actionButton({ class: undefined }, () => use(index), label));
  use(0);
  return element("section", { id: "export", class: "panel" },
    element("div", { class: "panel-head" }, element("h2", {}, strings.exportTitle),
      element("div", { class: "segments", role: "group", "aria-label": strings.format }, ...buttons)), body);
}
