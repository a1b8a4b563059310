/** @import { Methods, Problem, Request } from "naipes-fast" */

import { CARD_FORMAT } from "./cards.js";
import { handle } from "./engine.js";
import { language } from "./words.js";

/** A refused request. Its message is the engine's, in the player's language. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.text ?? problem.message);
  }
}

/**
 * One request of the protocol, whose reply has its sentences in the page's language.
 * @template {keyof Methods} Op
 * @param {Op} op
 * @param {Parameters<Methods[Op]>[0]} fields
 * @param {AbortSignal} [signal]
 */
export async function call(op, fields, signal) {
  const request = { op, lang: language, card_format: CARD_FORMAT, ...fields };
  const reply = await handle(/** @type {Request} */ (request), signal);
  signal?.throwIfAborted();
  if ("error" in reply) throw new Refusal(reply.error);
  return /** @type {ReturnType<Methods[Op]>} */ (reply);
}
