/** Calls the module's exports, which rust/wasm describes. */

import { builtin } from "./node.js";

interface Exports {
  memory: WebAssembly.Memory;
  request_buffer(length: number): number;
  handle(): number;
  reply_length(): number;
}

const IMPORTS = {
  naipes: {
    now_ms: () => performance.now(),
    random_u32: () => crypto.getRandomValues(new Uint32Array(1))[0],
  },
};
// Jest's jsdom hides Node's global TextEncoder, and has none of its own.
const codecs = (typeof TextEncoder === "undefined" && builtin("util")) || globalThis;
const encoder = new codecs.TextEncoder();
const decoder = new codecs.TextDecoder();

/** Gives a function from a request's JSON to its reply's JSON. */
export async function instantiate(module: WebAssembly.Module): Promise<(json: string) => string> {
  let instance = await WebAssembly.instantiate(module, IMPORTS);
  return (json) => {
    try {
      return exchange(instance.exports as unknown as Exports, encoder.encode(json));
    } catch (error) {
      // After a trap the instance's memory cannot be trusted, so later requests get a new one.
      instance = new WebAssembly.Instance(module, IMPORTS);
      const message = `naipes-fast has a fault: ${error}`;
      return JSON.stringify({ error: { code: "internal_error", field: null, message } });
    }
  };
}

function exchange(wasm: Exports, request: Uint8Array): string {
  // `memory.buffer` is read after each call, since a call that grows the memory replaces it.
  const start = wasm.request_buffer(request.length);
  if (start) new Uint8Array(wasm.memory.buffer).set(request, start);
  const reply = wasm.handle();
  return decoder.decode(new Uint8Array(wasm.memory.buffer, reply, wasm.reply_length()));
}
