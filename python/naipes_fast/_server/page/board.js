// Draws a view, and turns clicks into one of the legal moves that came with it.
// Nothing here knows a rule: a card can be pressed if some move's fields mention it.

import { back, cardButton, cardName, face } from "./cards.js";
import { byId, fill, html } from "./dom.js";
import { describeMove } from "./story.js";
import { text } from "./words.js";

const MOST_CAPTURES_OFFERED = 4;

const fact = (name, value) => html("span", { class: "fact" }, `${name} `, html("b", {}, value));
const group = (kind, label, ...children) =>
  html("div", { class: kind, role: "group", "aria-label": label }, children);
const stack = (key, label, picture, caption, options) =>
  html("div", { class: "stack" }, cardButton(key, picture, { label, ...options }), caption);

/** `state` is a reply of start, play or show; `play` and `hint` are what the buttons do. */
export function drawBoard(state, { arrangement, play, hint }) {
  const { view, moves } = state;
  const picked = { key: null, card: view.missed, table: [] };
  let suggestion = null;

  const fitsPicks = (move) =>
    (move.card === null || move.card === picked.card) &&
    picked.table.every((card) => move.captured.includes(card));

  function pickFromHand(key, card) {
    const isUndone = picked.key === key;
    Object.assign(picked, { key: isUndone ? null : key, card: isUndone ? null : card, table: [] });
    draw();
  }

  function pickFromTable(card) {
    const others = picked.table.filter((other) => other !== card);
    picked.table = picked.table.includes(card) ? others : [...others, card];
    const isWhole = (move) => fitsPicks(move) && move.captured.length === picked.table.length;
    const whole = picked.table.length > 0 && moves.find(isWhole);
    if (whole) play(whole);
    else draw();
  }

  function handCard(card, index, marks = []) {
    const key = `hand-${index}`;
    const own = moves.filter((move) => move.card === card);
    const canClose = own.some((move) => move.kind === "close");
    const isNew = view.turn === view.seat && card === (view.drawn ?? view.taken);
    return cardButton(key, face(card), {
      onclick: own.length > 0 && (() => pickFromHand(key, card)),
      pressed: picked.key === key,
      marks: [...marks, suggestion?.card === card && "lit"],
      badge: canClose ? text.canClose : isNew && text.fresh,
    });
  }

  function tableCard(card) {
    const isWanted = moves.some((move) => fitsPicks(move) && move.captured.includes(card));
    return cardButton(`table-${card}`, face(card), {
      onclick: isWanted && (() => pickFromTable(card)),
      pressed: picked.table.includes(card) || card === view.missed,
      marks: [isWanted && "lit"],
    });
  }

  function escoba() {
    const facts = (side) => [
      fact(text.pile, view.piles[side].length),
      fact(text.escobas, view.escobas[side]),
    ];
    return {
      rivalFacts: [facts(1), fact(text.stock, view.stock_size)],
      centre: group("table", text.table, view.table.map(tableCard)),
      hand: view.hand.map((card, index) => handCard(card, index)),
      ownFacts: facts(0),
    };
  }

  function chinchon() {
    const pressing = (kind) => {
      const move = moves.find((move) => move.kind === kind);
      return { onclick: move && (() => play(move)), marks: [move && "lit"] };
    };
    const top = view.discards.at(-1);
    const topLabel = top ? `${text.discards}: ${cardName(top)}` : text.discards;
    const topPicture = top ? face(top) : html("span", { class: "card gap" });
    const melded = arrangement.melds.flatMap((meld) =>
      meld.map((card, index) => [card, ["melded", index === meld.length - 1 && "last"]]),
    );
    const cards = [...melded, ...arrangement.loose.map((card) => [card, []])];
    return {
      centre: group(
        "table",
        text.table,
        stack("stock", text.stock, back(), fact(text.stock, view.stock_size), pressing("draw")),
        stack("top", topLabel, topPicture, fact(text.discards, view.discards.length), pressing("take")),
      ),
      hand: cards.map(([card, marks], index) => handCard(card, index, marks)),
      ownFacts: fact(text.loose, arrangement.points),
    };
  }

  function actions() {
    const fitting = moves.filter(fitsPicks);
    const captures = fitting.filter((move) => move.captured?.length > 0);
    const offered = [
      ...captures.slice(0, MOST_CAPTURES_OFFERED),
      ...fitting.filter((move) => !captures.includes(move)),
    ].filter((move) => move.move !== suggestion?.move);
    const button = (move, ...prefix) => {
      const isBold = move.captured?.length > 0 || move.kind === "close" || move === suggestion;
      const attributes = { class: isBold ? "primary" : "", "data-key": `move-${move.move}` };
      return html("button", { ...attributes, onclick: () => play(move) }, prefix, describeMove(move));
    };
    const askHint = async () => {
      suggestion = await hint();
      if (suggestion) draw(`move-${suggestion.move}`);
    };
    const hintButton = { class: "quiet", "data-key": "hint", onclick: askHint };
    return [
      offered.map((move) => button(move)),
      suggestion
        ? button(suggestion, `${text.suggested} `)
        : moves.length > 0 && html("button", hintButton, text.hint),
    ];
  }

  function prompt() {
    if (state.over) return text.wins[state.winner];
    if (moves.length === 0) return text.waiting;
    const canCapture = moves.some((move) => fitsPicks(move) && move.captured?.length > 0);
    return text.prompts[picked.key && canCapture ? "picked" : view.phase];
  }

  function draw(focusKey = document.activeElement.dataset.key) {
    const { rivalFacts, centre, hand, ownFacts } = { escoba, chinchon }[state.game]();
    const backs = Array.from({ length: view.hand_sizes[1] }, () => html("span", { class: "slot" }, back()));
    fill("rival", html("p", {}, rivalFacts), html("div", { class: "hand" }, backs));
    fill("centre", centre);
    fill("own", group("hand", text.hand, hand), html("p", {}, ownFacts));
    fill("prompt", prompt());
    fill("actions", actions());
    const enabled = controls();
    const kept = enabled.find((control) => control.dataset.key === focusKey);
    (kept ?? enabled[0])?.focus({ preventScroll: true });
  }

  draw(null);
}

const controls = () => [...byId("board").querySelectorAll("button:enabled")];

/** The arrow keys go round whatever can be pressed, as Tab does. */
export function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || event.altKey || event.metaKey || byId("board").hidden || byId("result").open) return;
  const enabled = controls();
  enabled.at((enabled.indexOf(document.activeElement) + step) % enabled.length)?.focus();
  event.preventDefault();
}
