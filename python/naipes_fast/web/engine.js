// Sends requests to `naipes-fast serve`. The static site replaces this file with js/site/engine.js,
// which runs the engine in the browser.

/** @import { Reply, Request } from "naipes-fast" */

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export async function handle(request, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(request);
    return await (await fetch("api", { method: "POST", headers, body, signal })).json();
  } catch (error) {
    signal?.throwIfAborted();
    throw new DOMException(String(error), "NetworkError");
  }
}
