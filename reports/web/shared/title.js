// A page's title, which follows the language.
import { byId, element, fill } from "./dom.js";

/** @param {string} title For the heading and the tab. @param {string} [lang] If it may not be the page's. */
export function showTitle(title, lang) {
  fill(byId("title"), element("span", { lang }, title));
  document.title = `${title} · ${document.querySelector("[property='og:site_name']")?.getAttribute("content")}`;
}
