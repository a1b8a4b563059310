// Steps through a finished match, by the graph, a slider or two buttons. Each position is shown
// as the player who was to move saw it.

/** @import { MatchReply, RatedMove, ReviewReply } from "naipes-fast" */
/** @import { Child } from "../common/dom.js" */
/** @import { View } from "../table/scene.js" */
/** @import { Seats } from "../table/seats.js" */

import { call } from "../common/api.js";
import { cardGroup, sentence } from "../common/cards.js";
import { button, fill, html } from "../common/dom.js";
import { attempt } from "../common/notice.js";
import { label, percent, say } from "../common/text.js";
import { chanceGraph } from "./graph.js";

const DISCARDS_SHOWN = 5;

/** @type {(view: View, seats: Seats) => Child} */
function position(view, seats) {
  const totals = seats.sideNames.map((name, side) => `${name} ${view.scores[side]}`);
  const known = "known" in view ? view.known : [];
  return html(
    "div",
    { class: "shown" },
    html("small", {}, [...totals, `${label("stock")} ${view.stock_size}`].join(" · ")),
    cardGroup(view.hand, seats.name(view.seat)),
    "table" in view
      ? cardGroup(view.table, label("table"))
      : cardGroup(view.discards.slice(-DISCARDS_SHOWN), label("discards")),
    known.map((cards, seat) => seat !== view.seat && cardGroup(cards, seats.name(seat))),
  );
}

/** @type {(title: string, move: RatedMove) => Child} A move, its chance of winning, and why. */
export const ratedMove = (title, { text, value, reason }) => [
  html("p", {}, html("b", {}, `${title}: `), sentence(text), ` (${percent(value)})`),
  html("p", { class: "reason" }, sentence(reason)),
];

/** @type {(record: MatchReply["record"], review: ReviewReply, seats: Seats) => Child} */
export function stepper(record, review, seats) {
  const last = record.rounds.flatMap((round) => round.moves).length;
  const step = html("div", { id: "step", "aria-live": "polite" });
  const limits = { type: "range", min: 1, max: last, value: 1 };
  const slider = html("input", { ...limits, "aria-label": label("move-number") });
  const graph = chanceGraph(review, record, go);
  let isBusy = false;

  /** @param {number} number */
  async function describe(number) {
    const [before, after] = await Promise.all(
      [number - 1, number].map((at) => call("show", { record, at, names: seats.names })),
    );
    const choice = review.choices.find((each) => each.number === number);
    return [
      html("h3", {}, await say("step", { n: number, last, round: before.round })),
      choice
        ? ratedMove(label("played"), choice.played)
        : html("p", {}, sentence(after.events[0]?.text)),
      choice?.slip && html("div", { class: "better" }, ratedMove(label("better"), choice.best)),
      before.view && position(before.view, seats),
    ];
  }

  /** Shows the slider's move. While a finger slides, the moves in between are passed over. */
  async function catchUp() {
    for (let shown = 0; shown !== slider.valueAsNumber; ) {
      shown = slider.valueAsNumber;
      fill(step, await describe(shown)).dataset.number = `${shown}`;
    }
  }

  /** @param {number} number is kept within the match by the slider */
  async function go(number) {
    slider.valueAsNumber = number;
    graph.mark(slider.valueAsNumber);
    if (isBusy) return;
    isBusy = true;
    await attempt(catchUp);
    isBusy = false;
  }

  slider.oninput = () => go(slider.valueAsNumber);
  /** @type {(id: string, sign: string, by: number) => HTMLElement} */
  const arrow = (id, sign, by) =>
    button(sign, () => go(slider.valueAsNumber + by), { id, "aria-label": label(id) });
  go(1);
  const [back, on] = [arrow("move-back", "‹", -1), arrow("move-on", "›", 1)];
  const controls = html("div", { class: "stepping" }, back, slider, on);
  const chances = html(
    "div",
    { id: "chances" },
    html("h3", {}, label("chance")),
    graph.node,
    controls,
  );
  return html("div", { id: "stepper" }, chances, step);
}
