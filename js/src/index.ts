import { compile } from "./compile.js";
import { orThrow } from "./error.js";
import { instantiate } from "./instance.js";
import { encode } from "./json.js";
import type { LoadOptions } from "./options.js";
import { type Methods, OPERATIONS, type Reply, type Request } from "./protocol.js";

export { NaipesError } from "./error.js";
export type * from "./protocol.js";
export type { LoadOptions };

/** A method for each operation, which throws a `NaipesError` if it is refused. */
export interface Naipes extends Methods {
  /** The protocol itself, given a request or its JSON text. A refusal is a reply. */
  handle(request: Request | string): Reply;
}

/** Loads the engine. Its methods answer at once, on this thread. */
export async function load(options: LoadOptions = {}): Promise<Naipes> {
  const exchange = await instantiate(await compile(options));
  const answer = (request: unknown, op?: string): Reply => {
    const json = encode(request, op);
    return typeof json === "string" ? JSON.parse(exchange(json)) : json;
  };
  const methods = OPERATIONS.map((op) => [op, (fields = {}) => orThrow(answer(fields, op))]);
  return { ...Object.fromEntries(methods), handle: (request) => answer(request) };
}
