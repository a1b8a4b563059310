// A sheet of paper that lies over the page until one of its buttons is pressed.

/** @import { Child } from "./dom.js" */

import { button, html } from "./dom.js";

/**
 * A key that is still down from the move before must not answer the sheet.
 * @param {KeyboardEvent} event
 */
function ignoreHeldKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/**
 * Shows a sheet. Its buttons stay in view while its body scrolls.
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
    button(label, () => dialog.close(answer), { value: answer }),
  );
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { id, class: "paper", "aria-labelledby": `${id}-title`, onkeydown: ignoreHeldKey },
    html("h2", { id: `${id}-title` }, title),
    body && html("div", { class: "scrolls", tabindex: 0 }, body),
    html("div", { class: "buttons" }, row),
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
