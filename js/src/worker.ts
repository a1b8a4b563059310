import { compile } from "./compile.js";
import { orThrow } from "./error.js";
import { encode } from "./json.js";
import type { CallOptions, LoadOptions } from "./options.js";
import { type AsyncMethods, OPERATIONS, type Reply, type Request } from "./protocol.js";
import { Queue } from "./queue.js";

export { NaipesError } from "./error.js";
export type * from "./protocol.js";
export type { CallOptions, LoadOptions };

/** A method for each operation, which rejects with a `NaipesError` if it is refused. */
export interface Naipes extends AsyncMethods<CallOptions> {
  /** The protocol itself, given a request or its JSON text. A refusal is a reply. */
  handle(request: Request | string, options?: CallOptions): Promise<Reply>;
  /** Ends the worker, and rejects whatever is unanswered. */
  close(): void;
}

/** Loads the engine in a worker of its own, which answers requests in order. */
export async function load(options: LoadOptions = {}): Promise<Naipes> {
  const queue = new Queue(await compile(options));
  const answer = async (request: unknown, options?: CallOptions, op?: string): Promise<Reply> => {
    const json = encode(request, op);
    return typeof json === "string" ? JSON.parse(await queue.send(json, options?.signal)) : json;
  };
  // Ask something now, so that a worker that cannot start fails `load` and not the first move.
  await answer({ op: "info" });
  const methods = OPERATIONS.map((op) => [
    op,
    (fields = {}, options?: CallOptions) => answer(fields, options, op).then(orThrow),
  ]);
  return {
    ...Object.fromEntries(methods),
    handle: (request, options) => answer(request, options),
    close: () => queue.close(),
  };
}
