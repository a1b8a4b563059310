// Who sits where, and what each is called.

/** @import { Seat } from "../storage/games.js" */

import { CARD_MARK } from "../common/api.js";
import { range } from "../common/dom.js";
import { info, label, say } from "../common/text.js";

export class Seats {
  /**
   * @param {readonly Seat[]} seats
   * @param {number} sides the number of teams, or of seats if there are no teams
   * @param {(string | null)[]} names as the engine takes them: null is "you"
   */
  constructor(seats, sides, names) {
    this.all = range(0, seats.length - 1);
    /** The seats that people play. */
    this.people = this.all.filter((seat) => !seats[seat].level);
    this.sides = sides;
    this.names = names;
  }

  /**
   * Finds names for the seats that have none. A person who plays alone is "you".
   * @param {readonly Seat[]} seats
   * @param {number} sides
   */
  static async named(seats, sides) {
    const isAlone = seats.filter(({ level }) => !level).length === 1;
    const animals = Object.values(info.terms?.bot ?? {}).filter((animal) =>
      seats.every(({ name }) => name?.toLowerCase() !== animal.toLowerCase()),
    );
    const names = seats.map(({ name, level }, seat) => {
      if (name) return name.replaceAll(CARD_MARK, "");
      if (!level && isAlone) return null;
      return (level && animals.shift()) || say("player", { n: seat + 1 });
    });
    return new Seats(seats, sides, await Promise.all(names));
  }

  /** @param {number} seat */
  name = (seat) => this.names[seat] ?? label("you");

  /** @param {number} seat */
  side = (seat) => seat % this.sides;

  /** By side, such as "Ana + Zorro". */
  get sideNames() {
    const members = (/** @type {number} */ side) => this.all.filter((s) => this.side(s) === side);
    return range(0, this.sides - 1).map((side) => members(side).map(this.name).join(" + "));
  }
}
