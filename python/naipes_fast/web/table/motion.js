// Pauses and animations. For a player who asks for reduced motion nothing flies, but the pauses
// stay, so that each card can still be seen before it is taken.

import { icon } from "../common/cards.js";
import { byId, html } from "../common/dom.js";

const LONGEST_FLIGHT_MS = 480;
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Pauses are measured in beats. This is how long one lasts, in milliseconds. */
let pace = 900;

/** @param {number} milliseconds */
export function setPace(milliseconds) {
  pace = milliseconds;
}

const flightMs = () => (reducedMotion.matches ? 0 : Math.min(LONGEST_FLIGHT_MS, pace / 2));

/** @type {(beats: number, signal: AbortSignal) => Promise<void>} */
export async function pause(beats, signal) {
  if (pace > 0) await new Promise((resolve) => setTimeout(resolve, beats * pace));
  signal.throwIfAborted();
}

/**
 * The CSS transform that moves a card from `place` onto `other`, and scales it to fit there.
 * @type {(place: DOMRect, other: DOMRect) => string}
 */
function onto(place, other) {
  const x = other.x + other.width / 2 - (place.x + place.width / 2);
  const y = other.y + other.height / 2 - (place.y + place.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.max(other.height, 24) / place.height})`;
}

/** @param {Element | null | undefined} node the place of its card, if it holds one */
export const placeOf = (node) =>
  (node?.querySelector(":scope > .card") ?? node ?? byId("table")).getBoundingClientRect();

/**
 * Makes a card that is already drawn in its slot seem to fly there from another place.
 * @type {(slot: Element | null, from: DOMRect, delay?: number) => void}
 */
export function flyIn(slot, from, delay = 0) {
  const card = slot?.querySelector(".card");
  const duration = flightMs();
  if (!slot || !card || !duration) return;
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration, delay: delay * duration, easing: EASING, fill: "backwards" };
  card.animate({ transform: [onto(placeOf(slot), from), "none"] }, timing);
  slot.animate({ zIndex: [5, 5] }, timing);
}

/**
 * Sends a picture of a card that has left the board to a seat or a pile.
 * @type {(picture: SVGElement, from: DOMRect, to: DOMRect) => void}
 */
export function flyOut(picture, from, to) {
  const duration = flightMs() * 1.3;
  if (!duration) return;
  const ghost = html("div", { class: "ghost", "aria-hidden": true }, picture);
  ghost.style.setProperty("--card", `${from.width}px`);
  Object.assign(ghost.style, { left: `${from.x}px`, top: `${from.y}px` });
  document.body.append(ghost);
  const frames = { transform: ["none", onto(from, to)], opacity: [1, 1, 1, 0.3] };
  ghost.animate(frames, { duration, easing: EASING }).onfinish = () => ghost.remove();
}

/** @param {() => void} redraw the cards that it moves slide to their new places */
export function glide(redraw) {
  const duration = flightMs() * 0.6;
  if (!duration) return redraw();
  const slots = [...document.querySelectorAll("#board .slot:not(.dragged)")];
  const before = slots.map((slot) => slot.getBoundingClientRect());
  for (const slot of slots)
    for (const moving of slot.getAnimations()) if (moving.id) moving.cancel();
  redraw();
  const after = slots.map((slot) => slot.getBoundingClientRect());
  slots.forEach((slot, index) => {
    const [x, y] = [before[index].x - after[index].x, before[index].y - after[index].y];
    if (!slot.isConnected || Math.hypot(x, y) < 1) return;
    const transform = [`translate(${x}px, ${y}px)`, "none"];
    slot.animate({ transform }, { id: "glide", duration, easing: "ease-out" });
  });
}

/**
 * Announces an escoba or a close, in large letters over the table.
 * @param {string} words
 * @param {string} who
 * @param {boolean} hasBroom
 * @param {AbortSignal} signal
 */
export async function cheer(words, who, hasBroom, signal) {
  const sparks = [..."ocebocebocebo"].map((suit, index, all) => {
    const spark = icon(suit);
    spark.style.setProperty("--angle", `${index / all.length}turn`);
    return spark;
  });
  const banner = html(
    "div",
    { id: "cheer" },
    html("span", { class: "sparks" }, sparks),
    hasBroom && html("span", { class: "broom" }, icon("broom")),
    html("p", {}, html("strong", {}, words), who),
  );
  byId("centre").append(banner);
  await pause(1.7, signal).finally(() => banner.remove());
}
