/** What runs in a worker. The first message is the compiled module; each later one, a request. */

import { instantiate } from "./instance.js";
import { builtin } from "./node.js";

const parent = typeof postMessage === "function" ? null : builtin("worker_threads")?.parentPort;
let ready: ReturnType<typeof instantiate>;

async function receive(message: WebAssembly.Module | string) {
  if (typeof message === "string") (parent ?? globalThis).postMessage((await ready)(message));
  else ready = instantiate(message);
}

if (parent) parent.on("message", receive);
else addEventListener("message", ({ data }) => receive(data).catch(throwLater));

/** A browser tells the page of a worker's errors, but not of its rejected promises. */
function throwLater(error: unknown) {
  setTimeout(() => {
    throw error;
  });
}
