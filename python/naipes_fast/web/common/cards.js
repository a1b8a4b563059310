// Draws the Spanish deck. A card is given as the protocol writes it: "7o", "12b", or "*".

/** @import { Attributes, Child } from "./dom.js" */

import { CARD_MARK } from "./api.js";
import { html, svg, unseen } from "./dom.js";
import { info, say, term } from "./text.js";

const DRAWINGS = new URL("../drawings.svg", import.meta.url);
/** A card in a sentence, with any punctuation after it, which must stay on the card's line. */
const CARD_AND_STOP = new RegExp(`(${CARD_MARK}(?:\\d\\d?[oceb]|\\*)${CARD_MARK}\\p{P}*)`, "u");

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
const drawing = (name, transform) => svg("use", { href: `${DRAWINGS}#${name}`, transform });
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

/** @type {Record<string, { value: number, words: string }>} What each figure is worth, by rank. */
let worths = {};

/**
 * At Escoba a sota, caballo and rey count 8, 9 and 10. From now on, draws them with those values,
 * or with their printed ranks again.
 * @param {boolean} isEscoba
 */
export async function showValues(isEscoba) {
  worths = {};
  for (const rank of isEscoba ? Object.keys(FIGURES) : []) {
    const value = cardValue(`${rank}o`);
    worths[rank] = { value, words: await say("worth", { n: value }) };
  }
}

/** @param {string} card */
export const cardValue = (card) => info.games.escoba.values?.[card] ?? 0;

/**
 * What a screen reader calls a card: "7 of oros", or at Escoba "sota of oros, worth 8".
 * @param {string} card
 */
export const cardName = (card) =>
  [term("card", card), worths[parts(card)[0]]?.words].filter(Boolean).join(", ");

/** @type {(rank: string, value: number) => Child} A coin with the value, and "sota = 8" below. */
const valueMarks = (rank, value) => [
  svg("circle", { class: "coin corner-mark", cx: 20, cy: 20, r: 17 }),
  svg("text", { class: "value corner-mark", x: 19.5, y: 28.5 }, value),
  svg("rect", { class: "coin", x: 4, y: 129, width: 92, height: 21, rx: 6 }),
  svg("text", { class: "caption", x: 50, y: 145 }, `${term("rank", rank)} = ${value}`),
];

/** @param {string} card */
export function face(card) {
  const [rank, suit] = parts(card);
  const top = FRAME_TOPS[suit] ?? FRAME_TOPS.o;
  const index = () => svg("text", { class: "index corner-mark", x: 9, y: 24 }, rank || "★");
  return blank(
    rank ? suit : "joker",
    { role: "img", "aria-label": cardName(card) },
    svg("path", { class: "frame", d: `M6 148V6${top}V148M6 148${top}` }),
    picture(card),
    rank && sign(suit, 14.5, rank in worths ? 47 : 35, 0.15),
    rank in worths ? valueMarks(rank, worths[rank].value) : index(),
    rank in PIPS && svg("g", { transform: "rotate(180 50 77)" }, index()),
  );
}

export const back = () => blank("none", { "aria-hidden": true }, drawing("back"));

/**
 * A card as small as a word: its number and its suit.
 * @param {string} card
 * @param {boolean} [isNamed] whether a figure has its name, as it needs to in a sentence
 */
export function chip(card, isNamed = false) {
  const [rank, suit] = parts(card);
  const coin = rank in worths && html("span", { class: "coin" }, worths[rank].value);
  const looks =
    isNamed && rank in FIGURES
      ? [term("rank", rank), icon(suit), coin]
      : [coin || rank || "★", rank && icon(suit)];
  return html(
    "span",
    { class: `chip suit-${rank ? suit : "joker"}`, title: cardName(card) },
    html("span", { "aria-hidden": true }, looks),
    unseen(cardName(card)),
  );
}

/**
 * Cards of Escoba as a sum: 7 + 5 + 3 = 15.
 * @param {readonly string[]} cards
 * @param {boolean} [hasTotal] false leaves the adding to the player
 */
export function sum(cards, hasTotal = true) {
  const total = cards.reduce((before, card) => before + cardValue(card), 0);
  const terms = cards.map((card, index) => [index > 0 && "+", chip(card)]);
  return html("span", { class: "sum" }, terms, hasTotal && ` = ${total}`);
}

/**
 * A sentence of the engine's, with a chip in place of each card.
 * @param {string | null | undefined} words
 */
export const sentence = (words) =>
  (words ?? "").split(CARD_AND_STOP).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [, card, stop] = piece.split(CARD_MARK);
    return html("span", { class: "unbroken" }, chip(card, true), stop);
  });

/** @type {(cards: readonly string[], caption?: Child) => Child} Small cards side by side. */
export const cardGroup = (cards, caption) =>
  cards.length > 0 &&
  html("figure", {}, html("div", {}, cards.map(face)), caption && html("figcaption", {}, caption));
