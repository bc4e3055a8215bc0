// What the server could not take, in the reader's language where its words are known.
import { actionButton } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { REASONS_JAPANESE, labStrings } from "./strings.js";

/** @import { Problem } from "./link.js" */

/** @param {string} reason @returns {HTMLElement} */
export function reasonNode(reason) {
  const known = language() === "ja" && REASONS_JAPANESE.find(([pattern]) => pattern.test(reason));
  if (known) return element("span", {}, reason.replace(...known));
  return element("span", { lang: "en" }, reason.charAt(0).toUpperCase() + reason.slice(1));
}

/** @param {HTMLTextAreaElement} box @param {number} line From 1. @returns {[number, number]} */
function lineRange(box, line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  return [start, start + (lines[line - 1]?.length ?? 0)];
}

/** @param {Problem} problem @param {HTMLTextAreaElement} box @returns {HTMLElement} With buttons that mend it. */
export function problemNode({ line, reason }, box) {
  const strings = labStrings();
  const showLine = () => {
    box.focus();
    box.setSelectionRange(...lineRange(box, line));
    box.scrollTop = (line - 1) * parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
  };
  const [, wrong, nearest] = /^no card is named "(.*)"; did you mean "(.*)(?<!\.\.\.)"\?$/.exec(reason) ?? [];
  const mend = () => {
    const [start, end] = lineRange(box, line);
    const text = box.value.slice(start, end);
    // The nearest name may hold the wrong one, so a second click must change nothing.
    const mended = text.includes(nearest) && !wrong.includes(nearest);
    if (!mended) box.setRangeText(text.replace(wrong, () => nearest), start, end);
    showLine();
  };
  return element("li", {}, line > 0 && actionButton({}, showLine, strings.line(line)), reasonNode(reason), " ",
    nearest && actionButton({}, mend, strings.use(nearest)));
}
