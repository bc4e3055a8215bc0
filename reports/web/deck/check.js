// The panels of a deck's check, for any page that shows one.
import { shareBar, viewButtons } from "../shared/controls.js";
import { element, fill, tableHead } from "../shared/dom.js";
import { withSymbols } from "../shared/cards/mana.js";
import { withCommas } from "../shared/numbers.js";
import { curveChart, turnChart } from "./charts.js";
import { SEATS, amount, figureText, marginOf, shownName } from "./figures.js";
import { deckStrings } from "./strings.js";

/** @import { Check, Headline, SeatName, Spell, TurnFigure } from "./figures.js" */

/** @type {Headline[]} */
const HEADLINES = ["mulligan_rate", "screw", "flood", "curve_value"];
/** @type {TurnFigure[]} */
const TURN_FIGURES = ["dead_turn", "land_drop", "mana_used", "spells_cast"];

/** @type {"castable" | "castable_given_lands"} */
let spellView = "castable";

/** @param {Check} check @returns {HTMLElement[]} For the masthead. */
export function checkFacts(check) {
  const strings = deckStrings();
  return [
    strings.size(check.cards, check.lands), check.suggested && strings.suggested,
    strings.mulligans[check.mulligan_rule], check.smoothing === "arena" && strings.arena,
  ].flatMap((fact) => (fact ? [element("li", {}, fact)] : []));
}

/** @param {Check} check @returns {HTMLElement} */
export function verdictPanel(check) {
  const strings = deckStrings();
  const targets = check.expectations.map(({ expression, seat, met, uncertain }) =>
    element("li", { class: met ? "met" : "missed" }, element("strong", {}, met ? strings.met : strings.missed), " ",
      element("code", {}, expression), ` · ${strings[seat]}`, uncertain && ` · ${strings.uncertain}`));
  return element("section", { class: "panel verdict", "aria-labelledby": "verdict-title" },
    element("h2", { id: "verdict-title" }, strings.verdict),
    element("ul", { id: "verdict" }, ...strings.verdictLines(check).map((line) => element("li", {}, line))),
    element("ul", { id: "targets", class: "targets" }, ...targets));
}

/** @param {Check} check @param {Headline} name */
function headline(check, name) {
  const strings = deckStrings();
  const [title, hint] = strings.figures[name];
  return element("section", { class: "panel", id: name }, element("h2", {}, title), element("p", { class: "hint" }, hint),
    element("dl", {}, ...SEATS.map((seat) => element("div", {},
      element("dt", { class: `key ${seat}` }, strings[seat]),
      element("dd", {}, element("b", {}, figureText(check[seat][name])), marginOf(check[seat][name])),
      element("dd", {}, element("small", {}, `${strings.usually} ${figureText(check.ordinary[seat][name])}`))))));
}

/** @param {Spell} spell @param {SeatName} seat */
function shareCell(spell, seat) {
  const figure = spell[spellView];
  return element("td", { class: `share ${seat}` }, !figure ? "–" : element("div", {},
    shareBar(amount(figure)),
    element("span", {}, figureText(figure), marginOf(figure))));
}

/** @param {Check} check */
function spellRows(check) {
  const [play, draw] = SEATS.map((seat) => check[seat].spells.flatMap((spell) => [spell, ...spell.other_faces ?? []]));
  return play.map((spell, index) => element("tr", {},
    element("th", { scope: "row" }, shownName(check, spell.name),
      spell.face !== null && spell.face !== spell.name && ` (${shownName(check, spell.face)})`,
      spell.copies > 1 && element("small", {}, ` ×${spell.copies}`),
      element("span", { class: "cost" }, ...withSymbols(spell.mana_cost))),
    element("td", {}, String(spell.turn)), shareCell(spell, "play"), shareCell(draw[index], "draw")));
}

/** @param {Check} check */
function spellsPanel(check) {
  const strings = deckStrings();
  const headings = [strings.spell, strings.turn, strings.play, strings.draw];
  const rows = element("tbody", {}, ...spellRows(check));
  const views = { castable: strings.allGames, castable_given_lands: strings.givenLands };
  return element("section", { class: "panel", "aria-labelledby": "spells-title" },
    element("h2", { id: "spells-title" }, strings.spells), element("p", { class: "hint" }, strings.spellsHint),
    viewButtons(strings.whichGames, views, spellView, (view) => {
      spellView = view;
      fill(rows, ...spellRows(check));
    }),
    element("table", { id: "spells", class: "spells", "aria-labelledby": "spells-title" },
      tableHead(headings), rows));
}

/** @param {Check} check */
function simplifiedPanel(check) {
  return element("section", { class: "panel", "aria-labelledby": "simplified-title" },
    element("h2", { id: "simplified-title" }, deckStrings().simplified),
    element("ul", { id: "simplified", class: "simplified" }, ...check.simplified.map(({ name, note }) => element("li", {},
      element("strong", {}, `${shownName(check, name)}: `), element("span", { lang: "en" }, ...withSymbols(note))))));
}

/** @param {Check} check @returns {HTMLElement[]} All that follows the verdict and the cards. */
export function figurePanels(check) {
  return [
    element("div", { id: "headlines", class: "headlines" }, ...HEADLINES.map((name) => headline(check, name))),
    element("div", { id: "charts", class: "charts" }, curveChart(check), ...TURN_FIGURES.map((name) => turnChart(check, name))),
    spellsPanel(check),
    ...(check.simplified.length > 0 ? [simplifiedPanel(check)] : []),
    element("p", { id: "method", class: "hint" }, deckStrings().method(withCommas(check.games), check.seed_text)),
  ];
}
