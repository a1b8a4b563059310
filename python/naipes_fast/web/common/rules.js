// Names and describes a set of rules. What the rules mean is the engine's business.

import { info, label, term } from "./text.js";

/** @typedef {"escoba" | "chinchon"} GameName */
/** @typedef {Record<string, any>} Rules options by name, perhaps with the `preset` that they change */

/** For each game, the option that sets a match's length, and the values that the menu offers. */
export const GOALS = {
  escoba: { option: "target", short: 7, long: 31 },
  chinchon: { option: "limit", short: 30, long: 150 },
};

/**
 * The options that say who plays and for how long. They can change under any preset.
 * @param {GameName} game
 */
export const tableOptions = (game) => ["players", "teams", "rounds", GOALS[game].option];

/**
 * The value of every option: the one given, or else the preset's, or else the default.
 * @type {(game: GameName, rules: Rules) => Rules}
 */
export function allOptions(game, { preset, ...given }) {
  const { options, presets } = info.games[game];
  const defaults = Object.fromEntries(options.map((option) => [option.name, option.default]));
  return { ...defaults, ...presets[preset], ...given };
}

/**
 * The title of the preset that these rules amount to, or "House rules" if there is none.
 * @type {(game: GameName, rules: Rules) => string}
 */
export function rulesTitle(game, rules) {
  const { options, presets, titles } = info.games[game];
  const compared = options.filter(({ name }) => !tableOptions(game).includes(name));
  /** @param {Rules} values */
  const digest = (values) => JSON.stringify(compared.map(({ name }) => values[name]));
  const wanted = digest(allOptions(game, rules));
  const preset = Object.keys(presets).find(
    (p) => digest(allOptions(game, { preset: p })) === wanted,
  );
  return preset ? (titles?.[preset] ?? preset) : label("house-rules");
}

/** @type {(game: GameName, rules: Rules) => string} Desescoba has a name and a felt of its own. */
export const variantOf = (game, rules) => (rules.desescoba ? "desescoba" : game);

/** @type {(game: GameName, rules: Rules) => string} */
export const gameTitle = (game, rules) => term("game", variantOf(game, rules));
