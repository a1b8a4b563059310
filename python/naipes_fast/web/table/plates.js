// Each seat's plate: its name and score, and what everyone knows of its cards.

/** @import { Child } from "../common/dom.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Seats } from "./seats.js" */

import { chip, icon } from "../common/cards.js";
import { classes, html, range, unseen } from "../common/dom.js";
import { label, term } from "../common/text.js";

/** @type {(name: string, value: Child) => HTMLElement} */
export const fact = (name, value) =>
  html("span", { class: "fact" }, `${name} `, html("b", {}, value));

/** @type {(title: string, kind: string, ...children: Child[]) => HTMLElement} */
const counter = (title, kind, ...children) =>
  html("span", { class: kind, title }, unseen(`${title}: `), children);

/** @type {(count: number) => HTMLElement} */
const backs = (count) =>
  counter(
    label("held"),
    "backs",
    unseen(count),
    range(1, count).map(() => html("i")),
  );

/** @type {(scene: Scene, side: number) => Child} */
const winnings = ({ piles, escobas }, side) => [
  counter(label("pile"), "pile", icon("pile"), piles[side].length),
  escobas[side] > 0 &&
    counter(term("category", "escobas"), "escobas", icon("broom"), escobas[side]),
  piles[side].includes("7o") && chip("7o"),
];

/**
 * The discards that a rival was seen to take. Where they do not all fit, the score sheet has them.
 * @type {(cards: readonly string[], rivals: number) => HTMLElement}
 */
function takenCards(cards, rivals) {
  const room = Math.max(1, Math.floor(Math.min(innerWidth, 1000) / Math.min(rivals, 4) / 58));
  const left = cards.length - room;
  const chips = cards.slice(0, room).map((card) => chip(card));
  return counter(label("taken"), "known", chips, left > 0 && `+${left}`);
}

/** @type {(scene: Scene, seats: Seats, seat: number) => HTMLElement} */
export function plate(scene, seats, seat) {
  const side = seats.side(seat);
  const isOwn = seat === scene.seat;
  const known = isOwn ? [] : (scene.known[seat] ?? []);
  const sorted = isOwn && !scene.isHidden && scene.hand.length > 0 && scene.sorted;
  const rivals = seats.all.length - 1;
  const facts = [
    !isOwn && (known.length === 0 || rivals <= 2) && backs(scene.handSizes[seat]),
    known.length > 0 && takenCards(known, rivals),
    scene.isEscoba && winnings(scene, side),
    sorted && fact(label("loose"), sorted.points),
    scene.out[seat] && label("out"),
  ];
  const team = seats.sides < seats.all.length && `team team-${side}`;
  const marks = classes("plate", team, scene.turn === seat && "moving", scene.out[seat] && "out");
  return html(
    "div",
    { id: `seat-${seat}`, class: marks },
    html("span", { class: "name" }, seats.name(seat)),
    unseen(`${label("scores")}: `),
    html("b", { class: "score" }, scene.scores[side]),
    html("span", { class: "facts" }, facts),
  );
}
