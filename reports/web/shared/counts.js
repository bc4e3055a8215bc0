// Numbers as the terminal writes them.

/** @param {number} number @returns {string} "22,986" */
export function withCommas(number) {
  return number.toLocaleString("en");
}

/** @param {number} number @param {string} noun An English one. @returns {string} "1 draft", "1,759 drafts" */
export function countOf(number, noun) {
  return `${withCommas(number)} ${noun}${number === 1 ? "" : "s"}`;
}
