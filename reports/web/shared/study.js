// What a set's page and its cards' pages share: the figures, already rounded, and how they are shown.
import { frameOf, translated } from "./card.js";
import { element } from "./dom.js";
import { withSymbols } from "./mana.js";
import { withCommas, withSign } from "./numbers.js";
import { previewOnHover } from "./preview.js";
import { siteLink } from "./site.js";
import { sharedStrings } from "./strings.js";
import { studyStrings } from "./study-strings.js";

/** @import { Card } from "./card.js" */
/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Counted The drafts behind the figures.
 * @property {string} name
 * @property {string} title
 * @property {boolean} cube
 * @property {number} drafts
 * @property {number} picks
 * @property {number} rated Cards.
 * @property {string[]} sources
 * @property {string[]} filters
 * @property {[string, string]} [days] Of the first dated draft and the last.
 * @property {number} lap The size of table at which wheels are counted.
 * @property {number} otherLaps The drafts that wheels leave out.
 * @property {number} undated
 * @property {number} guessed
 * @property {number} weeks 0 unless there are two to compare.
 * @property {string} path
 */

/**
 * @typedef {object} Row A card in the pick order. What is unknown is absent.
 * @property {Card} card
 * @property {string} path
 * @property {boolean} [thin]
 * @property {number} [rank]
 * @property {string} [grade]
 * @property {number} [rating]
 * @property {number} [low]
 * @property {number} [high]
 * @property {number} [margin]
 * @property {[number, number]} [ranks]
 * @property {number} [packs]
 * @property {number} [score]
 * @property {number} [alsa]
 * @property {number} [ata]
 * @property {number} [wheel] A percentage.
 */

/** @typedef {{from: string, before: number, after: number, change: number, low: number, high: number}} Change */
/** @typedef {"taken_together" | "passed_together" | "kept_apart"} PairKind */
/**
 * @typedef {object} Pair In percentages.
 * @property {PairKind} kind
 * @property {number} offers
 * @property {number} taken
 * @property {number} expected
 * @property {number} points
 * @property {number} low
 * @property {number} high
 */
/**
 * @template {Pair} Found
 * @typedef {{tested: number, found: number, inferred: number, leftOut: number, pairs: Found[]}} PairSearch
 */
/** @typedef {[number, number]} Span The least and the greatest value on a scale. */
/** @typedef {"rating" | "ranks" | "packs" | "score" | "alsa" | "ata" | "wheel"} Figure */

const NO_FIGURE = "–";
/** @type {PairKind[]} */
const PAIR_KINDS = ["taken_together", "passed_together", "kept_apart"];

/** @param {Row} row @param {Figure} figure @returns {string} As `rate` prints it, less the mark of a thin sample. */
export function printedFigure(row, figure) {
  if (figure === "ranks") return row.ranks?.join("–") ?? NO_FIGURE;
  const value = row[figure];
  if (value === undefined) return NO_FIGURE;
  if (figure === "rating") return withSign(value);
  if (figure === "packs") return withCommas(value);
  return figure === "wheel" ? `${value}%` : value.toFixed(figure === "score" ? 1 : 2);
}

/** @returns {HTMLElement} */
export function thinMark() {
  return element("span", { class: "thin-mark", role: "img", "aria-label": studyStrings().thin }, "*");
}

/** @param {Row} row @returns {HTMLElement} */
export function ratingFigure(row) {
  const thin = row.thin && row.rating !== undefined;
  return element("span", { class: thin ? "rating thin" : "rating", title: thin ? studyStrings().thin : undefined },
    element("b", {}, printedFigure(row, "rating")), thin && thinMark(),
    row.margin !== undefined && element("small", {}, ` ±${row.margin.toFixed(2)}`));
}

/** @param {{grade?: string, thin?: boolean}} row @returns {HTMLElement} */
export function gradeBadge({ grade, thin }) {
  return element("span", { class: thin ? "grade thin" : "grade", "data-grade": grade?.[0] }, grade ?? NO_FIGURE);
}

/** @param {{low?: number, high?: number}[]} intervals @returns {Span} One that holds them all, and zero. */
export function spanOf(intervals) {
  return [Math.min(0, ...intervals.map(({ low }) => low ?? 0)), Math.max(0, ...intervals.map(({ high }) => high ?? 0))];
}

/** @param {number} value @param {Span} span @returns {string} How far along the scale it is, for CSS. */
export function along(value, [least, most]) {
  return `${(100 * (value - least) / (most - least || 1)).toFixed(2)}%`;
}

/**
 * A drawing of figures that stand beside it as text; none if they are off the scale.
 * @param {number | undefined} value
 * @param {{low?: number, high?: number, thin?: boolean}} interval
 * @param {Span} span
 * @returns {HTMLElement | false}
 */
export function intervalBar(value, { low = 0, high = 0, thin }, span) {
  if (value === undefined || low < span[0] || high > span[1]) return false;
  const places = Object.entries({ zero: 0, low, value, high }).map(([name, at]) => `--${name}: ${along(at, span)}`);
  return element("span", { class: thin ? "interval thin" : "interval", "aria-hidden": "true", style: places.join("; ") },
    element("i"));
}

/** @param {Row} row @returns {HTMLElement} The card's name, which leads to its page and shows the card on hover. */
export function rowLink({ card, path }) {
  const name = translated(card.name, card.nameJa);
  const link = element("a", { class: "card-link", href: siteLink(path), lang: name.lang }, name.text);
  previewOnHover(link, card);
  return link;
}

/** @param {Row} row @returns {HTMLElement} The link, and the card's cost. */
export function namedRow(row) {
  return element("span", { class: "named", "data-frame": frameOf(row.card) }, rowLink(row), " ",
    row.card.cost && element("span", { class: "cost" }, ...withSymbols(row.card.cost)));
}

/** @param {Counted} set @returns {HTMLElement[]} For the masthead. */
export function countedFacts(set) {
  const strings = studyStrings();
  const sources = set.sources.filter(Boolean).map((source) => strings.sources[source] ?? source);
  return [
    strings.counted(set.drafts, set.picks), sources.join(strings.comma),
    set.days && (set.days[0] === set.days[1] ? set.days[0] : strings.range(...set.days)),
    ...set.filters.map((filter) => sharedStrings().filters[filter] ?? filter),
  ].flatMap((fact) => (fact ? [element("li", {}, fact)] : []));
}

/** @param {Counted} set @returns {string} Why there is nothing to compare over time; empty if there is. */
export function whyNoWeeks(set) {
  if (set.weeks > 0) return "";
  return set.days ? studyStrings().oneWeek : studyStrings().noDates;
}

/** @param {Counted} set @returns {string} Which drafts the wheel figures leave out; empty if none. */
export function lapsNote({ lap, otherLaps }) {
  return otherLaps > 0 ? studyStrings().otherLaps(lap, otherLaps) : "";
}

/** @param {Counted} set @returns {string} Which dates are missing or doubtful. */
export function datesNote({ undated, guessed }) {
  const strings = studyStrings();
  return [undated > 0 && strings.undated(undated), guessed > 0 && strings.guessed(guessed)].filter(Boolean).join(" ");
}

/**
 * @param {string} label
 * @param {[heading: string, style: string][]} columns The first heads each row.
 * @param {Child[][][]} rows What each cell holds.
 * @returns {HTMLElement}
 */
export function figureTable(label, columns, rows) {
  return element("table", { class: "figures", "aria-label": label },
    element("thead", {}, element("tr", {},
      ...columns.map(([heading, style]) => element("th", { scope: "col", class: style }, heading)))),
    element("tbody", {}, ...rows.map((cells) => element("tr", {}, ...cells.map((cell, at) =>
      element(at === 0 ? "th" : "td", { scope: at === 0 ? "row" : undefined, class: columns[at][1] }, ...cell))))));
}

/**
 * @template {Pair} Found
 * @param {PairSearch<Found>} search
 * @param {(pair: Found) => Row[]} rowsOf The cards to name.
 * @returns {Child[]} What was found, and a table for each kind.
 */
export function pairTables(search, rowsOf) {
  const strings = studyStrings();
  const span = spanOf(search.pairs);
  const tables = PAIR_KINDS.map((kind) => {
    const pairs = search.pairs.filter((pair) => pair.kind === kind);
    const [title, meaning] = strings.pairKinds[kind];
    return pairs.length > 0 && element("div", { class: "pairs", "data-kind": kind },
      element("h3", {}, title), element("p", { class: "hint" }, meaning),
      figureTable(title, [[strings.card, "name"], [strings.offers, "roomy"], [strings.taken, ""],
        [strings.expected, ""], [strings.points, "measure"]],
      pairs.map((pair) => [rowsOf(pair).map(namedRow), [withCommas(pair.offers)], [`${pair.taken}%`],
        [`${pair.expected}%`], [changeFigure(pair.points, pair, span, 0)]])));
  });
  return [
    element("p", { class: "finding" }, strings.pairsFound(search.tested, search.found)),
    search.inferred > 0 && search.found > 0 && element("p", { class: "hint" }, strings.inferred(search.inferred)),
    search.leftOut > 0 && element("p", { class: "hint" }, strings.leftOut(search.leftOut)),
    ...tables,
    search.pairs.length > 0 && element("p", { class: "hint" }, strings.pairsNote),
  ];
}

/**
 * @param {number} value
 * @param {{low: number, high: number}} interval
 * @param {Span} span
 * @param {number} decimals
 * @returns {HTMLElement} A difference, with its interval in figures and as a bar.
 */
export function changeFigure(value, interval, span, decimals) {
  return element("span", { class: `measured ${value > 0 ? "up" : "down"}` },
    element("span", { class: "change" }, element("b", {}, withSign(value, decimals)), " ", element("small", {},
      studyStrings().range(withSign(interval.low, decimals), withSign(interval.high, decimals)))),
    intervalBar(value, interval, span));
}
