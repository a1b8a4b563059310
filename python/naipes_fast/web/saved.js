// What the browser keeps. The record reveals the deal, which is fine on the players' own device.

/** @import { MatchReply, PlayRequest } from "naipes-fast" */

/**
 * @typedef {object} SavedMatch
 * @property {MatchReply["record"]} record
 * @property {PlayRequest["level"]} level
 * @property {string} [preset]
 * @property {string[]} [people] the names of the first seats, if several people play
 * @property {Record<number, string[]>} [orders] by seat, a hand that was arranged by hand
 */

/** @type {Map<string, string | null>} What this tab last read or wrote. */
const known = new Map();

/** @param {string} key */
function read(key) {
  try {
    // The first release kept the match in the tab's own storage.
    return localStorage.getItem(`naipes-fast.${key}`) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {unknown} null if there is nothing, or nothing that can be read
 */
function load(key) {
  // Where storage is forbidden or full, this tab's own copy is the newer.
  if (!known.has(key)) known.set(key, read(key));
  try {
    return JSON.parse(known.get(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
function save(key, value) {
  const json = JSON.stringify(value);
  known.set(key, json);
  try {
    localStorage.setItem(`naipes-fast.${key}`, json);
  } catch {
    // The game goes on, and lasts as long as the tab.
  }
}

export const savedMatch = () => /** @type {SavedMatch | null} */ (load("match"));
/** @param {SavedMatch} match */
export const saveMatch = (match) => save("match", match);

/** @returns {Record<string, string>} the last choices of the first form */
export const savedChoices = () => ({ .../** @type {object} */ (load("choices")) });
/** @param {Record<string, unknown>} choices */
export const saveChoices = (choices) => save("choices", choices);

/** @param {() => void} listener is called when another tab has played */
export function onPlayedElsewhere(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== "naipes-fast.match" || !newValue) return;
    known.set("match", newValue);
    listener();
  });
}
