// The views that part the cards by colour: the grid of grades, and the gallery of the best.
import { cardButton, cardView } from "../shared/cards/card-view.js";
import { drawing, element } from "../shared/dom.js";
import { glyph } from "../shared/cards/mana.js";
import { studyStrings } from "../shared/study/study-strings.js";
import { gradeBadge, namedRow, ratingFigure, rowLink, thinMark } from "../shared/study/study.js";
import { zoom } from "../shared/cards/zoom.js";
import { COLOR_GROUPS, colorGroup, setData } from "./data.js";
import { setStrings } from "./strings.js";

/** @import { Choice } from "./choice.js" */
/** @import { SetRow } from "./data.js" */

const SHELF_LENGTH = 6;
const STAR = "M12 2l2.9 6.5 7.1.8-5.3 4.8 1.5 7L12 17.5 5.8 21.1l1.5-7L2 9.3l7.1-.8z";

/** @param {string} group @returns {HTMLElement} Its symbol, for beside its name. */
export function groupSymbol(group) {
  return element("span", { class: "mana", "aria-hidden": "true" },
    element("span", { "data-mana": group }, group === "M" ? drawing(STAR) : glyph(group)));
}

/** @param {SetRow[]} rows @returns {string[]} */
function groupsAmong(rows) {
  return COLOR_GROUPS.filter((group) => rows.some((row) => colorGroup(row) === group));
}

/** @param {SetRow} row @returns {HTMLElement} */
function gridEntry(row) {
  const entry = namedRow(row);
  if (row.thin) {
    entry.classList.add("thin");
    entry.append(thinMark());
  }
  return element("li", {}, entry);
}

/** @param {SetRow[]} rows Rated, and best first. @returns {HTMLElement[]} */
export function gradesView(rows) {
  const strings = setStrings();
  const groups = groupsAmong(rows);
  const lines = [...new Set(rows.map((row) => row.grade))].map((grade) => element("tr", {},
    element("th", { scope: "row" }, gradeBadge({ grade })),
    ...groups.map((group) => {
      const cards = rows.filter((row) => row.grade === grade && colorGroup(row) === group);
      return element("td", { "data-group": group }, cards.length > 0 && element("ul", {}, ...cards.map(gridEntry)));
    })));
  return [element("div", { class: "panel flush" },
    element("table", { id: "grades", class: "grades", "aria-label": strings.views.grades },
      element("thead", {}, element("tr", {},
        element("th", { scope: "col" }, element("span", { class: "unseen" }, studyStrings().figures.grade[0])),
        ...groups.map((group) => element("th", { scope: "col" }, groupSymbol(group), " ", strings.groups[group])))),
      element("tbody", {}, ...lines)))];
}

/** @param {SetRow[]} rows @param {string | undefined} rarity @returns {HTMLElement} */
function shelf(rows, rarity) {
  const cards = rows.map((row) => row.card);
  return element("div", { class: "shelf", "data-rarity": rarity },
    rarity && element("h3", {}, setStrings().shelves[rarity]),
    element("ol", {}, ...rows.map((row, at) => {
      const view = cardView(row.card);
      view.querySelector("img")?.setAttribute("loading", "lazy");
      return element("li", {}, cardButton(row.card, view, () => zoom(cards, at)),
        element("p", {}, gradeBadge(row), " ", ratingFigure(row)), rowLink(row));
    })));
}

/** @param {SetRow[]} rows Rated, and best first. @param {Choice} choice @returns {HTMLElement[]} */
export function topView(rows, choice) {
  const usual = ["common", "uncommon"];
  // In a cube, rarity says nothing of how often a card is seen.
  const byRarity = !setData.cube && rows.some(({ card }) => usual.includes(card.rarity ?? ""));
  const rarities = choice.rarities.length > 0 ? choice.rarities : byRarity ? usual : [undefined];
  const shown = rows.filter(({ card }) => rarities.some((rarity) => !rarity || rarity === card.rarity));
  return groupsAmong(shown).map((group) => element("section", { class: "panel", "data-group": group },
    element("h2", {}, groupSymbol(group), " ", setStrings().groups[group]),
    element("div", { class: "shelves" }, ...rarities.map((rarity) => {
      const best = shown.filter((row) => colorGroup(row) === group && (!rarity || row.card.rarity === rarity));
      return best.length > 0 && shelf(best.slice(0, rarity ? SHELF_LENGTH : 2 * SHELF_LENGTH), rarity);
    }))));
}
