// The count at the end of a round.

/** @import { ChinchonRoundResult, EscobaRoundResult, RoundEnded, Score, Tally } from "naipes-fast" */
/** @import { Child } from "./dom.js" */
/** @import { Seats } from "./seats.js" */

import { face, sentence } from "./cards.js";
import { html } from "./dom.js";
import { term, text } from "./words.js";

/** The categories that are listed even when nobody scores them. */
const USUAL = ["escobas", "oros", "cards"];

/** @type {(name: string, cells: readonly Child[], kind?: string) => HTMLElement} */
const row = (name, cells, kind) =>
  html(
    "tr",
    { class: kind },
    html("th", { scope: "row" }, name),
    cells.map((cell) => html("td", {}, cell)),
  );

/** @type {(result: EscobaRoundResult, seats: Seats) => Child} */
function escobaCount({ scores, points, totals }, seats) {
  const names = Object.keys(scores[0]).filter((name) => name !== "total" && name !== "tally");
  const rows = /** @type {Exclude<keyof Score, "tally">[]} */ (names).map((category) => {
    const counted = /** @type {keyof Tally} */ (category.replace("most_", ""));
    /** @param {Score} score */
    const cell = (score) => [
      score.tally[counted] > 0 && html("small", {}, `(${score.tally[counted]}) `),
      score[category] || "–",
    ];
    const matters = USUAL.includes(category) || scores.some((score) => score[category]);
    return matters && row(term("category", category), scores.map(cell));
  });
  const sides = scores.map((_, side) => html("th", { scope: "col" }, seats.sideName(side)));
  return html(
    "table",
    { "data-count": scores.length },
    html("thead", {}, html("tr", {}, html("td"), sides)),
    html("tbody", {}, rows),
    html("tfoot", {}, row(text.thisRound, points, "points"), row(text.total, totals, "totals")),
  );
}

/** @type {(cards: readonly string[], caption?: Child) => Child} */
export const cardGroup = (cards, caption) =>
  cards.length > 0 &&
  html("figure", {}, html("div", {}, cards.map(face)), caption && html("figcaption", {}, caption));

/** @type {(result: ChinchonRoundResult, seats: Seats) => Child} */
const chinchonCount = ({ order, hands, points, totals }, seats) =>
  order.map((seat) => {
    const hand = hands[seat];
    const gain = `${points[seat] < 0 ? "" : "+"}${points[seat]}`;
    const total = html("b", { "data-total": seat }, totals[seat]);
    return html(
      "section",
      { class: "shown" },
      html("h3", {}, seats.name(seat), html("span", {}, `${gain} · ${text.total} `, total)),
      hand && [
        hand.melds.map((meld) => cardGroup(meld)),
        cardGroup(hand.laid_off, text.laidOff),
        cardGroup(hand.loose, `+${hand.points}`),
      ],
    );
  });

/** @type {(event: RoundEnded, seats: Seats) => Child} */
export const describeResult = ({ result, notes }, seats) => [
  notes?.map((note) => html("p", { class: "note" }, sentence(note))),
  "scores" in result ? escobaCount(result, seats) : chinchonCount(result, seats),
];
