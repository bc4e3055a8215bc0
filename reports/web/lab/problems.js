// What the server could not take, with buttons that mend it.
import { actionButton } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { problemText } from "../shared/problem.js";
import { labStrings } from "./strings.js";

/** @import { Problem } from "../shared/problem.js" */

/** @param {Problem} problem @returns {HTMLElement} */
export function reasonNode(problem) {
  return problemText(problem, labStrings().reasons);
}

/** @param {HTMLTextAreaElement} box @param {number} line From 1. @returns {[number, number]} */
function lineRange(box, line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  return [start, start + (lines[line - 1]?.length ?? 0)];
}

/** @param {Problem} problem @param {HTMLTextAreaElement} box @returns {HTMLElement} */
export function problemNode(problem, box) {
  const line = problem.line ?? 0;
  const strings = labStrings();
  const showLine = () => {
    box.focus();
    box.setSelectionRange(...lineRange(box, line));
    box.scrollTop = (line - 1) * parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
  };
  const { name: wrong, nearest } = problem.details;
  const mend = () => {
    const [start, end] = lineRange(box, line);
    const text = box.value.slice(start, end);
    // The nearest name may hold the wrong one, so a second click must change nothing.
    const mended = text.includes(nearest) && !wrong.includes(nearest);
    if (!mended) box.setRangeText(text.replace(wrong, () => nearest), start, end);
    showLine();
  };
  const kind = problem.kind === "other" && line > 0 ? "bad_line" : problem.kind;
  return element("li", {}, line > 0 && actionButton({}, showLine, strings.line(line)), reasonNode({ ...problem, kind }), " ",
    nearest && actionButton({}, mend, strings.use(nearest)));
}
