// The review of a finished match: luck and skill, the best move, the graph, and the puzzles.

/** @import { MatchReply, ReviewReply } from "naipes-fast" */
/** @import { Child } from "../common/dom.js" */
/** @import { Stage } from "../table/stage.js" */

import { call } from "../common/api.js";
import { sentence } from "../common/cards.js";
import { html } from "../common/dom.js";
import { showSheet } from "../common/sheet.js";
import { label, say } from "../common/text.js";
import { playPuzzles } from "./puzzles.js";
import { ratedMove, stepper } from "./stepper.js";

/** @type {(words: string | undefined) => Child} */
const note = (words) => html("p", { class: "note" }, sentence(words));

/**
 * Asks for the review behind a sheet that says "Thinking". Null if the player closes that sheet.
 * @type {(state: MatchReply, seat: number, stage: Stage) => Promise<ReviewReply | null>}
 */
async function workOut({ record }, seat, { seats, signal }) {
  const working = new AbortController();
  const stop = () => working.abort();
  signal.addEventListener("abort", stop);
  const buttons = { done: label("done") };
  const sheet = showSheet("waiting", label("thinking"), null, buttons, working.signal).then(
    stop,
    stop,
  );
  try {
    return await call("review", { record, seat, names: seats.names }, working.signal);
  } catch (error) {
    if (!working.signal.aborted) throw error;
    return null;
  } finally {
    stop();
    await sheet;
  }
}

/** @type {(state: MatchReply, seat: number, stage: Stage) => Promise<void>} */
export async function lookBack(state, seat, stage) {
  const review = await workOut(state, seat, stage);
  if (!review) return;
  const { choices, highlight, summary, complete } = review;
  const slips = choices.filter(({ slip }) => slip);
  const best = slips.length === 0 && highlight !== null && choices[highlight];
  const body = [
    note(summary),
    !complete && note(label("partial")),
    slips.length === 0 && note(label("clean")),
    best && html("div", { id: "highlight" }, ratedMove(label("highlight"), best.played)),
    stepper(state.record, review, stage.seats),
  ];
  /** @type {Record<string, string>} */
  const buttons = { done: label("done") };
  if (slips.length > 0) buttons.puzzles = await say("puzzles", { n: slips.length });
  while ((await showSheet("review", label("review"), body, buttons, stage.signal)) === "puzzles") {
    await playPuzzles(slips, stage);
  }
}
