// Buttons and bars that several pages have.
import { element } from "./dom.js";
import { sharedStrings } from "./strings.js";

const COPY_NOTICE_MS = 2500;

/**
 * @param {Record<string, string | undefined>} attributes
 * @param {() => void} act
 * @param {...(Node | string | false | undefined)} children
 * @returns {HTMLButtonElement}
 */
export function actionButton(attributes, act, ...children) {
  const button = element("button", { type: "button", class: "button", ...attributes }, ...children);
  button.addEventListener("click", act);
  return button;
}

/**
 * A row of buttons, of which one is pressed.
 * @template {string} View
 * @param {string} label
 * @param {Record<View, string>} titles
 * @param {View} chosen
 * @param {(view: View) => void} choose
 * @returns {HTMLElement}
 */
export function viewButtons(label, titles, chosen, choose) {
  const group = element("div", { class: "segments", role: "group", "aria-label": label });
  for (const view of /** @type {View[]} */ (Object.keys(titles))) {
    const button = actionButton({ id: `view-${view}`, class: undefined, "aria-pressed": String(view === chosen) }, () => {
      for (const other of group.children) other.setAttribute("aria-pressed", String(other === button));
      choose(view);
    }, titles[view]);
    group.append(button);
  }
  return group;
}

/** @param {number} percent @returns {HTMLElement} A bar that repeats a figure given beside it. */
export function shareBar(percent) {
  return element("span", { class: "track", "aria-hidden": "true" }, element("i", { style: `width: ${percent}%` }));
}

/** @param {string} text @returns {Promise<boolean>} Whether it is on the clipboard. */
async function putOnClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A server on a local network is no secure context, and has only the older way.
    const focused = document.activeElement;
    const holder = element("textarea", { class: "unseen", readonly: "" }, text);
    focused?.after(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

/** @param {string} label @param {() => string} text @returns {HTMLElement} */
export function copyingButton(label, text) {
  const button = actionButton({ "aria-live": "polite" }, async () => {
    const { copied, notCopied } = sharedStrings();
    button.style.minWidth = `${button.offsetWidth}px`;
    button.textContent = await putOnClipboard(text()) ? copied : notCopied;
    setTimeout(() => { button.textContent = label; }, COPY_NOTICE_MS);
  }, label);
  return button;
}
