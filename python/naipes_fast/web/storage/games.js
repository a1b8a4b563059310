// Saved games. Each has an entry of its own, so that no deal, tab or other copy of the site can
// write over another's game.

/** @import { MatchReply, PlayRequest } from "naipes-fast" */

import { call, Refusal } from "../common/api.js";
import { range } from "../common/dom.js";
import { askToPersist, erase, isUnwritten, keys, parse, read, write } from "./store.js";

/**
 * @typedef {object} Seat as in the terminal's saves
 * @property {string | null} name null lets the page choose one
 * @property {NonNullable<PlayRequest["level"]> | null} level null for a person
 * @property {number | null} [skill]
 */

/** The most that the terminal's saves allow. */
export const LONGEST_NAME = 24;
const FORMAT = 1;
const PREFIX = "game.";

/** Text that is unlikely ever to come up twice. `crypto.randomUUID` would need HTTPS. */
export const randomText = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** A match, who plays it, and where it is saved. */
export class Game {
  key = PREFIX + randomText();
  /** When it was last played, in milliseconds since 1970. */
  played = 0;
  /** @type {Record<number, string[]>} By seat, a hand that its player has put in order. */
  orders = {};
  /** Called after each attempt to save. */
  onSave = () => {};
  /** @type {string | null} The entry as this tab last read or wrote it. */
  #entry = null;

  /**
   * @param {Pick<MatchReply, "record" | "winner">} match
   * @param {readonly Seat[]} seats
   * @param {boolean} mental whether the players find the sums of Escoba unaided
   */
  constructor({ record, winner }, seats, mental) {
    this.record = record;
    this.winner = winner;
    this.seats = seats;
    this.mental = mental;
  }

  /**
   * The game under a key. Null if there is none, or it is damaged or of a later version.
   * @param {string} key
   */
  static load(key) {
    const entry = read(key);
    const { format, record, winner, seats, mental, orders, played } = parse(entry) ?? {};
    const hasLists = [seats, record?.rounds, record?.scores].every(Array.isArray);
    if (format !== FORMAT || !hasLists || !record.rules || !seats.every(Boolean)) return null;
    const game = new Game({ record, winner }, seats, mental);
    game.#entry = entry;
    return Object.assign(game, { key, played, orders: { ...orders } });
  }

  get isOver() {
    return this.winner !== null;
  }

  /** Whether the last attempt to save it failed. */
  get isUnsaved() {
    return isUnwritten(this.key);
  }

  /** Whether another tab has played on in this game, or deleted it, since this tab saw it. */
  get isStale() {
    return read(this.key) !== this.#entry;
  }

  save() {
    if (this.#toEntry() === this.#entry) return;
    // If another tab has changed the entry, both games are kept: this one gets a new entry.
    if (this.isStale) this.key = PREFIX + randomText();
    this.played = Date.now();
    this.#entry = this.#toEntry();
    write(this.key, this.#entry);
    askToPersist();
    this.onSave();
  }

  delete() {
    erase(this.key);
  }

  #toEntry() {
    const { played, seats, mental, winner, orders, record } = this;
    return JSON.stringify({ format: FORMAT, played, seats, mental, winner, orders, record });
  }
}

/** The saved games, the latest first, and how many entries could not be read. Those are kept. */
export function savedGames() {
  const loaded = keys()
    .filter((key) => key.startsWith(PREFIX))
    .map(Game.load);
  const games = loaded.filter((game) => game !== null).sort((a, b) => b.played - a.played);
  return { games, unreadable: loaded.length - games.length };
}

/**
 * How many games have been won and lost against a level. As in the terminal, a game counts if one
 * person played it, and every bot had that level at full skill.
 * @type {(games: readonly Game[], name: string, level: string) => { won: number, lost: number }}
 */
export function tally(games, name, level) {
  const counts = { won: 0, lost: 0 };
  for (const { record, seats, winner } of games) {
    const side = seats.findIndex((seat) => !seat.level) % record.scores.length;
    const bots = seats.filter((seat) => seat.level === level && (seat.skill ?? 1) === 1);
    const isAgainst = side >= 0 && bots.length === seats.length - 1;
    if (record.game !== name || winner === null || !isAgainst) continue;
    counts[winner === side ? "won" : "lost"] += 1;
  }
  return counts;
}

/**
 * Version 0.1 kept its one match under the key "match". Copies that match to an entry of its own,
 * once. The original stays, since a copy of version 0.1 on the same origin may still be using it.
 */
export async function adoptFirstVersionsMatch() {
  const text = read("match");
  if (text === null || text === read("adopted")) return;
  const { record, level = "normal", people = [], orders } = parse(text) ?? {};
  try {
    const match = await call("show", { record });
    const seats = range(0, Number(match.record.rules.players) - 1).map((seat) => ({
      name: people[seat] ?? null,
      level: seat < Math.max(people.length, 1) ? null : level,
    }));
    const game = Object.assign(new Game(match, seats, false), { orders: { ...orders } });
    game.save();
    if (!game.isUnsaved) write("adopted", text);
  } catch (error) {
    // A match that the engine refuses is reported this once, and not at every visit.
    if (error instanceof Refusal) write("adopted", text);
    throw error;
  }
}
