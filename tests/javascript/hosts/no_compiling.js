// Runs edge.bundle.js where V8 is told to refuse compiling, as Cloudflare Workers tell it.

import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";

const bytes = readFileSync(new URL(import.meta.resolve("naipes-fast/naipes.wasm")));
const given = { atob, console, crypto, performance, TextDecoder, TextEncoder };
const host = createContext(
  { ...given, compiled: await WebAssembly.compile(bytes) },
  { codeGeneration: { strings: false, wasm: false } },
);
runInContext(readFileSync("edge.bundle.js", "utf8"), host);
