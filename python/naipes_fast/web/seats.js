import { term, text } from "./words.js";

/** Who sits where: the people first, then the bots. */
export class Seats {
  /**
   * @param {number} count
   * @param {number} sides
   * @param {string[]} people their names; none for one person, who is "you"
   */
  constructor(count, sides, people) {
    this.all = Array.from({ length: count }, (_, seat) => seat);
    this.sides = sides;
    this.people = Math.max(people.length, 1);
    /** @param {number} seat */
    const bot = (seat) => term("bot", String(seat - this.people + 1));
    /** As the engine takes them: null is "you". */
    this.names = this.all.map((seat) => (seat < this.people ? (people[seat] ?? null) : bot(seat)));
  }

  /** @param {number} seat */
  name = (seat) => this.names[seat] ?? text.you;

  /** @param {number} seat */
  side = (seat) => seat % this.sides;

  /** @param {number} side */
  sideName = (side) =>
    this.all
      .filter((seat) => this.side(seat) === side)
      .map(this.name)
      .join(" + ");
}
