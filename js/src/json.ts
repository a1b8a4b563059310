/**
 * Writes a request as JSON.
 *
 * `JSON.stringify` alone would change its meaning in silence: it writes a Set as `{}`, NaN as
 * null, and leaves out getters and functions. Here each value is either read for what it means,
 * or refused with the path of its field.
 */

import type { ErrorReply } from "./protocol.js";
import { shortened } from "./shorten.js";

/** Far deeper than any request. */
const MOST_LEVELS = 32;
/** More than a request within the protocol's size limit has. It stops an endless generator. */
const MOST_VALUES = 2_000_000;
/** An object that has one of these keys is a card. */
const CARD_MARK = /^(suit|palo|(is_?)?joker|(es_?)?comod[ií]n)$/i;
/** The other keys that the protocol reads of a card. */
const CARD_RANK = /^(rank|number|n[uú]mero|num|value)$/i;

/** An iterator gives its items once, and would look like an empty list in a second request. */
const spentIterators = new WeakSet<object>();

class Unreadable extends Error {
  code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** The request's JSON, or its refusal. With `op`, the request is the fields of that operation. */
export function encode(request: unknown, op?: string): string | ErrorReply {
  if (typeof request === "string" && !op) return request;
  const reader = new Reader();
  try {
    if (isPlainRequest(request))
      return JSON.stringify(shortened(op ? { ...request, op } : request));
    const data = reader.read(request) ?? null;
    const isObject = typeof data === "object" && data !== null && !Array.isArray(data);
    if (op && isObject) return JSON.stringify(Object.assign(data, { op }));
    return JSON.stringify(data);
  } catch (error) {
    // Any other error comes from the caller's own getter, iterator or `toJSON`.
    const { code, message } =
      error instanceof Unreadable
        ? error
        : { code: "invalid_value", message: `reading it threw ${String(error)}` };
    return { ...reader.id, error: { code, field: reader.field(), message } };
  }
}

/** Whether `JSON.stringify` alone keeps its meaning. Most requests pass, and are not copied. */
function isPlainRequest(request: unknown): request is object {
  let objectsLeft = 500;
  const passes = (value: unknown): boolean => {
    if (typeof value === "string" || typeof value === "boolean" || value == null) return true;
    if (typeof value !== "object") return Number.isFinite(value);
    if (--objectsLeft < 0) return false;
    if (Array.isArray(value)) return value.every(passes);
    if (Object.getPrototypeOf(value) !== Object.prototype) return false;
    if (Symbol.iterator in value || "suit" in value || "palo" in value) return false;
    for (const key in value) if (!passes(value[key as keyof object])) return false;
    return true;
  };
  try {
    return !!request && typeof request === "object" && !Array.isArray(request) && passes(request);
  } catch {
    return false; // A getter threw, and `Reader` will say which.
  }
}

/** Copies one request into data that JSON can hold. */
class Reader {
  /** The request's id, once it has been read. */
  id: { id?: string | number } = {};
  /** The keys that lead to the value being read, and the objects on the way. */
  private path: (string | number)[] = [];
  private holders: object[] = [];
  private valuesLeft = MOST_VALUES;

  /** Where reading stopped, such as `view.hand[2]`. */
  field(): string | null {
    const steps = this.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
    return steps.join("").replace(/^\./, "") || null;
  }

  read(value: unknown): unknown {
    if (--this.valuesLeft < 0) throw new Unreadable("too_large", "it holds far too many values");
    switch (typeof value) {
      case "number":
        if (Number.isFinite(value)) return value;
        throw new Unreadable("invalid_value", `it is ${value}`);
      case "bigint":
        return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
      case "function":
      case "symbol":
        throw new Unreadable("wrong_type", `expected a value, not a ${typeof value}`);
      case "object":
        return value && this.readNested(value);
      default:
        return value;
    }
  }

  private readNested(value: object): unknown {
    if (this.holders.includes(value)) throw new Unreadable("invalid_value", "it holds itself");
    if (this.holders.push(value) > MOST_LEVELS) {
      throw new Unreadable("too_large", "the request is nested too deeply");
    }
    const data = Array.isArray(value) ? this.readList(value) : this.readObject(value);
    this.holders.pop();
    return data;
  }

  private readObject(value: object): unknown {
    if ("toJSON" in value && typeof value.toJSON === "function") {
      const written = value.toJSON();
      // A card may inherit from a game engine's sprite a `toJSON` that knows nothing of cards.
      const losesTheCard = typeof written === "object" && isCard(value) && !isCard(written);
      if (written !== value && !losesTheCard) return this.read(written);
    }
    // `instanceof` would miss what another frame or a test's sandbox has made.
    const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
    if (kind === "String" || kind === "Number" || kind === "Boolean") {
      return this.read(value.valueOf());
    }
    if (kind === "Map") return this.readObject(fieldsOfMap(value as Map<unknown, unknown>));
    if (Symbol.iterator in value && !("suit" in value || "palo" in value)) {
      return this.readIterable(value as Iterable<unknown>);
    }
    const keys = keysOf(value);
    if (keys.length === 0 && !isPlain(value)) {
      const name = value.constructor?.name || kind;
      throw new Unreadable("wrong_type", `this ${name} has no fields that can be read`);
    }
    // An author's card may also hold a sprite, its owner or the whole game. Those stay behind.
    const wanted = keys.some(isCardMark) ? keys.filter(isCardKey) : keys;
    return this.readFields(value as Record<string, unknown>, wanted);
  }

  private readFields(object: Record<string, unknown>, keys: string[]): object {
    if (this.path.length === 0) {
      const { id } = object;
      if (typeof id === "string" || Number.isFinite(id)) this.id = { id: id as string | number };
    }
    const fields: Record<string, unknown> = {};
    for (const key of keys) {
      this.path.push(key);
      if (key === "__proto__") throw new Unreadable("unknown_field", "it is not a known field");
      fields[key] = this.read(object[key]);
      this.path.pop();
    }
    return fields;
  }

  private readIterable(items: Iterable<unknown>): unknown[] {
    if (spentIterators.has(items)) {
      throw new Unreadable("invalid_value", "this iterator has been read already: give an array");
    }
    if ("next" in items && typeof items.next === "function") spentIterators.add(items);
    return this.readList(items);
  }

  private readList(items: Iterable<unknown>): unknown[] {
    const list: unknown[] = [];
    for (const item of items) {
      this.path.push(list.length);
      list.push(this.read(item));
      this.path.pop();
    }
    return list;
  }
}

const isCardMark = (key: string) => CARD_MARK.test(key);
const isCard = (value: object | null) => value !== null && keysOf(value).some(isCardMark);
const isCardKey = (key: string) => CARD_MARK.test(key) || CARD_RANK.test(key);

/** Whether it was made by `{}` or `Object.create(null)`, in any frame. */
function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** An object's fields, with those that it inherits and the getters of its classes. */
function keysOf(value: object): string[] {
  const keys = [];
  for (const key in value) keys.push(key);
  if (isPlain(value)) return keys;
  const getters = new Set<string>();
  for (let type = value; !isPlain(type); ) {
    type = Object.getPrototypeOf(type);
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(type))) {
      if (get) getters.add(key);
    }
  }
  // `_hand` is where the getter `hand` keeps its value.
  return [...getters, ...keys.filter((key) => !getters.has(key.replace(/^_/, "")))];
}

/** A Map stands for an object. It is never a list, since either keys or values could be meant. */
function fieldsOfMap(map: Map<unknown, unknown>): object {
  if ([...map.keys()].every((key) => typeof key === "string")) return Object.fromEntries(map);
  throw new Unreadable("wrong_type", "give the keys() or the values() of this Map");
}
