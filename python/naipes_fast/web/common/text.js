// The page's words. They are written in locales/*/page.ftl, and the engine formats them.

/** @import { InfoReply } from "naipes-fast" */

import { call, speech } from "./api.js";

const PREFIX = "page-";

/** @type {InfoReply} The games, options and levels, named in the current language. */
export let info;
/** @type {Record<string, string>} */
let labels = {};
/** @type {Map<string, string>} The answers of `say`, so that redrawing asks for nothing twice. */
const said = new Map();

/**
 * A message that has no variables: `label("undo")` is the message `page-undo`.
 * @param {string} id
 */
export const label = (id) => labels[PREFIX + id] ?? id;

/**
 * A message with variables: `await say("round", { n: 3 })` is "Round 3".
 * @param {string} id
 * @param {Record<string, string | number | readonly string[] | null>} values a list is of cards
 */
export async function say(id, values) {
  const key = JSON.stringify([speech.lang, id, values]);
  if (!said.has(key)) {
    const { texts } = await call("say", { messages: [{ id: PREFIX + id, values }] });
    said.set(key, texts[0]);
  }
  return /** @type {string} */ (said.get(key));
}

/**
 * The engine's word for one of its own names: `term("level", "hard")` is "difícil".
 * @param {keyof NonNullable<InfoReply["terms"]>} group
 * @param {string} name
 */
export const term = (group, name) => info.terms?.[group][name] ?? name;

/** @param {number} chance from 0 to 1 */
export const percent = (chance) => chance.toLocaleString(speech.lang, { style: "percent" });

/**
 * The first of `tags` that we have a language for. A language can also stand in for others:
 * Spanish lists Catalan and Basque in its message `page-also-for`.
 * @param {readonly string[]} tags such as "es-AR", most wanted first
 */
async function bestLanguage(tags) {
  info ??= await call("info", { lang: null });
  const languages = Object.keys(info.languages);
  for (const tag of tags.map((each) => each.toLowerCase().split(/[-_]/)[0])) {
    if (languages.includes(tag)) return tag;
    for (const lang of languages) {
      const { texts } = await call("say", { lang, messages: [{ id: `${PREFIX}also-for` }] });
      if (texts[0].split(" ").includes(tag)) return lang;
    }
  }
  return speech.lang;
}

/**
 * Switches the page to the best language for these tags.
 * @param {readonly string[]} tags
 */
export async function speak(tags) {
  speech.lang = await bestLanguage(tags);
  [info, { labels }] = await Promise.all([call("info", {}), call("say", { prefix: PREFIX })]);
  document.documentElement.lang = speech.lang;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = label(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", label(node.getAttribute("data-label") ?? ""));
  }
}
