// The draft as the program wrote it. A card is given by its place in Draft.cards.
import { pageData } from "../shared/dom.js";

/** @import { Card } from "../shared/card.js" */

/**
 * @typedef {object} CardFigures As `rate` prints them.
 * @property {string} [grade]
 * @property {string} [rating]
 * @property {string} [margin]
 * @property {number} [packs]
 * @property {boolean} [thin]
 * @property {string} [alsa]
 * @property {string} [ata]
 * @property {string} [wheel]
 */

/** @typedef {Card & {figures?: CardFigures, page?: string}} RatedCard */
/** @typedef {[card: number, taken: number, wheels?: number]} CrowdShare Percentages. */

/**
 * @typedef {object} LoggedPick
 * @property {number} pack
 * @property {number} pick
 * @property {number[]} cards Empty when the pack is unknown.
 * @property {number[]} picked Empty when the log ended with this pack on show.
 * @property {string} [set]
 * @property {string} [note]
 * @property {CrowdShare[]} [crowd] Each name once, the favourite first. Of two cards, it is for the first.
 * @property {number[]} [late] Strong cards that have usually gone by now.
 * @property {number[]} [open] The percentage chance that each of WUBRG is open.
 * @property {number} [packsRead] The packs that `open` rests on.
 */

/**
 * @typedef {object} Review
 * @property {number} choices The picks from two names or more.
 * @property {number} agreed
 * @property {number} expected
 * @property {number} unrated
 * @property {number} luck The percentage of a late pack's colours that is chance.
 * @property {{pack: number, pick: number, taken: CrowdShare, favorite: CrowdShare}[]} departures
 */

/** @typedef {[card: number, copies: number][]} Board */

/**
 * @typedef {object} Deck
 * @property {boolean} suggested
 * @property {number} games
 * @property {number} seed
 * @property {Board} main
 * @property {Board} sideboard
 * @property {[spells: number, creatures: number][]} curve By mana value; the last has all above it too.
 * @property {Record<string, [share: number, low: number, high: number][]>} figures On the play, then the draw.
 * @property {import("../shared/deck-export.js").Exports} exports
 */

/**
 * @typedef {object} Seat One drafter's draft.
 * @property {LoggedPick[]} picks
 * @property {number} lap The picks after which a pack returns.
 * @property {boolean} complete
 * @property {string} [id]
 * @property {boolean} [bot]
 * @property {string} [intro]
 * @property {string} [deckNote]
 * @property {Review} [review]
 * @property {Deck} [deck]
 */

/**
 * @typedef {object} PodSeat It is the page's own, or has a draft, or has a page on the same site.
 * @property {number} [number] Absent when the order of the seats is unknown.
 * @property {string} [name]
 * @property {boolean} [bot]
 * @property {boolean} [own]
 * @property {Seat} [draft]
 * @property {string} [page]
 */

/**
 * @typedef {object} Table What all the seats share.
 * @property {RatedCard[]} cards
 * @property {string} [title] The set's or cube's name.
 * @property {string} [ownTitle] The page's, if its author gave one.
 * @property {string} [set] "BFZ", "OGW-OGW-BFZ" or the cube's name.
 * @property {string} [event]
 * @property {string} [time] "2015-10-09T20:00:30"
 * @property {string} [otherTime] Present when `time` is a guess: the reading with day and month swapped.
 * @property {string[]} [players]
 * @property {number} [seat] The drafter's place among the players, from 1.
 * @property {{set: string, drafts: number, filters: string[], included: boolean | null}} [crowd]
 * @property {PodSeat[]} [pod]
 * @property {string} [deckPage]
 */

/** @typedef {Table & Seat} Draft */

export const replayed = /** @type {Draft} */ (pageData());

/** @param {Board} board @returns {Card[]} Each copy. */
export function copiesOn(board) {
  return board.flatMap(([place, copies]) => Array.from({ length: copies }, () => replayed.cards[place]));
}
