// Requests to the engine. Every rule and every sentence of the page comes through here.

/** @import { Methods, Problem, Request } from "naipes-fast" */

import { handle } from "../engine.js";

/** The engine writes each card of a sentence between two of these, so that we can draw it. */
export const CARD_MARK = "\ue000";

/** The fields that are added to every request. text.js sets the language. */
export const speech = { lang: "en", card_format: `${CARD_MARK}{code}${CARD_MARK}` };

/** A request that the engine refused. The message says why, in the player's language. */
export class Refusal extends Error {
  /** @param {Pick<Problem, "message" | "text">} problem */
  constructor(problem) {
    super(problem.text ?? problem.message);
  }
}

/**
 * Sends one request of the protocol, and throws a `Refusal` if the reply is an error.
 * @template {keyof Methods} Op
 * @param {Op} op
 * @param {Parameters<Methods[Op]>[0]} fields
 * @param {AbortSignal} [signal]
 */
export async function call(op, fields, signal) {
  const reply = await handle(/** @type {Request} */ ({ op, ...speech, ...fields }), signal);
  signal?.throwIfAborted();
  if ("error" in reply) throw new Refusal(reply.error);
  return /** @type {ReturnType<Methods[Op]>} */ (reply);
}
