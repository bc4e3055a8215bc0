// A button that copies text and says that it did.
import { element } from "./dom.js";
import { language } from "./language.js";

const COPY_NOTICE_MS = 2500;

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
  const button = element("button", { type: "button", class: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    const [done, failed] = language() === "ja" ? ["✓ コピーしました", "コピーできません"] : ["✓ Copied", "Could not copy"];
    button.style.minWidth = `${button.offsetWidth}px`;
    button.textContent = await putOnClipboard(text()) ? done : failed;
    setTimeout(() => { button.textContent = label; }, COPY_NOTICE_MS);
  });
  return button;
}
