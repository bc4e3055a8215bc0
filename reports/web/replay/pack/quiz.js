// The quiz. All that the page shows of a step waits until the reader has reached it and chosen.
import { cardName } from "../../shared/cards/card.js";
import { byId, element, fill } from "../../shared/dom.js";
import { cardNamed, replayed } from "../draft.js";
import { without } from "../steps.js";
import { replayStrings } from "../strings.js";

/** @import { Card } from "../../shared/cards/card.js" */
/** @import { Step } from "../steps.js" */

/**
 * @typedef {object} Quiz
 * @property {number} shown How many steps have given their picks away. The reader may go one further.
 * @property {Map<Step, number[]>} answers The places in each pack that the reader chose.
 */

/** @param {Step} step @returns {boolean} Whether there was anything to choose. */
export function isQuestion({ cards, picked }) {
  return picked.length > 0 && cards.length > picked.length && cards.some(({ name }) => name !== cards[0].name);
}

/** @param {Step} step @returns {Card[]} As many of the crowd's favourites as the drafter took. */
function crowdChoice({ crowd, cards, picked }) {
  return crowd.slice(0, picked.length).map(({ name }) => cardNamed(name, cards));
}

/** @param {Card[]} cards @param {Card[]} others @returns {number} */
function inCommon(cards, others) {
  return cards.length - without(cards, others).length;
}

/** @param {Quiz} quiz @param {Step} step @returns {Card[]} Empty until the answer is whole. */
function answerTo(quiz, step) {
  const places = quiz.answers.get(step) ?? [];
  return places.length === step.picked.length ? places.map((place) => step.cards[place]) : [];
}

/** Choosing a card again takes it back. @param {Quiz} quiz @param {Step} step @param {number} place */
export function chooseCard(quiz, step, place) {
  const chosen = quiz.answers.get(step) ?? [];
  quiz.answers.set(step, chosen.includes(place) ? chosen.filter((other) => other !== place) : [...chosen, place]);
  if (answerTo(quiz, step).length > 0) quiz.shown += 1;
}

/** @param {Quiz} quiz @returns {HTMLElement[]} */
function scoreNodes(quiz) {
  const strings = replayStrings();
  const score = { asked: 0, drafter: 0, rated: 0, crowd: 0, drafterCrowd: 0 };
  for (const step of quiz.answers.keys()) {
    const answer = answerTo(quiz, step);
    score.asked += answer.length;
    score.drafter += inCommon(answer, step.picked);
    if (answer.length === 0 || step.crowd.length === 0) continue;
    score.rated += answer.length;
    score.crowd += inCommon(answer, crowdChoice(step));
    score.drafterCrowd += inCommon(step.picked, crowdChoice(step));
  }
  /** @type {[string, number, number][]} */
  const rows = [[strings.youAndDrafter, score.drafter, score.asked]];
  if (replayed.review) {
    rows.push([strings.youAndCrowd, score.crowd, score.rated]);
    rows.push([strings.drafterAndCrowd, score.drafterCrowd, score.rated]);
  }
  return rows.map(([name, matched, of]) => element("div", {}, element("dt", {}, name), element("dd", {}, `${matched} / ${of}`)));
}

/** @param {Quiz} quiz @param {Step} step @param {boolean} asking @returns {string} */
function quizMessage(quiz, step, asking) {
  const strings = replayStrings();
  if (asking) return strings.choose(step.picked.length - (quiz.answers.get(step)?.length ?? 0), step.picked.length);
  if (step.picked.length === 0) return strings.quizOver;
  const answer = answerTo(quiz, step);
  if (answer.length === 0) return isQuestion(step) ? strings.notScored : strings.noQuestion;
  const [drafter, crowd] = [step.picked, crowdChoice(step)].map((cards) => inCommon(answer, cards) === answer.length);
  return strings.youChose(answer.map(cardName), drafter, crowd);
}

/** @param {Quiz | undefined} quiz @param {Step} step @param {boolean} asking */
export function drawQuiz(quiz, step, asking) {
  byId("quiz-bar").hidden = !quiz;
  byId("reveal").hidden = !asking;
  byId("quiz-message").textContent = quiz ? quizMessage(quiz, step, asking) : "";
  fill(byId("score"), ...(quiz ? scoreNodes(quiz) : []));
}
