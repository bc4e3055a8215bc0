// The pack on show, with a frame around what was taken.
import { cardButton, cardView } from "../shared/card-view.js";
import { byId, element, fill } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { zoom } from "../shared/zoom.js";
import { replayStrings } from "./strings.js";

/** @import { Step } from "./steps.js" */

/** @param {Step} step */
export function drawPack(step) {
  const cards = [...step.cards];
  // Each card taken frames one copy. Where the pack is unknown, it stands alone.
  /** @type {Set<number>} */
  const framed = new Set();
  for (const taken of step.picked) {
    const place = cards.findIndex((card, index) => card === taken && !framed.has(index));
    framed.add(place >= 0 ? place : cards.push(taken) - 1);
  }
  const pack = byId("pack");
  pack.hidden = cards.length === 0;
  fill(pack, ...cards.map((card, index) => {
    const note = framed.has(index) ? replayStrings().picked : undefined;
    // Many printings have no Japanese image, so the name is given under whichever one loads.
    const caption = language() === "ja" && card.nameJa;
    return element("li", { class: note && "picked" },
      note && element("span", { class: "picked-label", "aria-hidden": "true" }, `✓ ${note}`),
      cardButton(card, cardView(card), () => zoom(cards, index), note),
      caption && element("span", { class: "caption", "aria-hidden": "true" }, caption));
  }));
}
