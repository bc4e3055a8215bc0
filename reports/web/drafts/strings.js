// The words of a list of drafts.
import { bilingual } from "../shared/language.js";
import { countOf, withCommas } from "../shared/numbers.js";

const LIST_ENGLISH = {
  heading: (/** @type {string} */ set) => (set ? `${set}: replays` : "Replays of no known set"),
  search: "Search by first pick, date or ID",
  colors: "Most picked colours",
  firstPick: "First pick: ",
  undated: "No date",
  bot: "Bot",
  notes: "Notes",
  /** @type {Record<string, string>} */
  sources: { mtgo: "MTGO", arena: "Arena", draftmancer: "Draftmancer", "17lands": "17Lands" },
  more: "Show more",
  none: "No draft of this set has a replay here.",
  picks: (/** @type {number} */ count) => countOf(count, "pick"),
  count: (/** @type {number} */ shown, /** @type {number} */ all) =>
    `${shown < all ? `${withCommas(shown)} of ` : ""}${countOf(all, "draft")}, newest first, each with its first pick and its two most picked colours.`,
};

/** @type {typeof LIST_ENGLISH} */
const LIST_JAPANESE = {
  heading: (set) => (set ? `${set}：リプレイ` : "セット不明のリプレイ"),
  search: "初手・日付・ID で検索",
  colors: "ピックの多い色",
  firstPick: "初手：",
  undated: "日付なし",
  bot: "ボット",
  notes: "メモあり",
  sources: { mtgo: "MTGO", arena: "アリーナ", draftmancer: "Draftmancer", "17lands": "17Lands" },
  more: "さらに表示",
  none: "このセットのリプレイは公開されていません。",
  picks: (count) => `${withCommas(count)}ピック`,
  count: (shown, all) =>
    `${withCommas(all)}件${shown < all ? `中${withCommas(shown)}件` : ""}（新しい順）。初手と、ピックの多い2色を表示しています。`,
};

export const listStrings = bilingual(LIST_ENGLISH, LIST_JAPANESE);
