// A link to what is on show, and the code that embeds it in another page.
import { addressWith } from "../shared/address.js";
import { actionButton } from "../shared/controls.js";
import { element } from "../shared/dom.js";
import { sharedStrings } from "../shared/strings.js";
import { replayTitle } from "./heading.js";
import { copyField } from "./parts.js";
import { replayStrings } from "./strings.js";

/** Room for two rows of cards in a blog's column. */
const EMBED_HEIGHT = "640";

export function openShare() {
  const strings = replayStrings();
  const onDisk = location.protocol === "file:";
  // A path on this disk is of no use to anyone else.
  const shared = (/** @type {string} */ address) => (onDisk ? address.replace(/^[^?#]*\//, "") : address);
  const frame = element("iframe", {
    src: shared(addressWith({ compact: true })), title: replayTitle(), width: "100%", height: EMBED_HEIGHT,
    loading: "lazy",
  });
  const dialog = element("dialog", { class: "zoom share", "aria-label": strings.share });
  dialog.append(
    element("div", { class: "panel-head" }, element("h2", {}, strings.share), actionButton({}, () => dialog.close(), sharedStrings().close)),
    copyField("share-link", strings.link, shared(addressWith({}))),
    // eslint-disable-next-line no-restricted-properties -- It is only read, and the browser does the escaping.
    copyField("share-embed", strings.embed, frame.outerHTML),
    element("p", { class: "hint" }, onDisk ? strings.onDisk : strings.linkHolds));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
