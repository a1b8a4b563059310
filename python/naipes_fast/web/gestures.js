// Taps, drags and keys on the board.

/** @import { Session } from "./session.js" */

import { controls, handKey } from "./board.js";
import { byId } from "./dom.js";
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

/** @type {(session: Session, target: EventTarget | null) => void} */
function tap(session, target) {
  const { key = "", card = "" } = slotAround(target)?.dataset ?? {};
  session.act((turn) => {
    if (key.startsWith("hand-")) turn.tapHand(key, card);
    else if (key === "draw" || key === "take") turn.tapPile(key);
    else if (key) turn.tapTable(card);
    else if (target === byId("hand")) turn.pick(null, null);
    // A tap that just misses a table card must not play some other capture.
    else if (turn.fitting.length === 1) turn.playPicked();
  });
}

/** @type {(session: Session, slot: HTMLElement, event: PointerEvent) => void} */
function drop(session, slot, { clientX, clientY }) {
  const { key = "", card = "" } = slot.dataset;
  const beneath = document
    .elementsFromPoint(clientX, clientY)
    .map(slotAround)
    .find((other) => other?.dataset.key?.startsWith("table-"));
  const wasOpen = session.turn !== null;
  session.act((turn) => {
    if (key === "draw" || key === "take") {
      if (turn.find(key) && clientY > byId("centre").getBoundingClientRect().bottom)
        turn.tapPile(key);
    } else if (clientY < byId("hand").getBoundingClientRect().top - SLOP_PX) {
      turn.drop(key, card, beneath?.dataset.card);
    }
  });
  // A card that is played flies on from where it is.
  if (!wasOpen || session.turn) glide(releaseCards);
}

/** @type {(session: Session, slot: HTMLElement, to: number) => void} */
function shift(session, slot, to) {
  const slots = handSlots();
  const from = slots.indexOf(slot);
  if (session.scene.isEscoba || from === to || !slots[to]) return;
  slots.splice(to, 0, ...slots.splice(from, 1));
  const cards = slots.map(({ dataset }) => dataset.card ?? "");
  // A card that passes its twin must stay the one under the finger.
  for (const [index, each] of slots.entries()) each.dataset.key = handKey(cards, index);
  session.rearrange(cards);
}

/**
 * Follows a pointer that went down on a card.
 * @type {(session: Session, slot: HTMLElement, down: PointerEvent, onDrag: () => void) => void}
 */
function follow(session, slot, down, onDrag) {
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
      shift(session, slot, gaps.indexOf(Math.min(...gaps)));
    }
    slot.style.translate = `${home + x - slot.offsetLeft}px ${y}px`;
  });
  on("pointerup", (event) => letGo() && drop(session, slot, event));
  on("pointercancel", () => letGo() && glide(releaseCards));
}

/** @type {(session: Session, event: KeyboardEvent) => void} */
function press(session, event) {
  if (event.key === "Escape") session.act((turn) => turn.pick(null, null));
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
  const place = handSlots().indexOf(focused);
  const active = controls();
  if (event.shiftKey && place >= 0) shift(session, focused, place + step);
  else active.at((active.indexOf(focused) + step) % active.length)?.focus();
}

/** @param {Session} session is listened for until it ends */
export function listen(session) {
  const options = { signal: session.signal };
  // Letting go of a dragged card also clicks it.
  let hasDragged = false;
  /** @param {PointerEvent} event */
  const onDown = (event) => {
    hasDragged = false;
    const slot = slotAround(event.target);
    const canMove = slot?.matches('[data-key^="hand-"], .stack > [aria-disabled="false"]');
    if (!slot || !canMove || !event.isPrimary || event.button !== 0) return;
    follow(session, slot, event, () => {
      hasDragged = true;
    });
  };
  /** @param {MouseEvent} event a key's click has no `detail` */
  const onClick = (event) => (hasDragged && event.detail > 0) || tap(session, event.target);
  for (const id of ["hand", "centre"]) {
    byId(id).addEventListener("pointerdown", onDown, options);
    byId(id).addEventListener("click", onClick, options);
  }
  const onKey = (/** @type {KeyboardEvent} */ event) =>
    document.querySelector("dialog") || press(session, event);
  addEventListener("keydown", onKey, options);
}
