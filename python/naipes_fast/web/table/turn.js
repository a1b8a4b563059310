// Turns a person's taps into a move. It knows no rule: it compares the cards that are picked with
// the legal moves that the engine listed, and sends anything else to the engine to be refused.

/** @import { Move } from "naipes-fast" */
/** @import { Child } from "../common/dom.js" */
/** @import { View } from "./scene.js" */

import { sentence, sum } from "../common/cards.js";
import { label } from "../common/text.js";

/** @typedef {Pick<Move, "kind" | "card" | "captured"> & { move?: string }} Attempt a move, legal or not */

/** If the captures have more cards than this between them, they get no buttons. */
const MOST_CARDS_OFFERED = 5;

/** @param {Attempt} move */
const captures = (move) => Boolean(move.captured?.length);

export class Turn {
  /** @type {string | null} The slot of the hand that is picked. */
  key = null;
  /** @type {string[]} The table cards that are picked. */
  table = [];
  /** @type {Move | null} The move that a hint or the lesson points at. */
  suggestion = null;
  /** Shown in place of the prompt until the next tap: a hint's reason, or why a move was refused. */
  note = "";
  /** Shown for the whole turn: a step of the lesson, or a puzzle's question. */
  tip = "";
  /** @type {(move: Attempt | null) => void} Ends the turn, with a move or with none. */
  play = () => {};

  /**
   * @param {View} view
   * @param {readonly Move[]} moves
   * @param {boolean} [isMental] whether the player must find the captures with no help
   */
  constructor(view, moves, isMental = false) {
    this.view = view;
    this.moves = moves;
    // Whoever gives a capture to a rival is choosing among them, so they are always shown.
    this.isMental = isMental && view.phase !== "give";
    /** The card that a rival laid although it could capture. It is picked for the whole turn. */
    this.missed = "missed" in view ? view.missed : null;
    /** The card that is to be played. */
    this.card = this.missed;
  }

  /** The legal moves that use every card picked so far. In mental sums none is given away. */
  get fitting() {
    if (this.isMental || (!this.card && this.table.length === 0)) return [];
    return this.moves.filter(
      (move) =>
        (!this.card || move.card === this.card) &&
        this.table.every((card) => move.captured?.includes(card)),
    );
  }

  /** @returns {Attempt} the cards that are picked, as a move */
  get #picked() {
    const { view, card, table } = this;
    if (view.phase === "claim" || view.phase === "give") {
      return { kind: view.phase, card, captured: table };
    }
    return { kind: table.length > 0 ? "capture" : "lay", card, captured: table };
  }

  /** @param {string} card of the hand */
  canPick = (card) => !this.missed && (this.isMental || this.moves.some((m) => m.card === card));

  /** @param {string} card of the hand or the table; whether it is one to tap next */
  isLit(card) {
    const moves = this.suggestion ? [this.suggestion] : this.fitting;
    const isPicked = card === this.card || this.table.includes(card);
    return !isPicked && moves.some((move) => move.card === card || move.captured?.includes(card));
  }

  /** @type {(kind: Move["kind"], card?: string) => Move | undefined} */
  find = (kind, card) =>
    this.moves.find((move) => move.kind === kind && (!card || move.card === card));

  clear() {
    this.#pick({ key: null, card: this.missed, table: [] });
  }

  /** @param {Partial<Pick<Turn, "key" | "card" | "table">>} picks */
  #pick(picks) {
    Object.assign(this, picks, { suggestion: null, note: "" });
    // A capture is played as soon as its last card is picked, in whichever order.
    const whole = this.fitting.find((move) => move.captured?.length === this.table.length);
    if (this.card && whole && captures(whole)) this.play(whole);
    return Boolean(this.card && whole && captures(whole));
  }

  /** @type {(key: string, card: string) => void} */
  tapHand(key, card) {
    if (this.key === key) this.#playPicked();
    else if (this.canPick(card)) this.#pick({ key, card });
    // The engine will refuse it, and say why.
    else if (this.view.phase === "discard") this.play({ kind: "discard", card });
  }

  /** @param {string} card */
  tapTable(card) {
    if (card === this.missed) return;
    const others = this.table.filter((other) => other !== card);
    this.#pick({ table: this.table.includes(card) ? others : [...others, card] });
  }

  /** @param {"draw" | "take"} kind */
  tapPile(kind) {
    const move = this.find(kind);
    if (move) this.play(move);
    else if (kind === "take") this.#playPicked();
  }

  /** A tap between the table's cards. It may have just missed one, so it plays only a sole move. */
  tapFelt() {
    if (this.fitting.length === 1) this.#playPicked();
  }

  /**
   * A card of the hand is dropped on the table.
   * @param {string} key
   * @param {string} card
   * @param {string} [onto] the table card beneath it
   */
  drop(key, card, onto) {
    if (!this.canPick(card)) return this.tapHand(key, card);
    /** @param {Move} move */
    const takesIt = (move) => move.card === card && move.captured?.includes(onto ?? "");
    const isAimed = onto && (this.isMental || this.moves.some(takesIt));
    const table = isAimed ? [...new Set([...this.table, onto])] : this.table;
    // In mental sums, the card beneath may be only the first of the capture.
    if (!this.#pick({ key, card, table }) && !(this.isMental && onto)) this.#playPicked();
  }

  /** Plays the picked card, unless it has several moves that the player may mean. */
  #playPicked() {
    if (!this.key) return;
    const { fitting } = this;
    const meant = fitting.some(captures) ? fitting.filter(captures) : fitting;
    if (meant.length <= 1) this.play(meant[0] ?? this.#picked);
  }

  /** @returns {Attempt[]} the moves that get a button */
  get offered() {
    if (this.suggestion) return [this.suggestion];
    const passing = this.moves.filter((move) => move.kind === "pass");
    if (!this.card) return [];
    if (this.isMental) {
      return this.missed && this.table.length === 0 ? passing : [this.#picked, ...passing];
    }
    const { fitting } = this;
    const hasRoom = fitting.flatMap((move) => move.captured ?? []).length <= MOST_CARDS_OFFERED;
    return [...fitting.filter((move) => hasRoom || !captures(move)), ...passing];
  }

  /** @returns {Child} what the player is to do next */
  get prompt() {
    if (this.note) return sentence(this.note);
    if (this.suggestion) return "";
    const picked = this.card ? [this.card, ...this.table] : this.table;
    if (this.table.length > 0 && !(this.isMental && this.card)) {
      const isWrong = !this.isMental && this.fitting.length === 0;
      const next = isWrong ? "no-sum" : this.card ? "more" : "own-card";
      return [sum(picked, !this.isMental && picked.length > 1), " ", label(`prompt-${next}`)];
    }
    if (this.isMental && this.card) return label("prompt-mental");
    if (!this.key) return label(`prompt-${this.view.phase}`);
    if (this.fitting.some(captures)) return label("prompt-capture");
    return label(this.fitting.length > 1 ? "prompt-close" : "prompt-again");
  }
}
