// "Learn from your mistakes": each slip comes back on the board, for the player to do better.

/** @import { ReviewReply } from "naipes-fast" */
/** @import { Stage } from "../table/stage.js" */

import { call, Refusal } from "../common/api.js";
import { showSheet } from "../common/sheet.js";
import { label, say } from "../common/text.js";
import { clearLog } from "../table/board.js";
import { releaseCards } from "../table/gestures.js";
import { gameOf } from "../table/scene.js";
import { Turn } from "../table/turn.js";
import { ratedMove } from "./stepper.js";

/** @typedef {ReviewReply["choices"][number]} Choice */

/**
 * Asks until the player finds a move as good as the best, or gives up.
 * @type {(slip: Choice, question: string, stage: Stage) => Promise<Choice["best"] | null>}
 */
async function solve({ view, accepted }, question, stage) {
  await stage.show(view, await stage.sceneOf(view));
  const { moves } = await call("legal", { game: gameOf(view), view }, stage.signal);
  const turn = Object.assign(new Turn(view, moves), { tip: question });
  return stage.ask(turn, async (attempt) => {
    if (!attempt) return null;
    const answer = accepted.find(({ move }) => move === attempt.move);
    if (!answer) throw new Refusal({ message: label("puzzle-wrong") });
    return answer;
  });
}

/** @type {(slips: readonly Choice[], stage: Stage) => Promise<void>} */
export async function playPuzzles(slips, stage) {
  stage.isHidden = false;
  stage.setMode("puzzle");
  clearLog();
  for (const [index, slip] of slips.entries()) {
    const values = { n: index + 1, last: slips.length, move: slip.played.text ?? "" };
    const answer = await solve(slip, await say("puzzle", values), stage);
    releaseCards();
    const title = label(answer ? "puzzle-right" : "puzzle-solution");
    const body = ratedMove(label("better"), answer ?? slip.best);
    const isLast = index + 1 === slips.length;
    const buttons = { done: label("done"), ...(isLast ? {} : { next: label("puzzle-next") }) };
    if ((await showSheet("answer", title, body, buttons, stage.signal)) !== "next") break;
  }
  stage.setMode("match");
}
