/** The parts of Node's API that the package uses. Deno and Bun have them too. */

export interface NodePort {
  on(event: "message" | "error", listener: (value: never) => void): void;
  postMessage(message: unknown): void;
}

export interface NodeWorker extends NodePort {
  ref(): void;
  unref(): void;
  terminate(): void;
}

interface Builtins {
  buffer: { Buffer: { from(text: string, encoding: "base64"): Uint8Array<ArrayBuffer> } };
  "fs/promises": { readFile(path: string): Promise<Uint8Array<ArrayBuffer>> };
  url: { fileURLToPath(address: string): string };
  util: { TextEncoder: typeof TextEncoder; TextDecoder: typeof TextDecoder };
  worker_threads: {
    Worker: new (source: string, options: { eval: true; execArgv: [] }) => NodeWorker;
    parentPort: NodePort | null;
  };
}

/**
 * One of Node's modules, or undefined in a browser. It is not an `import`, because a bundler for
 * the browser would fail to resolve that.
 */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] | undefined {
  const host = globalThis as { process?: { getBuiltinModule?(name: Name): Builtins[Name] } };
  return host.process?.getBuiltinModule?.(name);
}
