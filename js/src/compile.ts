/** Finds the WebAssembly module and compiles it, or says why this host cannot. */

import packaged from "naipes.wasm";
import { NaipesError } from "./error.js";
import { builtin } from "./node.js";
import type { LoadOptions } from "./options.js";

/** A module whose only content is the type of a function that takes a SIMD vector. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0];
const TOO_OLD =
  "naipes-fast needs WebAssembly with SIMD, which this browser or runtime lacks or has turned " +
  "off. It came with Safari and iOS 16.4, Chrome 91 and Firefox 89";
const FORBIDDEN =
  "this host does not let naipes-fast compile WebAssembly. In a page, allow 'wasm-unsafe-eval' " +
  "in the Content-Security-Policy. Elsewhere, as on Cloudflare Workers, import the package's " +
  "naipes.wasm and give the compiled module to load({ wasm })";

export async function compile({ wasm }: LoadOptions): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") throw unsupported(TOO_OLD);
  if (Object.prototype.toString.call(wasm) === "[object WebAssembly.Module]") {
    return wasm as WebAssembly.Module;
  }
  const probe = new Uint8Array(SIMD_PROBE);
  if (!WebAssembly.validate(probe)) throw unsupported(TOO_OLD);
  const bytes = await bytesOf(wasm);
  try {
    // Streaming would need the server to know the media type of .wasm.
    return await WebAssembly.compile(bytes);
  } catch (error) {
    // The probe is valid, so if it fails too, the fault is not in the bytes.
    await WebAssembly.compile(probe).catch(() => Promise.reject(unsupported(FORBIDDEN)));
    throw error;
  }
}

const unsupported = (message: string) =>
  new NaipesError({ code: "unsupported_runtime", field: null, message });

async function bytesOf(wasm: LoadOptions["wasm"]): Promise<BufferSource> {
  if (typeof wasm === "string" || (wasm && "href" in wasm)) return read(String(wasm));
  if (wasm) return wasm as BufferSource;
  if (packaged.endsWith(".wasm")) return read(new URL(packaged, import.meta.url).href);
  return builtin("buffer")?.Buffer.from(packaged, "base64") ?? fromBase64(packaged);
}

async function read(address: string): Promise<BufferSource> {
  const [files, urls] = [builtin("fs/promises"), builtin("url")];
  if (files && urls && address.startsWith("file:")) {
    return files.readFile(urls.fileURLToPath(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded: status ${response.status}`);
  return response.arrayBuffer();
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  return bytes;
}
