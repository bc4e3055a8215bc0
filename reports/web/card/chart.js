// Estimates with their intervals, from left to right. It is made of elements, so its text keeps its size at any width.
import { element } from "../shared/dom.js";
import { along } from "../shared/study/study.js";

/** @import { Span } from "../shared/study/study.js" */

/**
 * @typedef {object} Point
 * @property {number} x
 * @property {number} value
 * @property {number} low
 * @property {number} high
 * @property {string} title Shown on hover.
 * @property {string} [label] For the axis.
 * @property {number} [second] Another estimate of the same, drawn as a diamond.
 */

/**
 * @typedef {object} Chart
 * @property {string} summary What a screen reader says in its place.
 * @property {Point[]} points In order.
 * @property {number[]} ticks In order; the ends bound the scale.
 * @property {(tick: number) => string} tickText
 * @property {number} [level] Where a dashed line crosses it.
 */

/** With more points than this, they are drawn smaller. */
const CROWDED = 24;

/** @param {number} least @param {number} most @returns {number[]} Three to six round numbers that take both in. */
export function roundTicks(least, most) {
  const step = [0.05, 0.1, 0.2, 0.5, 1, 2, 5].find((size) => 4 * size >= most - least) ?? 10;
  const first = Math.floor(least / step);
  const count = Math.max(2, Math.ceil(most / step) - first) + 1;
  return Array.from({ length: count }, (_, at) => (first + at) * step);
}

/** @param {Chart} chart @returns {HTMLElement} */
export function pointChart({ summary, points, ticks, tickText, level }) {
  /** @type {Span} */
  const heights = [ticks[0], ticks[ticks.length - 1]];
  const [first, last] = [points[0].x, points[points.length - 1].x];
  const margin = Math.max(0.5, (last - first) / 10);
  /** @type {Span} */
  const widths = [first - margin, last + margin];
  /** @param {string} style @param {number} value @param {string} [text] */
  const at = (style, value, text) => element("span", { class: style, style: `bottom: ${along(value, heights)}` }, text);
  return element("div", { class: points.length > CROWDED ? "chart crowded" : "chart", role: "img", "aria-label": summary },
    ...ticks.flatMap((tick) => [at("rule", tick), at("tick", tick, tickText(tick))]),
    level !== undefined && at("level", level),
    ...points.map((point) => element("span", { class: "point", title: point.title, style: `left: ${along(point.x, widths)}` },
      element("span", { class: "whisker", style: `bottom: ${along(point.low, heights)}; top: calc(100% - ${along(point.high, heights)})` }),
      at("dot", point.value), point.second !== undefined && at("diamond", point.second),
      point.label && element("span", { class: "axis-label" }, point.label))));
}

/** @param {Record<string, string>} marks The name of each kind of mark. @returns {HTMLElement} */
export function chartLegend(marks) {
  return element("ul", { class: "legend" },
    ...Object.entries(marks).map(([mark, name]) => element("li", {}, element("span", { class: mark }), name)));
}
