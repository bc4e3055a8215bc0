// A card enlarged: each side, and its text in full for those who cannot read the image.
import { cardView, faceText } from "./card-view.js";
import { cardName } from "./card.js";
import { actionButton } from "../controls.js";
import { element, fill } from "../dom.js";
import { sharedStrings } from "../strings.js";

/** @import { Card, Side } from "./card.js" */

/** @typedef {(card: Card) => HTMLElement | undefined} ZoomDetails What a page adds under the text. */

/** @param {Card} card @param {ZoomDetails} [details] @returns {HTMLElement[]} */
function zoomContent(card, details) {
  const strings = sharedStrings();
  /** @type {Side[]} */
  const sides = card.doubleFaced ? ["front", "back"] : ["front"];
  const printing = [card.set, card.rarity && strings.rarities[card.rarity]].filter(Boolean).join(" · ");
  return [
    element("div", { class: "zoom-sides" }, ...sides.map((side) => cardView(card, side, "large"))),
    element("div", { class: "zoom-text" }, ...card.faces.map((face) => faceText(face)),
      element("p", {}, card.faces.length > 0 ? printing : strings.nameOnly), details?.(card)),
  ];
}

/** @param {string} sign @param {string} label @param {() => void} act @returns {HTMLElement} */
function zoomButton(sign, label, act) {
  return actionButton({ "aria-label": label }, act, sign);
}

/**
 * Opens a dialog on one of `cards`; the arrow keys go through the others.
 * @param {Card[]} cards
 * @param {number} first
 * @param {ZoomDetails} [details]
 */
export function zoom(cards, first, details) {
  const strings = sharedStrings();
  const body = element("div", { class: "zoom-body", "aria-live": "polite" });
  const counter = element("span", { class: "zoom-count" });
  const dialog = element("dialog", { class: "zoom" });
  let index = first;
  /** @param {number} by */
  const move = (by) => {
    index = (index + by + cards.length) % cards.length;
    dialog.setAttribute("aria-label", cardName(cards[index]));
    counter.textContent = `${index + 1} / ${cards.length}`;
    fill(body, ...zoomContent(cards[index], details));
  };
  const close = zoomButton(strings.close, strings.close, () => dialog.close());
  close.autofocus = true;
  dialog.append(element("div", { class: "zoom-bar" },
    zoomButton("←", strings.previousCard, () => move(-1)), counter,
    zoomButton("→", strings.nextCard, () => move(1)), close), body);
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "ArrowLeft") move(-1);
    if (event.key === "ArrowRight") move(1);
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof Element && (target === dialog || target.closest(".zoom-sides"))) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  move(0);
  document.body.append(dialog);
  dialog.showModal();
}
