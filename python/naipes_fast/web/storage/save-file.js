// Games as files, in the format of the terminal's saves. docs/terminal.md describes it.

/** @import { MatchReply } from "naipes-fast" */
/** @import { Seat } from "./games.js" */

import { call, Refusal } from "../common/api.js";
import { html, range } from "../common/dom.js";
import { info, label, say } from "../common/text.js";
import { Game, LONGEST_NAME } from "./games.js";
import { parse } from "./store.js";

const SAVE_FORMAT = 1;
const MOST_ROUNDS = 1000;

/** @param {Game} game is handed to the browser, to keep as a file */
export function download({ record, seats, mental, isOver, key }) {
  const fields = { seats, mental, rounds: null, language: null, finished: isOver, record };
  const text = `${JSON.stringify({ save_format: SAVE_FORMAT, ...fields }, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `${record.game}-${key.slice(-6)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} field of the save */
const damaged = async (field) => new Refusal({ message: await say("damaged-file", { field }) });

/** @type {(file: File) => Promise<string>} Unlike `file.text()`, this reads UTF-16 too. */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** @type {(value: unknown) => Record<string, any>} As in the terminal, `saveFormat` is `save_format`. */
const fieldsOf = (value) =>
  Object.fromEntries(
    Object.entries(value ?? {}).map(([name, each]) => [
      name.toLowerCase().replace(/[\s_-]/g, ""),
      each,
    ]),
  );

/** @type {(given: unknown) => Seat | null} Null if it is no seat. */
function seatOf(given) {
  const { name = null, level = null, skill = null } = fieldsOf(given);
  const known = info.levels.find((each) => each === String(level).trim().toLowerCase());
  const isName = name === null || (typeof name === "string" && [...name].length <= LONGEST_NAME);
  const isSkill = skill === null || (typeof skill === "number" && skill >= 0 && skill <= 1);
  if (given?.constructor !== Object || !isName || !isSkill || (level !== null && !known))
    return null;
  const seat = { name: name?.trim() || null, level: known ?? null, skill: skill ?? undefined };
  return /** @type {Seat} */ (seat);
}

/**
 * Version 0.1 kept the number of rounds in the save and not in the rules. After the last round its
 * record went on to deal another, and any lead won the game, whatever `win_by` said.
 * @type {(match: MatchReply, rounds: number) => Promise<MatchReply>}
 */
async function withRounds(match, rounds) {
  const rules = { ...match.record.rules, rounds: Math.min(rounds, MOST_ROUNDS) };
  const begun = match.record.rounds.filter((round) => round.moves.length > 0);
  for (const changes of [{}, { win_by: 1 }]) {
    const record = { ...match.record, rules: { ...rules, ...changes }, rounds: begun };
    const ended = await call("show", { record }).catch(() => null);
    if (ended?.over) return ended;
  }
  // It is unfinished, or it ended in a tie, which can now be played off.
  return call("show", { record: { ...match.record, rules } });
}

/** @param {string} text */
async function gameIn(text) {
  const save = fieldsOf(parse(text));
  if (!["saveformat", "record", "seats"].some((name) => name in save)) {
    // A bare record says nothing of who played, so the person takes the seat that is to move.
    const match = await call("show", { record: text });
    const seats = range(0, Number(match.record.rules.players) - 1).map((seat) => ({
      name: null,
      level: seat === (match.turn ?? 0) ? null : /** @type {const} */ ("normal"),
    }));
    return new Game(match, seats, false);
  }
  if (save.saveformat > SAVE_FORMAT) throw new Refusal({ message: label("newer-file") });
  if (save.saveformat !== SAVE_FORMAT) throw await damaged("save_format");
  if (typeof save.mental !== "boolean") throw await damaged("mental");
  const { rounds = null } = save;
  if (rounds !== null && !(Number.isInteger(rounds) && rounds > 0)) throw await damaged("rounds");
  let match = await call("show", { record: save.record });
  if (rounds && !match.record.rules.rounds) match = await withRounds(match, rounds);
  const seats = Array.isArray(save.seats) ? save.seats.map(seatOf) : [];
  const isSeated = seats.length === match.record.rules.players;
  if (!isSeated || !seats.every((seat) => seat !== null)) throw await damaged("seats");
  return new Game(match, seats, save.mental && match.game === "escoba");
}

/**
 * The game in a save or a bare record. Throws a `Refusal` if the file is neither.
 * @param {File} file
 */
export async function openFile(file) {
  if (file.size > info.limits.request_bytes) throw new Refusal({ message: label("large-file") });
  return gameIn(await textOf(file));
}
