// A match against a bot. The server referees: the record goes out with a move, and comes back
// with the events, the new view and its legal moves. The record reveals the deal, so only a
// game played alone may keep it in the browser.

import { call } from "./api.js";
import { drawBoard, moveFocus } from "./board.js";
import { face } from "./cards.js";
import { byId, fill, html } from "./dom.js";
import { describeEvent, describeResult } from "./story.js";
import { language, text } from "./words.js";

const PERSON = 0;
const LOG_LINES = 3;
const GAMES = {
  escoba: { title: "Escoba", cards: ["3b", "5e", "7o"] },
  chinchon: { title: "Chinchón", cards: ["10c", "11c", "12c"] },
};
const query = new URLSearchParams(location.search);
const pause = () => new Promise((resolve) => setTimeout(resolve, query.get("pace") ?? 900));

// Each match has its own object, so that a late reply for an abandoned one is dropped.
let current = null;

async function attempt(work) {
  byId("problem").hidden = true;
  try {
    return await work();
  } catch (error) {
    const retry = html("button", { onclick: () => location.reload() }, text.retry);
    fill("problem", `${error.message} `, retry);
    byId("problem").hidden = false;
    retry.focus();
  }
}

function showScreen(name) {
  byId("setup").hidden = name !== "setup";
  byId("board").hidden = byId("new").hidden = name !== "board";
  byId("back").hidden = !current || current.state?.over;
}

function log(events) {
  byId("log").append(...events.map(describeEvent).filter(Boolean));
  while (byId("log").children.length > LOG_LINES) byId("log").firstChild.remove();
}

async function showResult(state, events, result) {
  const dialog = byId("result");
  const next = html("button", { class: "primary", onclick: () => dialog.close() }, text.next);
  fill("result", describeResult(result, state.winner, events), next);
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
}

async function send(match, fields) {
  const state = await call("play", { record: match.state.record, seat: PERSON, ...fields });
  await advance(match, state);
}

function draw(match, state, arrangement) {
  const play = (move) => {
    draw(match, { ...state, moves: [] }, arrangement);
    attempt(() => send(match, { move: move.move }));
  };
  const hint = async () => {
    const move = await attempt(() => call("choose", { game: state.game, view: state.view }));
    return match.shown === state && match === current ? move : null;
  };
  match.shown = state;
  const score = (total, side) => html("span", {}, `${text.names[side]} `, html("b", {}, total));
  fill("title", GAMES[state.game].title);
  fill("scores", state.scores.map(score));
  drawBoard(state, { arrangement, play, hint });
}

/** Shows a reply; then the bot plays, if it is to move. */
async function advance(match, state) {
  const { hand, rules } = state.view;
  const sorted = state.game === "chinchon" ? await call("arrange", { hand, rules }) : {};
  if (match !== current) return;
  match.state = state;
  sessionStorage.setItem("match", JSON.stringify({ level: match.level, record: state.record }));
  const end = state.events.findIndex((event) => event.type === "round_ended");
  if (end >= 0) {
    await showResult(state, state.events.slice(0, end), state.events[end].result);
    fill("log");
  }
  log(state.events.slice(end + 1));
  draw(match, state, sorted.arrangement);
  if (state.over) return showSetup();
  if (state.turn !== PERSON) {
    await pause();
    if (match === current) await send(match, { level: match.level });
  }
}

async function begin(level, op, fields) {
  const state = await call(op, { seat: PERSON, ...fields });
  current = { level };
  for (const id of ["rival", "centre", "log", "own", "prompt", "actions"]) fill(id);
  showScreen("board");
  await advance(current, state);
}

function showSetup() {
  showScreen("setup");
  byId("deal").focus();
}

function buildSetup(info) {
  const form = byId("setup");
  const offer = (name, values, labels, preferred) => {
    const chosen = values.includes(query.get(name)) ? query.get(name) : preferred;
    const option = (value) => new Option(labels[value] ?? value, value, false, value === chosen);
    form[name].replaceChildren(...values.map(option));
  };
  for (const [game, { title, cards }] of Object.entries(GAMES)) {
    const radio = html("input", { type: "radio", name: "game", value: game });
    const fan = html("span", { class: "fan", "aria-hidden": true }, cards.map(face));
    const about = html("small", {}, text.about[game]);
    byId("games").append(html("label", {}, radio, fan, html("b", {}, title), about));
  }
  form.game.value = Object.hasOwn(GAMES, query.get("game")) ? query.get("game") : "escoba";
  const offerRules = () => offer("rules", Object.keys(info.games[form.game.value].presets), {});
  byId("games").onchange = offerRules;
  offerRules();
  offer("level", info.levels, text.levels, "normal");
  form.onsubmit = (event) => {
    event.preventDefault();
    const { level, ...fields } = Object.fromEntries(new FormData(form));
    attempt(() => begin(level, "start", { ...fields, seed: query.get("seed") }));
  };
}

document.documentElement.lang = language;
for (const node of document.querySelectorAll("[data-text]")) node.append(text[node.dataset.text]);
document.onkeydown = moveFocus;
byId("new").onclick = showSetup;
byId("back").onclick = () => showScreen("board");

attempt(async () => {
  buildSetup(await call("info"));
  const saved = JSON.parse(sessionStorage.getItem("match"));
  // It is saved again as soon as it shows, so one that the server refuses cannot come back.
  sessionStorage.removeItem("match");
  if (saved) await begin(saved.level, "show", { record: saved.record });
  else showSetup();
});
