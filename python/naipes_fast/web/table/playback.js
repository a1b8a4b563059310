// Animates the events of a move one at a time, so that the player sees each card come and go.

/** @import { Captured, Event, RoundEnded } from "naipes-fast" */
/** @import { Scene } from "./scene.js" */
/** @import { Stage } from "./stage.js" */

import { back, face } from "../common/cards.js";
import { byId } from "../common/dom.js";
import { label } from "../common/text.js";
import { slotOf } from "./board.js";
import { cheer, flyIn, flyOut, pause, placeOf } from "./motion.js";
import { remove } from "./scene.js";

/** @type {(seat: number, part: string) => DOMRect} */
const placeAt = (seat, part) =>
  placeOf(byId(`seat-${seat}`).querySelector(part) ?? byId(`seat-${seat}`));

/**
 * Takes a card from a seat's hand, and says where it was.
 * @type {(scene: Scene, seat: number, card: string) => DOMRect}
 */
function lift(scene, seat, card) {
  scene.handSizes[seat] -= 1;
  if (seat !== scene.seat) return placeAt(seat, ".backs");
  remove(scene.hand, card);
  return placeOf(slotOf(`hand-${card}`));
}

/** @type {(stage: Stage, seat: number, card: string) => Promise<void>} */
async function land({ scene, signal, draw }, seat, card) {
  const from = lift(scene, seat, card);
  (scene.isEscoba ? scene.table : scene.discards).push(card);
  draw();
  flyIn(slotOf(scene.isEscoba ? `table-${card}` : "take"), from);
  await pause(seat === scene.seat ? 0.45 : 0.6, signal);
}

/** @type {(stage: Stage, event: Captured) => Promise<void>} */
async function capture(stage, { seat, card, cards, escobas, how }) {
  const { scene, seats, signal, draw } = stage;
  if (how === "play" && card) await land(stage, seat, card);
  const taken = card ? [card, ...cards] : [...cards];
  scene.marked = taken;
  draw();
  await pause(seat === scene.seat && how === "play" ? 0.3 : 1, signal);
  const places = taken.map((each) => placeOf(slotOf(`table-${each}`)));
  scene.table = scene.table.filter((each) => !taken.includes(each));
  scene.piles[seats.side(seat)].push(...taken);
  scene.escobas[seats.side(seat)] += escobas;
  draw();
  for (const [index, each] of taken.entries()) {
    flyOut(face(each), places[index], placeAt(seat, ".pile"));
  }
  if (escobas === 0) return pause(0.5, signal);
  const words = escobas > 1 ? `${label("cheer-escoba")} ×${escobas}` : label("cheer-escoba");
  return cheer(words, seats.name(seat), true, signal);
}

/**
 * A card goes from the stock, or from the discards if it is `known`, to a seat.
 * @type {(stage: Stage, seat: number, known: string | null, next: Scene) => Promise<void>}
 */
async function receive({ scene, signal, draw }, seat, known, next) {
  const pile = slotOf(known ? "take" : "draw");
  const from = placeOf(pile);
  pile?.style.removeProperty("translate");
  if (known) scene.discards.pop();
  else scene.stock -= 1;
  scene.handSizes[seat] += 1;
  const isOwn = seat === scene.seat;
  if (isOwn) Object.assign(scene, { hand: [...next.hand], sorted: next.sorted });
  draw();
  if (isOwn) flyIn(slotOf(`hand-${next.fresh}`), from);
  else flyOut(known ? face(known) : back(), from, placeAt(seat, ".backs"));
  await pause(isOwn ? 0.3 : 0.5, signal);
}

/** @type {(stage: Stage, next: Scene) => Promise<void>} */
async function deal({ scene, signal, draw }, next) {
  const { stock, handSizes, sorted } = next;
  Object.assign(scene, { hand: [...next.hand], handSizes: [...handSizes], stock, sorted });
  draw();
  const from = placeOf(slotOf("draw") ?? byId("stock"));
  for (const [index, slot] of [...byId("hand").children].entries()) flyIn(slot, from, index / 5);
  await pause(0.7, signal);
}

/**
 * The scene as a round starts: no hands yet, and on the table whatever the dealer is to take.
 * @type {(next: Scene, events: readonly Event[]) => Scene}
 */
export function beforeDeal(next, events) {
  const opening = events.flatMap((e) =>
    e.type === "captured" && e.how === "opening" ? e.cards : [],
  );
  return {
    ...next,
    turn: null,
    hand: [],
    handSizes: next.handSizes.map(() => 0),
    table: [...next.table, ...opening],
    piles: next.piles.map(() => []),
    escobas: next.escobas.map(() => 0),
  };
}

/**
 * @param {Stage} stage
 * @param {Event} event
 * @param {Scene} next the scene once all the events of the move are over
 * @param {RoundEnded["result"]} [result] the round's, if the move ended it
 */
export async function playOut(stage, event, next, result) {
  switch (event.type) {
    case "dealt":
      return deal(stage, next);
    case "laid":
    case "discarded":
      return land(stage, event.seat, event.card);
    case "captured":
      return capture(stage, event);
    case "drew":
      return receive(stage, event.seat, null, next);
    case "took":
      return receive(stage, event.seat, event.card, next);
    case "closed": {
      await land(stage, event.seat, event.card);
      const wins = result && "wins_match" in result && result.wins_match;
      const isChinchon = wins && result.hands[event.seat]?.melds.length === 1;
      const words = label(isChinchon ? "cheer-chinchon" : "cheer-closed");
      return cheer(words, stage.seats.name(event.seat), false, stage.signal);
    }
    case "reshuffled":
      flyOut(back(), placeOf(slotOf("take")), placeOf(slotOf("draw")));
      return pause(1, stage.signal);
  }
}
