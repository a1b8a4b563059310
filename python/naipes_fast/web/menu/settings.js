// What the player has chosen in the menu. It is remembered between visits, and a link can set it.

/** @import { GameName, Rules } from "../common/rules.js" */
/** @import { Seat } from "../storage/games.js" */

import { CARD_MARK, call, Refusal } from "../common/api.js";
import { range } from "../common/dom.js";
import { allOptions, GOALS } from "../common/rules.js";
import { info } from "../common/text.js";
import { LONGEST_NAME } from "../storage/games.js";
import { parse, read, write } from "../storage/store.js";

/** A link gives an option as `rules.target=21`. */
const OPTION_PREFIX = "rules.";
/** A link that has any of these fields, or an option, says all that there is to the rules. */
const RULE_FIELDS = ["rules", "length", "seats", "seed"];
export const LENGTHS = ["round", "short", "usual", "long"];

export const settings = {
  /** @type {GameName} */
  game: "escoba",
  /** @type {Rules} */
  escoba: { preset: "classic", rounds: 1 },
  /** @type {Rules} */
  chinchon: { preset: "classic", rounds: 1 },
  level: /** @type {NonNullable<Seat["level"]>} */ ("normal"),
  /** @type {(string | null)[]} By seat, a person's name, which may be empty; or null for a bot. */
  names: [""],
  mental: false,
  /** Fixes the next deal, if it is not empty. It is never remembered. */
  seed: "",
  lang: "",
  /** The length of the pauses, in milliseconds. */
  pace: 900,
  /** @type {GameName[]} The games whose lesson has been taken or passed over. */
  known: [],
};

/** @typedef {Partial<typeof settings>} Changes */

/** @param {Changes} changes are made, and remembered */
export function choose(changes) {
  Object.assign(settings, changes);
  write("settings", JSON.stringify({ ...remembered(), ...changes, seed: undefined }));
}

/** @returns {Changes} */
function remembered() {
  // Version 0.1 kept "choices", with the same fields as a link.
  return parse(read("settings")) ?? fromFields({ ...parse(read("choices")) });
}

/** Takes up what was chosen last time, and the language that the address asks for. */
export function recall() {
  for (const [name, value] of Object.entries(remembered())) {
    const usual = settings[/** @type {keyof Changes} */ (name)];
    if (value?.constructor === usual?.constructor) Object.assign(settings, { [name]: value });
  }
  if (!Object.hasOwn(GOALS, settings.game)) settings.game = "escoba";
  settings.lang = new URLSearchParams(location.search).get("lang") ?? settings.lang;
}

/**
 * The rules, changed to one of `LENGTHS`.
 * @type {(game: GameName, rules: Rules, length: string) => Rules}
 */
export function withLength(game, rules, length) {
  const { option, short, long } = GOALS[game];
  const { rounds: _rounds, [option]: _goal, ...others } = rules;
  const changes = { round: { rounds: 1 }, short: { [option]: short }, long: { [option]: long } };
  return { ...others, ...changes[/** @type {keyof typeof changes} */ (length)] };
}

/**
 * The rules, changed to a table such as "3" (three players) or "4/2" (four, in two teams).
 * @type {(rules: Rules, table: string) => Rules}
 */
export function withTable({ teams: _teams, ...others }, table) {
  const [players, teams] = table.split("/").map(optionValue);
  return { ...others, players, ...(teams ? { teams } : {}) };
}

/** @type {(text: string) => unknown} An option's value, from the way that a link writes it. */
function optionValue(text) {
  if (text.includes(",")) return text.split(",").map(optionValue);
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  return ["true", "false", "null"].includes(text) ? JSON.parse(text) : text;
}

/** @type {(fields: Record<string, string>) => Changes} */
function fromFields(fields) {
  const { rules: preset = "classic", length, seats, people, level, seed, lang, pace } = fields;
  const game = Object.hasOwn(GOALS, fields.game) ? /** @type {GameName} */ (fields.game) : "escoba";
  const options = Object.entries(fields)
    .filter(([name]) => name.startsWith(OPTION_PREFIX))
    .map(([name, text]) => [name.slice(OPTION_PREFIX.length), optionValue(text)]);
  const hasRules = options.length > 0 || RULE_FIELDS.some((name) => name in fields);
  const rules = withLength(game, seats ? withTable({ preset }, seats) : { preset }, length);
  const count = Math.min(Number(people), 8);
  const changes = {
    game: hasRules || "game" in fields ? game : undefined,
    [game]: hasRules ? { ...rules, ...Object.fromEntries(options) } : undefined,
    mental: hasRules || "mental" in fields ? ["1", "true"].includes(fields.mental) : undefined,
    names: count > 1 ? range(1, count).map((n) => fields[`name${n}`] ?? "") : undefined,
    pace: pace && Number(pace) >= 0 ? Math.min(Number(pace), 10_000) : undefined,
    level: level?.trim().toLowerCase(),
    seed: seed?.trim(),
    lang,
  };
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
}

/**
 * Applies the page's address to the settings, for this visit only. If the engine refuses what the
 * address asks for, this throws its `Refusal` and changes nothing.
 */
export async function followLink() {
  const fields = Object.fromEntries(new URLSearchParams(location.search));
  if (fields.length && !LENGTHS.includes(fields.length)) {
    throw new Refusal({ message: `length=${fields.length}` });
  }
  const game = /** @type {GameName} */ (fields.game ?? "escoba");
  // A trial deal checks the link, and gives the usual spelling of names such as "Chinchón".
  const name = /** @type {GameName} */ ((await call("start", { game })).game);
  const changes = fromFields("game" in fields ? { ...fields, game: name } : fields);
  const { seed, level } = changes;
  const { record } = await call("start", { game, rules: changes[name], seed });
  if (level && !info.levels.includes(level)) await call("play", { record, level, playouts: 1 });
  if (changes[name]) changes[name] = shortened(name, record.rules, changes[name].preset);
  Object.assign(settings, changes);
}

/**
 * A full set of options, as a preset and the options that differ from it.
 * @type {(game: GameName, options: Rules, preset: string) => Rules}
 */
function shortened(game, options, preset) {
  const base = { preset: Object.hasOwn(info.games[game].presets, preset) ? preset : "classic" };
  const usual = allOptions(game, base);
  const changed = Object.entries(options).filter(
    ([name, value]) => `${value}` !== `${usual[name]}`,
  );
  return { ...base, ...Object.fromEntries(changed) };
}

/** The address of this page with the rules, the level and the seed, but nobody's name. */
export function link() {
  const { game, level, seed, mental } = settings;
  const { preset, ...options } = settings[game];
  const fields = new URLSearchParams({ game, rules: preset });
  for (const [name, value] of Object.entries(options)) fields.set(OPTION_PREFIX + name, `${value}`);
  if (mental && game === "escoba") fields.set("mental", "1");
  fields.set("level", level);
  fields.set("seed", seed);
  return `${location.origin}${location.pathname}?${fields}`;
}

/**
 * Takes fields out of the address, so that a reload does not undo what has been chosen since.
 * @param {string[]} kept
 */
export function leaveLink(kept) {
  const fields = [...new URLSearchParams(location.search)].filter(([name]) => kept.includes(name));
  const query = fields.length > 0 ? `?${new URLSearchParams(fields)}` : "";
  if (query !== location.search) history.replaceState(history.state, "", location.pathname + query);
}

/** @returns {Seat[]} who is to play the next game */
export function chosenSeats() {
  const { game, names, level } = settings;
  const { players } = allOptions(game, settings[game]);
  return range(0, Math.min(Number(players) || 0, 8) - 1).map((seat) => {
    const name = names[seat];
    if (typeof name !== "string") return { name: null, level };
    const letters = [...name.replaceAll(CARD_MARK, "").trim()];
    return { name: letters.slice(0, LONGEST_NAME).join("") || null, level: null };
  });
}
