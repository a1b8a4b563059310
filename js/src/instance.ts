/** Calls the module's exports, which rust/wasm describes. */

import type { ErrorReply, Reply } from "./protocol.js";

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
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const refusal = (code: string, message: string): ErrorReply => ({
  error: { code, field: null, message },
});

/** A function from a request's JSON to its reply. */
export async function instantiate(module: WebAssembly.Module): Promise<(json: string) => Reply> {
  let instance = await WebAssembly.instantiate(module, IMPORTS);
  return (json) => {
    try {
      return exchange(instance.exports as unknown as Exports, encoder.encode(json));
    } catch (error) {
      // A trap leaves the instance in no known state. One fault must not cost later replies.
      instance = new WebAssembly.Instance(module, IMPORTS);
      return refusal("internal_error", `naipes-fast has a fault: ${error}`);
    }
  };
}

function exchange(wasm: Exports, request: Uint8Array): Reply {
  // `memory.buffer` is read after each call, since a call that grows the memory replaces it.
  const start = wasm.request_buffer(request.length);
  if (start) new Uint8Array(wasm.memory.buffer).set(request, start);
  const reply = wasm.handle();
  return JSON.parse(decoder.decode(new Uint8Array(wasm.memory.buffer, reply, wasm.reply_length())));
}
