// Small helpers that build elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | number | boolean | null | undefined | readonly unknown[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {readonly unknown[]} children
 * @returns {(Node | string)[]}
 */
const nodes = (children) =>
  children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child instanceof Node) return [child];
    return child || child === 0 ? [String(child)] : [];
  });

/**
 * Sets attributes, and removes those that are undefined. A function is a handler, as `onclick`.
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 */
export function update(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(node, { [name]: value });
    else if (value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
  return node;
}

/**
 * Replaces the children. They may be nodes, text (never markup), lists of them, or false.
 * @template {Element} E
 * @param {E} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  const wanted = nodes(children);
  for (const child of [...node.childNodes]) if (!wanted.includes(child)) child.remove();
  // Moving a node makes it lose the focus, or the finger that is dragging it. So that node stays
  // where it is, and the others are moved around it.
  const held = node.querySelector(":scope > .dragged") ?? node.querySelector(":scope > :focus");
  let next = node.firstChild;
  for (const child of wanted) {
    if (child === next || child === held) next = child.nextSibling;
    else if (next) next.before(child);
    else node.append(child);
  }
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(update(document.createElement(tag), attributes), children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(update(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);

/** @type {(words: Child, onclick: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (words, onclick, attributes) =>
  html("button", { type: "button", onclick, ...attributes }, words);

/** @type {(words: Child) => HTMLElement} Words that only a screen reader gets. */
export const unseen = (words) => html("span", { class: "unseen" }, words);

/** @type {(first: number, last: number) => number[]} */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** @param {unknown[]} names those that are false are left out */
export const classes = (...names) => names.filter(Boolean).join(" ");
