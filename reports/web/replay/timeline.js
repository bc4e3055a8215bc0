// A link to every pick, in the colour of the card taken, so that the draft's course shows at a glance.
import { cardName, frameOf } from "../shared/card.js";
import { byId, element, fill } from "../shared/dom.js";
import { replayStrings } from "./strings.js";

/** @import { Step } from "./steps.js" */

/** @param {Step} step @returns {HTMLElement} */
function stepLink({ anchor, at, picked }) {
  const strings = replayStrings();
  const label = at ? `${strings.place(at)}: ${picked.map(cardName).join(", ") || strings.notPicked}` : strings.end;
  const frame = picked.length > 0 ? frameOf(picked[0]) : undefined;
  return element("a", { href: `#${anchor}`, title: label, "aria-label": label, "data-frame": frame },
    at ? String(at.pick) : strings.endShort);
}

/** @param {Step[]} steps */
export function drawTimeline(steps) {
  const packs = [...new Set(steps.map(({ at }) => at?.pack))];
  fill(byId("timeline"), ...packs.map((pack) => {
    const own = steps.filter(({ at }) => at?.pack === pack);
    const label = pack ? [replayStrings().pack(pack), own[0].at?.set].filter(Boolean).join(" · ") : "";
    return element("div", { class: pack ? "round" : "round end" },
      element("span", { "aria-hidden": "true" }, label), element("div", {}, ...own.map(stepLink)));
  }));
}

/** Only the current link is a tab stop; the arrow keys reach the others. @param {number} current */
export function markTimeline(current) {
  const timeline = byId("timeline");
  const focused = timeline.contains(document.activeElement);
  timeline.querySelectorAll("a").forEach((link, index) => {
    link.tabIndex = index === current ? 0 : -1;
    link.setAttribute("aria-current", index === current ? "step" : "false");
    if (focused && index === current) link.focus({ preventScroll: true });
  });
}
