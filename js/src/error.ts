import type { ErrorReply, Problem } from "./protocol.js";

/** A refused request, or a host on which the engine cannot run. */
export class NaipesError extends Error {
  override name = "NaipesError";
  /** A stable name for the cause, such as `not_fifteen`. */
  code: string;
  /** The path of the field at fault, if one is. */
  field: string | null;
  /** The cause for a player to read, if the request gave a `lang`. */
  text: string | undefined;

  constructor({ code, field, message, text }: Problem) {
    super(field ? `${field}: ${message}` : message);
    this.code = code;
    this.field = field ?? null;
    this.text = text ?? undefined;
  }
}

/** Passes a reply on, or throws it if it is a refusal. */
export function orThrow(reply: object): object {
  if ("error" in reply) throw new NaipesError((reply as ErrorReply).error);
  return reply;
}
