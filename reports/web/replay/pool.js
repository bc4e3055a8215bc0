// The cards picked so far: in piles, as in the MTGO client, or whole in the order they were taken.
// A pile shows title bars above its last card, since overlapping images would cover their artists' names.
import { cardButton, cardStrip, cardView } from "../shared/card-view.js";
import { colorsOf, isLand } from "../shared/card.js";
import { byId, element, fill } from "../shared/dom.js";
import { manaSymbol } from "../shared/mana.js";
import { zoom } from "../shared/zoom.js";
import { replayStrings } from "./strings.js";

/** @import { Card } from "../shared/card.js" */
/** @import { Step, Taken } from "./steps.js" */
/** @typedef {"piles" | "order"} PoolView */
/** @typedef {{title: string, taken: Taken[]}} Pile */

/** Cards dearer than this share its pile, as free ones share the first. */
const DEAREST_PILE = 7;

/** @param {Taken[]} pool @returns {Pile[]} */
function pilesByPack(pool) {
  return [...new Set(pool.map(({ pack }) => pack))].map((pack) => ({
    title: replayStrings().pack(pack),
    taken: pool.filter((taken) => taken.pack === pack),
  }));
}

/** @param {Taken[]} pool @returns {Pile[]} Empty piles are kept, so that none moves between picks. */
function pilesByCost(pool) {
  const strings = replayStrings();
  /** @type {Pile[]} */
  const spells = Array.from({ length: DEAREST_PILE }, (_, index) => {
    const value = index === 0 ? "0–1" : `${index + 1}${index + 1 === DEAREST_PILE ? "+" : ""}`;
    return { title: strings.manaValue(value), taken: [] };
  });
  /** @type {Pile[]} */
  const [lands, unknown] = [strings.lands, strings.unknown].map((title) => ({ title, taken: [] }));
  for (const taken of pool) {
    const { manaValue } = taken.card;
    if (manaValue === undefined) unknown.taken.push(taken);
    else if (isLand(taken.card)) lands.taken.push(taken);
    else spells[Math.min(Math.max(Math.floor(manaValue), 1), DEAREST_PILE) - 1].taken.push(taken);
  }
  return [...spells, lands, ...(unknown.taken.length > 0 ? [unknown] : [])];
}

/** @param {Pile[]} piles @param {PoolView} view @returns {HTMLElement[]} */
function pileNodes(piles, view) {
  const all = piles.flatMap(({ taken }) => taken);
  const cards = all.map(({ card }) => card);
  return piles.map(({ title, taken }) => element("div", { class: taken.length > 0 ? "pile" : "pile empty" },
    element("h3", {}, title, element("span", {}, replayStrings().cards(taken.length))),
    element("ul", {}, ...taken.map((entry) => {
      const whole = view === "order" || entry === taken.at(-1);
      const shown = whole ? cardView(entry.card) : cardStrip(entry.card);
      const open = () => zoom(cards, all.indexOf(entry));
      const button = cardButton(entry.card, shown, open, replayStrings().place(entry));
      // A narrow screen has room for title bars only.
      if (whole && view === "piles") button.prepend(cardStrip(entry.card));
      return element("li", {}, button);
    }))));
}

/** @param {Taken[]} pool @returns {HTMLElement[]} How many cards need each colour. */
function colorCounts(pool) {
  return [..."WUBRG"].flatMap((letter) => {
    const count = pool.filter(({ card }) => colorsOf(card).includes(letter)).length;
    return count > 0 ? [element("li", {}, manaSymbol(letter), String(count))] : [];
  });
}

/**
 * @param {Step} step
 * @param {PoolView} view
 * @param {Card[]} everyCard Those of the whole draft. Piles go by cost if most are known, else by pack.
 */
export function drawPool({ pool }, view, everyCard) {
  const strings = replayStrings();
  const known = everyCard.filter(({ faces }) => faces.length > 0).length;
  const byCost = view === "piles" && known * 2 > everyCard.length;
  byId("pool-title").textContent = strings.pool(pool.length);
  fill(byId("pool-colors"), ...colorCounts(pool));
  const holder = byId("pool-cards");
  holder.className = view;
  holder.classList.toggle("by-pack", !byCost);
  if (pool.length === 0) fill(holder, element("p", {}, strings.emptyPool));
  else fill(holder, ...pileNodes(byCost ? pilesByCost(pool) : pilesByPack(pool), view));
}
