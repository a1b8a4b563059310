// The board while it is in use: the scene on it, and the person's turn if there is one. A match,
// the lesson and the review's puzzles are all played on a stage.

/** @import { Scene, View } from "./scene.js" */
/** @import { Seats } from "./seats.js" */
/** @import { Attempt, Turn } from "./turn.js" */

import { call, Refusal } from "../common/api.js";
import { byId } from "../common/dom.js";
import { label, say } from "../common/text.js";
import { drawBoard, drawHeading } from "./board.js";
import { releaseCards } from "./gestures.js";
import { glide } from "./motion.js";
import { gameOf, keepOrder, sceneOf } from "./scene.js";

export class Stage {
  /** @type {Turn | null} Set while a person is to move. */
  turn = null;
  /** Whether the hand is face down, because the device is changing hands. */
  isHidden = false;
  /** @type {Record<number, string[]>} By seat, a hand that its player has put in order. */
  orders = {};
  /** Called when a player changes `orders`. */
  onReorder = () => {};
  /** @type {string[]} By seat, the line that says that it is playing. */
  #waitingFor = [];
  #hinting = new AbortController();

  /**
   * @param {View} view
   * @param {Seats} seats
   * @param {AbortSignal} signal ends everything on the stage, when the player leaves the board
   */
  constructor(view, seats, signal) {
    this.scene = sceneOf(view, null);
    this.seats = seats;
    this.signal = signal;
  }

  /** @param {"match" | "lesson" | "puzzle"} mode says which of the board's buttons are there */
  setMode(mode) {
    for (const node of document.querySelectorAll("[data-modes]")) {
      node.toggleAttribute("hidden", node.getAttribute("data-modes") !== mode);
    }
  }

  /** @param {View} view */
  async sceneOf(view) {
    const cards = { hand: view.hand, rules: view.rules };
    const sorted = gameOf(view) === "chinchon" ? await call("sort", cards, this.signal) : null;
    return sceneOf(view, sorted, this.orders[view.seat]);
  }

  /** @type {(view: View, scene: Scene) => Promise<void>} Replaces all that is on the board. */
  async show(view, scene) {
    const lines = this.seats.all.map((seat) => say("waiting", { who: this.seats.name(seat) }));
    this.#waitingFor = await Promise.all(lines);
    this.signal.throwIfAborted();
    await drawHeading(view);
    // The player may have put the hand in order while the last move was being animated.
    const order = this.orders[view.seat];
    this.scene = { ...scene, hand: keepOrder(order ?? [], scene.hand) };
    this.draw();
  }

  draw = () => {
    if (this.signal.aborted) return;
    const { scene, seats, turn } = this;
    scene.isHidden = this.isHidden;
    byId("sort").hidden = this.isHidden || !this.orders[scene.seat];
    const waiting =
      scene.turn === null || scene.turn === scene.seat ? "" : this.#waitingFor[scene.turn];
    glide(() => drawBoard(scene, seats, turn, waiting));
  };

  /** @param {(turn: Turn) => void} action is done if a person is to move */
  act(action) {
    if (!this.turn) return;
    action(this.turn);
    this.draw();
  }

  /**
   * Lets the person make a move, and passes it to `use`. If `use` throws a `Refusal`, the person
   * is told why and tries again. The move is null if Undo, or a puzzle's "Show me", was pressed.
   * @template T
   * @param {Turn} turn
   * @param {(move: Attempt | null) => Promise<T>} use
   */
  async ask(turn, use) {
    for (;;) {
      const move = await this.#nextMove(turn);
      try {
        return await use(move);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        turn.clear();
        turn.note = error.message;
        glide(releaseCards);
      }
    }
  }

  /** @type {(turn: Turn) => Promise<Attempt | null>} */
  #nextMove(turn) {
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      const abort = () => {
        this.#hinting.abort();
        reject(this.signal.reason);
      };
      this.signal.addEventListener("abort", abort);
      turn.play = (move) => {
        this.signal.removeEventListener("abort", abort);
        this.#hinting.abort();
        this.turn = null;
        this.draw();
        resolve(move);
      };
      this.turn = turn;
      this.draw();
    });
  }

  async hint() {
    const { turn } = this;
    if (!turn || turn.note === label("thinking")) return;
    this.#hinting = new AbortController();
    turn.clear();
    turn.note = label("thinking");
    this.draw();
    const asked = { game: gameOf(turn.view), view: turn.view, names: this.seats.names };
    const [best] = (await call("hint", asked, this.#hinting.signal)).moves;
    const chance = Math.round(100 * best.value);
    const note = await say("hint-reason", { reason: best.reason ?? "", chance });
    turn.clear();
    Object.assign(turn, { suggestion: best, note });
    this.draw();
  }

  /** @param {string[]} hand in the order that the player wants */
  rearrange(hand) {
    this.scene.hand = hand;
    this.orders[this.scene.seat] = [...hand];
    this.onReorder();
    this.draw();
  }

  /** Goes back to keeping the hand sorted into melds. */
  sort() {
    const { scene } = this;
    delete this.orders[scene.seat];
    this.onReorder();
    scene.hand = keepOrder(scene.sorted?.groups.flatMap((group) => group.cards) ?? [], scene.hand);
    this.draw();
  }
}
