// The views of what stands out from noise: the cards that rose or fell, and the pairs.
import { element } from "../shared/dom.js";
import { withSign } from "../shared/numbers.js";
import { studyStrings } from "../shared/study/study-strings.js";
import { changeFigure, datesNote, figureTable, namedRow, pairTables, spanOf, whyNoWeeks } from "../shared/study/study.js";
import { setData } from "./data.js";
import { setStrings } from "./strings.js";

/** @import { SetRow } from "./data.js" */

/** @param {string} title @param {typeof setData.changes} changes @returns {HTMLElement | false} */
function changesTable(title, changes) {
  const strings = setStrings();
  const span = spanOf(setData.changes, "change");
  return changes.length > 0 && element("div", { class: "changes" }, element("h3", {}, title),
    figureTable(title, [[studyStrings().card, "name"], [strings.from, "roomy"], [strings.before, ""], [strings.after, ""],
      [strings.change, "measure"]],
    changes.map((change) => [
      [namedRow(setData.cards[change.row]), element("small", { class: "cramped" }, `${strings.from} ${change.from}`)],
      [change.from], [withSign(change.before)], [withSign(change.after)],
      [changeFigure(change, "change", span)],
    ])));
}

/** @param {SetRow[]} rows @returns {HTMLElement[]} */
export function trendsView(rows) {
  const strings = setStrings();
  const { weeks, changes } = setData;
  const shown = changes.filter((change) => rows.includes(setData.cards[change.row]));
  return [element("section", { id: "trends", class: "panel" }, element("h2", {}, strings.trendsTitle),
    element("p", { class: "finding" }, whyNoWeeks() || strings.changesFound(changes.length, weeks)),
    weeks > 0 && datesNote() && element("p", { class: "hint" }, datesNote()),
    changesTable(strings.risers, shown.filter(({ change }) => change > 0)),
    changesTable(strings.fallers, shown.filter(({ change }) => change <= 0).reverse()),
    shown.length < changes.length && element("p", { class: "hint" }, strings.filteredOut(changes.length - shown.length)),
    shown.length > 0 && element("p", { class: "hint" }, strings.trendsNote))];
}

/** @param {SetRow[]} rows @returns {HTMLElement[]} The pairs of which either card is among the rows. */
export function pairsView(rows) {
  const strings = setStrings();
  /** @param {(typeof setData.pairs)[number]} pair @returns {SetRow[]} */
  const cardsOf = (pair) => [setData.cards[pair.rows[0]], setData.cards[pair.rows[1]]];
  const pairs = setData.pairs.filter((pair) => cardsOf(pair).some((row) => rows.includes(row)));
  const hidden = setData.pairs.length - pairs.length;
  return [element("section", { id: "pairs", class: "panel" }, element("h2", {}, strings.pairsTitle),
    ...pairTables(pairs, cardsOf),
    hidden > 0 && element("p", { class: "hint" }, strings.filteredOut(hidden)),
    setData.pairs_found > setData.pairs.length && element("p", { class: "hint" }, strings.morePairs))];
}
