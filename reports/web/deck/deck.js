// A deck's check, drawn again whenever the language changes.
import { byId, element, fill, pageData } from "../shared/dom.js";
import { followLanguage, language, translatePage } from "../shared/language.js";
import { withSymbols } from "../shared/mana.js";
import { sharedStrings } from "../shared/strings.js";
import { followTheme } from "../shared/theme.js";
import { curveChart, turnChart } from "./charts.js";
import { SEATS, amount, figureText, marginOf } from "./figures.js";
import { deckStrings, japaneseVerdict } from "./strings.js";

/** @import { Check, Headline, SeatName, Spell, TurnFigure } from "./figures.js" */

/** @type {Headline[]} */
const HEADLINES = ["mulligan_rate", "screw", "flood", "curve_value"];
/** @type {TurnFigure[]} */
const TURN_FIGURES = ["dead_turn", "land_drop", "mana_used", "spells_cast"];
/** @type {("castable" | "castable_given_lands")[]} */
const SPELL_VIEWS = ["castable", "castable_given_lands"];

const checked = /** @type {Check} */ (pageData());
const japaneseNames = new Map(checked.japanese);
let spellView = SPELL_VIEWS[0];

/** @param {string} name @returns {string} */
function shownName(name) {
  return (language() === "ja" && japaneseNames.get(name)) || name;
}

function drawVerdict() {
  const strings = deckStrings();
  const lines = language() === "ja" ? japaneseVerdict(checked.verdict.findings, shownName) : checked.verdict.text;
  fill(byId("verdict"), ...lines.map((line) => element("li", {}, line)));
  fill(byId("targets"), ...checked.expectations.map(({ expression, seat, met, uncertain }) =>
    element("li", { class: met ? "met" : "missed" }, element("strong", {}, met ? strings.met : strings.missed), " ",
      element("code", {}, expression), ` · ${strings[seat]}`, uncertain && ` · ${strings.uncertain}`)));
}

/** @param {Headline} name */
function headline(name) {
  const strings = deckStrings();
  const [title, hint] = strings.figures[name];
  return element("section", { class: "panel", id: name }, element("h2", {}, title), element("p", { class: "hint" }, hint),
    element("dl", {}, ...SEATS.map((seat) => element("div", {},
      element("dt", { class: `key ${seat}` }, strings[seat]),
      element("dd", {}, element("b", {}, figureText(checked[seat][name])), marginOf(checked[seat][name])),
      element("dd", {}, element("small", {}, `${strings.usually} ${figureText(checked.ordinary[seat][name])}`))))));
}

/** @param {Spell} spell @param {SeatName} seat */
function shareCell(spell, seat) {
  const figure = spell[spellView];
  return element("td", { class: `share ${seat}` }, !figure ? "–" : element("div", {},
    element("span", { class: "track" }, element("i", { style: `width: ${amount(figure)}%` })),
    element("span", {}, figureText(figure), marginOf(figure))));
}

function drawSpells() {
  const strings = deckStrings();
  const [play, draw] = SEATS.map((seat) =>
    checked[seat].spells.flatMap((spell) => [spell, ...spell.other_faces ?? []]));
  const headings = [strings.spell, strings.turn, strings.play, strings.draw];
  fill(byId("spells"),
    element("thead", {}, element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)))),
    element("tbody", {}, ...play.map((spell, index) => element("tr", {},
      element("th", { scope: "row" }, shownName(spell.name),
        spell.face !== null && spell.face !== spell.name && ` (${shownName(spell.face)})`,
        spell.copies > 1 && element("small", {}, ` ×${spell.copies}`),
        element("span", { class: "cost" }, ...withSymbols(spell.cost))),
      element("td", {}, String(spell.turn)), shareCell(spell, "play"), shareCell(draw[index], "draw")))));
  for (const view of SPELL_VIEWS) byId(`view-${view}`).setAttribute("aria-pressed", String(view === spellView));
}

function drawDeck() {
  const strings = deckStrings();
  translatePage({ ...sharedStrings(), ...strings });
  const facts = [
    strings.size(checked.cards, checked.lands), checked.suggested && strings.suggested,
    strings.mulligans[checked.mulligan], checked.smoothing === "arena" && strings.arena,
  ];
  fill(byId("facts"), ...facts.map((fact) => fact && element("li", {}, fact)));
  drawVerdict();
  fill(byId("headlines"), ...HEADLINES.map(headline));
  fill(byId("charts"), curveChart(checked), ...TURN_FIGURES.map((name) => turnChart(checked, name)));
  drawSpells();
  byId("simplified-panel").hidden = checked.simplified.length === 0;
  fill(byId("simplified"), ...checked.simplified.map(({ name, note }) =>
    element("li", {}, element("strong", {}, `${shownName(name)}: `), element("span", { lang: "en" }, ...withSymbols(note)))));
  fill(byId("method"), strings.method(checked.games.toLocaleString("en"), checked.seed));
}

for (const view of SPELL_VIEWS) {
  byId(`view-${view}`).addEventListener("click", () => {
    spellView = view;
    drawSpells();
  });
}
followTheme();
followLanguage(drawDeck);
