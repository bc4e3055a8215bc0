// The method, in both languages.
import { bilingual } from "../shared/language.js";
import { countOf, withCommas } from "../shared/numbers.js";

const METHOD_ENGLISH = {
  heading: "How the figures are made",
  topics: [
    ["Ratings", "Every pick is a choice of one card over the rest of its pack. A model of those choices (a conditional logit) gives each card a strength. It knows the drafter's pool, so taking a weak card of one's own colour does not count as liking it. The rating is the card's worth at the first pick: one point more is 2.7 times the odds of being taken."],
    ["Uncertainty", "A card that few packs held is drawn toward the average for its rarity, and marked. Every interval is 95% and covers sampling error only: it cannot show that the whole crowd is wrong, or that one person sent most of the logs. Grades spread the ratings from A+ to F, so they compare cards within one set."],
    ["Counts", "ALSA is the average pick at which a card was last seen, and ATA the average pick at which it was taken. The wheel rate is the share of passed copies that came back round the table, counted at the set's usual size of table only. Bots' picks count in no figure."],
    ["What it does not say", "A pick order says what drafters take, not what wins. A deck's figures come from simulated games with no opponent, judged by the mana that they spend. A deck marked as suggested was built by the program, not by the drafter."],
  ],
  scores: "How well it predicts",
  scoresLead: "Each set's drafts were split into five parts. Each method learnt from four, and was asked which card was taken at every pick of the fifth. The parts took turns until 60 drafts had been tested.",
  scoresHint: "The small figures are 95% intervals. Log loss judges the probabilities that a method gives; lower is better. Forced last picks count.",
  noScores: "No set has the ten drafts that this takes yet.",
  method: "Method",
  hit: "Named the card taken",
  loss: "Log loss",
  onePod: "seats of one pod, which flatters",
  /** @type {Record<string, string>} */
  methods: {
    context: "Rating and pool", rating: "Rating alone", elo: "Elo", ata: "Earliest taken", score: "Least passed",
    random: "Any card",
  },
  tested: (/** @type {number} */ drafts, /** @type {number} */ all) =>
    `${drafts < all ? `${withCommas(drafts)} of ` : ""}${countOf(all, "draft")} tested`,
};

/** @type {typeof METHOD_ENGLISH} */
const METHOD_JAPANESE = {
  heading: "数値の算出方法",
  topics: [
    ["レーティング", "ピックとは、パックの中から1枚を選ぶことです。その選択のモデル（条件付きロジット）で、各カードの強さを求めます。それまでのピックを考慮するため、自分の色の弱いカードを取っても高評価とは見なしません。レーティングは初手での価値で、1点高いと取られるオッズは2.7倍になります。"],
    ["不確かさ", "出現の少ないカードは同じレアリティの平均に寄せ、印を付けます。区間はすべて95%で、標本誤差だけを表します。全員が評価を誤っている場合や、ログの大半が1人のものである場合は分かりません。グレードは同じセット内での比較で、A+ から F まであります。"],
    ["集計値", "ALSA はカードを最後に見かけた手目の平均、ATA は取られた手目の平均です。一周率は、流したカードが戻ってきた割合で、そのセットで最も多い人数の卓だけを数えます。ボットのピックはどの数値にも含みません。"],
    ["分からないこと", "ピック順位が示すのは取られやすさであり、勝ちやすさではありません。デッキの数値は対戦相手のいないシミュレーションによるもので、使えたマナで評価します。「提案」とあるデッキは、本人ではなくプログラムが組んだものです。"],
  ],
  scores: "予測精度",
  scoresLead: "各セットのドラフトを5つに分け、4つで学習し、残る1つの全ピックで取られたカードを予測させました。検証数が60件に達するまで、順に繰り返しています。",
  scoresHint: "小さい数字は95%区間です。対数損失は確率の良し悪しを表し、小さいほど優れています。選択の余地のない最後のピックも含みます。",
  noScores: "必要なドラフト10件に達したセットはまだありません。",
  method: "手法",
  hit: "的中率",
  loss: "対数損失",
  onePod: "同一卓のため高めに出ます",
  methods: {
    context: "レーティング＋プール", rating: "レーティングのみ", elo: "Elo", ata: "取られた早さ", score: "流された少なさ",
    random: "ランダム",
  },
  tested: (drafts, all) => `ドラフト${withCommas(all)}件${drafts < all ? `中${withCommas(drafts)}件` : ""}で検証`,
};

export const methodStrings = bilingual(METHOD_ENGLISH, METHOD_JAPANESE);
