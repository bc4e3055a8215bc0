// What the crowd makes of a pick, and who the crowd is.
import { cardName } from "../../shared/cards/card.js";
import { shareBar } from "../../shared/controls.js";
import { byId, element, fill } from "../../shared/dom.js";
import { manaSymbol } from "../../shared/cards/mana.js";
import { wholePercent } from "../../shared/numbers.js";
import { crowdStrings } from "./crowd-strings.js";
import { cardNamed, replayed } from "../draft.js";
import { chanceText } from "../parts.js";

/** @import { Review, Seat } from "../draft.js" */
/** @import { Step } from "../steps.js" */

/** As in `review`: among more drafts than this, one's own picks move nothing. */
const SWAYED_CROWD = 200;
/** With fewer drafts, most cards have been seen only a handful of times. */
const SMALL_CROWD = 30;
/** As in `review`, a colour is named as open from odds of three to one. */
const LOOKS_OPEN = 75;

/** @param {Seat} seat @param {Review} review @returns {string} Which drafts the crowd is, and how far to trust it. */
export function crowdCaveats(seat, { set, crowd_drafts: drafts, filters, unrated_cards: unrated }) {
  const strings = crowdStrings();
  // Filters can part the seats of one table, so only the page's own is known to be in.
  const included = seat === replayed ? replayed.inCrowd : undefined;
  const swayed = drafts <= SWAYED_CROWD && !seat.bot && included !== false;
  return [
    strings.crowdIs(drafts, set ?? "", filters),
    drafts < SMALL_CROWD && strings.smallCrowd,
    swayed && (included ? strings.inCrowd : strings.maybeInCrowd),
    unrated && strings.unrated(unrated),
  ].filter(Boolean).join(" ");
}

/** @param {Review} review @returns {string} */
export function openMeaning(review) {
  return crowdStrings().openMeans(Math.min(99, wholePercent(1 - (review.signal_share ?? 0))));
}

/** @param {Step} step @returns {string} */
function crowdVerdict({ crowd, cards, picked }) {
  const strings = crowdStrings();
  if (crowd.length < 2) return crowd.length > 0 ? strings.forced : "";
  const named = crowd.map((entry) => ({ card: cardNamed(entry.name, cards), share: chanceText(entry.crowd) }));
  const [favorite] = named;
  if (picked.length > 1) return strings.firstOfTwo(cardName(favorite.card), favorite.share);
  const taken = named.find(({ card }) => card === picked[0]) ?? favorite;
  if (taken === favorite) return strings.agrees(cardName(taken.card), taken.share);
  return strings.prefers(cardName(favorite.card), favorite.share, cardName(taken.card), taken.share);
}

/** @param {Record<string, number>} open @returns {HTMLElement} */
export function openColors(open) {
  return element("ul", { class: "open-colors" }, ...Object.entries(open).map(([letter, share]) => {
    // No reading of a table is certain, so none is rounded to 0 or 100.
    const chance = Math.min(99, Math.max(1, wholePercent(share)));
    return element("li", { class: chance >= LOOKS_OPEN ? "looks-open" : undefined, "data-frame": letter },
      manaSymbol(letter), element("span", {}, `${chance}%`), shareBar(chance));
  }));
}

/**
 * @param {Step} step
 * @param {boolean} asking The bar then keeps its place, so that the pack stays put.
 */
export function drawCrowd(step, asking) {
  const open = !asking && (step.reviewed?.open ?? undefined);
  byId("crowd-bar").hidden = step.crowd.length === 0 && !step.reviewed?.open;
  byId("by-crowd").hidden = asking || step.crowd.length === 0;
  byId("verdict").classList.toggle("hint", asking);
  byId("verdict").textContent = asking ? crowdStrings().withheld : crowdVerdict(step);
  fill(byId("open"), open && element("span", { class: "hint" }, crowdStrings().openFrom(step.reviewed?.packs_read ?? 0)),
    open && openColors(open));
}
