// A scene is what the board shows. It is made from a view, and then changed one card at a time
// while a move is animated.

/** @import { ChinchonFullView, EscobaFullView, SortReply } from "naipes-fast" */

/** @typedef {EscobaFullView | ChinchonFullView} View */
/** @typedef {ReturnType<typeof sceneOf>} Scene */

/** @type {(view: View) => "escoba" | "chinchon"} */
export const gameOf = (view) => ("table" in view ? "escoba" : "chinchon");

/**
 * `cards`, with those that are also in `before` first, and in that order.
 * @param {readonly string[]} before
 * @param {readonly string[]} cards
 */
export function keepOrder(before, cards) {
  const added = [...cards];
  const kept = before.filter((card) => remove(added, card));
  return [...kept, ...added];
}

/**
 * Takes one such card out of a list, and says whether there was one.
 * @param {string[]} cards
 * @param {string} card
 */
export function remove(cards, card) {
  const index = cards.indexOf(card);
  if (index >= 0) cards.splice(index, 1);
  return index >= 0;
}

/**
 * @param {View} view
 * @param {SortReply | null} sorted at Chinchón, the hand in melds, half-made melds and loose cards
 * @param {readonly string[]} [order] the player's own order of the hand
 */
export function sceneOf(view, sorted, order) {
  const escoba = "table" in view ? view : null;
  const chinchon = "discards" in view ? view : null;
  const hand = sorted?.groups.flatMap((group) => group.cards) ?? view.hand;
  return {
    isEscoba: escoba !== null,
    seat: view.seat,
    turn: view.turn,
    scores: view.scores,
    stock: view.stock_size,
    handSizes: [...view.hand_sizes],
    hand: keepOrder(order ?? [], hand),
    /** Whether the hand is face down, while a shared device changes hands. */
    isHidden: false,
    sorted,
    table: [...(escoba?.table ?? [])],
    piles: (escoba?.piles ?? []).map((pile) => [...pile]),
    escobas: [...(escoba?.escobas ?? [])],
    /** The table cards that a capture is about to take, or the one that missed a capture. */
    marked: escoba?.missed ? [escoba.missed] : [],
    discards: [...(chinchon?.discards ?? [])],
    /** By seat, the cards that it took from the discards and still holds. */
    known: chinchon?.known ?? [],
    out: chinchon?.out ?? [],
    /** The card that this seat has just drawn or taken. */
    fresh: view.turn === view.seat ? (chinchon?.drawn ?? chinchon?.taken) : null,
  };
}
