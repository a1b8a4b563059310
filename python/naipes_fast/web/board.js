// Draws a scene, and what a turn allows in it.

/** @import { Move } from "naipes-fast" */
/** @import { Child } from "./dom.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Seats } from "./seats.js" */
/** @import { Turn } from "./turn.js" */

import { back, chip, face, icon, sentence } from "./cards.js";
import { byId, classes, fill, html, update } from "./dom.js";
import { remove } from "./scene.js";
import { term, text } from "./words.js";

const MOST_TABLE_ROWS = 4;
const MOST_LOG_LINES = 4;

/** @param {string} key */
export const slotOf = (key) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${key}"]`));

/** @type {(cards: readonly unknown[], index: number) => string} Twins are told apart by order. */
export function handKey(cards, index) {
  const twins = cards.slice(0, index).filter((card) => card === cards[index]);
  return `hand-${cards[index]}${"'".repeat(twins.length)}`;
}

/** @param {string} card or "back", or "gap" */
function picture(card) {
  if (card === "gap") return html("span", { class: "card gap" });
  return card === "back" ? back() : face(card);
}

/**
 * A place for a card. It is the same element while it shows the same card, so that it can glide.
 * @param {string} key
 * @param {string} card
 * @param {{ isActive?: unknown, isPressed?: boolean, marks?: unknown[], badge?: Child, label?: string }} state
 */
function slot(key, card, { isActive, isPressed, marks = [], badge, label }) {
  let node = slotOf(key);
  if (node?.dataset.card !== card) {
    node = html("button", { type: "button", "data-key": key, "data-card": card }, picture(card));
  }
  node.querySelector(".badge")?.remove();
  if (badge) node.append(html("span", { class: "badge" }, badge));
  return update(node, {
    class: classes("slot", node.matches(".dragged") && "dragged", ...marks),
    "aria-label": label,
    "aria-pressed": isPressed,
    "aria-disabled": !isActive,
    tabindex: isActive ? 0 : -1,
  });
}

/** @type {(scene: Scene, turn: Turn | null) => HTMLElement[]} */
function hand(scene, turn) {
  if (scene.isHidden) return scene.hand.map((_, index) => slot(`hidden-${index}`, "back", {}));
  const melds = (scene.arrangement?.melds ?? []).map((meld) => [...meld]);
  return scene.hand.map((card, index) => {
    const key = handKey(scene.hand, index);
    const meld = melds.findIndex((cards) => remove(cards, card));
    const isFresh = card === scene.fresh && scene.hand.lastIndexOf(card) === index;
    return slot(key, card, {
      isActive: turn?.canPick(card),
      isPressed: turn?.key === key,
      marks: [meld >= 0 && `meld meld-${meld}`, turn?.suggestion?.card === card && "lit"],
      badge: turn?.find("close", card) ? text.canClose : isFresh && text.fresh,
    });
  });
}

/** @type {(name: string, value: Child) => HTMLElement} */
const fact = (name, value) => html("span", { class: "fact" }, `${name} `, html("b", {}, value));

/** @type {(scene: Scene, turn: Turn | null) => Child} */
function escobaTable(scene, turn) {
  const cards = scene.table.map((card) => {
    const isWanted = turn?.suggestion?.captured?.includes(card) ?? turn?.canCapture(card);
    return slot(`table-${card}`, card, {
      isActive: turn?.canCapture(card),
      isPressed: turn?.table.includes(card) || scene.marked.includes(card),
      marks: [isWanted && "lit"],
    });
  });
  const stock = html("span", { id: "stock", class: "corner" }, fact(text.stock, scene.stock));
  return [cards, stock];
}

/** @type {(scene: Scene, turn: Turn | null) => Child} */
function chinchonTable(scene, turn) {
  const top = scene.discards.at(-1);
  /** @param {"draw" | "take"} kind */
  const isLit = (kind) => (turn?.suggestion ? turn.suggestion.kind === kind : turn?.find(kind));
  const stock = slot("draw", scene.stock > 0 ? "back" : "gap", {
    isActive: turn?.find("draw"),
    marks: [isLit("draw") && "lit"],
    label: text.stock,
  });
  const discard = slot("take", top ?? "gap", {
    isActive: turn?.find("take") || turn?.key,
    marks: [(isLit("take") || turn?.key) && "lit"],
    label: top ? `${text.discards}: ${term("card", top)}` : text.discards,
  });
  return [
    stack("stock", scene.stock > 1 ? "back" : "", stock, fact(text.stock, scene.stock)),
    stack(
      "discards",
      scene.discards.at(-2) ?? "",
      discard,
      fact(text.discards, scene.discards.length),
    ),
  ];
}

/** @type {(id: string, second: string, ...children: Child[]) => HTMLElement} */
function stack(id, second, ...children) {
  const node = byId(id) ?? html("div", { id, class: "stack" });
  const looks = { class: "beneath", "data-card": second, "aria-hidden": true };
  const beneath =
    node.querySelector(`.beneath[data-card="${second}"]`) ??
    html("span", looks, second && picture(second));
  return fill(node, beneath, children);
}

/**
 * The largest card of which `count` fit the table, in whichever number of rows suits them.
 * @param {number} count
 */
function fittingWidth(count) {
  const widths = Array.from({ length: MOST_TABLE_ROWS }, (_, index) => {
    const [rows, columns] = [index + 1, Math.ceil(Math.max(count, 1) / (index + 1))];
    return `min(100cqw / ${columns} - 6px, (100cqh / ${rows} - 6px) / 1.54)`;
  });
  return `max(${widths})`;
}

/** @type {(scene: Scene, seats: Seats, seat: number) => HTMLElement} */
function plate(scene, seats, seat) {
  const side = seats.side(seat);
  const isOwn = seat === scene.seat;
  /** @type {(label: string, kind: string, ...children: Child[]) => HTMLElement} */
  const count = (label, kind, ...children) =>
    html("span", { class: kind, title: label, role: "group", "aria-label": label }, children);
  const backs = Array.from({ length: scene.handSizes[seat] }, () => html("i"));
  const loose = isOwn && !scene.isHidden && scene.hand.length > 0 && scene.arrangement;
  const facts = [
    !isOwn && count(`${text.held}: ${backs.length}`, "backs", backs),
    scene.isEscoba && [
      count(text.pile, "pile", icon("pile"), scene.piles[side].length),
      scene.escobas[side] > 0 &&
        count(term("category", "escobas"), "escobas", icon("broom"), scene.escobas[side]),
      scene.piles[side].includes("7o") && chip("7o"),
    ],
    loose && fact(text.loose, loose.points),
    scene.out[seat] && text.out,
  ];
  const team = seats.sides < seats.all.length && `team team-${side}`;
  const marks = classes("plate", team, scene.turn === seat && "moving", scene.out[seat] && "out");
  return html(
    "div",
    { id: `seat-${seat}`, class: marks },
    html("span", { class: "name" }, seats.name(seat)),
    html("b", { class: "score" }, scene.scores[side]),
    html("span", { class: "facts" }, facts),
  );
}

/** @type {(move: Move, turn: Turn) => HTMLElement} */
function button(move, turn) {
  const cards = move.captured?.length ? move.captured : [];
  const isBold = cards.length > 0 || move.kind === "close" || move === turn.suggestion;
  const attributes = {
    type: "button",
    class: classes(isBold && "primary"),
    "data-key": `move-${move.move}`,
    onclick: () => turn.play(move.move),
  };
  const shown = move === turn.suggestion && move.card ? [move.card, ...cards] : cards;
  // Several captures have room only for their cards.
  const isBare = cards.length > 0 && turn.offered.length > 2;
  const verb = html("span", { class: classes(isBare && "unseen") }, text.buttons[move.kind], " ");
  return html("button", attributes, verb, shown.map(chip));
}

/** @type {(scene: Scene, seats: Seats, turn: Turn | null) => void} */
export function drawBoard(scene, seats, turn) {
  const focused = document.activeElement?.getAttribute("data-key");
  // Play goes anticlockwise, so the next seat is on the right.
  const rivals = [...seats.all.slice(scene.seat + 1), ...seats.all.slice(0, scene.seat)].reverse();
  const plates = rivals.map((seat) => plate(scene, seats, seat));
  fill(update(byId("rivals"), { "data-count": rivals.length }), plates);
  fill(byId("own"), plate(scene, seats, scene.seat));
  byId("table").style.setProperty("--fit", fittingWidth(scene.table.length));
  fill(byId("table"), (scene.isEscoba ? escobaTable : chinchonTable)(scene, turn));
  fill(byId("hand"), hand(scene, turn));
  const isRivals = scene.turn !== null && scene.turn !== scene.seat;
  const waiting = isRivals ? text.waiting(seats.name(scene.turn ?? 0)) : "";
  update(byId("prompt"), { class: classes(turn?.note && "note") });
  fill(byId("prompt"), sentence(turn?.prompt ?? waiting));
  fill(
    byId("actions"),
    turn?.offered.map((move) => button(move, turn)),
  );
  for (const id of ["undo", "hint"]) update(byId(id), { "aria-disabled": !turn });
  byId("board").dataset.waitsFor = turn ? "person" : "engine";
  fitLog();
  const hasFocus = document.activeElement?.matches('#board :not([aria-disabled="true"]), dialog *');
  if (turn && !hasFocus && document.body.matches(".keyboard")) {
    (controls().find((node) => node.dataset.key === focused) ?? controls()[0])?.focus();
  }
}

/** Whatever can be pressed to make a move, and then the other buttons below. */
export const controls = () =>
  ["hand", "table", "actions"]
    .flatMap((id) => [...byId(id).querySelectorAll("button")])
    .concat(/** @type {HTMLButtonElement[]} */ ([byId("undo"), byId("hint")]))
    .filter((node) => node.getAttribute("aria-disabled") !== "true");

/** @param {string | null | undefined} words */
export function log(words) {
  const oldest = [...byId("log").children].slice(0, 1 - MOST_LOG_LINES);
  for (const line of oldest) line.remove();
  byId("log").append(html("li", {}, sentence(words)));
  fitLog();
}

/** Hides the older lines for which there is no room. A screen reader still has them. */
export function fitLog() {
  const lines = [...byId("log").children];
  for (const line of lines) line.classList.remove("unseen");
  const { top } = byId("log").getBoundingClientRect();
  const cut = lines.filter((line) => line.getBoundingClientRect().top < top - 1);
  for (const line of cut) line.classList.add("unseen");
}
