/** What the direct and the worker's methods share. */

import { refusal } from "./instance.js";
import { type ErrorReply, OPERATIONS, type Problem, type Reply } from "./protocol.js";

/** A refused request. */
export class NaipesError extends Error {
  override name = "NaipesError";
  /** A stable name for the cause, such as `not_fifteen`. */
  code: string;
  /** The path of the field at fault, if one is. */
  field: string | null;
  /** The cause for a player to read, if the request gave a `lang`. */
  text: string | undefined;

  constructor({ code, field, message, text }: Problem & { text?: string | null }) {
    super(field ? `${field}: ${message}` : message);
    this.code = code;
    this.field = field ?? null;
    this.text = text ?? undefined;
  }
}

export function orThrow(reply: Reply): Reply {
  if ("error" in reply) throw new NaipesError(reply.error);
  return reply;
}

/** A request as JSON, or the refusal of one that has none. Text is JSON already. */
export function encode(request: unknown): string | ErrorReply {
  if (typeof request === "string") return request;
  try {
    return JSON.stringify(request ?? null, keepNumbers) ?? "null";
  } catch (error) {
    return refusal("invalid_json", `the request cannot be written as JSON: ${error}`);
  }
}

/** JSON has no BigInt, and would silently turn NaN into null, which means "left out". */
function keepNumbers(key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new RangeError(`${key} is ${value}`);
  }
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** A method for each operation, which hands `call` the whole request. */
export function methods<Options>(call: (request: unknown, options?: Options) => unknown): object {
  const method =
    (op: string) =>
    (fields: unknown = {}, options?: Options) => {
      const isObject = typeof fields === "object" && !Array.isArray(fields);
      // Anything else goes in a list, which the protocol refuses as no object.
      return call(isObject ? { ...fields, op } : [fields], options);
    };
  return Object.fromEntries(OPERATIONS.map((op) => [op, method(op)]));
}
