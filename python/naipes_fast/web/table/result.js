// The count at the end of a round, and the score sheet of all the rounds.

/** @import { ChinchonRoundResult, EscobaRoundResult, MatchReply, RoundEnded, Score, Tally } from "naipes-fast" */
/** @import { Child } from "../common/dom.js" */
/** @import { Seats } from "./seats.js" */

import { cardGroup, sentence } from "../common/cards.js";
import { classes, html, unseen } from "../common/dom.js";
import { label, term } from "../common/text.js";

/** @type {(name: Child, cells: readonly Child[], kind?: string) => HTMLElement} */
const row = (name, cells, kind) =>
  html(
    "tr",
    { class: kind },
    html("th", { scope: "row" }, name),
    cells.map((cell) => html("td", {}, cell)),
  );

/** @type {(corner: Child, seats: Seats) => HTMLElement} A column for each side. */
const heads = (corner, seats) =>
  html(
    "thead",
    {},
    html(
      "tr",
      {},
      [corner, ...seats.sideNames].map((name) => html("th", { scope: "col" }, name)),
    ),
  );

/** @param {number} points */
const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`;

/** @type {(result: EscobaRoundResult, seats: Seats, categories: readonly string[]) => Child} */
function escobaCount({ scores, points, totals }, seats, categories) {
  const rows = /** @type {Exclude<keyof Score, "tally">[]} */ (categories).map((category) => {
    const counted = /** @type {keyof Tally} */ (category.replace("most_", ""));
    /** @param {Score} score */
    const cell = (score) => [
      score.tally[counted] > 0 && html("small", {}, `(${score.tally[counted]}) `),
      score[category] || "–",
    ];
    return row(term("category", category), scores.map(cell));
  });
  return html(
    "table",
    { class: classes(scores.length > 3 && "wide") },
    heads(unseen(label("scores")), seats),
    html("tbody", {}, rows),
    html(
      "tfoot",
      {},
      row(label("this-round"), points, "points"),
      row(label("total"), totals, "totals"),
    ),
  );
}

/** @type {(result: ChinchonRoundResult, seats: Seats) => Child} */
const chinchonCount = ({ order, hands, points, totals }, seats) =>
  order.map((seat) => {
    const hand = hands[seat];
    const gain = signed(points[seat]);
    const total = html("b", { "data-total": seat }, totals[seat]);
    return html(
      "section",
      { class: "shown" },
      html("h3", {}, seats.name(seat), html("span", {}, `${gain} · ${label("total")} `, total)),
      hand && [
        hand.melds.map((meld) => cardGroup(meld)),
        cardGroup(hand.laid_off, label("laid-off")),
        cardGroup(hand.loose, `+${hand.points}`),
      ],
    );
  });

/** @type {(event: RoundEnded, seats: Seats, categories: readonly string[]) => Child} */
export const describeResult = ({ result, notes }, seats, categories) => [
  notes?.map((note) => html("p", { class: "note" }, sentence(note))),
  "scores" in result ? escobaCount(result, seats, categories) : chinchonCount(result, seats),
];

/** @type {(state: MatchReply, seats: Seats) => Child} A row for each round: its points, and the total. */
export function scoreSheet({ rounds, scores }, seats) {
  const rows = rounds.map(({ points, totals }, index) => {
    const cells = totals.map((total, side) => [
      html("small", {}, signed(points[side])),
      " ",
      total,
    ]);
    return row(index + 1, cells);
  });
  return html(
    "table",
    { id: "score-sheet", class: classes(scores.length > 3 && "wide") },
    html("caption", {}, label("score-sheet")),
    heads(label("round-column"), seats),
    html("tbody", {}, rows),
    html("tfoot", {}, row(label("total"), scores, "totals")),
  );
}

/** @type {(known: readonly (readonly string[])[], seats: Seats) => Child} */
export const takenCards = (known, seats) =>
  known.some((cards) => cards.length > 0) &&
  html(
    "section",
    { id: "taken", class: "shown" },
    html("h3", {}, label("taken")),
    known.map((cards, seat) => cardGroup(cards, seats.name(seat))),
  );
