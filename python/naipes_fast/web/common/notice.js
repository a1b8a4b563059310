// The red note at the top of the page, which says that something went wrong.

import { Refusal } from "./api.js";
import { sentence } from "./cards.js";
import { button, byId, fill, html } from "./dom.js";
import { label } from "./text.js";

export function hideNotice() {
  byId("notice").hidden = true;
}

/**
 * @param {string} words
 * @param {HTMLElement} [action] a button; by default, one that closes the note
 */
export function showNotice(words, action = button(label("ok"), hideNotice)) {
  fill(byId("notice"), html("p", {}, sentence(words)), action).hidden = false;
}

/**
 * Does some work, and tells the player if it fails. Work that was cancelled has not failed.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error.name === "AbortError") return;
    if (error instanceof Refusal) return showNotice(error.message);
    const reload = button(label("retry"), () => location.reload(), { class: "retry" });
    showNotice(error.name === "NetworkError" ? label("unreachable") : error.message, reload);
  }
}
