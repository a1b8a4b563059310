// How many play, and whether each seat has a person or a bot.

/** @import { Child } from "../common/dom.js" */
/** @import { GameName } from "../common/rules.js" */
/** @import { Changes } from "./settings.js" */

import { range } from "../common/dom.js";
import { allOptions } from "../common/rules.js";
import { info, label, say } from "../common/text.js";
import { LONGEST_NAME } from "../storage/games.js";
import { field, input, select } from "./fields.js";
import { chosenSeats, settings, withTable } from "./settings.js";

/**
 * The tables to offer, as `withTable` takes them, each with its title.
 * @param {GameName} game
 */
async function tables(game) {
  /** @param {string} name */
  const option = (name) => info.games[game].options.find((each) => each.name === name);
  /** @type {[string, string][]} */
  const offered = [];
  for (const n of range(option("players")?.min ?? 2, option("players")?.max ?? 2)) {
    offered.push([`${n}`, `${n}`]);
    for (const teams of (option("teams")?.choices ?? []).map(Number)) {
      const isEven = teams < n && n % teams === 0;
      if (isEven) offered.push([`${n}/${teams}`, await say("in-teams", { n, teams })]);
    }
  }
  return offered;
}

/** @type {(seat: number, teams: number | null, change: (changes: Changes) => void) => Promise<Child>} */
async function seatFields(seat, teams, change) {
  const n = seat + 1;
  const title = await (teams
    ? say("team-seat", { n, team: (seat % teams) + 1 })
    : say("seat", { n }));
  const name = settings.names[seat] ?? null;
  /** @param {string | null} changed */
  const rename = (changed) =>
    change({ names: Object.assign([...settings.names], { [seat]: changed }) });
  /** @type {[string, string][]} */
  const kinds = ["person", "bot"].map((kind) => [kind, label(kind)]);
  const kind = select(`seat${n}`, kinds, name === null ? "bot" : "person", (chosen) =>
    rename(chosen === "bot" ? null : ""),
  );
  if (name === null) return field(title, kind, { isWide: true });
  const limits = { maxlength: LONGEST_NAME };
  return [field(title, kind), field(label("name"), input(`name${n}`, name, rename, limits))];
}

/** @type {(change: (changes: Changes) => void) => Promise<Child>} */
export async function seatingFields(change) {
  const { game } = settings;
  const { players, teams } = allOptions(game, settings[game]);
  const table = select("seats", await tables(game), teams ? `${players}/${teams}` : players, (to) =>
    change({ [game]: withTable(settings[game], to) }),
  );
  const seats = await Promise.all(chosenSeats().map((_, seat) => seatFields(seat, teams, change)));
  return [field(label("how-many"), table, { isWide: true }), seats];
}
