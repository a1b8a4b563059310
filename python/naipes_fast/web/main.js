// Goes between the first form and the board.

/** @import { InfoReply, MatchReply, RulesReply } from "naipes-fast" */
/** @import { SavedMatch } from "./saved.js" */

import { call } from "./api.js";
import { fitLog } from "./board.js";
import { sentence } from "./cards.js";
import { byId, fill, html } from "./dom.js";
import { listen } from "./gestures.js";
import { setPace } from "./motion.js";
import { onPlayedElsewhere, saveChoices, savedChoices, savedMatch } from "./saved.js";
import { Session } from "./session.js";
import { chosenMatch, drawSetup, form, formChoices, GAMES, USUAL_PACE } from "./setup.js";
import { showSheet } from "./sheet.js";
import { language, setLanguage, setTerms, term, text } from "./words.js";

const query = new URLSearchParams(location.search);
/** The address wins over what was chosen last time. */
let choices = { ...savedChoices(), ...Object.fromEntries(query) };
/** @type {InfoReply} */
let info;
/** Ends whatever the board is doing, a search included. */
let running = new AbortController();

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  byId("problem").hidden = true;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Error) || error.name === "AbortError") return;
    const retry = html("button", { type: "button", onclick: () => location.reload() }, text.retry);
    fill(byId("problem"), sentence(error.message), " ", retry).hidden = false;
  }
}

/** @param {"setup" | "board"} name */
function showScreen(name) {
  running.abort();
  running = new AbortController();
  for (const id of ["setup", "board"]) byId(id).hidden = id !== name;
  document.documentElement.dataset.game = "";
  return running.signal;
}

/** @param {boolean} canResume */
function showSetup(canResume) {
  showScreen("setup");
  byId("back").hidden = !canResume;
  byId("deal").focus();
}

/** @param {string} wanted */
async function speak(wanted) {
  setLanguage(wanted);
  choices.lang = language;
  info = await call("info", {});
  setTerms(info.terms ?? {});
}

/** @type {(state: MatchReply, preset?: string) => void} */
function drawHeading({ game, round, view }, preset = "") {
  /** @type {Record<string, unknown>} */
  const rules = { ...view?.rules };
  const variant = rules.desescoba ? "desescoba" : game;
  const kind = rules.desescoba ? text.lowest : info.games[game].titles?.[preset];
  const parts = [kind, text.to(Number(rules[GAMES[game].goal]))];
  document.documentElement.dataset.game = variant;
  fill(byId("title"), term("game", variant), html("small", {}, ` ${text.round(round)}`));
  fill(byId("subtitle"), parts.filter(Boolean).join(" · "));
}

/** @type {(manual: RulesReply, signal: AbortSignal) => Promise<unknown>} */
function showRules({ title, sections }, signal) {
  const body = sections.map((section) => [
    html("h3", {}, section.heading),
    html("p", {}, sentence(section.text)),
  ]);
  return showSheet("manual", title, body, { done: text.done }, signal);
}

/** @type {(match: SavedMatch, state: MatchReply, isNew: boolean) => Promise<void>} */
async function play(match, state, isNew) {
  // Asked for now, since later it might have to wait for a bot's search.
  const manual = await call("rules", { game: state.game, rules: state.view?.rules });
  for (const id of ["rivals", "table", "log", "prompt", "actions", "hand", "own"]) fill(byId(id));
  byId("board").dataset.waitsFor = "engine";
  const signal = showScreen("board");
  const pace = Number(choices.pace || USUAL_PACE);
  setPace(pace >= 0 ? pace : Number(USUAL_PACE));
  const session = new Session(match, state, signal, (now) => drawHeading(now, match.preset));
  byId("rules").onclick = () => attempt(() => showRules(manual, signal));
  byId("hint").onclick = () => attempt(() => session.hint());
  byId("undo").onclick = () => session.undo();
  byId("sort").onclick = () => session.sort();
  listen(session);
  await session.run(isNew);
  showSetup(false);
}

async function deal() {
  const [start, match] = chosenMatch();
  const state = await call("start", { ...start, seed: query.get("seed"), seat: 0 });
  await play({ ...match, record: state.record }, state, true);
}

async function resume() {
  const match = savedMatch();
  if (!match) return showSetup(false);
  // A match that the engine refuses stays saved, until another is dealt.
  const state = await call("show", { record: match.record, seat: 0 }).catch((error) => {
    showSetup(false);
    throw error;
  });
  return play(match, state, false);
}

/** @param {Event} event */
async function choose({ target }) {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  choices = { ...choices, [name]: value };
  saveChoices({ ...savedChoices(), ...formChoices() });
  // Or the address would undo the choice at the next reload.
  query.delete(name);
  history.replaceState(null, "", `?${query}`);
  if (name === "lang") await speak(value);
  if (!name.startsWith("name")) drawSetup(info, choices);
}

form.onchange = (event) => attempt(() => choose(event));
form.onsubmit = (event) => {
  event.preventDefault();
  attempt(deal);
};
byId("back").onclick = () => attempt(resume);
byId("menu").onclick = () => showSetup(true);
addEventListener("resize", fitLog);
// The board moves the focus only for those who play by keyboard.
addEventListener("keydown", () => document.body.classList.add("keyboard"));
addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
// Two tabs must not both play the bots, or one overwrite the other's moves.
onPlayedElsewhere(() => showSetup(true));

attempt(async () => {
  await speak(choices.lang ?? navigator.language);
  drawSetup(info, choices);
  await resume();
});
