// Small controls that several parts of the page make.
import { element } from "../shared/dom.js";
import { replayStrings } from "./strings.js";

/**
 * @param {Record<string, string | undefined>} attributes
 * @param {() => void} act
 * @param {...(Node | string | false | undefined)} children
 * @returns {HTMLButtonElement}
 */
export function actionButton(attributes, act, ...children) {
  const button = element("button", { type: "button", class: "button", ...attributes }, ...children);
  button.addEventListener("click", act);
  return button;
}

/** @param {string} id @param {string} label @param {string} text @returns {HTMLElement} The text, to be copied. */
export function copyField(id, label, text) {
  const strings = replayStrings();
  const field = element("textarea", { id, class: "copy-text", readonly: "", spellcheck: "false" }, text);
  const outcome = element("span", { class: "hint", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = strings.copied;
    } catch {
      // Frames and plain http have no clipboard.
      field.select();
      outcome.textContent = strings.copyByHand;
    }
  };
  return element("div", { class: "copy-field" }, element("label", { for: id }, label), field,
    element("div", { class: "copy-actions" }, actionButton({ "aria-label": strings.copyOf(label) }, copy, strings.copy), outcome));
}

/** @param {number} percent @returns {HTMLElement} A bar that repeats a figure given beside it. */
export function shareBar(percent) {
  return element("span", { class: "share-bar", "aria-hidden": "true" }, element("span", { style: `width: ${percent}%` }));
}

/** @param {number} percent @returns {string} Nothing that a model foretells is certain. */
export function chanceText(percent) {
  if (percent < 1) return "<1%";
  return percent > 99 ? ">99%" : `${percent}%`;
}

/** @param {string | undefined} text @returns {HTMLElement | undefined} The author's words. */
export function authorNote(text) {
  if (!text) return undefined;
  return element("blockquote", { class: "author-note" }, element("b", {}, replayStrings().note), element("p", {}, text));
}
