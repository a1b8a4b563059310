// Draws the Spanish deck. A card is its text: a rank and a suit's letter, or "*".

/** @import { Attributes, Child } from "./dom.js" */

import { html, svg } from "./dom.js";
import { term } from "./words.js";

/** The engine is asked to put this around each card of a sentence. No name may hold it. */
export const CARD_MARK = "\ue000";
export const CARD_FORMAT = `${CARD_MARK}{code}${CARD_MARK}`;
/** A line must not break between a card and its punctuation. */
const CARD_AND_STOP = new RegExp(`(${CARD_MARK}[\\w*]+${CARD_MARK}\\p{P}*)`, "u");

/** @type {Record<string, string>} */
const FIGURES = { 10: "sota", 11: "caballo", 12: "rey" };
/** @param {number} y */
const pair = (y) => [
  [35, y],
  [65, y],
];
/** @type {Record<string, [number, number[][]]>} For each rank, the scale of its signs and their places. */
// biome-ignore format: a row for each rank
const PIPS = {
  1: [0.66, [[50, 77]]],
  2: [0.44, [[50, 51], [50, 103]]],
  3: [0.33, [[50, 39], [50, 77], [50, 115]]],
  4: [0.32, [...pair(55), ...pair(99)]],
  5: [0.29, [...pair(47), [50, 77], ...pair(107)]],
  6: [0.28, [...pair(45), ...pair(77), ...pair(109)]],
  7: [0.25, [...pair(37), [50, 61], ...pair(87), ...pair(117)]],
  8: [0.24, [...pair(36), ...pair(63), ...pair(91), ...pair(118)]],
  9: [0.22, [...pair(32), ...pair(57), [50, 77], ...pair(97), ...pair(122)]],
};
// As on a real deck, the breaks in the frame tell the suit: none, one, two or three.
/** @type {Record<string, string>} */
const FRAME_TOPS = {
  o: "h88",
  c: "h39m10 0h39",
  e: "h30m8 0h12m8 0h30",
  b: "h24m7 0h9.5m7 0h9.5m7 0h24",
};

/** @param {string} card */
const parts = (card) => [card.slice(0, -1), card.slice(-1)];
/** @type {(name: string, transform?: string) => SVGElement} */
const drawing = (name, transform) => svg("use", { href: `drawings.svg#${name}`, transform });
/** @type {(suit: string, x: number, y: number, scale: number) => SVGElement} */
const sign = (suit, x, y, scale) => drawing(suit, `translate(${x} ${y}) scale(${scale})`);

/** @param {string} name a suit's letter, or another drawing of that size */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "-50 -50 100 100", "aria-hidden": true }, drawing(name));

/** @param {string} card */
function picture(card) {
  const [rank, suit] = parts(card);
  if (suit === "*") return drawing("joker");
  if (rank in FIGURES) return [drawing(FIGURES[rank]), sign(suit, 73, 37, 0.36)];
  const [scale, places] = PIPS[rank];
  return places.map(([x, y]) => sign(suit, x, y, scale));
}

/** @type {(suit: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
const blank = (suit, attributes, ...children) =>
  svg(
    "svg",
    { class: `card suit-${suit}`, viewBox: "0 0 100 154", ...attributes },
    svg("rect", { class: "stock-paper", width: 100, height: 154, rx: 8 }),
    children,
  );

/** @param {string} card */
export function face(card) {
  const [rank, suit] = parts(card);
  const top = FRAME_TOPS[suit] ?? FRAME_TOPS.o;
  const index = () => svg("text", { x: 9, y: 24 }, rank || "★");
  return blank(
    rank ? suit : "joker",
    { role: "img", "aria-label": term("card", card) },
    svg("path", { class: "frame", d: `M6 148V6${top}V148M6 148${top}` }),
    picture(card),
    index(),
    rank && sign(suit, 14.5, 35, 0.15),
    rank in PIPS && svg("g", { transform: "rotate(180 50 77)" }, index()),
  );
}

export const back = () => blank("none", { "aria-hidden": true }, drawing("back"));

/**
 * A card small enough to stand in a sentence.
 * @param {string} card
 */
export function chip(card) {
  const [rank, suit] = parts(card);
  const name = term("card", card);
  const looks = { class: `chip suit-${rank ? suit : "joker"}`, title: name };
  return html(
    "span",
    { ...looks, role: "img", "aria-label": name },
    rank || "★",
    rank && icon(suit),
  );
}

/**
 * A sentence of the engine's, with a chip for each card.
 * @param {string | null | undefined} words
 */
export const sentence = (words) =>
  (words ?? "").split(CARD_AND_STOP).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [, card, stop] = piece.split(CARD_MARK);
    return html("span", { class: "unbroken" }, chip(card), stop);
  });
