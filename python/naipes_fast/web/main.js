// Starts the page, and goes between its two screens: the menu and the board.

/** @import { StartRequest } from "naipes-fast" */
/** @import { GameName } from "./common/rules.js" */
/** @import { Seat } from "./storage/games.js" */

import { call, Refusal } from "./common/api.js";
import { sentence, showValues } from "./common/cards.js";
import { byId, fill, html } from "./common/dom.js";
import { attempt, hideNotice, showNotice } from "./common/notice.js";
import { showSheet } from "./common/sheet.js";
import { label, say, speak } from "./common/text.js";
import { showMyGames } from "./menu/game-list.js";
import { drawMenu, onOpenGame } from "./menu/menu.js";
import { choose, chosenSeats, followLink, leaveLink, recall, settings } from "./menu/settings.js";
import { adoptFirstVersionsMatch, Game } from "./storage/games.js";
import { download } from "./storage/save-file.js";
import { onChangeElsewhere } from "./storage/store.js";
import { fitLog } from "./table/board.js";
import { listen } from "./table/gestures.js";
import { LESSON_PACE, Lesson } from "./table/lesson.js";
import { setPace } from "./table/motion.js";
import { scoreSheet, takenCards } from "./table/result.js";
import { Seats } from "./table/seats.js";
import { Session, viewOf } from "./table/session.js";
import { Stage } from "./table/stage.js";

/** Ends whatever the current screen is doing, a bot's search included. */
let running = new AbortController();
/** @type {Game | null} The game on the board. */
let current = null;

/** Stops the current screen, and returns the signal that will stop the next. */
function restart() {
  running.abort();
  running = new AbortController();
  current = null;
  return running.signal;
}

/** @param {"setup" | "board"} name */
function showScreen(name) {
  for (const id of ["setup", "board"]) byId(id).hidden = id !== name;
}

async function showMenu() {
  const signal = restart();
  await showValues(false);
  await drawMenu();
  signal.throwIfAborted();
  document.documentElement.dataset.game = "";
  showScreen("setup");
  const first = byId("setup").querySelector("footer .primary");
  /** @type {HTMLElement} */ (first).focus({ preventScroll: true });
}

// The board has an entry in the browser's history, which holds the game's key. So a reload stays
// in the same game, whatever other tabs play, and a phone's Back button goes to the menu.

/** @param {Game} game */
function enterBoard(game) {
  leaveLink(["lang", "pace"]);
  if (history.state) history.replaceState({ game: game.key }, "");
  else history.pushState({ game: game.key }, "");
}

const leaveBoard = () => (history.state ? history.back() : showMenu());

/** Shows the screen that the history's entry stands for. */
async function route() {
  const game = history.state && Game.load(history.state.game);
  if (game) return play(game);
  if (history.state) history.replaceState(null, "");
  return showMenu();
}

/** @type {(session: Session) => Promise<void>} */
async function wireButtons(session) {
  const { stage, state, game } = session;
  const { seats, signal } = stage;
  // Asked for now, since later it could have to wait for a bot's search.
  const manual = await call("rules", { game: state.game, rules: viewOf(state).rules }, signal);
  const sections = manual.sections.map(({ heading, text }) => [
    html("h3", {}, heading),
    html("p", {}, sentence(text)),
  ]);
  const scores = () => [scoreSheet(session.state, seats), takenCards(stage.scene.known, seats)];
  const done = { done: label("done") };
  const actions = {
    rules: () => showSheet("manual", manual.title, sections, done, signal),
    scores: () => showSheet("standings", label("scores"), scores(), done, signal),
    hint: () => stage.hint(),
    undo: () => stage.turn?.play(null),
    solve: () => stage.turn?.play(null),
    sort: () => stage.sort(),
    rescue: () => download(game),
    skip: dealChosen,
    menu: leaveBoard,
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = () => attempt(action);
  listen(stage);
}

/** @type {(game: Game, how?: { isNew?: boolean, lesson?: Lesson }) => Promise<unknown>} */
async function play(game, { isNew = false, lesson } = {}) {
  const signal = restart();
  const state = await call("show", { record: game.record, seat: 0 }, signal).catch(
    async (error) => {
      // A game that the engine refuses stays saved, in case a later version can read it.
      if (error instanceof Refusal) await leaveBoard();
      throw error;
    },
  );
  const seats = await Seats.named(game.seats, state.scores.length);
  await showValues(state.game === "escoba");
  const session = new Session(game, state, new Stage(viewOf(state), seats, signal), lesson ?? null);
  await wireButtons(session);
  setPace(lesson ? Math.min(settings.pace, LESSON_PACE) : settings.pace);
  for (const id of ["rivals", "table", "log", "tip", "prompt", "actions", "hand", "own"])
    fill(byId(id));
  byId("board").dataset.waitsFor = "engine";
  showScreen("board");
  current = game;
  // A seed is for one deal.
  if (isNew && !lesson) settings.seed = "";
  enterBoard(game);
  game.onSave = () => {
    byId("unsaved").hidden = !game.isUnsaved;
    if (history.state?.game !== game.key) enterBoard(game);
  };
  game.onSave();
  if (!(await session.run(isNew))) return leaveBoard();
  if (lesson) return dealChosen();
  return deal({ game: state.game, rules: game.record.rules }, game.seats, game.mental);
}

/** @type {(start: Pick<StartRequest, "game" | "rules" | "seed">, seats: readonly Seat[], mental: boolean, lesson?: Lesson) => Promise<unknown>} */
async function deal(start, seats, mental, lesson) {
  hideNotice();
  // A second tap on the button cancels the first, so that only one game is dealt.
  const match = await call("start", start, restart());
  const game = /** @type {GameName} */ (match.game);
  if (!settings.known.includes(game)) choose({ known: [...settings.known, game] });
  return play(new Game(match, seats, mental), { isNew: true, lesson });
}

function dealChosen() {
  const { game, seed, mental } = settings;
  const start = { game, rules: settings[game], seed: seed || null };
  return deal(start, chosenSeats(), mental && game === "escoba");
}

function dealLesson() {
  const lesson = new Lesson(settings.game);
  /** @type {Seat[]} */
  const seats = [
    { name: null, level: null },
    { name: null, level: "greedy" },
  ];
  return deal(lesson.deal, seats, false, lesson);
}

/** @param {Game} game */
function open(game) {
  hideNotice();
  // The list may be older than what another tab has played since.
  attempt(() => play(Game.load(game.key) ?? game));
}

/** Two tabs cannot play one game, so the tab that was left behind goes to the menu. */
function followOtherTabs() {
  if (!byId("setup").hidden) return drawMenu();
  if (!current?.isStale) return;
  restart();
  showNotice(label("played-elsewhere"));
  return leaveBoard();
}

/** @type {(work: () => Promise<void>, id: string) => Promise<void>} Tells of a refusal, and goes on. */
const tryOrTell = (work, id) =>
  work().catch(async (error) => {
    if (!(error instanceof Refusal)) throw error;
    showNotice(await say(id, { why: error.message }));
  });

async function start() {
  recall();
  await speak([settings.lang, ...navigator.languages].filter(Boolean));
  if (!CSS.supports("selector(:has(*))") || !CSS.supports("width: 1cqw")) {
    return showNotice(label("too-old"));
  }
  await tryOrTell(adoptFirstVersionsMatch, "bad-save");
  if (location.search) await tryOrTell(followLink, "bad-link");
  addEventListener("popstate", () => attempt(route));
  onChangeElsewhere(() => attempt(followOtherTabs));
  await route();
}

onOpenGame(open);
byId("setup").onsubmit = (event) => {
  event.preventDefault();
  attempt(dealChosen);
};
byId("learn").onclick = () => attempt(dealLesson);
byId("my-games").onclick = () => attempt(() => showMyGames(open, running.signal).then(drawMenu));
addEventListener("resize", fitLog);
// The board moves the focus only for those who play by keyboard.
addEventListener("keydown", () => document.body.classList.add("keyboard"));
addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
attempt(start);
