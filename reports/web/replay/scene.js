// What is on show. It is read from the address, and only the quiz's answers are kept anywhere else.
import { addressField } from "../shared/address.js";
import { replayed } from "./draft.js";
import { POOL_VIEWS } from "./deck/pool.js";
import { isQuestion } from "./pack/quiz.js";
import { draftAt } from "./seats.js";
import { findStep, stepsOf } from "./steps.js";

/** @import { Seat } from "./draft.js" */
/** @import { Quiz } from "./pack/quiz.js" */
/** @import { Step } from "./steps.js" */

/**
 * @typedef {object} Scene
 * @property {Seat} seat
 * @property {Step[]} steps
 * @property {number} index
 * @property {{pack: number, pick: number}} [missing] The pick asked for, if the log lacks it.
 * @property {string} view "picks", "summary" or "deck".
 * @property {string} poolView
 * @property {boolean} apart The pool's sideboard is set apart.
 * @property {boolean} byCrowd The pack is in the crowd's order.
 * @property {Quiz} [quiz]
 */

/** @param {Scene} scene @returns {number} How many steps may give their picks away. */
export function stepsShown({ quiz, steps }) {
  return quiz?.shown ?? steps.length;
}

/** @param {Scene} scene @returns {boolean} Whether a quiz has picks still to hide. */
export function keepsSecrets(scene) {
  return stepsShown(scene) < scene.steps.length;
}

/** A quiz that is entered partway takes the earlier picks as given. @param {Scene} scene @param {number} index */
export function visitStep(scene, index) {
  const step = scene.steps[index];
  scene.index = index;
  if (scene.quiz && step) scene.quiz.shown = Math.max(scene.quiz.shown, isQuestion(step) ? index : index + 1);
}

/** @param {Scene} scene @param {string} hash */
export function followHash(scene, hash) {
  const isView = hash === "#summary" || hash === "#deck";
  const { index, missing } = isView ? { index: scene.index, missing: undefined } : findStep(scene.steps, hash);
  visitStep(scene, index);
  scene.missing = missing;
  scene.view = isView && !keepsSecrets(scene) ? hash.slice(1) : "picks";
}

/** @param {string | null} place In the pod, from 1. @param {boolean} quiz @param {string} hash @returns {Scene} */
export function sceneAt(place, quiz, hash) {
  const seat = draftAt(replayed.pod?.[Number(place) - 1]) ?? replayed;
  /** @type {Scene} */
  const scene = {
    seat,
    steps: stepsOf(seat, replayed.cards),
    index: 0,
    view: "picks",
    poolView: POOL_VIEWS.find((view) => view === addressField("pool")) ?? POOL_VIEWS[0],
    apart: addressField("sideboard") !== "mixed",
    byCrowd: addressField("sort") === "crowd",
    quiz: quiz ? { shown: 0, answers: new Map() } : undefined,
  };
  followHash(scene, hash);
  return scene;
}

/** @param {Scene} scene @returns {string} */
export function hashOf({ view, steps, index }) {
  return `#${view === "picks" ? steps[index].anchor : view}`;
}

/** @param {Scene} scene @returns {Record<string, string | boolean>} The query that sceneAt reads. */
export function fieldsOf({ seat, quiz, poolView, apart, byCrowd }) {
  const place = (replayed.pod ?? []).findIndex(({ draft }) => draft === seat) + 1;
  return {
    seat: place > 0 && String(place),
    quiz: quiz !== undefined,
    pool: poolView !== POOL_VIEWS[0] && poolView,
    sideboard: !apart && "mixed",
    sort: byCrowd && "crowd",
  };
}
