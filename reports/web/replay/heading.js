// What the top of the page says of the draft.
import { byId, element, fill } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { replayStrings } from "./strings.js";

/** @import { Draft } from "./steps.js" */

/** @param {string} time @returns {string} The day as the log has it, whatever the reader's time zone. */
function dayOf(time) {
  const day = new Date(`${time.slice(0, "yyyy-mm-dd".length)}T00:00:00Z`);
  return day.toLocaleDateString(language() === "ja" ? "ja" : "en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/** @param {Draft} draft */
export function drawHeading(draft) {
  const strings = replayStrings();
  const { time, otherTime, players, seat } = draft;
  const drafter = seat ? players?.[seat - 1] : undefined;
  const facts = [
    draft.set !== draft.title && draft.set,
    draft.event,
    time && (otherTime ? strings.guessed(dayOf(time), dayOf(otherTime)) : dayOf(time)),
    strings.picks(draft.picks.filter(({ picked }) => picked.length > 0).length),
    drafter && strings.drafter(drafter),
    players && strings.players(players),
  ];
  byId("title").textContent = strings.title(draft.title);
  fill(byId("facts"), ...facts.map((fact) => fact && element("li", {}, fact)));
}
