// The deck's cards by mana value, and the deck as a client imports it.
// A pile shows title bars and one whole card, since overlapping images would cover their artists' names.
import { cardButton, cardStrip, cardView } from "../shared/card-view.js";
import { isLand } from "../shared/card.js";
import { copyingButton } from "../shared/copy-button.js";
import { element, fill } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { siteLink } from "../shared/site.js";
import { zoom } from "../shared/zoom.js";
import { deckStrings } from "./strings.js";
import { viewButtons } from "./views.js";

/** @import { Check, Listed } from "./figures.js" */
/** @typedef {{title: string, listed: Listed[]}} DeckPile */

/** Dearer cards share this pile. */
const LAST_DECK_PILE = 6;

/** @type {"piles" | "whole"} */
let listView = "piles";

/** @param {Listed[]} list @returns {DeckPile[]} Those that have cards, the lands last. */
export function deckPiles(list) {
  const strings = deckStrings();
  const spells = Array.from({ length: LAST_DECK_PILE + 1 }, (_, value) => ({
    title: strings.pile(`${value}${value === LAST_DECK_PILE ? "+" : ""}`),
    listed: list.filter(({ card }) =>
      !isLand(card) && Math.min(Math.floor(card.manaValue ?? 0), LAST_DECK_PILE) === value),
  }));
  const lands = { title: strings.lands, listed: list.filter(({ card }) => isLand(card)) };
  return [...spells, lands].filter(({ listed }) => listed.length > 0);
}

/** @param {DeckPile} pile @param {(entry: Listed) => (HTMLElement | false)[]} show @returns {HTMLElement} */
export function deckPileNode({ title, listed }, show) {
  const cards = listed.reduce((sum, { copies }) => sum + copies, 0);
  return element("div", {}, element("h3", { class: "pile-title" }, title, " ", element("span", {}, String(cards))),
    element("ul", {}, ...listed.map((entry) => element("li", {}, ...show(entry)))));
}

/** @param {import("../shared/card.js").Card} card @param {string | false} count @returns {HTMLElement} */
export function countedStrip(card, count) {
  const strip = cardStrip(card);
  if (count) strip.firstElementChild?.prepend(element("span", { class: "copies" }, count));
  return strip;
}

/** @param {Check} check @param {HTMLElement} holder */
function drawList(check, holder) {
  const piles = deckPiles(check.list);
  const cards = piles.flatMap(({ listed }) => listed.map(({ card }) => card));
  holder.className = listView;
  fill(holder, ...piles.map((pile) => deckPileNode(pile, (entry) => {
    const { card, copies } = entry;
    const count = copies > 1 && `${copies}×`;
    const shown = listView === "whole" ? cardView(card) : countedStrip(card, count);
    const button = cardButton(card, shown, () => zoom(cards, cards.indexOf(card)), count || undefined);
    if (listView === "piles" && entry === pile.listed.at(-1)) shown.after(cardView(card));
    return [button, listView === "whole" && !!count && element("span", { class: "copies", "aria-hidden": "true" }, count)];
  })));
}

/** @param {Check} check @returns {HTMLElement} */
export function listPanel(check) {
  const strings = deckStrings();
  const { mtgo, arena, arenaJa } = check.exports;
  const holder = element("div", { id: "cards" });
  drawList(check, holder);
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(mtgo)}`;
  return element("section", { class: "panel", id: "list", "aria-labelledby": "list-title" },
    element("div", { class: "panel-top" }, element("h2", { id: "list-title" }, strings.list),
      viewButtons(strings.listView, strings.listViews, listView, (view) => {
        listView = view;
        drawList(check, holder);
      }),
      element("div", { class: "tools" },
        copyingButton(strings.copyArena, () => (language() === "ja" ? arenaJa : arena)),
        element("a", { class: "button", href: file, download: "deck.txt" }, strings.saveMtgo),
        check.replay && element("a", { id: "replay", class: "button primary", href: siteLink(check.replay) }, strings.replay))),
    holder);
}
