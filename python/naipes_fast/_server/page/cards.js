// Draws the Spanish deck. A card is its text: a rank and a suit's letter, or "*".

import { html, svg } from "./dom.js";
import { text } from "./words.js";

const FIGURES = { 10: "sota", 11: "caballo", 12: "rey" };
const pair = (y) => [[35, y], [65, y]];
// For each rank, the scale of its signs and where they go.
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
const FRAME_TOPS = {
  o: "h88",
  c: "h39m10 0h39",
  e: "h30m8 0h12m8 0h30",
  b: "h24m7 0h9.5m7 0h9.5m7 0h24",
};

const parts = (card) => [card.slice(0, -1), card.at(-1)];
const drawing = (name, transform) => svg("use", { href: `drawings.svg#${name}`, transform });
const sign = (suit, x, y, scale) => drawing(suit, `translate(${x} ${y}) scale(${scale})`);

export function cardName(card) {
  const [rank, suit] = parts(card);
  return card === "*" ? text.joker : text.card(text.ranks[rank] ?? rank, text.suits[suit]);
}

function picture(rank, suit) {
  if (suit === "*") return drawing("joker");
  if (rank in FIGURES) return [drawing(FIGURES[rank]), sign(suit, 73, 37, 0.36)];
  const [scale, places] = PIPS[rank];
  return places.map(([x, y]) => sign(suit, x, y, scale));
}

function blank(suit, attributes, ...children) {
  const paper = svg("rect", { class: "stock-paper", width: 100, height: 154, rx: 8 });
  const shape = { class: `card suit-${suit}`, viewBox: "0 0 100 154", ...attributes };
  return svg("svg", shape, paper, children);
}

export function face(card) {
  const [rank, suit] = parts(card);
  const top = FRAME_TOPS[suit] ?? FRAME_TOPS.o;
  const index = () => svg("text", { x: 9, y: 24 }, rank || "★");
  return blank(
    rank ? suit : "joker",
    { role: "img", "aria-label": cardName(card) },
    svg("path", { class: "frame", d: `M6 148V6${top}V148M6 148${top}` }),
    picture(rank, suit),
    index(),
    rank && sign(suit, 14.5, 35, 0.15),
    rank in PIPS && svg("g", { transform: "rotate(180 50 77)" }, index()),
  );
}

export const back = () => blank("none", { "aria-hidden": true }, drawing("back"));

/** A card small enough to stand in a sentence. */
export function chip(card) {
  const [rank, suit] = parts(card);
  const attributes = { role: "img", "aria-label": cardName(card), title: cardName(card) };
  const icon = rank && svg("svg", { viewBox: "-50 -50 100 100" }, drawing(suit));
  return html("span", { class: `chip suit-${rank ? suit : "joker"}`, ...attributes }, rank || "★", icon);
}

/** A card that can be pressed; without `onclick` it only shows. `key` keeps the focus on it. */
export function cardButton(key, picture, { onclick, pressed, label, marks = [], badge } = {}) {
  const attributes = {
    type: "button",
    class: ["slot", ...marks.filter(Boolean)].join(" "),
    "data-key": key,
    "aria-label": label,
    "aria-pressed": pressed,
    disabled: onclick ? undefined : "",
    onclick: onclick || undefined,
  };
  return html("button", attributes, picture, badge && html("span", { class: "badge" }, badge));
}
