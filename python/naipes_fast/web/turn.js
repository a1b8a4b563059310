// Turns taps and drops into one of the legal moves that came with a view. Nothing here knows a
// rule: a card can be picked if some move's fields name it.

/** @import { MatchReply, Move, RatedMove } from "naipes-fast" */

import { text } from "./words.js";

/** Captures with more table cards than this among them get no buttons, but are picked by hand. */
const MOST_CARDS_OFFERED = 6;

/** @param {Move} move */
const captures = (move) => Boolean(move.captured?.length);

export class Turn {
  /** @type {string | null} The slot of the hand that is picked. */
  key = null;
  /** @type {string[]} The table cards picked. */
  table = [];
  /** @type {RatedMove | null} */
  suggestion = null;
  /** The engine's sentence, or a label, to show in place of the prompt. */
  note = "";

  /**
   * @param {MatchReply} state
   * @param {(move: string) => void} play
   */
  constructor({ view, moves }, play) {
    this.moves = moves;
    this.play = play;
    this.phase = view?.phase;
    this.missed = view && "missed" in view ? view.missed : null;
    this.card = this.missed;
  }

  /** The moves of the picked card that take every picked table card. */
  get fitting() {
    return this.moves.filter(
      (move) =>
        this.card !== null &&
        move.card === this.card &&
        this.table.every((card) => move.captured?.includes(card)),
    );
  }

  /** @param {string} card */
  canPick = (card) => !this.missed && this.moves.some((move) => move.card === card);

  /** @param {string} card */
  canCapture = (card) => this.fitting.some((move) => move.captured?.includes(card));

  /** @type {(kind: Move["kind"], card?: string) => Move | undefined} */
  find = (kind, card) =>
    this.moves.find((move) => move.kind === kind && (!card || move.card === card));

  /** @type {(key: string | null, card: string | null) => void} */
  pick(key, card) {
    if (this.missed) return;
    Object.assign(this, { key, card, table: [], suggestion: null, note: "" });
  }

  /** @type {(key: string, card: string) => void} */
  tapHand(key, card) {
    if (this.key === key) this.playPicked();
    else if (this.canPick(card)) this.pick(key, card);
    // The engine will refuse it, and say why.
    else if (this.phase === "discard") this.play(`discard ${card}`);
  }

  /** @param {string} card */
  tapTable(card) {
    if (!this.canCapture(card)) return;
    const others = this.table.filter((other) => other !== card);
    this.table = this.table.includes(card) ? others : [...others, card];
    const whole = this.fitting.find((move) => move.captured?.length === this.table.length);
    if (whole && captures(whole)) this.play(whole.move);
  }

  /** @param {"draw" | "take"} kind */
  tapPile(kind) {
    const move = this.find(kind);
    if (move) this.play(move.move);
    else if (kind === "take") this.playPicked();
  }

  /**
   * A card of the hand is let go over the table.
   * @param {string} key
   * @param {string} card
   * @param {string} [onto] the table card beneath it
   */
  drop(key, card, onto) {
    this.pick(null, null);
    this.tapHand(key, card);
    if (onto && this.canCapture(onto)) this.table = [onto];
    this.playPicked();
  }

  /** Plays the picked card if there is no doubt how: its one capture, or else its one move. */
  playPicked() {
    const { fitting } = this;
    const meant = fitting.some(captures) ? fitting.filter(captures) : fitting;
    if (this.key && meant.length === 1) this.play(meant[0].move);
  }

  /** The moves that get a button. */
  get offered() {
    if (this.suggestion) return [this.suggestion];
    const { fitting } = this;
    const hasRoom = fitting.flatMap((move) => move.captured ?? []).length <= MOST_CARDS_OFFERED;
    const passing = this.moves.filter((move) => move.kind === "pass");
    return [...fitting.filter((move) => hasRoom || !captures(move)), ...passing];
  }

  get prompt() {
    if (this.note || !this.phase || this.phase === "over") return this.note;
    if (!this.key) return text.prompts[this.phase];
    if (this.fitting.some(captures)) return text.prompts.capture;
    return text.prompts[this.fitting.length > 1 ? "close" : "again"];
  }
}
