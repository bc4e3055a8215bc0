// A row of buttons, of which one is pressed.
import { element } from "../shared/dom.js";

/**
 * @template {string} View
 * @param {string} label
 * @param {Record<View, string>} titles
 * @param {View} chosen
 * @param {(view: View) => void} choose
 * @returns {HTMLElement}
 */
export function viewButtons(label, titles, chosen, choose) {
  const group = element("div", { class: "views", role: "group", "aria-label": label });
  for (const view of /** @type {View[]} */ (Object.keys(titles))) {
    const button = element("button",
      { type: "button", id: `view-${view}`, class: "button", "aria-pressed": String(view === chosen) }, titles[view]);
    button.addEventListener("click", () => {
      for (const other of group.children) other.setAttribute("aria-pressed", String(other === button));
      choose(view);
    });
    group.append(button);
  }
  return group;
}
