// The review's graph: the chance of winning as the match went on.

/** @import { MatchReply, ReviewReply } from "naipes-fast" */

import { svg, update } from "../common/dom.js";
import { label, percent } from "../common/text.js";

const [WIDTH, HEIGHT] = [320, 104];
const PLOT = { left: 36, top: 9, width: 274, height: 78 };
const MOST_ROUND_LABELS = 10;

/**
 * @param {ReviewReply} review
 * @param {MatchReply["record"]} record
 * @param {(number: number) => void} onPick is given the number of the move that was pointed at
 */
export function chanceGraph({ chances, choices }, record, onPick) {
  const { left, top, width, height } = PLOT;
  const moves = record.rounds.flatMap((round) => round.moves).length;
  /** @param {number} number a move's, from 1 */
  const x = (number) => left + (width * (number - 1)) / Math.max(moves - 1, 1);
  /** @param {number} chance */
  const y = (chance) => top + height * (1 - chance);
  // The last chance is the result itself, and belongs to no choice.
  const xs = chances.map((_, index) => x(choices[index]?.number ?? moves));
  const line = chances.map((chance, index) => `${xs[index]},${y(chance)}`).join(" ");
  const levels = [0, 0.5, 1].map((chance) => [
    svg("path", { class: "grid", d: `M${left} ${y(chance)}h${width}` }),
    svg("text", { x: left - 5, y: y(chance) + 3, "text-anchor": "end" }, percent(chance)),
  ]);
  let first = 1;
  const rounds = record.rounds.map((round, index, all) => {
    const at = x(first);
    first += round.moves.length;
    const hasRoom = all.length > 1 && index % Math.ceil(all.length / MOST_ROUND_LABELS) === 0;
    return [
      svg("path", { class: "grid", d: `M${at} ${top}v${height + 4}` }),
      hasRoom && svg("text", { x: at, y: top + height + 14 }, index + 1),
    ];
  });
  const slips = choices.map(
    ({ slip }, n) => slip && svg("circle", { class: "slip", cx: xs[n], cy: y(chances[n]), r: 4.5 }),
  );
  const cursor = svg("path", { class: "cursor" });
  /** @param {PointerEvent} event */
  const point = ({ clientX, buttons }) => {
    const box = node.getBoundingClientRect();
    const at = ((clientX - box.left) / box.width) * WIDTH;
    // A finger cannot hit one move among hundreds, so a slip that is near takes the tap.
    const slip = choices.find(({ slip, number }) => slip && Math.abs(x(number) - at) < 6);
    if (buttons) onPick(slip?.number ?? Math.round(((at - left) / width) * (moves - 1)) + 1);
  };
  const extent = [Math.min(...chances), Math.max(...chances)].map(percent).join(" – ");
  const node = svg(
    "svg",
    {
      id: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `${label("chance")}: ${extent}`,
    },
    levels,
    rounds,
    svg("polygon", { points: `${xs[0]},${y(0.5)} ${line} ${xs.at(-1)},${y(0.5)}` }),
    svg("polyline", { points: line }),
    cursor,
    slips,
  );
  update(node, { onpointerdown: point, onpointermove: point });
  /** @param {number} number */
  const mark = (number) => update(cursor, { d: `M${x(number)} ${top - 4}v${height + 8}` });
  return { node, mark };
}
