// A card shown beside its name while the mouse or the keyboard's focus is on that name. Escape puts it away.
import { cardView } from "./card-view.js";
import { element } from "../dom.js";

/** @import { Card } from "./card.js" */

/** In pixels. */
const PREVIEW_GAP = 12;
/** In milliseconds, so that a mouse that crosses a table does not fetch every image on its way. */
const PREVIEW_DELAY = 70;

/** @type {HTMLElement | undefined} */
let shownPreview;
/** @type {HTMLElement | undefined} */
let previewedName;
let previewTimer = 0;

export function hidePreview() {
  clearTimeout(previewTimer);
  shownPreview?.remove();
  shownPreview = previewedName = undefined;
}

function placePreview() {
  if (!shownPreview || !previewedName) return;
  const name = (previewedName.closest(".named") ?? previewedName).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = shownPreview;
  const { clientWidth, clientHeight } = document.documentElement;
  const fitsRight = name.right + width + 2 * PREVIEW_GAP <= clientWidth;
  const left = fitsRight ? name.right + PREVIEW_GAP : name.left - width - PREVIEW_GAP;
  if (left < 0 || name.bottom < 0 || name.top > clientHeight) {
    hidePreview();
    return;
  }
  // Below the name or above it, the card leaves that line's figures in sight.
  const fitsBelow = name.bottom + height + 2 * PREVIEW_GAP <= clientHeight;
  const top = fitsBelow ? name.bottom + PREVIEW_GAP : name.top - height - PREVIEW_GAP;
  shownPreview.style.translate = `${Math.round(left)}px ${Math.round(Math.max(PREVIEW_GAP, top))}px`;
}

/** @param {HTMLElement} name @param {Card} card */
function showPreview(name, card) {
  hidePreview();
  previewTimer = window.setTimeout(() => {
    previewedName = name;
    // Without its faces, a text card would only repeat the name.
    shownPreview = element("div", { class: card.faces.length > 0 ? "preview" : "preview image-only", "aria-hidden": "true" },
      cardView(card), card.doubleFaced && cardView(card, "back"));
    document.body.append(shownPreview);
    placePreview();
  }, PREVIEW_DELAY);
}

/** @param {HTMLElement} name @param {Card} card */
export function previewOnHover(name, card) {
  name.addEventListener("pointerenter", ({ pointerType }) => {
    if (pointerType !== "touch") showPreview(name, card);
  });
  name.addEventListener("focus", () => {
    if (name.matches(":focus-visible")) showPreview(name, card);
  });
  for (const event of ["pointerleave", "blur", "click"]) name.addEventListener(event, hidePreview);
}

addEventListener("scroll", placePreview, { passive: true });
addEventListener("keydown", ({ key }) => {
  if (key === "Escape") hidePreview();
});
