// The review of a finished match: the chance of winning through it, then the slips.

/** @import { RatedMove, ReviewReply } from "naipes-fast" */
/** @import { Child } from "./dom.js" */
/** @import { View } from "./scene.js" */
/** @import { Seats } from "./seats.js" */

import { sentence } from "./cards.js";
import { html, svg } from "./dom.js";
import { cardGroup } from "./result.js";
import { language, text } from "./words.js";

/** @typedef {ReviewReply["choices"][number]} Choice */

const MOST_SLIPS = 5;
const PLOT = { left: 38, top: 10, width: 272, height: 110 };

/** @param {number} chance */
const percent = (chance) => chance.toLocaleString(language, { style: "percent" });

/** @type {(review: ReviewReply, slips: Choice[]) => Child} */
function graph({ chances, choices }, slips) {
  const { left, top, width, height } = PLOT;
  /** @param {number} index */
  const x = (index) => left + (width * index) / Math.max(chances.length - 1, 1);
  /** @param {number} chance */
  const y = (chance) => top + height * (1 - chance);
  const line = chances.map((chance, index) => `${x(index)},${y(chance)}`).join(" ");
  const levels = [0, 0.5, 1].map((chance) => [
    svg("path", { class: "grid", d: `M${left} ${y(chance)}h${width}` }),
    svg("text", { x: left - 5, y: y(chance) + 3, "text-anchor": "end" }, percent(chance)),
  ]);
  const starts = choices.filter(({ round }, index) => round !== choices[index - 1]?.round);
  const rounds = starts.map((choice, order) => {
    const at = x(choices.indexOf(choice));
    const hasRoom = order % Math.ceil(starts.length / 10) === 0;
    const name = starts.length < 5 ? text.round(choice.round) : choice.round;
    return [
      svg("path", { class: "grid", d: `M${at} ${top}v${height + 4}` }),
      hasRoom && svg("text", { x: at, y: top + height + 15 }, name),
    ];
  });
  const marks = slips.map((slip, order) => {
    const index = choices.indexOf(slip);
    const place = { class: "slip", transform: `translate(${x(index)} ${y(chances[index])})` };
    return svg("g", place, svg("circle", { r: 7 }), svg("text", { y: 3.5 }, order + 1));
  });
  const summary = [chances[0], Math.min(...chances), Math.max(...chances)].map(percent);
  const label = `${text.chance}: ${summary[0]}, ${summary[1]} – ${summary[2]}`;
  return svg(
    "svg",
    { id: "graph", viewBox: "0 0 320 140", role: "img", "aria-label": label },
    levels,
    rounds,
    svg("polygon", { points: `${x(0)},${y(0.5)} ${line} ${x(chances.length - 1)},${y(0.5)}` }),
    svg("polyline", { points: line }),
    marks,
  );
}

/** @type {(view: View, seats: Seats) => Child} */
function position(view, seats) {
  const totals = view.scores.map((total, side) => `${seats.sideName(side)} ${total}`);
  const known = "known" in view ? view.known : [];
  return html(
    "div",
    { class: "shown" },
    html("small", {}, [...totals, `${text.stock} ${view.stock_size}`].join(" · ")),
    cardGroup(view.hand, text.hand),
    "table" in view ? cardGroup(view.table, text.table) : cardGroup(view.discards, text.discards),
    known.map((cards, seat) => seat !== view.seat && cardGroup(cards, seats.name(seat))),
  );
}

/** @type {(label: string, move: RatedMove) => Child} */
const rated = (label, move) =>
  html("p", {}, html("b", {}, `${label}: `), sentence(move.text), ` (${percent(move.value)})`);

/** @type {(review: ReviewReply, seats: Seats) => Child} */
export function describeReview(review, seats) {
  const worst = review.choices.filter(({ slip }) => slip).sort((a, b) => b.loss - a.loss);
  const slips = worst.slice(0, MOST_SLIPS).sort((a, b) => a.number - b.number);
  const items = slips.map(({ round, loss, view, played, best }) =>
    html(
      "li",
      {},
      html("h3", {}, text.round(round), html("span", {}, `−${percent(loss)}`)),
      view && position(view, seats),
      rated(text.played, played),
      rated(text.better, best),
      html("p", { class: "reason" }, sentence(best.reason)),
    ),
  );
  return [
    review.chances.length > 1 && [html("h3", {}, text.chance), graph(review, slips)],
    !review.complete && html("p", { class: "note" }, text.partial),
    slips.length > 0
      ? html("ol", { id: "slips" }, items)
      : html("p", { class: "note" }, text.clean),
  ];
}
