// Draws the board: a scene, and during a person's turn the cards and buttons that can be pressed.

/** @import { Child } from "../common/dom.js" */
/** @import { Scene, View } from "./scene.js" */
/** @import { Seats } from "./seats.js" */
/** @import { Attempt, Turn } from "./turn.js" */

import { back, cardName, chip, face, sentence, sum } from "../common/cards.js";
import { button, byId, classes, fill, html, unseen, update } from "../common/dom.js";
import { GOALS, gameTitle, rulesTitle, variantOf } from "../common/rules.js";
import { label, say, term } from "../common/text.js";
import { fact, plate } from "./plates.js";
import { gameOf, remove } from "./scene.js";

const MOST_TABLE_ROWS = 4;
const MOST_LOG_LINES = 4;

/** @type {Turn | null} The turn that was drawn last. */
let lastTurn = null;

/** @param {string} key */
export const slotOf = (key) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${key}"]`));

/** @type {(cards: readonly unknown[], index: number) => string} A second copy gets a tick: 7o'. */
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
 * A place for a card. The element is reused while it shows the same card, so that it can glide.
 * @param {string} key
 * @param {string} card
 * @param {{ isActive?: unknown, isPressed?: boolean, marks?: unknown[], badge?: Child, name?: string }} state
 */
function slot(key, card, { isActive, isPressed, marks = [], badge, name }) {
  let node = slotOf(key);
  if (node?.dataset.card !== card) {
    node = html("button", { type: "button", "data-key": key, "data-card": card }, picture(card));
  }
  node.querySelector(".badge")?.remove();
  if (badge) node.append(html("span", { class: "badge" }, badge));
  return update(node, {
    class: classes("slot", node.matches(".dragged") && "dragged", ...marks),
    "aria-label": name,
    "aria-pressed": isPressed,
    "aria-disabled": !isActive,
  });
}

/** @type {(scene: Scene, turn: Turn | null) => HTMLElement[]} */
function hand(scene, turn) {
  if (scene.isHidden) {
    return scene.hand.map((_, index) =>
      slot(`hidden-${index}`, "back", { name: label("face-down") }),
    );
  }
  const groups = scene.sorted?.groups ?? [];
  const unplaced = groups.map((group) => [...group.cards]);
  const places = scene.hand.map((card) => unplaced.findIndex((cards) => remove(cards, card)));
  return scene.hand.map((card, index) => {
    const key = handKey(scene.hand, index);
    const kind = groups[places[index]]?.kind ?? "loose";
    const group =
      kind !== "loose" && (kind === "half_made" ? label("half-made") : term("meld", kind));
    const isFresh = card === scene.fresh && scene.hand.lastIndexOf(card) === index;
    const badge = turn?.find("close", card) ? label("can-close") : isFresh && label("fresh");
    return slot(key, card, {
      isActive: turn?.canPick(card),
      isPressed: turn?.key === key,
      marks: [
        group && `grouped ${kind}`,
        places[index] !== places[index + 1] && "group-end",
        turn?.isLit(card) && "lit",
      ],
      badge,
      name: [cardName(card), group, badge].filter(Boolean).join(", "),
    });
  });
}

/** @type {(scene: Scene, turn: Turn | null) => Child} */
function escobaTable(scene, turn) {
  const cards = scene.table.map((card) =>
    slot(`table-${card}`, card, {
      isActive: turn && card !== turn.missed,
      isPressed: turn?.table.includes(card) || scene.marked.includes(card),
      marks: [turn?.isLit(card) && "lit"],
    }),
  );
  const stock = html("span", { id: "stock", class: "corner" }, fact(label("stock"), scene.stock));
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
    name: label("stock"),
  });
  const discard = slot("take", top ?? "gap", {
    isActive: turn?.find("take") || turn?.key,
    marks: [(isLit("take") || turn?.key) && "lit"],
    name: top ? `${label("discards")}: ${cardName(top)}` : label("discards"),
  });
  return [
    stack("stock", scene.stock > 1 ? "back" : "", stock, fact(label("stock"), scene.stock)),
    stack(
      "discards",
      scene.discards.at(-2) ?? "",
      discard,
      fact(label("discards"), scene.discards.length),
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
 * The largest width, in CSS, at which this many cards fit the table in one to four rows.
 * @param {number} count
 */
function fittingWidth(count) {
  const widths = Array.from({ length: MOST_TABLE_ROWS }, (_, index) => {
    const [rows, columns] = [index + 1, Math.ceil(Math.max(count, 1) / (index + 1))];
    return `min(100cqw / ${columns} - 6px, (100cqh / ${rows} - 6px) / 1.54)`;
  });
  return `max(${widths})`;
}

/** @type {(move: Attempt, turn: Turn) => HTMLElement} */
function moveButton(move, turn) {
  const { kind, card, captured = [] } = move;
  const isCapture = captured.length > 0;
  const cards = card && (isCapture ? sum([card, ...captured], !turn.isMental) : chip(card, true));
  // With a choice of captures there is room only for their sums.
  const isBare = isCapture && turn.offered.filter((other) => other.captured?.length).length > 1;
  const verb = `${label(`move-${kind}`)} `;
  const words = [isBare ? unseen(verb) : verb, (isCapture || move === turn.suggestion) && cards];
  return button(words, () => turn.play(move), {
    class: classes((isCapture || kind === "close" || move === turn.suggestion) && "primary"),
    "data-key": `move-${move.move ?? kind}`,
  });
}

/** @type {(id: string, words: Child) => void} A screen reader repeats a line that is redrawn. */
function announce(id, words) {
  const line = html("span", {}, words);
  if (line.textContent !== byId(id).textContent) fill(byId(id), line.textContent && line);
}

/** @type {(scene: Scene, seats: Seats, turn: Turn | null, waiting: string) => void} */
export function drawBoard(scene, seats, turn, waiting) {
  const focused = document.activeElement?.getAttribute("data-key");
  // Play goes anticlockwise, so the next seat is on the right.
  const rivals = [...seats.all.slice(scene.seat + 1), ...seats.all.slice(0, scene.seat)].reverse();
  const plates = rivals.map((seat) => plate(scene, seats, seat));
  fill(update(byId("rivals"), { "data-count": rivals.length }), plates);
  fill(byId("own"), plate(scene, seats, scene.seat));
  byId("table").style.setProperty("--fit", fittingWidth(scene.table.length));
  fill(byId("table"), (scene.isEscoba ? escobaTable : chinchonTable)(scene, turn));
  fill(byId("hand"), hand(scene, turn));
  announce("tip", sentence(turn?.tip));
  update(byId("prompt"), { class: classes(turn?.note && "note") });
  announce("prompt", turn ? turn.prompt : waiting);
  fill(
    byId("actions"),
    turn?.offered.map((move) => moveButton(move, turn)),
  );
  for (const id of ["undo", "hint", "solve"]) update(byId(id), { "aria-disabled": !turn });
  byId("board").dataset.waitsFor = turn ? "person" : "engine";
  fitLog();
  // Someone who plays by keyboard always has the focus on something that can be pressed.
  const hasFocus = document.activeElement?.matches('#board :not([aria-disabled="true"]), dialog *');
  const isNewTurn = Boolean(turn) && turn !== lastTurn;
  const isReordering = !isNewTurn && focused?.startsWith("hand-") && slotOf(focused);
  lastTurn = turn;
  if (turn && !hasFocus && !isReordering && document.body.matches(".keyboard")) {
    (controls().find((node) => node.dataset.key === focused) ?? controls()[0])?.focus();
  }
}

/** @param {View} view gives the game's name, the round and the rules for the top of the board */
export async function drawHeading(view) {
  const game = gameOf(view);
  /** @type {Record<string, any>} */
  const rules = view.rules;
  const { round: n } = view;
  const progress = await (rules.rounds
    ? say(n > rules.rounds ? "tie-break" : "round-of", { n, last: rules.rounds })
    : say("round-to", { n, goal: rules[GOALS[game].option] }));
  const kind = rules.desescoba ? label("lowest") : rulesTitle(game, rules);
  document.documentElement.dataset.game = variantOf(game, rules);
  fill(byId("title"), gameTitle(game, rules));
  fill(byId("subtitle"), progress, html("span", { class: "roomy" }, ` · ${kind}`));
}

/** What can be pressed to make a move, and then the buttons at the foot of the board. */
export const controls = () =>
  ["#hand", "#table", "#actions", "#board > footer"]
    .flatMap((part) => [...document.querySelectorAll(`${part} button`)])
    .map((node) => /** @type {HTMLButtonElement} */ (node))
    .filter((node) => !node.hidden && node.getAttribute("aria-disabled") !== "true");

/** @param {Child} words are added to the story of the latest moves */
export function log(words) {
  const oldest = [...byId("log").children].slice(0, 1 - MOST_LOG_LINES);
  for (const line of oldest) line.remove();
  byId("log").append(html("li", {}, words));
  fitLog();
}

export const clearLog = () => fill(byId("log"));

/** Hides the older lines for which there is no room. A screen reader still has them. */
export function fitLog() {
  const lines = [...byId("log").children];
  for (const line of lines) line.classList.remove("unseen");
  const { top } = byId("log").getBoundingClientRect();
  const cut = lines.filter((line) => line.getBoundingClientRect().top < top - 1);
  for (const line of cut) line.classList.add("unseen");
}
