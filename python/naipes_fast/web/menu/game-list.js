// Lists of saved games: the unfinished ones on the first screen, and the sheet "My games".

/** @import { Child } from "../common/dom.js" */
/** @import { GameName } from "../common/rules.js" */
/** @import { Game, Seat } from "../storage/games.js" */

import { Refusal, speech } from "../common/api.js";
import { button, fill, html } from "../common/dom.js";
import { attempt } from "../common/notice.js";
import { gameTitle } from "../common/rules.js";
import { showSheet } from "../common/sheet.js";
import { info, label, say, term } from "../common/text.js";
import { savedGames, tally } from "../storage/games.js";
import { download, openFile } from "../storage/save-file.js";
import { Seats } from "../table/seats.js";

const UNFINISHED_SHOWN = 3;
const GAMES_PER_PAGE = 20;
/** These levels are yardsticks for programmers, so players are not offered them. */
const BASELINES = ["random", "greedy"];

/** @param {readonly (string | null)[]} inUse levels to list even if they are baselines */
export const offeredLevels = (inUse) =>
  /** @type {NonNullable<Seat["level"]>[]} */ (
    info.levels.filter((level) => inUse.includes(level) || !BASELINES.includes(level))
  );

/** @type {(game: Game, onOpen: (game: Game) => void) => Promise<HTMLElement>} */
async function gameButton(game, onOpen) {
  const { record, played } = game;
  const seats = await Seats.named(game.seats, record.scores.length);
  const stage = game.isOver ? label("finished") : await say("round", { n: record.rounds.length });
  const title = `${gameTitle(/** @type {GameName} */ (record.game), record.rules)} · ${stage}`;
  const scores = seats.sideNames.map((name, side) => `${name} ${record.scores[side]}`);
  const when = new Date(played).toLocaleString(speech.lang, {
    dateStyle: "short",
    timeStyle: "short",
  });
  const lines = [
    html("b", {}, title),
    html("small", {}, game.isUnsaved ? label("unsaved") : when),
    html("span", {}, scores.join(" · ")),
  ];
  return button(lines, () => onOpen(game), { class: "game" });
}

/** @type {(games: readonly Game[], onOpen: (game: Game) => void) => Promise<Child>} */
export async function unfinishedGames(games, onOpen) {
  const unfinished = games.filter((game) => !game.isOver);
  const shown = unfinished.slice(0, UNFINISHED_SHOWN).map((game) => gameButton(game, onOpen));
  const n = unfinished.length - shown.length;
  return [
    shown.length > 0 && html("h2", {}, label("carry-on")),
    await Promise.all(shown),
    n > 0 && html("small", {}, await say("more-unfinished", { n })),
  ];
}

/** @type {(games: readonly Game[]) => Child} Games won and lost, by level and by game. */
function tallyTable(games) {
  const names = Object.keys(info.games);
  const levels = offeredLevels(games.flatMap(({ seats }) => seats.map((seat) => seat.level)));
  const rows = levels.map((level) => {
    const counts = names.map((name) => tally(games, name, level));
    const cells = counts.map(({ won, lost }) => html("td", {}, `${won} – ${lost}`));
    return html("tr", {}, html("th", { scope: "row" }, term("level", level)), cells);
  });
  const heads = [label("level"), ...names.map((name) => term("game", name))];
  return html(
    "table",
    { id: "tally" },
    html("caption", {}, label("won-lost")),
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        heads.map((head) => html("th", { scope: "col" }, head)),
      ),
    ),
    html("tbody", {}, rows),
  );
}

/**
 * Shows the sheet. Opening a game leaves the menu, which closes the sheet through `signal`.
 * @type {(onOpen: (game: Game) => void, signal: AbortSignal) => Promise<void>}
 */
export async function showMyGames(onOpen, signal) {
  const list = html("div");
  const problem = html("p", { id: "file-problem", class: "problem", role: "alert" });
  let count = GAMES_PER_PAGE;

  /** @param {Game} game */
  const remove = async (game) => {
    const answers = { delete: label("delete"), keep: label("keep") };
    if ((await showSheet("confirm", label("ask-delete"), null, answers, signal)) !== "delete")
      return;
    game.delete();
    await draw();
  };
  /** @param {Game} game */
  const item = async (game) =>
    html(
      "li",
      {},
      await gameButton(game, onOpen),
      button(label("export"), () => download(game), { class: "export" }),
      button(label("delete"), () => attempt(() => remove(game)), { class: "delete" }),
    );
  const showMore = () => {
    count += GAMES_PER_PAGE;
    attempt(draw);
  };
  const draw = async () => {
    const { games, unreadable: n } = savedGames();
    const ordered = [...games].sort((a, b) => Number(a.isOver) - Number(b.isOver));
    fill(
      list,
      tallyTable(games),
      n > 0 && html("p", { class: "problem" }, await say("unreadable", { n })),
      html("ol", {}, await Promise.all(ordered.slice(0, count).map(item))),
      games.length > count && button(label("show-more"), showMore),
    );
  };

  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  const openPicked = async () => {
    const [file] = picker.files ?? [];
    try {
      if (file) onOpen(await openFile(file));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, await say("bad-file", { file: file.name, why: error.message }));
    }
    picker.value = "";
  };
  picker.onchange = () => attempt(openPicked);
  await draw();
  const body = [picker, button(label("open-file"), () => picker.click()), problem, list];
  await showSheet("saved", label("my-games"), body, { done: label("done") }, signal);
}
