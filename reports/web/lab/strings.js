// The deck lab's own words.
import { bilingual } from "../shared/language.js";
import { countOf } from "../shared/numbers.js";

const LAB_ENGLISH = {
  title: "Deck lab",
  deck: "Your deck",
  edit: "Change the deck or its settings",
  deckHint: "Paste a list from Arena or MTGO, or type one. Names may be English or Japanese.",
  smoothing: "Arena's best-of-one opening hands",
  seed: "Seed",
  games: "Games",
  run: "Check the deck",
  example: "Try an example",
  about: (/** @type {number} */ cards, /** @type {string} */ games) =>
    `See how often a deck mulligans, stumbles or floods, then ask whether to keep a hand. Up to ${cards} cards and ` +
    `${games} games. Nothing is stored: the deck is in the link.`,
  custom: "A card of your own:",
  problems: "The deck was not checked",
  tooLong: "This list is too long for a link. Leave out the sideboard and any comments.",
  /** Other kinds are worded well enough by the server. @type {import("../shared/problem.js").ProblemWords} */
  reasons: {
    whole: {
      unknown_card: ({ name, nearest }) => `No card is named "${name}"; ` +
        (nearest ? `did you mean "${nearest}"?` : 'check the spelling, or define it, as in "2 Bear | {1}{G} | 2/2".'),
      unknown_printing: ({ name }) => `This server knows no card at the set and number of "${name}"; write its English name.`,
    },
    general: {},
  },
  line: (/** @type {number} */ line) => `Line ${line}`,
  use: (/** @type {string} */ name) => `Use ${name}`,
  warning: (/** @type {number | null} */ line) => (line ? `Warning, line ${line}: ` : "Warning: "),
  hand: "Keep or mulligan?",
  held: (/** @type {number} */ cards) => (cards > 0 ? `${cards} of 7 chosen` : "Choose the seven cards drawn, or deal them"),
  full: "Seven chosen. Click one to put it back.",
  take: (/** @type {string} */ name, /** @type {number} */ left) => `Add ${name} (${left} left)`,
  putBack: (/** @type {string} */ name) => `Put back ${name}`,
  deal: "Deal a random hand",
  clear: "Clear",
  seat: "Play or draw",
  mulligansTaken: "Mulligans taken",
  after: (/** @type {number} */ taken) => (taken === 0 ? "First hand" : `After ${countOf(taken, "mulligan")}`),
  ask: "Judge this hand",
  outcomes: { keep: "Keep", mulligan: "Mulligan", close: "Too close to call" },
  lead: (/** @type {boolean} */ keeps, /** @type {string} */ margin) => `${keeps ? "Keeping" : "A mulligan"} leads by ${margin}, with the mulligan's penalty counted.`,
  sure: "That is more than chance: ± is a 95% interval, for sampling error only.",
  unsure: "These games cannot tell the two apart.",
  worths: { keep: "Keeping", mulligan: "A mulligan", threshold: "A mulligan, less its penalty" },
  valueHint: "Curve value: the mana cast in seven turns, earlier counting more. A card is worth more than its mana, so a mulligan pays a penalty. How strong the cards are plays no part.",
  bottom: "Put on the bottom: ",
  bottomIfKept: "If you keep, put on the bottom: ",
  bottomMark: "↓ Bottom",
  worse: (/** @type {string} */ cards, /** @type {string} */ by) => `or ${cards}: ${by} worse`,
  asGood: (/** @type {string} */ cards) => `or ${cards}: about as good`,
  turns: "Turn by turn: keeping / a mulligan",
  again: "The same figures again",
  againHint: "This page's link holds the deck and the seed, so it gives everybody these figures. With the list saved as deck.txt, so does the command line:",
  copyLink: "Copy link",
};

/** @type {typeof LAB_ENGLISH} */
const LAB_JAPANESE = {
  title: "デッキ診断",
  deck: "デッキリスト",
  edit: "デッキや設定を変更",
  deckHint: "アリーナや MTGO のリストを貼り付けるか、入力してください。カード名は日本語でも英語でも使えます。",
  smoothing: "アリーナ BO1 の初手補正",
  seed: "シード",
  games: "ゲーム数",
  run: "デッキを診断",
  example: "例を試す",
  about: (cards, games) =>
    `マリガンや土地事故の確率を調べ、初手をキープすべきか判定します。上限は${cards}枚・${games}ゲームです。デッキはリンクに含まれ、サーバーには保存されません。`,
  custom: "自作カードの書き方：",
  problems: "デッキを診断できませんでした",
  tooLong: "リストが長すぎてリンクに収まりません。サイドボードやコメントを省いてください。",
  reasons: {
    whole: {
      unknown_card: ({ name, nearest }) => `「${name}」というカードはありません。` +
        (nearest ? `「${nearest}」ではありませんか？` : "綴りを確かめるか、「2 Bear | {1}{G} | 2/2」のように定義してください。"),
      unknown_printing: ({ name }) => `「${name}」のセットと番号に当たるカードがありません。英語名で書いてください。`,
      no_cards: "カードがありません。「2 ショック」のように書いてください。",
      small_deck: ({ cards, needed }) => `デッキが${cards}枚で、${needed}枚に足りません。残りのカードを加えてください。`,
      large_deck: ({ cards, most, command }) =>
        `デッキが${cards}枚あり、このサーバーの上限（${most}枚）を超えています。お手元の「${command}」には、この制限はありません。`,
      hard_deck: ({ command }) =>
        `マナ・コストや土地、ドローの組み合わせが複雑で、このサーバーでは計算できません。お手元の「${command}」には、この制限はありません。`,
      long_link: () => LAB_JAPANESE.tooLong,
    },
    general: {
      over_limit: "リストが上限を超えています。枚数を確かめてください。",
      bad_definition: "自作カードの定義を読み取れません。「2 Bear | {1}{G} | 2/2」のように書いてください。",
      bad_line: "この行を読み取れません。「2 ショック」のように、枚数とカード名を書いてください。",
      other: "次の点を確かめてください。",
    },
  },
  line: (line) => `${line}行目`,
  use: (name) => `${name} に直す`,
  warning: (line) => (line ? `警告（${line}行目）：` : "警告："),
  hand: "キープかマリガンか",
  held: (cards) => (cards > 0 ? `7枚中${cards}枚を選択` : "引いた7枚を選ぶか、ランダムに配ってください"),
  full: "7枚を選びました。クリックすると戻せます。",
  take: (name, left) => `${name}を加える（残り${left}枚）`,
  putBack: (name) => `${name}を戻す`,
  deal: "ランダムに配る",
  clear: "クリア",
  seat: "先攻・後攻",
  mulligansTaken: "マリガンの回数",
  after: (taken) => (taken === 0 ? "最初の手札" : `マリガン${taken}回後`),
  ask: "この手札を判定",
  outcomes: { keep: "キープ", mulligan: "マリガン", close: "僅差で判定できません" },
  lead: (keeps, margin) => `マリガンのペナルティ込みで、${keeps ? "キープ" : "マリガン"}が ${margin} 上回ります。`,
  sure: "偶然では説明できない差です（± は標本誤差のみの95%区間）。",
  unsure: "このゲーム数では差があるとは言えません。",
  worths: { keep: "キープ", mulligan: "マリガン", threshold: "マリガン（ペナルティ込み）" },
  valueHint: "カーブ値は7ターンで使うマナで、早いほど高く評価します。カード1枚にはマナ以上の価値があるため、マリガンにはペナルティを課します。カードの強さは考慮しません。",
  bottom: "ライブラリーの下に置く：",
  bottomIfKept: "キープするなら下に置く：",
  bottomMark: "↓ 下へ",
  worse: (cards, by) => `${cards}の場合：${by} 劣る`,
  asGood: (cards) => `${cards}の場合：ほぼ同等`,
  turns: "ターンごとの数値（キープ / マリガン）",
  again: "同じ結果を再現する",
  againHint: "このページのリンクにはデッキとシードが含まれ、誰が開いても同じ数値になります。リストを deck.txt に保存すれば、コマンドでも再現できます。",
  copyLink: "リンクをコピー",
};

export const labStrings = bilingual(LAB_ENGLISH, LAB_JAPANESE);
