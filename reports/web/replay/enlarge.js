// A card enlarged, with the figures that it has in the set's table.
import { element } from "../shared/dom.js";
import { siteLink } from "../shared/site.js";
import { zoom } from "../shared/zoom.js";
import { crowdStrings } from "./crowd-strings.js";

/** @import { RatedCard } from "./draft.js" */

/** @param {RatedCard} card @returns {HTMLElement | undefined} */
function cardFigures({ figures, page }) {
  if (!figures) return undefined;
  const strings = crowdStrings();
  const rating = figures.rating && `${figures.rating}${figures.thin ? "*" : ""} ${figures.margin}`;
  const rows = [
    [strings.grade, figures.grade], [strings.rating, rating], [strings.alsa, figures.alsa], [strings.ata, figures.ata],
    [strings.wheelRate, figures.wheel],
  ].filter(([, value]) => value);
  return element("div", { class: "card-figures" },
    element("dl", {}, ...rows.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)])),
    figures.packs !== undefined && element("p", {}, strings.ratedFrom(figures.packs, figures.thin === true)),
    page && element("a", { href: siteLink(page) }, strings.cardPage));
}

/** @param {RatedCard[]} cards @param {number} first */
export function enlarge(cards, first) {
  zoom(cards, first, cardFigures);
}
