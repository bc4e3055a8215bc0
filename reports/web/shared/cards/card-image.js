// Card images from Scryfall. They are asked for by id only, since its API limits requests by name.
import { element } from "../dom.js";
import { language } from "../language.js";

/** @import { Card, Side } from "./card.js" */
/** @typedef {"normal" | "large"} ImageSize */

/** Addresses that failed, so that an offline page does not ask again at every step. @type {Set<string>} */
const failedImages = new Set();
addEventListener("online", () => failedImages.clear());

/**
 * @param {Card} card
 * @param {Side} side
 * @param {ImageSize} size
 * @returns {string[]} The addresses to try, best first.
 */
function imageAddresses(card, side, size) {
  return (language() === "ja" ? [card.imageJa, card.image] : [card.image])
    .flatMap((id) => (id && /^[0-9a-f-]{36}$/.test(id) ? [id] : []))
    .map((id) => `https://cards.scryfall.io/${size}/${side}/${id[0]}/${id[1]}/${id}.jpg`)
    .filter((address) => !failedImages.has(address));
}

/**
 * Puts the card's image in `holder`, which gets the class "loaded" once there is something to see.
 * @param {HTMLElement} holder
 * @param {Card} card
 * @param {Side} side
 * @param {ImageSize} size
 */
export function loadImage(holder, card, side, size) {
  const [address] = imageAddresses(card, side, size);
  if (!address) return;
  const image = element("img", { alt: "", src: address });
  const reveal = () => holder.classList.add("loaded");
  image.addEventListener("load", reveal);
  image.addEventListener("error", () => {
    failedImages.add(address);
    image.remove();
    loadImage(holder, card, side, size);
  });
  holder.append(image);
  if (image.complete && image.naturalWidth > 0) reveal();
}

/** @param {Card[]} cards Those that the reader is likely to see next. */
export function preloadImages(cards) {
  for (const card of cards) loadImage(element("span"), card, "front", "normal");
}
