// What the build supplies: see tools/javascript.py.

declare module "naipes.wasm" {
  /** The module in base64 where it is inlined, and otherwise the name of its file. */
  const wasm: string;
  export default wasm;
}

declare module "thread.txt" {
  /** The text of thread.ts, bundled. */
  const source: string;
  export default source;
}
