// The protocol over HTTP. The static site has another file in this one's place, with a worker.

/** @import { Reply, Request } from "naipes-fast" */

import { text } from "./words.js";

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
  } catch {
    signal?.throwIfAborted();
    throw new Error(text.unreachable);
  }
}
