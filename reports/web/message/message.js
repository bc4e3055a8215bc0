// A request that failed, in the reader's language.
import { byId, pageData } from "../shared/dom.js";
import { bilingual, language } from "../shared/language.js";
import { startPage } from "../shared/page.js";
import { siteLink } from "../shared/site.js";
import { showTitle } from "../shared/title.js";

/** By HTTP status, or by its first digit: a title and what it means. @type {Record<number, [string, string]>} */
const MEANINGS_ENGLISH = {
  4: ["That did not work", "The server could not use this request."],
  403: ["Not allowed", "This server does not allow that."],
  404: ["No such page", "Nothing is at this address. It may be mistyped, or its draft may have been deleted."],
  414: ["Too long", "This address is longer than the server reads. If it holds a deck, leave out the sideboard."],
  429: ["Too many requests", "Wait a little, then load this page again."],
  5: ["Something went wrong", "The fault is the server's, and not yours."],
  503: ["Not ready yet", "The server is busy. Load this page again in a moment."],
};

/** @type {typeof MEANINGS_ENGLISH} */
const MEANINGS_JAPANESE = {
  4: ["処理できません", "このリクエストは処理できませんでした。"],
  403: ["許可されていません", "このサーバーでは、その操作はできません。"],
  404: ["ページが見つかりません", "アドレスが間違っているか、ドラフトが削除された可能性があります。"],
  414: ["アドレスが長すぎます", "デッキを含む場合は、サイドボードを省いてください。"],
  429: ["リクエストが多すぎます", "少し待ってから、もう一度読み込んでください。"],
  5: ["エラーが発生しました", "サーバー側の問題です。"],
  503: ["準備中です", "サーバーが混み合っています。少し待ってから、もう一度読み込んでください。"],
};

const failure = /** @type {{status: number, text: string}} */ (pageData());

function drawMessage() {
  const meanings = language() === "ja" ? MEANINGS_JAPANESE : MEANINGS_ENGLISH;
  const [title, meaning] = meanings[failure.status] ?? meanings[failure.status < 500 ? 4 : 5];
  showTitle(title);
  byId("status").textContent = String(failure.status);
  byId("meaning").textContent = meaning;
  // The server has nothing to add about a missing page.
  byId("detail").textContent = failure.status === 404 ? "" : failure.text;
  byId("home").setAttribute("href", siteLink("index.html"));
}

startPage(drawMessage, bilingual({ home: "Go to the front page" }, { home: "トップページへ" }));
