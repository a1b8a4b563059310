// Plays a match. The engine is the referee: each request carries the match's record and a move,
// and the reply has the new record, what happened, and the next view with its legal moves.

/** @import { Event, MatchReply, RoundEnded } from "naipes-fast" */
/** @import { Game } from "../storage/games.js" */
/** @import { Lesson } from "./lesson.js" */
/** @import { View } from "./scene.js" */
/** @import { Stage } from "./stage.js" */

import { call } from "../common/api.js";
import { sentence, sum } from "../common/cards.js";
import { html } from "../common/dom.js";
import { showSheet } from "../common/sheet.js";
import { label, say } from "../common/text.js";
import { lookBack } from "../review/review.js";
import { clearLog, log } from "./board.js";
import { handOver } from "./hand-over.js";
import { pause } from "./motion.js";
import { beforeDeal, playOut } from "./playback.js";
import { describeResult, scoreSheet } from "./result.js";
import { keepOrder } from "./scene.js";
import { Turn } from "./turn.js";

/** The page always asks for a seat's view, so a reply always has one. */
export const viewOf = (/** @type {MatchReply} */ state) => /** @type {View} */ (state.view);

export class Session {
  /**
   * @param {Game} game
   * @param {MatchReply} state
   * @param {Stage} stage
   * @param {Lesson | null} lesson if there is one, it guides each turn and the game is not saved
   */
  constructor(game, state, stage, lesson) {
    this.game = game;
    this.state = state;
    this.stage = stage;
    this.lesson = lesson;
    /** The seat whose hand is at the bottom of the board. */
    this.seat = stage.seats.people[0] ?? 0;
    this.isShared = stage.seats.people.length > 1;
    stage.isHidden = this.isShared;
    stage.orders = game.orders;
    stage.onReorder = () => this.#save();
    stage.setMode(lesson ? "lesson" : "match");
  }

  /**
   * Plays until the match is over, or the player leaves it.
   * @param {boolean} isNew whether to animate the first deal
   * @returns {Promise<boolean>} whether the player asked for another game
   */
  async run(isNew) {
    await this.#present(await this.#call("show"), isNew);
    while (this.state.turn !== null) {
      const { turn } = this.state;
      if (this.game.seats[turn].level) await this.#botsMove(turn);
      else if (await this.#takeSeat(turn)) await this.#personsMove(turn);
      else return false;
    }
    return this.#finish();
  }

  /** @type {(op: "show" | "play" | "undo", fields?: object) => Promise<MatchReply>} */
  #call(op, fields) {
    const { seats, signal } = this.stage;
    const match = { record: this.state.record, seat: this.seat, names: seats.names };
    return call(op, { ...match, ...fields }, signal);
  }

  #save() {
    if (!this.lesson) this.game.save();
  }

  /** @param {number} seat */
  async #botsMove(seat) {
    const { game, state, stage } = this;
    const { level, skill } = game.seats[seat];
    // Seeded by the match, so that everyone who opens a link meets the same replies.
    const { rounds } = state.record;
    const seed = [state.record.seed.slice(-900), rounds.length, rounds.at(-1)?.moves.length].join();
    const { people } = stage.seats;
    const isWatched = people.length === 0 || people.some((each) => !state.out[each]);
    let [next] = await Promise.all([
      this.#call("play", { level, skill, seed }),
      pause(isWatched && viewOf(state).phase !== "discard" ? 0.6 : 0.2, stage.signal),
    ]);
    // In mental sums a claim is how the player learns of a missed fifteen, so no bot lets one go.
    if (game.mental && next.events[0]?.type === "passed") {
      next = await this.#call("play", { level: "greedy", seed });
    }
    await this.#present(next, true);
  }

  /**
   * If another person had the device, hides the hand until this seat's player asks for it.
   * @param {number} seat
   * @returns {Promise<boolean>} false if the player went to the menu instead
   */
  async #takeSeat(seat) {
    const { stage } = this;
    if (seat === this.seat && !stage.isHidden) return true;
    stage.isHidden = true;
    stage.draw();
    this.seat = seat;
    await this.#present({ ...(await this.#call("show")), events: [] }, false);
    stage.isHidden = !(await handOver(stage.seats.name(seat), stage.signal));
    return !stage.isHidden;
  }

  /** @param {number} by */
  async #personsMove(by) {
    const turn = new Turn(viewOf(this.state), this.state.moves, this.game.mental);
    await this.lesson?.guide(turn, await this.#call("play", { level: "greedy", seed: 0 }));
    const [next, isLive] = await this.stage.ask(turn, async (attempt) => {
      if (attempt) return [await this.#call("play", { by, move: attempt.move ?? attempt }), true];
      const state = await this.#call("undo", { by });
      clearLog();
      return [{ ...state, events: [] }, false];
    });
    await this.#present(/** @type {MatchReply} */ (next), Boolean(isLive));
  }

  /**
   * Saves a reply, and brings the board up to date with it.
   * @param {MatchReply} state
   * @param {boolean} isLive whether its events have just happened, and so are to be animated
   */
  async #present(state, isLive) {
    const { game, stage } = this;
    const { events } = state;
    const [before, view] = [viewOf(this.state), viewOf(state)];
    const ending = events.find((event) => event.type === "round_ended");
    if (ending && isLive) game.orders = stage.orders = {};
    const order = game.orders[this.seat];
    if (order) game.orders[this.seat] = keepOrder(order, view.hand);
    Object.assign(game, { record: state.record, winner: state.winner });
    this.#save();
    this.state = state;
    const next = await stage.sceneOf(view);
    if (!isLive) await stage.show(view, next);
    for (const event of events) {
      if (event.type === "round_ended") await this.#endRound(event, isLive);
      else if (event.type !== "match_ended" && event.type !== "dealt") log(sentence(event.text));
      if (!isLive) continue;
      if (event.type === "round_started") await stage.show(view, beforeDeal(next, events));
      if (game.mental) await this.#pointOutFifteen(event, before);
      await playOut(stage, event, next, ending?.result);
    }
    await stage.show(view, { ...next, table: keepOrder(stage.scene.table, next.table) });
  }

  /**
   * In mental sums, shows a fifteen that was missed and that nobody is going to claim.
   * @type {(event: Event, before: View) => Promise<void>}
   */
  async #pointOutFifteen(event, before) {
    const view = viewOf(this.state);
    if (!("table" in before && "table" in view) || view.missed) return;
    const isMissed = event.type === "laid" && event.missed;
    const card = isMissed ? event.card : event.type === "passed" && before.missed;
    if (!card) return;
    const table = before.table.filter((other) => other !== card);
    const { captures } = await call("captures", { card, table }, this.stage.signal);
    log([label("missed"), " ", sum([card, ...captures[0]])]);
  }

  /** @type {(event: RoundEnded, isLive: boolean) => Promise<void>} */
  async #endRound(event, isLive) {
    const { state, stage } = this;
    stage.isHidden = this.isShared;
    if (isLive) Object.assign(stage.scene, { turn: null, scores: state.scores });
    stage.draw();
    if (state.over) return;
    const title = await say("round", { n: state.rounds.length });
    const body = await this.#count(event);
    await showSheet("result", title, body, { next: label("next") }, stage.signal);
    clearLog();
  }

  /** @param {RoundEnded} event */
  async #count(event) {
    const { state, stage } = this;
    const played = { game: state.game, rules: viewOf(state).rules };
    const { categories } = await call("rules", played, stage.signal);
    return [
      describeResult(event, stage.seats, categories),
      state.rounds.length > 1 && scoreSheet(state, stage.seats),
    ];
  }

  /** Shows the last count, and the review for as long as anyone asks for it. */
  async #finish() {
    const { state, stage, lesson } = this;
    const { seats, signal } = stage;
    const title = state.events.find((event) => event.type === "match_ended")?.text;
    const ending = state.events.find((event) => event.type === "round_ended");
    const count = ending && (await this.#count(ending));
    const body = [lesson && html("p", { class: "note" }, lesson.lastWords), count];
    const reviewed = lesson ? [] : seats.people.length > 0 ? seats.people : [0];
    const reviews = reviewed.map((seat) => [
      seat,
      this.isShared ? `${label("review")}: ${seats.name(seat)}` : label("review"),
    ]);
    const again = label(lesson ? "lesson-play" : "again");
    const buttons = { ...Object.fromEntries(reviews), menu: label("menu"), again };
    for (;;) {
      const answer = await showSheet("result", sentence(title), body, buttons, signal);
      if (["", "menu", "again"].includes(answer)) return answer === "again";
      await lookBack(state, Number(answer), stage);
    }
  }
}
