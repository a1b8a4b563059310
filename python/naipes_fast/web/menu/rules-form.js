// A control for every option of a game, made from what the engine's `info` says of it.

/** @import { InfoReply } from "naipes-fast" */
/** @import { Child } from "../common/dom.js" */
/** @import { GameName, Rules } from "../common/rules.js" */

import { fill, html, range } from "../common/dom.js";
import { allOptions, tableOptions } from "../common/rules.js";
import { info, label } from "../common/text.js";
import { checkbox, field, input, kept, select } from "./fields.js";

/** @typedef {InfoReply["games"][string]["options"][number]} Option */

/** A number with more possible values than this is typed, not picked from a list. */
const LONGEST_LIST = 25;

/** @type {(option: Option, name: string, value: any, onChange: (value: any) => void) => HTMLInputElement | HTMLSelectElement} */
function control({ choices, choice_titles, min, max }, name, value, onChange) {
  const numbers = min === null || max === null ? [] : range(min, max);
  if (choices.every((choice) => typeof choice === "boolean") && numbers.length === 0) {
    return checkbox(name, value, onChange);
  }
  if (choices.every((choice) => choice === null) && numbers.length > LONGEST_LIST) {
    // Where an option may have no value, as `rounds` may, an empty box means that.
    const [empty, placeholder] = choices.length ? [null, choice_titles?.[0] ?? ""] : ["", ""];
    const limits = { type: "number", min: numbers[0], max: numbers.at(-1), placeholder };
    return input(name, `${value ?? ""}`, (text) => onChange(text ? Number(text) : empty), limits);
  }
  /** @type {[unknown, string][]} */
  const offered = [...choices, ...numbers].map((each, n) => [
    each,
    choice_titles?.[n] ?? `${each}`,
  ]);
  return select(name, offered, value, onChange);
}

/** @type {(option: Option, value: any, onChange: (value: unknown) => void) => Child} */
function optionField(option, value, onChange) {
  const { name, title = name, description: note, entries } = option;
  if (entries === null) {
    return field(title, control(option, `rules.${name}`, value, onChange), { note, isWide: true });
  }
  const values = range(0, entries - 1).map((index) => value?.[index]);
  const parts = values.map((each, index) => {
    /** @param {unknown} changed */
    const change = (changed) => onChange(values.map((old, n) => (n === index ? changed : old)));
    const entry = control(option, `rules.${name}.${index}`, each, change);
    return field(label(`${name.replaceAll("_", "-")}-${index}`), entry);
  });
  const group = kept(name, "fieldset", { class: "wide" });
  return fill(group, html("legend", {}, title), parts, html("small", {}, note));
}

/** @type {(game: GameName, rules: Rules, onChange: (rules: Rules) => void) => Child} */
export function rulesFields(game, rules, onChange) {
  const { presets, titles, descriptions, options } = info.games[game];
  const values = allOptions(game, rules);
  /** @param {string} preset replaces every option but who plays and for how long */
  const startFrom = (preset) => {
    const table = Object.entries(rules).filter(([name]) => tableOptions(game).includes(name));
    onChange({ preset, ...Object.fromEntries(table) });
  };
  /** @type {[string, string][]} */
  const named = Object.keys(presets).map((name) => [name, titles?.[name] ?? name]);
  const about = { note: descriptions?.[rules.preset], isWide: true };
  const reset = { type: "button", id: "reset", onclick: () => startFrom(rules.preset) };
  return [
    field(label("preset"), select("rules", named, rules.preset, startFrom), about),
    options.map((option) =>
      optionField(option, values[option.name], (to) => onChange({ ...rules, [option.name]: to })),
    ),
    fill(kept("reset", "button", { ...reset, class: "wide" }), label("reset")),
  ];
}
