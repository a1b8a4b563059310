// What is on the screen. It trails the engine's view while events are being played out.

/** @import { Arrangement, ChinchonFullView, EscobaFullView } from "naipes-fast" */

/** @typedef {EscobaFullView | ChinchonFullView} View */
/** @typedef {ReturnType<typeof sceneOf>} Scene */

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
 * @param {Arrangement | null} arrangement
 * @param {readonly string[]} [order] the player's own order of the hand
 */
export function sceneOf(view, arrangement, order) {
  const escoba = "table" in view ? view : null;
  const chinchon = "discards" in view ? view : null;
  const sorted = arrangement ? [...arrangement.melds.flat(), ...arrangement.loose] : view.hand;
  return {
    isEscoba: escoba !== null,
    seat: view.seat,
    turn: view.turn,
    scores: view.scores,
    stock: view.stock_size,
    handSizes: [...view.hand_sizes],
    hand: keepOrder(order ?? [], sorted),
    /** Whether the hand is face down, while a shared device changes hands. */
    isHidden: false,
    arrangement,
    table: [...(escoba?.table ?? [])],
    piles: (escoba?.piles ?? []).map((pile) => [...pile]),
    escobas: [...(escoba?.escobas ?? [])],
    /** The table cards that a capture is about to take, or the one that missed a capture. */
    marked: escoba?.missed ? [escoba.missed] : [],
    discards: [...(chinchon?.discards ?? [])],
    out: chinchon?.out ?? [],
    fresh: view.turn === view.seat ? (chinchon?.drawn ?? chinchon?.taken) : null,
  };
}
