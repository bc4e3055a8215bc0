// Column charts made of plain elements, so that their text keeps its size on any screen.
import { element, tableHead } from "../shared/dom.js";
import { SEATS, amount, figureText, marginOf } from "./figures.js";
import { deckStrings } from "./strings.js";

/** @import { Check, TurnFigure } from "./figures.js" */

const LABEL_HEIGHT = 0.13;

/**
 * @param {{tone: string, height: number}[]} parts From the top down; heights are shares of the chart's.
 * @param {string} label
 * @param {number} [mark] The height of the ordinary deck's figure.
 */
function column(parts, label, mark) {
  const total = parts.reduce((sum, { height }) => sum + height, 0);
  // The label sits on its column, and moves up only where the mark would strike it through.
  const top = mark !== undefined && mark > total && mark < total + LABEL_HEIGHT ? mark : total;
  return element("div", { class: "column" },
    element("span", { style: `bottom: calc(${100 * top}% + 2px)` }, label),
    ...parts.map(({ tone, height }) => element("i", { class: tone, style: `height: ${100 * height}%` })),
    mark !== undefined && element("i", { class: "mark", style: `bottom: calc(${100 * mark}% - 1px)` }));
}

/** @param {string} label @param {HTMLElement[]} columns */
function slot(label, columns) {
  return element("div", { class: "slot" }, element("div", { class: "bars" }, ...columns), element("span", {}, label));
}

/** @param {Record<string, string>} entries Labels by class. */
function legend(entries) {
  return element("ul", { class: "legend" }, ...Object.entries(entries).map(([tone, label]) => element("li", { class: tone }, label)));
}

/** @param {Check} check @returns {HTMLElement} */
export function curveChart({ curve }) {
  const strings = deckStrings();
  const steps = curve.filter((step) => step.mana_value > 0 || step.spells > 0)
    .map((step) => ({ ...step, label: `${step.mana_value}${step === curve.at(-1) ? "+" : ""}` }));
  const most = Math.max(1, ...steps.map(({ spells }) => spells));
  const spoken = steps.map(({ label, spells, creatures }) => `${label}: ${spells} (${strings.creatures} ${creatures})`);
  return element("section", { class: "panel", id: "curve" },
    element("h2", {}, strings.curve), element("p", { class: "hint" }, strings.curveHint),
    legend({ play: strings.creatures, draw: strings.others }),
    element("div", { class: "plot", role: "img", "aria-label": spoken.join("; ") },
      ...steps.map(({ label, spells, creatures }) => slot(label, [
        column([{ tone: "draw", height: (spells - creatures) / most }, { tone: "play", height: creatures / most }], String(spells)),
      ]))));
}

/** @param {Check} check @param {TurnFigure} name */
function turnTable(check, name) {
  const strings = deckStrings();
  const headings = [strings.turn, strings.play, strings.draw, `${strings.usually}: ${strings.play} / ${strings.draw}`];
  return element("table", {}, tableHead(headings),
    element("tbody", {}, ...check.play.turns.map((_, turn) => element("tr", {},
      element("th", { scope: "row" }, String(turn + 1)),
      ...SEATS.map((seat) => check[seat].turns[turn][name]).map((figure) => element("td", {}, figureText(figure), marginOf(figure))),
      element("td", {}, element("small", {}, SEATS.map((seat) => figureText(check.ordinary[seat].turns[turn][name])).join(" / ")))))));
}

/** @param {Check} check @param {TurnFigure} name @returns {HTMLElement} */
export function turnChart(check, name) {
  const strings = deckStrings();
  const [title, hint] = strings.figures[name];
  const share = "p" in check.play.turns[0][name];
  const all = SEATS.flatMap((seat) => [...check[seat].turns, ...check.ordinary[seat].turns]);
  const most = share ? 100 : Math.max(...all.map((turn) => amount(turn[name])));
  const slots = check.play.turns.map((_, turn) => slot(String(turn + 1), SEATS.map((seat) => {
    const value = amount(check[seat].turns[turn][name]);
    const usual = amount(check.ordinary[seat].turns[turn][name]);
    return column([{ tone: seat, height: value / most }], value.toFixed(share ? 0 : 1), usual / most);
  })));
  return element("section", { class: "panel", id: name },
    element("h2", {}, title), element("p", { class: "hint" }, hint),
    legend({ play: strings.play, draw: strings.draw, ordinary: strings.ordinary }),
    element("div", { class: "plot", "aria-hidden": "true" }, ...slots),
    element("details", {}, element("summary", {}, strings.numbers), turnTable(check, name)));
}
