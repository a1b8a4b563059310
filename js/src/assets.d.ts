// What the build supplies: see tools/javascript.py.

declare module "naipes.wasm" {
  /** The module's bytes where it is inlined, else the name of its file. */
  const wasm: Uint8Array<ArrayBuffer> | string;
  export default wasm;
}

declare module "thread.txt" {
  /** thread.ts, bundled. */
  const source: string;
  export default source;
}
