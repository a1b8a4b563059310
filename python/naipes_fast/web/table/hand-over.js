// The sheet between two people who share a device.

import { showSheet } from "../common/sheet.js";
import { label, say } from "../common/text.js";

/** For this long the sheet ignores taps and keys: they are still the last player's. */
const GUARD_MS = 700;

/**
 * Asks for the device to be passed on. Only the button "Show my cards" makes this return true.
 * @type {(who: string, signal: AbortSignal) => Promise<boolean>}
 */
export async function handOver(who, signal) {
  const title = await say("hand-over", { who });
  const buttons = { menu: label("menu"), show: label("show-hand") };
  const answer = showSheet("handover", title, null, buttons, signal);
  const sheet = document.getElementById("handover");
  const guard = (/** @type {Event} */ event) => event.stopPropagation();
  sheet?.addEventListener("click", guard, { capture: true });
  sheet?.setAttribute("aria-busy", "true");
  setTimeout(() => {
    sheet?.removeEventListener("click", guard, { capture: true });
    sheet?.removeAttribute("aria-busy");
  }, GUARD_MS);
  return (await answer) === "show";
}
