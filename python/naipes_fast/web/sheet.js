/** @import { Child } from "./dom.js" */

import { html } from "./dom.js";

/**
 * A sheet of paper over the board, whose buttons stay in view while the rest scrolls.
 * @param {string} id
 * @param {Child} title
 * @param {Child} body
 * @param {Record<string, string>} buttons labels by answer; the last is the usual one
 * @param {AbortSignal} signal
 * @returns {Promise<string>} the answer, which is empty if the sheet was dismissed
 */
export async function showSheet(id, title, body, buttons, signal) {
  signal.throwIfAborted();
  const row = Object.entries(buttons).map(([answer, label]) =>
    html("button", { type: "button", value: answer, onclick: () => dialog.close(answer) }, label),
  );
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { id, class: "paper", "aria-labelledby": `${id}-title` },
    html("h2", { id: `${id}-title` }, title),
    html("div", { class: "scrolls" }, body),
    html("footer", {}, row),
  );
  const close = () => dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  row.at(-1)?.classList.add("primary");
  row.at(-1)?.focus();
  signal.addEventListener("abort", close);
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  signal.removeEventListener("abort", close);
  dialog.remove();
  signal.throwIfAborted();
  return dialog.returnValue;
}
