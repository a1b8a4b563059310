// The first form. What it offers comes from the engine's `info`.

/** @import { InfoReply, StartRequest } from "naipes-fast" */
/** @import { SavedMatch } from "./saved.js" */

import { CARD_MARK, face } from "./cards.js";
import { byId, fill, html } from "./dom.js";
import { LANGUAGES, language, term, text } from "./words.js";

/** @type {Record<string, { fan: string[], goal: string, short: number, long: number }>} */
export const GAMES = {
  escoba: { fan: ["3b", "5e", "7o"], goal: "target", short: 7, long: 31 },
  chinchon: { fan: ["10c", "11c", "12c"], goal: "limit", short: 30, long: 150 },
};
const PACES = ["1500", "900", "450"];
export const USUAL_PACE = PACES[1];
/** Yardsticks for programmers, offered only if the address asks for one. */
const BASELINES = ["random", "greedy"];
const LONGEST_NAME = 12;

export const form = /** @type {HTMLFormElement} */ (byId("setup"));

/** @returns {Record<string, string>} */
export const formChoices = () =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/**
 * Fills the form in, with `choices` wherever they can be had.
 * @param {InfoReply} info
 * @param {Record<string, string>} choices
 */
export function drawSetup(info, choices) {
  /** @type {(name: string, labels: (string | number)[][], usual: string) => string} */
  const offer = (name, labels, usual) => {
    const select = /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
    const options = labels.map(([value, label]) => html("option", { value }, label));
    const isOffered = options.some(({ value }) => value === choices[name]);
    fill(select, options).value = isOffered ? choices[name] : usual;
    return select.value;
  };
  const game = Object.hasOwn(GAMES, choices.game) ? choices.game : "escoba";
  drawGames(game);
  const { presets, options, titles, descriptions } = info.games[game];
  const named = Object.keys(presets).map((name) => [name, titles?.[name] ?? name]);
  const preset = offer("rules", named, "classic");
  fill(byId("about"), descriptions?.[preset]);

  const levels = info.levels.filter((name) => name === choices.level || !BASELINES.includes(name));
  const levelNames = levels.map((name) => [name, term("level", name)]);
  offer("level", levelNames, "normal");

  /** @param {string} name */
  const option = (name) => options.find((each) => each.name === name);
  const { goal, short, long } = GAMES[game];
  const goals = [short, Number(presets[preset][goal] ?? option(goal)?.default), long];
  const lengths = ["short", "usual", "long"].map((name, index) => [
    name,
    `${text.lengths[index]}, ${text.to(goals[index])}`,
  ]);
  offer("length", lengths, "usual");

  const tables = range(option("players")?.min ?? 2, option("players")?.max ?? 2).flatMap(
    (count) => {
      const teams = (option("teams")?.choices ?? []).map(Number);
      const even = teams.filter((teams) => teams < count && count % teams === 0);
      return [[count, count], ...even.map((n) => [`${count}/${n}`, `${count}, ${text.teams(n)}`])];
    },
  );
  const seats = Number.parseInt(offer("seats", tables, "2"), 10);
  const counts = range(1, seats).map((count) => [count, count > 1 ? count : text.onlyMe]);
  drawNames(Number(offer("people", counts, "1")), choices);

  const languages = Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name]);
  offer("lang", languages, language);
  const paces = PACES.map((pace, index) => [pace, text.paces[index]]);
  offer("pace", paces, USUAL_PACE);
}

/** @param {string} chosen */
function drawGames(chosen) {
  const labels = Object.entries(GAMES).map(([game, { fan }]) => {
    const radio = html("input", { type: "radio", name: "game", value: game });
    radio.checked = game === chosen;
    const cards = html("span", { class: "fan", "aria-hidden": true }, fan.map(face));
    return html("label", {}, radio, cards, html("b", {}, term("game", game)));
  });
  // Once there they stay, or the arrow keys would lose their place.
  if (byId("games").children.length === 0) fill(byId("games"), labels);
}

/** @type {(people: number, choices: Record<string, string>) => void} */
function drawNames(people, choices) {
  const inputs = range(1, people > 1 ? people : 0).map((n) => {
    const [name, label] = [`name${n}`, text.person(n)];
    const limits = { maxlength: LONGEST_NAME, autocomplete: "off" };
    return html("input", {
      name,
      value: choices[name],
      placeholder: label,
      "aria-label": label,
      ...limits,
    });
  });
  fill(byId("names"), inputs);
}

/**
 * The match that the form asks for.
 * @returns {[Pick<StartRequest, "game" | "rules">, Omit<SavedMatch, "record">]}
 */
export function chosenMatch() {
  const choices = formChoices();
  const { game, rules: preset, level, length } = choices;
  const [players, teams] = choices.seats.split("/").map(Number);
  const goal = (length === "short" || length === "long") && {
    [GAMES[game].goal]: GAMES[game][length],
  };
  const count = Number(choices.people);
  const people = range(1, count > 1 ? count : 0).map(
    (n) => choices[`name${n}`].replaceAll(CARD_MARK, "").trim() || text.person(n),
  );
  const start = { game, rules: { preset, players, teams, ...goal } };
  return /** @type {ReturnType<typeof chosenMatch>} */ ([start, { level, preset, people }]);
}
