// A match on the screen. The engine referees: the record goes out with a move, and comes back
// with the events, the new view and its legal moves.

/** @import { MatchReply, RoundEnded } from "naipes-fast" */
/** @import { SavedMatch } from "./saved.js" */
/** @import { Scene, View } from "./scene.js" */

import { call, Refusal } from "./api.js";
import { drawBoard, log } from "./board.js";
import { sentence } from "./cards.js";
import { byId, fill, html } from "./dom.js";
import { releaseCards } from "./gestures.js";
import { glide, pause } from "./motion.js";
import { beforeDeal, playOut } from "./playback.js";
import { describeResult } from "./result.js";
import { describeReview } from "./review.js";
import { saveMatch } from "./saved.js";
import { keepOrder, sceneOf } from "./scene.js";
import { Seats } from "./seats.js";
import { showSheet } from "./sheet.js";
import { Turn } from "./turn.js";
import { text } from "./words.js";

/** A reply is always asked for a seat, and so always has a view. */
const viewOf = (/** @type {MatchReply} */ state) => /** @type {View} */ (state.view);

export class Session {
  /** @type {Turn | null} Set while a person is to move. */
  turn = null;
  /** The person whose cards are at the bottom. */
  seat = 0;
  /** @type {(move: string | null) => void} Ends the person's turn; null takes one back. */
  #answer = () => {};
  #hinting = new AbortController();

  /**
   * @param {SavedMatch} match
   * @param {MatchReply} state
   * @param {AbortSignal} signal ends the session
   * @param {(state: MatchReply) => void} onRound
   */
  constructor(match, state, signal, onRound) {
    const view = viewOf(state);
    this.match = { ...match, orders: { ...match.orders } };
    this.state = state;
    this.signal = signal;
    this.onRound = onRound;
    this.seats = new Seats(view.hand_sizes.length, view.scores.length, match.people ?? []);
    this.scene = sceneOf(view, null);
    /** Whether the hand is face down until its owner has the device. */
    this.isHidden = this.seats.people > 1;
  }

  draw = () => {
    if (this.signal.aborted) return;
    this.scene.isHidden = this.isHidden;
    byId("sort").hidden = this.isHidden || !this.match.orders[this.seat];
    glide(() => drawBoard(this.scene, this.seats, this.turn));
  };

  /** @param {(turn: Turn) => void} action is done if a person is to move */
  act(action) {
    if (!this.turn) return;
    action(this.turn);
    this.draw();
  }

  /**
   * Plays until the match is over and its last sheet is closed.
   * @param {boolean} isNew
   */
  async run(isNew) {
    await this.#present(await call("show", this.#fields, this.signal), isNew);
    while (this.state.turn !== null) {
      if (this.state.turn < this.seats.people) await this.#personsMove(this.state.turn);
      else await this.#botsMove();
    }
  }

  get #fields() {
    return { record: this.state.record, seat: this.seat, names: this.seats.names };
  }

  async #botsMove() {
    const isWatched = this.state.out.slice(0, this.seats.people).includes(false);
    const [state] = await Promise.all([
      call("play", { ...this.#fields, level: this.match.level }, this.signal),
      pause(isWatched && viewOf(this.state).phase !== "discard" ? 0.6 : 0.2, this.signal),
    ]);
    await this.#present(state, true);
  }

  /** @param {number} seat */
  async #personsMove(seat) {
    if (seat !== this.seat || this.isHidden) await this.#handOver(seat);
    let note = "";
    for (;;) {
      const move = await this.#nextChoice(note);
      try {
        const fields = { ...this.#fields, by: seat };
        if (move)
          return await this.#present(await call("play", { ...fields, move }, this.signal), true);
        const state = await call("undo", fields, this.signal);
        fill(byId("log"));
        return await this.#present({ ...state, events: [] }, false);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        note = error.message;
      }
    }
  }

  /**
   * @param {string} note
   * @returns {Promise<string | null>}
   */
  #nextChoice(note) {
    return new Promise((resolve, reject) => {
      const abort = () => {
        this.#hinting.abort();
        reject(this.signal.reason);
      };
      this.signal.addEventListener("abort", abort);
      this.#answer = (move) => {
        this.signal.removeEventListener("abort", abort);
        this.#hinting.abort();
        this.turn = null;
        this.draw();
        resolve(move);
      };
      this.turn = Object.assign(new Turn(this.state, this.#answer), { note });
      if (note) glide(releaseCards);
      this.draw();
    });
  }

  undo() {
    if (this.turn) this.#answer(null);
  }

  async hint() {
    const { turn, state } = this;
    if (!turn || turn.note === text.thinking) return;
    this.#hinting = new AbortController();
    turn.pick(null, null);
    turn.note = text.thinking;
    this.draw();
    const asked = { game: state.game, view: viewOf(state), names: this.seats.names };
    const [best] = (await call("analyse", asked, this.#hinting.signal)).moves;
    Object.assign(turn, { suggestion: best, note: best.reason ?? "" });
    this.draw();
  }

  /** @param {string[]} hand in the order that the player wants */
  rearrange(hand) {
    this.scene.hand = hand;
    this.match.orders[this.seat] = [...hand];
    saveMatch(this.match);
    this.draw();
  }

  /** Goes back to keeping the hand in melds. */
  sort() {
    delete this.match.orders[this.seat];
    saveMatch(this.match);
    const { melds = [], loose = [] } = this.scene.arrangement ?? {};
    this.scene.hand = keepOrder([...melds.flat(), ...loose], this.scene.hand);
    this.draw();
  }

  /** @param {number} seat */
  async #handOver(seat) {
    this.isHidden = true;
    this.seat = seat;
    await this.#present({ ...(await call("show", this.#fields, this.signal)), events: [] }, false);
    const title = text.handOver(this.seats.name(seat));
    await showSheet("handover", title, null, { show: text.showHand }, this.signal);
    this.isHidden = false;
  }

  /**
   * Saves a reply, and brings the screen up to it.
   * @param {MatchReply} state
   * @param {boolean} isLive whether its events have just happened, and so are to be played out
   */
  async #present(state, isLive) {
    const { events } = state;
    const ending = events.find((event) => event.type === "round_ended");
    const isChinchon = Boolean(ending && "wins_match" in ending.result && ending.result.wins_match);
    if (ending && isLive) this.match.orders = {};
    this.match.record = state.record;
    saveMatch(this.match);
    this.state = state;
    const next = await this.#sceneOf(state);
    if (!isLive) this.#show(next);
    for (const event of events) {
      if (event.type === "round_ended") await this.#showResult(event, isLive);
      else if (event.type !== "match_ended" && event.type !== "dealt") log(event.text);
      if (!isLive) continue;
      if (event.type === "round_started") this.#show(beforeDeal(next, events));
      await playOut(this, event, next, isChinchon);
    }
    // The player may have rearranged the hand meanwhile.
    const hand = keepOrder(this.match.orders[this.seat] ?? [], next.hand);
    if (this.match.orders[this.seat]) this.match.orders[this.seat] = hand;
    this.#show({ ...next, hand: [...hand], table: keepOrder(this.scene.table, next.table) });
  }

  /** @param {Scene} scene */
  #show(scene) {
    this.scene = scene;
    this.onRound(this.state);
    this.draw();
  }

  /** @param {MatchReply} state */
  async #sceneOf(state) {
    const view = viewOf(state);
    const melds = "discards" in view && { hand: view.hand, rules: view.rules };
    const arranged = melds && (await call("arrange", melds, this.signal));
    return sceneOf(view, arranged ? arranged.arrangement : null, this.match.orders[this.seat]);
  }

  /**
   * @param {RoundEnded} event
   * @param {boolean} isLive
   */
  async #showResult(event, isLive) {
    const { state, seats, signal } = this;
    const ended = state.events.find(({ type }) => type === "match_ended");
    const body = describeResult(event, seats);
    this.isHidden = seats.people > 1;
    if (isLive) Object.assign(this.scene, { turn: null, scores: state.scores });
    this.draw();
    if (!ended) {
      await showSheet("result", text.round(state.round - 1), body, { next: text.next }, signal);
      fill(byId("log"));
      return;
    }
    const people = seats.all.slice(0, seats.people);
    const reviews = people.map((seat) => [
      seat,
      seats.people > 1 ? `${text.review}: ${seats.name(seat)}` : text.review,
    ]);
    const buttons = { ...Object.fromEntries(reviews), again: text.again };
    for (;;) {
      const answer = await showSheet("result", sentence(ended.text), body, buttons, signal);
      if (!answer || answer === "again") return;
      await this.#showReview(Number(answer));
    }
  }

  /** @param {number} seat */
  async #showReview(seat) {
    const body = html("div", {}, html("p", { class: "note" }, text.thinking));
    const working = new AbortController();
    call("review", { ...this.#fields, seat }, working.signal).then(
      (review) => fill(body, describeReview(review, this.seats)),
      (error) => fill(body, sentence(error.message)),
    );
    const reading = showSheet("review", text.review, body, { done: text.done }, this.signal);
    await reading.finally(() => working.abort());
  }
}
