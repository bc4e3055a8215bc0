// Light or dark: as the system is, until the reader chooses.
import { byId, drawing, fill } from "./dom.js";

const THEME_KEY = "ninthpick-theme";
const HALF_MOON = "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 2v16a8 8 0 0 1 0-16z";

/** @param {string} [choice] @returns {string | null} The stored choice, after storing any new one. */
function storedTheme(choice) {
  try {
    if (choice) localStorage.setItem(THEME_KEY, choice);
    return localStorage.getItem(THEME_KEY);
  } catch {
    return null; // Storage can be switched off.
  }
}

export function followTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const button = byId("theme");
  let choice = storedTheme();
  const isDark = () => (choice ? choice === "dark" : system.matches);
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    button.setAttribute("aria-pressed", String(isDark()));
  };
  fill(button, drawing(HALF_MOON));
  button.dataset.label = "darkTheme";
  button.addEventListener("click", () => {
    choice = isDark() ? "light" : "dark";
    storedTheme(choice);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
