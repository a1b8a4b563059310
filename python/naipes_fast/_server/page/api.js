import { text } from "./words.js";

/** One request of the protocol. A refusal becomes an error with the server's own words. */
export async function call(op, fields = {}) {
  const response = await fetch(`api/${op}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  }).catch(() => Promise.reject(new Error(text.unreachable)));
  const reply = await response.json();
  if (reply.error) throw new Error(reply.error.message);
  return reply;
}
