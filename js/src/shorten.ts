import { DEFAULT_RULES } from "./protocol.js";

type Rules = Record<string, unknown>;

/**
 * Leaves out of a view's rules the options that have their default, which means the same.
 *
 * The views that `after` gives list every option. Writing and reading those again would take a
 * quarter of the time of a `normal` move.
 */
export function shortened(request: { game?: unknown; view?: { rules?: Rules } }): object {
  const defaults = DEFAULT_RULES.get(request.game);
  const rules = request.view?.rules;
  if (!defaults || !rules || typeof rules !== "object" || Array.isArray(rules)) return request;
  const changed: Rules = {};
  for (const name in rules) {
    const [given, usual] = [rules[name], defaults.get(name)];
    // Any other name may be a preset, which has defaults of its own, or a second spelling.
    if (usual === undefined) return request;
    if (given !== usual && !isSameList(given, usual)) changed[name] = given;
  }
  return { ...request, view: { ...request.view, rules: changed } };
}

const isSameList = (a: unknown, b: unknown) =>
  Array.isArray(a) && Array.isArray(b) && a.length === b.length && b.every((x, i) => x === a[i]);
