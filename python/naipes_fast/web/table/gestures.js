// Taps, drags and keys on the board.

/** @import { Stage } from "./stage.js" */

import { byId } from "../common/dom.js";
import { controls, handKey } from "./board.js";
import { glide } from "./motion.js";

/** A finger that moves less than this is tapping. */
const SLOP_PX = 10;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {EventTarget | null} target */
const slotAround = (target) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(".slot") : null);
const handSlots = () => /** @type {HTMLElement[]} */ ([...byId("hand").children]);

/** Sends home any card that was left where it was dropped. */
export function releaseCards() {
  for (const slot of byId("board").querySelectorAll("button")) slot.style.translate = "";
}

/** @type {(stage: Stage, target: EventTarget | null) => void} */
function tap(stage, target) {
  const { key = "", card = "" } = slotAround(target)?.dataset ?? {};
  stage.act((turn) => {
    if (key.startsWith("hand-")) turn.tapHand(key, card);
    else if (key === "draw" || key === "take") turn.tapPile(key);
    else if (key.startsWith("table-")) turn.tapTable(card);
    else if (target === byId("hand")) turn.clear();
    else turn.tapFelt();
  });
}

/** @type {(stage: Stage, slot: HTMLElement, event: PointerEvent) => void} */
function drop(stage, slot, { clientX, clientY }) {
  const { key = "", card = "" } = slot.dataset;
  const beneath = document
    .elementsFromPoint(clientX, clientY)
    .map(slotAround)
    .find((other) => other?.dataset.key?.startsWith("table-"));
  const wasOpen = stage.turn !== null;
  stage.act((turn) => {
    if (key === "draw" || key === "take") {
      if (turn.find(key) && clientY > byId("centre").getBoundingClientRect().bottom)
        turn.tapPile(key);
    } else if (clientY < byId("hand").getBoundingClientRect().top - SLOP_PX) {
      turn.drop(key, card, beneath?.dataset.card);
    }
  });
  // A card that was played flies on from where it was dropped. Any other goes back to the hand.
  if (!wasOpen || stage.turn) glide(releaseCards);
}

/** @type {(stage: Stage, slot: HTMLElement, to: number) => void} */
function shift(stage, slot, to) {
  const slots = handSlots();
  const from = slots.indexOf(slot);
  if (stage.scene.isEscoba || stage.isHidden || from === to || !slots[to]) return;
  slots.splice(to, 0, ...slots.splice(from, 1));
  const cards = slots.map(({ dataset }) => dataset.card ?? "");
  // Two copies of a card are keyed by their order. Keep each key on its element as they swap.
  for (const [index, each] of slots.entries()) each.dataset.key = handKey(cards, index);
  stage.rearrange(cards);
}

/**
 * Follows a pointer that went down on a card.
 * @type {(stage: Stage, slot: HTMLElement, down: PointerEvent, onDrag: () => void) => void}
 */
function follow(stage, slot, down, onDrag) {
  const home = slot.offsetLeft;
  const listening = new AbortController();
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) => void} */
  const on = (type, listener) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), {
      signal: listening.signal,
    });
  const letGo = () => {
    listening.abort();
    const wasDragged = slot.matches(".dragged");
    slot.classList.remove("dragged");
    return wasDragged;
  };
  on("pointermove", ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (!slot.matches(".dragged") && Math.hypot(x, y) < SLOP_PX) return;
    slot.classList.add("dragged");
    onDrag();
    const slots = handSlots();
    if (slots.includes(slot) && clientY > byId("hand").getBoundingClientRect().top) {
      const gaps = slots.map((other) => Math.abs(other.offsetLeft - (home + x)));
      shift(stage, slot, gaps.indexOf(Math.min(...gaps)));
    }
    slot.style.translate = `${home + x - slot.offsetLeft}px ${y}px`;
  });
  on("pointerup", (event) => letGo() && drop(stage, slot, event));
  on("pointercancel", () => letGo() && glide(releaseCards));
}

/** @type {(stage: Stage, event: KeyboardEvent) => void} */
function press(stage, event) {
  if (event.key === "Escape") stage.act((turn) => turn.clear());
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
  const place = handSlots().indexOf(focused);
  const active = controls();
  if (event.shiftKey && place >= 0) shift(stage, focused, place + step);
  else active.at((active.indexOf(focused) + step) % active.length)?.focus();
}

/** @param {Stage} stage gets the gestures until its signal ends it */
export function listen(stage) {
  const options = { signal: stage.signal };
  // The browser sends a click when a dragged card is let go, and that click is no tap.
  let hasDragged = false;
  /** @param {PointerEvent} event */
  const onDown = (event) => {
    hasDragged = false;
    const slot = slotAround(event.target);
    const canMove = slot?.matches('[data-key^="hand-"], .stack > [aria-disabled="false"]');
    if (!slot || !canMove || !event.isPrimary || event.button !== 0) return;
    follow(stage, slot, event, () => {
      hasDragged = true;
    });
  };
  /** @param {MouseEvent} event a key's click has no `detail` */
  const onClick = (event) => (hasDragged && event.detail > 0) || tap(stage, event.target);
  for (const id of ["hand", "centre"]) {
    byId(id).addEventListener("pointerdown", onDown, options);
    byId(id).addEventListener("click", onClick, options);
  }
  const onKey = (/** @type {KeyboardEvent} */ event) =>
    document.querySelector("dialog") || press(stage, event);
  addEventListener("keydown", onKey, options);
}
