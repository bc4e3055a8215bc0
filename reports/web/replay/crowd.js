// What the crowd makes of a pick, and who the crowd is.
import { cardName } from "../shared/card.js";
import { shareBar } from "../shared/controls.js";
import { byId, element, fill } from "../shared/dom.js";
import { manaSymbol } from "../shared/mana.js";
import { crowdStrings } from "./crowd-strings.js";
import { replayed } from "./draft.js";
import { chanceText } from "./parts.js";

/** @import { Seat } from "./draft.js" */
/** @import { Step } from "./steps.js" */

/** As in `review`: among more drafts than this, one's own picks move nothing. */
const SWAYED_CROWD = 200;
/** With fewer drafts, most cards have been seen only a handful of times. */
const SMALL_CROWD = 30;
/** As in `review`, a colour is named as open from odds of three to one. */
const LOOKS_OPEN = 75;

/** @param {Seat} seat @returns {string} Which drafts the crowd is, and how far to trust it. */
export function crowdCaveats(seat) {
  const strings = crowdStrings();
  const { crowd } = replayed;
  if (!crowd) return strings.noCrowd;
  // Filters can part the seats of one table, so only the page's own is known to be in.
  const included = seat === replayed ? crowd.included : null;
  const swayed = crowd.drafts <= SWAYED_CROWD && !seat.bot && included !== false;
  return [
    strings.crowdIs(crowd.drafts, crowd.set, crowd.filters),
    crowd.drafts < SMALL_CROWD && strings.smallCrowd,
    swayed && (included ? strings.inCrowd : strings.maybeInCrowd),
    seat.review?.unrated && strings.unrated(seat.review.unrated),
  ].filter(Boolean).join(" ");
}

/** @param {Step} step @returns {string} */
function crowdVerdict({ at, picked }) {
  const strings = crowdStrings();
  if (!at?.crowd) return "";
  if (at.crowd.length < 2) return strings.forced;
  const named = at.crowd.map(([place, share]) => ({ card: replayed.cards[place], share: chanceText(share) }));
  const [favorite] = named;
  if (picked.length > 1) return strings.firstOfTwo(cardName(favorite.card), favorite.share);
  const taken = named.find(({ card }) => card === picked[0]) ?? favorite;
  if (taken === favorite) return strings.agrees(cardName(taken.card), taken.share);
  return strings.prefers(cardName(favorite.card), favorite.share, cardName(taken.card), taken.share);
}

/** @param {number[]} open @returns {HTMLElement} */
export function openColors(open) {
  return element("ul", { class: "open-colors" }, ...open.map((chance, index) =>
    element("li", { class: chance >= LOOKS_OPEN ? "looks-open" : undefined, "data-frame": "WUBRG"[index] },
      manaSymbol("WUBRG"[index]), element("span", {}, `${chance}%`), shareBar(chance))));
}

/**
 * @param {Step} step
 * @param {boolean} asking The bar then keeps its place, so that the pack stays put.
 */
export function drawCrowd(step, asking) {
  const open = asking ? undefined : step.at?.open;
  byId("crowd-bar").hidden = !step.at?.crowd && !step.at?.open;
  byId("by-crowd").hidden = asking || !step.at?.crowd;
  byId("verdict").classList.toggle("hint", asking);
  byId("verdict").textContent = asking ? crowdStrings().withheld : crowdVerdict(step);
  fill(byId("open"), open && element("span", { class: "hint" }, crowdStrings().openFrom(step.at?.packsRead ?? 0)),
    open && openColors(open));
}
