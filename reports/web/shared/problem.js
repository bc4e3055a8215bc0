// A problem that the server found, in the page's own words for its kind.
import { element } from "./dom.js";

/** @typedef {Record<string, string>} Details */
/** @typedef {{line: number | null, reason: string, kind: string, details: Details}} Problem */
/**
 * By kind: `whole` says all there is, and `general` needs the server's reason after it.
 * @typedef {Record<"whole" | "general", Record<string, string | ((details: Details) => string)>>} ProblemWords
 */

/** @param {Problem} problem @param {ProblemWords} words @returns {HTMLElement} The server's reason is in English. */
export function problemText({ reason, kind, details }, { whole, general }) {
  const own = whole[kind] ?? general[kind] ?? general.other;
  const english = element("span", { lang: "en", class: own ? "hint reason" : "" }, reason.charAt(0).toUpperCase() + reason.slice(1));
  if (!own) return english;
  return element("span", {}, typeof own === "string" ? own : own(details), !whole[kind] && reason !== "" && english);
}
