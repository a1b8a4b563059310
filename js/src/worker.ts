import { compile, type LoadOptions } from "./compile.js";
import type { Methods, Reply, Request } from "./protocol.js";
import { Queue } from "./queue.js";
import { encode, methods, orThrow } from "./requests.js";

export type * from "./protocol.js";
export { NaipesError } from "./requests.js";
export type { LoadOptions };

export interface CallOptions {
  /** Cancels the request, even in the middle of a search. It rejects with the signal's reason. */
  signal?: AbortSignal;
}

type AsyncMethods = {
  [Op in keyof Methods]: (
    ...request: [...Parameters<Methods[Op]>, options?: CallOptions]
  ) => Promise<ReturnType<Methods[Op]>>;
};

/** A method for each operation, which rejects with a `NaipesError` if it is refused. */
export interface Naipes extends AsyncMethods {
  /** The protocol itself, given a request or its JSON text. A refusal is a reply. */
  handle(request: Request | string, options?: CallOptions): Promise<Reply>;
  /** Ends the worker, and rejects whatever is unanswered. */
  close(): void;
}

/** Loads the engine in a worker of its own, which answers requests in order. */
export async function load(options: LoadOptions = {}): Promise<Naipes> {
  const queue = new Queue(await compile(options));
  const handle = async (request: unknown, options?: CallOptions) => {
    const json = encode(request);
    return typeof json === "string" ? queue.send(json, options?.signal) : json;
  };
  // A worker that cannot start is reported here, and not at the first move.
  await handle({ op: "info" });
  const calls = methods<CallOptions>((request, options) => handle(request, options).then(orThrow));
  return { ...calls, handle, close: () => queue.close() } as Naipes;
}
