// The replay: which step is on show, and every way to change it.
import { preloadImages } from "../shared/card-image.js";
import { cardName } from "../shared/card.js";
import { byId, pageData } from "../shared/dom.js";
import { followLanguage, replaceAddress, translatePage } from "../shared/language.js";
import { sharedStrings } from "../shared/strings.js";
import { followTheme } from "../shared/theme.js";
import { drawHeading } from "./heading.js";
import { drawPack } from "./pack.js";
import { drawPool } from "./pool.js";
import { findStep, stepsOf } from "./steps.js";
import { replayStrings } from "./strings.js";
import { drawTimeline, markTimeline } from "./timeline.js";

/** @import { PoolView } from "./pool.js" */
/** @import { Draft, Step } from "./steps.js" */

/** @type {PoolView[]} */
const POOL_VIEWS = ["piles", "order"];

const replayed = /** @type {Draft} */ (pageData());
const replaySteps = stepsOf(replayed);
let shownStep = findStep(replaySteps, location.hash);
let poolView = POOL_VIEWS[0];

/** @param {(string | false | undefined)[]} sentences */
function drawNotice(sentences) {
  const notice = byId("notice");
  notice.textContent = sentences.filter(Boolean).join(" ");
  notice.hidden = notice.textContent === "";
}

/** @param {Step} step @returns {string} */
function outcomeOf({ at, picked, pool }) {
  const strings = replayStrings();
  if (!at) return strings.cards(pool.length);
  return picked.length > 0 ? strings.took(picked.map(cardName)) : strings.notPicked;
}

function drawStep() {
  const strings = replayStrings();
  const { index, missing } = shownStep;
  const step = replaySteps[index];
  const place = step.at ? strings.place(step.at) : strings.end;
  const focusOnCard = document.activeElement?.matches(".card-button");
  document.title = `${strings.title(replayed.title)} · ${place}`;
  byId("place").textContent = place;
  byId("taken").textContent = outcomeOf(step);
  byId("previous").setAttribute("aria-disabled", String(index === 0));
  byId("next").setAttribute("aria-disabled", String(index === replaySteps.length - 1));
  for (const view of POOL_VIEWS) byId(`view-${view}`).setAttribute("aria-pressed", String(view === poolView));
  drawNotice([
    missing && strings.missing(strings.place(missing)),
    step.afterGap && strings.gap,
    step.at && step.cards.length === 0 && strings.unknownPack,
    step.at && step.picked.length === 0 && strings.pending,
  ]);
  markTimeline(index);
  drawPack(step);
  drawPool(step, poolView, replayed.cards);
  // The card that had the focus is gone, and the focus would fall back to the top of the page.
  if (focusOnCard) byId("next").focus({ preventScroll: true });
  preloadImages(replaySteps[index + 1]?.cards ?? []);
}

function drawReplay() {
  const strings = replayStrings();
  translatePage({ ...sharedStrings(), ...strings });
  drawHeading(replayed);
  if (replaySteps.length === 0) {
    document.title = strings.title(replayed.title);
    drawNotice([strings.noPicks]);
    return;
  }
  drawTimeline(replaySteps);
  drawStep();
}

/** Stepping replaces the address, so that Back leaves the page in one go. @param {number} index */
function goToStep(index) {
  if (index < 0 || index >= replaySteps.length) return;
  shownStep = { index };
  replaceAddress(`#${replaySteps[index].anchor}`);
  drawStep();
}

/** @param {KeyboardEvent} event @returns {number | undefined} The step that the key asks for. */
function stepForKey({ key, shiftKey }) {
  const { index } = shownStep;
  const last = replaySteps.length - 1;
  const starts = [...replaySteps.keys()]
    .filter((other) => other === 0 || replaySteps[other].at?.pack !== replaySteps[other - 1].at?.pack);
  switch (key) {
    case "ArrowLeft": return shiftKey ? starts.filter((start) => start < index).at(-1) : index - 1;
    case "ArrowRight": return shiftKey ? starts.find((start) => start > index) : index + 1;
    case "Home": return 0;
    case "End": return last;
    default: return undefined;
  }
}

function listenForSteps() {
  byId("previous").addEventListener("click", () => goToStep(shownStep.index - 1));
  byId("next").addEventListener("click", () => goToStep(shownStep.index + 1));
  for (const view of POOL_VIEWS) {
    byId(`view-${view}`).addEventListener("click", () => {
      poolView = view;
      drawStep();
    });
  }
  addEventListener("hashchange", () => {
    shownStep = findStep(replaySteps, location.hash);
    drawStep();
  });
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    const index = stepForKey(event);
    if (index === undefined) return;
    event.preventDefault();
    goToStep(index);
  });
}

followTheme();
if (replaySteps.length > 0) {
  for (const id of ["controls", "pool", "keys"]) byId(id).hidden = false;
  listenForSteps();
}
followLanguage(drawReplay);
