import { compile, type LoadOptions } from "./compile.js";
import { instantiate } from "./instance.js";
import type { Methods, Reply, Request } from "./protocol.js";
import { encode, methods, orThrow } from "./requests.js";

export type * from "./protocol.js";
export { NaipesError } from "./requests.js";
export type { LoadOptions };

/** A method for each operation, which throws a `NaipesError` if it is refused. */
export interface Naipes extends Methods {
  /** The protocol itself, given a request or its JSON text. A refusal is a reply. */
  handle(request: Request | string): Reply;
}

/** Loads the engine. Its methods answer at once, on this thread. */
export async function load(options: LoadOptions = {}): Promise<Naipes> {
  const exchange = await instantiate(await compile(options));
  const handle = (request: unknown) => {
    const json = encode(request);
    return typeof json === "string" ? exchange(json) : json;
  };
  return { ...methods((request) => orThrow(handle(request))), handle } as Naipes;
}
