import packaged from "naipes.wasm";
import { builtin } from "./node.js";

export interface LoadOptions {
  /** `naipes.wasm`, if it is not beside this file: its address, its bytes or the compiled module. */
  wasm?: string | URL | BufferSource | WebAssembly.Module;
}

export async function compile({ wasm }: LoadOptions): Promise<WebAssembly.Module> {
  wasm ??= typeof packaged === "string" ? new URL(packaged, import.meta.url) : packaged;
  if (wasm instanceof WebAssembly.Module) return wasm;
  // Streaming would need the server to know the media type of .wasm.
  return WebAssembly.compile(
    typeof wasm === "string" || wasm instanceof URL ? await read(wasm) : wasm,
  );
}

async function read(address: string | URL): Promise<BufferSource> {
  const files = builtin("fs/promises");
  if (files && String(address).startsWith("file:")) return files.readFile(new URL(address));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded: status ${response.status}`);
  return response.arrayBuffer();
}
