// The menu's controls. The menu is drawn again after every change, and these helpers return the
// same element each time, so that it keeps the focus and an open list stays open.

/** @import { Attributes, Child } from "../common/dom.js" */

import { classes, fill, html, update } from "../common/dom.js";

/** @type {Map<string, HTMLElement>} */
const made = new Map();

/**
 * The element that was made under this key, or else a new one.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {string} key
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 */
export function kept(key, tag, attributes = {}) {
  const id = `${tag} ${key}`;
  if (!made.has(id)) made.set(id, html(tag));
  return update(/** @type {HTMLElementTagNameMap[Tag]} */ (made.get(id)), attributes);
}

/**
 * A control under its title.
 * @param {Child} title
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {{ note?: Child, isWide?: boolean }} [more]
 */
export function field(title, control, { note, isWide } = {}) {
  const kind = classes(isWide && "wide", control.type === "checkbox" && "tick");
  const node = kept(control.name, "label", { class: kind });
  return fill(node, html("span", {}, title), control, note && html("small", {}, note));
}

/**
 * @template T
 * @param {string} name
 * @param {[T, string][]} choices each value, with its title
 * @param {T} chosen
 * @param {(value: T) => void} onChange
 */
export function select(name, choices, chosen, onChange) {
  const node = kept(name, "select", { name });
  node.onchange = () => onChange(choices[node.selectedIndex][0]);
  const offered = JSON.stringify([...node.options].map(({ value, text }) => [value, text]));
  if (offered !== JSON.stringify(choices.map(([value, title]) => [`${value}`, title]))) {
    node.replaceChildren(...choices.map(([value, title]) => new Option(title, `${value}`)));
  }
  node.value = `${chosen}`;
  return node;
}

/** @type {(name: string, value: string, onChange: (text: string) => void, attributes?: Attributes) => HTMLInputElement} */
export function input(name, value, onChange, attributes) {
  const node = kept(name, "input", { name, autocomplete: "off", ...attributes });
  node.onchange = () => onChange(node.value);
  // The player may be typing in it.
  if (node !== document.activeElement) node.value = value;
  return node;
}

/** @type {(name: string, isOn: boolean, onChange: (isOn: boolean) => void) => HTMLInputElement} */
export function checkbox(name, isOn, onChange) {
  const node = kept(name, "input", { name, type: "checkbox" });
  node.onchange = () => onChange(node.checked);
  node.checked = isOn;
  return node;
}
