// A link to every pick, in the colour of the card taken, so that the draft's course shows at a glance.
import { cardName, frameOf } from "../../shared/cards/card.js";
import { byId, element, fill } from "../../shared/dom.js";
import { replayStrings } from "../strings.js";

/** @import { Step } from "../steps.js" */

/** @param {Step[]} steps */
export function drawTimeline(steps) {
  const strings = replayStrings();
  const packs = [...new Set(steps.map(({ at }) => at?.pack))];
  fill(byId("timeline"), ...packs.map((pack) => {
    const own = steps.filter(({ at }) => at?.pack === pack);
    const label = pack ? [strings.pack(pack), own[0].at?.set].filter(Boolean).join(" · ") : "";
    return element("div", { class: pack ? "round" : "round end" }, element("span", { "aria-hidden": "true" }, label),
      element("div", {}, ...own.map(({ at }) => element("a", {}, at ? String(at.pick) : strings.endShort))));
  }));
}

/** @param {Step} step @param {boolean} secret @returns {string} */
function stepLabel({ at, picked }, secret) {
  const strings = replayStrings();
  if (!at) return strings.end;
  if (secret) return strings.place(at);
  return `${strings.place(at)}: ${picked.map(cardName).join(", ") || strings.notPicked}${at.note ? ` (${strings.note})` : ""}`;
}

/**
 * Only the current link is a tab stop; the arrow keys reach the others.
 * @param {Step[]} steps
 * @param {number} current
 * @param {number} shown The steps whose picks may be given away. Those after the next cannot be reached.
 */
export function markTimeline(steps, current, shown) {
  const timeline = byId("timeline");
  const focused = timeline.contains(document.activeElement);
  timeline.querySelectorAll("a").forEach((link, index) => {
    const step = steps[index];
    const secret = index >= shown;
    const label = index > shown ? undefined : stepLabel(step, secret);
    const attributes = {
      href: label && `#${step.anchor}`, title: label, "aria-label": label, tabindex: label && (index === current ? "0" : "-1"),
      "aria-current": index === current ? "step" : undefined,
      "data-frame": secret || step.picked.length === 0 ? undefined : frameOf(step.picked[0]),
      class: !secret && step.at?.note ? "noted" : undefined,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) link.removeAttribute(name);
      else link.setAttribute(name, value);
    }
    if (focused && index === current) link.focus({ preventScroll: true });
  });
}
