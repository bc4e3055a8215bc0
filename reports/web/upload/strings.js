// The upload page's own words.
import { bilingual } from "../shared/language.js";
import { countOf } from "../shared/numbers.js";

/** @import { ProblemWords } from "../shared/problem.js" */

const SEND = "Choose a draft log of MTGO, Arena or Draftmancer.";
const SEND_JAPANESE = "MTGO・アリーナ・Draftmancer のドラフトログを選んでください。";

const UPLOAD_ENGLISH = {
  title: "Add a draft",
  drop: "Drop your draft logs here",
  choose: "Choose files",
  formats: (/** @type {string} */ size) => `MTGO, Arena or Draftmancer; one or several, up to ${size} each. Each draft becomes public.`,
  paste: "Or paste a log",
  sendPasted: "Add the pasted log",
  pastedName: "Pasted log",
  token: "Upload token",
  tokenHint: "This server takes logs only with its token. Ask whoever runs it.",
  results: "Your logs",
  terms: "What happens to a log",
  termList: [
    ["Public", "Each draft gets a replay at a permanent address, with its packs, picks, deck and date. Anyone can open it, and the site's tables count its picks."],
    ["Not stored", "Players' names, and the file itself. Only the drafts in it are kept."],
    ["Yours to delete", "You get a secret link that deletes the draft. It is shown once, so save it."],
  ],
  where: "Which file to send",
  whereList: [
    ["MTGO", "The client's draft log: a text file for each draft, which lists every pack that you saw."],
    ["Arena", "Turn on Detailed Logs under Options, Account, and restart. After a draft, send Player.log before you start Arena again."],
    ["Draftmancer", "Open Game Logs and download the draft's log. Each player's draft in it is added."],
  ],
  waiting: "Sending…",
  added: (/** @type {number} */ drafts) => `✓ ${countOf(drafts, "draft")} added`,
  known: "Already here",
  failed: "✕ Not added",
  retry: "Send again",
  picks: (/** @type {number} */ picks) => countOf(picks, "pick"),
  open: "Open the replay",
  replayLink: "Permanent link",
  deleteLink: "Secret delete link",
  copyReplay: "Copy link",
  copyDelete: "Copy secret",
  keepSecret: "Save the delete link now: it is not shown again, and anyone who has it can delete the draft.",
  knownHint: "This draft was here already, and is unchanged. Only its first sender has a link that deletes it.",
  warning: (/** @type {number | null} */ line) => (line ? `Warning, line ${line}: ` : "Warning: "),
  tooLarge: (/** @type {string} */ size) => `The file is too large. This server takes ${size}; a zipped log is much smaller.`,
  /** By HTTP status. @type {Record<number, string>} */
  failures: {
    0: "The server was not reached, or the file could not be read. A folder has to be zipped first.",
    401: "The upload token is missing or wrong. Enter it above, and send again.",
    403: "This server did not allow the upload.",
    413: "The file holds more than this server takes.",
    429: "Too many uploads for now. Wait a little, and send again.",
  },
  /** @type {ProblemWords} */
  refusals: {
    whole: {
      empty_upload: `This is empty. ${SEND}`,
      not_a_log: `This is no draft log. ${SEND}`,
      deck_not_log: `This is a deck, which the deck lab checks. ${SEND}`,
      cards_not_log: `This is card data. ${SEND}`,
      database_not_log: `This is a database. ${SEND}`,
      bulk_data: `Only the site's operator can import 17Lands' bulk data. ${SEND}`,
      not_booster_draft: "No packs go round the table in this game. Choose the log of a booster draft.",
      lost_line_breaks: "The log has lost its line breaks. Send the file itself instead of pasting it.",
    },
    general: {},
  },
  /** The server words them well enough. @type {ProblemWords} */
  warnings: { whole: {}, general: {} },
  unreadable: "No draft could be read from this.",
  serverFault: "The server failed. Send again in a moment.",
};

/** @type {typeof UPLOAD_ENGLISH} */
const UPLOAD_JAPANESE = {
  title: "ドラフトを追加",
  drop: "ドラフトのログをここにドロップ",
  choose: "ファイルを選ぶ",
  formats: (size) => `MTGO・アリーナ・Draftmancer に対応（複数可、各 ${size} まで）。ドラフトは公開されます。`,
  paste: "またはログを貼り付け",
  sendPasted: "貼り付けたログを追加",
  pastedName: "貼り付けたログ",
  token: "アップロード用トークン",
  tokenHint: "このサーバーへの追加にはトークンが必要です。管理者にお尋ねください。",
  results: "送信したログ",
  terms: "ログの扱い",
  termList: [
    ["公開されるもの", "パック、ピック、デッキ、日付を含むリプレイが固定の URL で公開され、ピックはサイトの集計に加わります。"],
    ["保存しないもの", "プレイヤー名とファイルそのもの。保存するのはドラフトの内容だけです。"],
    ["いつでも削除できます", "削除用の秘密のリンクをお渡しします。表示は一度きりなので、保存してください。"],
  ],
  where: "送るファイル",
  whereList: [
    ["MTGO", "クライアントのドラフトログ。ドラフトごとのテキストファイルで、見たパックがすべて記録されています。"],
    ["アリーナ", "オプションの「アカウント」で詳細ログを有効にして再起動します。ドラフト後、次に起動する前に Player.log を送ってください。"],
    ["Draftmancer", "Game Logs からそのドラフトのログをダウンロードします。ログにある全員のドラフトが追加されます。"],
  ],
  waiting: "送信中…",
  added: (drafts) => `✓ ${drafts}件のドラフトを追加しました`,
  known: "登録済み",
  failed: "✕ 追加できません",
  retry: "再送信",
  picks: (picks) => `${picks}ピック`,
  open: "リプレイを開く",
  replayLink: "固定リンク",
  deleteLink: "削除用の秘密のリンク",
  copyReplay: "リンクをコピー",
  copyDelete: "削除用をコピー",
  keepSecret: "削除用リンクは今すぐ保存してください。再表示はできず、知っている人は誰でも削除できます。",
  knownHint: "このドラフトはすでに登録されており、変更はありません。削除できるのは最初に送った人だけです。",
  warning: (line) => (line ? `警告（${line}行目）：` : "警告："),
  tooLarge: (size) => `ファイルが大きすぎます。上限は ${size} です。ZIP に圧縮すると小さくなります。`,
  failures: {
    0: "サーバーに接続できないか、ファイルを読めません。フォルダーは ZIP にしてください。",
    401: "トークンが未入力か、間違っています。上の欄に入力して再送信してください。",
    403: "このサーバーはアップロードを許可しませんでした。",
    413: "ファイルの内容がこのサーバーの上限を超えています。",
    429: "アップロードが多すぎます。少し待ってから再送信してください。",
  },
  refusals: {
    whole: {
      empty_upload: `中身が空です。${SEND_JAPANESE}`,
      not_a_log: `ドラフトのログではありません。${SEND_JAPANESE}`,
      deck_not_log: `これはデッキリストです（「デッキ診断」で調べられます）。${SEND_JAPANESE}`,
      cards_not_log: `これはカードのデータです。${SEND_JAPANESE}`,
      database_not_log: `これはデータベースです。${SEND_JAPANESE}`,
      bulk_data: `17Lands の一括データは、サイトの管理者だけが取り込めます。${SEND_JAPANESE}`,
      not_booster_draft: "パックを回さない形式のログです。ブースタードラフトのログを選んでください。",
      lost_line_breaks: "ログの改行が失われています。貼り付けずに、ファイルのまま送ってください。",
      detailed_logs_off: "アリーナの詳細ログが無効だったため、ピックが記録されていません。オプションの「アカウント」で有効にして再起動すると、次のドラフトから記録されます。",
      no_arena_draft: "このアリーナのログにドラフトはありません。ログは起動のたびに新しくなるので、Player-prev.log も試してください。",
      removed_draft: "このドラフトは管理者が削除しました。戻すには管理者に依頼してください。",
      deck_without_draft: "このデッキのドラフトは登録されていません。ピックのあるログと一緒に送ってください。",
    },
    general: {
      damaged_file: "ファイルが壊れているか、途中で切れています。ダウンロードかコピーをやり直してください。",
      bad_log: "ログの内容に誤りがあります。次の箇所を直すか、編集していないログを送ってください。",
      no_picks: "ピックが記録されていません。ドラフトが終わってからログを送ってください。",
    },
  },
  warnings: {
    whole: {
      stray_text: "ドラフトのログではない文を読み飛ばしました。",
      hidden_seats: "一部の席のピックが隠されています。セッションの主催者の完全なログを送ると追加されます。",
      unnamed_arena_cards: "このサーバーが知らないカードは、カードデータが更新されるまでアリーナの番号で表示されます。",
      deck_left_out: ({ id }) => `ドラフト ${id} のデッキは、名前のないカードがあるか枚数が多すぎるため、省きました。`,
      removed_draft: ({ id }) => `ドラフト ${id} は管理者が削除しました。戻すには管理者に依頼してください。`,
      deck_without_draft: "ドラフトが登録されていないデッキがあります。ピックのあるログと一緒に送ってください。",
      deck_added: ({ id }) => `登録済みのドラフト ${id} に、このデッキを追加しました。`,
      draft_unchanged: ({ id }) => `ドラフト ${id} は登録済みで、変更していません。置き換えるには、先に削除用リンクで削除してください。`,
      unfinished_draft: ({ id }) => `ドラフト ${id} は途中までです。続きを送るには、先に削除用リンクで削除してください。`,
    },
    general: {
      pick_left_out: "読み取れないピックを省きました。",
      no_picks: "ピックのないログは追加していません。",
      other: "次の点を確かめてください。",
    },
  },
  unreadable: "ドラフトを読み取れませんでした。",
  serverFault: "サーバーでエラーが発生しました。少し待ってから再送信してください。",
};

export const uploadStrings = bilingual(UPLOAD_ENGLISH, UPLOAD_JAPANESE);
