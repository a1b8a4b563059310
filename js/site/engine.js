// The static site's engine: a worker in place of the server, and a cache in place of the network.

/** @import { Request } from "naipes-fast" */

import { load } from "naipes-fast/worker";

const loading = load();
// There are no service workers without HTTPS; the game then only needs the network to start.
navigator.serviceWorker?.register("offline.js");

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
export const handle = async (request, signal) => (await loading).handle(request, { signal });
