// The static site's engine. It replaces the page's engine.js, and answers requests from the
// WebAssembly module in a worker, so the site needs no server.

/** @import { Request } from "naipes-fast" */

import { load } from "naipes-fast/worker";

const loading = load().then(
  (engine) => {
    // Registered late, so that filling the offline cache does not slow the first screen down.
    // Without HTTPS there are no service workers, and the site then needs the network to start.
    setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 1000);
    return engine;
  },
  (error) => {
    // With no engine the page has no words, so notices.js tells the player.
    const detail = error.code === "unsupported_runtime" ? "too-old" : "not-loaded";
    dispatchEvent(new CustomEvent("engine-failed", { detail }));
    throw new DOMException(String(error), "AbortError");
  },
);

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
export const handle = async (request, signal) => (await loading).handle(request, { signal });
