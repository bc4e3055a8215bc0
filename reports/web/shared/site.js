// Links between a site's pages. They are relative, so a site works from disk and under any path.
import { inLanguage } from "./language.js";

/** @param {string} path From the site's root, with any query and fragment. @returns {string} For an href. */
export function siteLink(path) {
  return inLanguage((document.documentElement.dataset.root ?? "") + path);
}
