/** The little that is used of Node's API, which Deno and Bun have too. */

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
  "fs/promises": { readFile(file: URL): Promise<Uint8Array<ArrayBuffer>> };
  worker_threads: {
    Worker: new (source: string, options: { eval: true; execArgv: [] }) => NodeWorker;
    parentPort: NodePort | null;
  };
}

/** A module of Node's, or nothing in a browser. A bundler would try to resolve an `import`. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] | undefined {
  const host = globalThis as { process?: { getBuiltinModule?(name: Name): Builtins[Name] } };
  return host.process?.getBuiltinModule?.(name);
}
