// Moves, events and the result of a round, in words and cards.

import { chip, face } from "./cards.js";
import { html } from "./dom.js";
import { text } from "./words.js";

function sentence(template, card, cards) {
  const blanks = { "{0}": () => chip(card), "{1}": () => cards.map(chip) };
  return template.split(/(\{\d\})/).map((piece) => blanks[piece]?.() ?? piece);
}

export const describeMove = (move) => sentence(text.moves[move.kind], move.card, move.captured);

/** A line of the log; nothing for an event that the board shows well enough. */
export function describeEvent(event) {
  const templates = text.events[event.how ?? (event.missed ? "missed" : event.type)];
  const template = templates?.[event.seat ?? event.dealer ?? 0];
  const cheer = event.escobas > 0 && html("strong", {}, ` ${text.escoba}`.repeat(event.escobas));
  return template && html("li", {}, sentence(template, event.card, event.cards), cheer);
}

function row(name, cells) {
  const heading = html("th", { scope: "row" }, name);
  return html("tr", {}, heading, cells.map((cell) => html("td", {}, cell)));
}

function escobaRows({ scores }) {
  return Object.entries(text.categories).map(([category, name]) => {
    const count = ({ tally }) => tally[category.replace("most_", "")];
    const cell = (score) => [
      count(score) > 0 && html("small", {}, `(${count(score)}) `),
      score[category] || "–",
    ];
    const isAlwaysShown = ["escobas", "sevens", "oros", "cards"].includes(category);
    const matters = isAlwaysShown || scores.some((score) => score[category]);
    return matters && row(name, scores.map(cell));
  });
}

function shownHand(hand, seat) {
  const group = (cards, caption) =>
    cards.length > 0 &&
    html("figure", {}, cards.map(face), caption && html("figcaption", {}, caption));
  return html(
    "section",
    { class: "shown" },
    html("h3", {}, text.names[seat]),
    hand.melds.map((meld) => group(meld)),
    group(hand.laid_off, text.laidOff),
    group(hand.loose, `+${hand.points}`),
  );
}

/** What the dialog says after a round. `winner` is null unless the match has ended too. */
export function describeResult(result, winner, lastEvents) {
  const title = winner === null ? text.roundOver : text.wins[winner];
  const columns = text.names.map((name) => html("th", { scope: "col" }, name));
  return [
    html("h2", { id: "result-title" }, result.wins_match && "¡Chinchón! ", title),
    html("ol", {}, lastEvents.map(describeEvent)),
    result.order?.map((seat) => shownHand(result.hands[seat], seat)),
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, html("td"), columns)),
      html("tbody", {}, result.scores && escobaRows(result)),
      html("tfoot", {}, row(text.round, result.points), row(text.total, result.totals)),
    ),
  ];
}
