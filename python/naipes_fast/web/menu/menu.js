// The first screen: games to carry on with, and the form that sets up a new one.

/** @import { Child } from "../common/dom.js" */
/** @import { GameName } from "../common/rules.js" */
/** @import { Game } from "../storage/games.js" */
/** @import { Changes } from "./settings.js" */

import { call, Refusal, speech } from "../common/api.js";
import { face, sentence } from "../common/cards.js";
import { byId, classes, fill, html, update } from "../common/dom.js";
import { attempt } from "../common/notice.js";
import { allOptions, GOALS, rulesTitle } from "../common/rules.js";
import { info, label, say, speak, term } from "../common/text.js";
import { randomText, savedGames, tally } from "../storage/games.js";
import { Seats } from "../table/seats.js";
import { checkbox, field, input, kept, select } from "./fields.js";
import { offeredLevels, unfinishedGames } from "./game-list.js";
import { rulesFields } from "./rules-form.js";
import { seatingFields } from "./seating-form.js";
import { choose, chosenSeats, LENGTHS, leaveLink, link, settings, withLength } from "./settings.js";

/** The cards that picture each game. */
const FANS = { escoba: ["3b", "5e", "7o"], chinchon: ["10c", "11c", "12c"] };
const PACES = { slow: 1500, normal: 900, fast: 450 };

/** @type {(game: Game) => void} */
let openGame = () => {};
/** Each drawing waits for the one before, so that an old one cannot finish last. */
let drawing = Promise.resolve();

/** @param {Changes} changes */
function change(changes) {
  choose(changes);
  leaveLink(["lang", "pace"].filter((name) => !(name in changes)));
  attempt(async () => {
    if (changes.lang) await speak([changes.lang]);
    await drawMenu();
  });
}

function gameChoices() {
  return Object.entries(FANS).map(([name, fan]) => {
    const game = /** @type {GameName} */ (name);
    const onchange = () => change({ game });
    const radio = kept(game, "input", { type: "radio", name: "game", value: game, onchange });
    radio.checked = game === settings.game;
    const cards = html("span", { class: "fan", "aria-hidden": true }, fan.map(face));
    return fill(kept(game, "label"), radio, cards, html("b", {}, term("game", game)));
  });
}

async function lengthField() {
  const { game } = settings;
  const rules = settings[game];
  /** @param {string} length */
  const measures = (length) => {
    const options = allOptions(game, length === "other" ? rules : withLength(game, rules, length));
    return { n: Number(options[GOALS[game].option]), rounds: Number(options.rounds) };
  };
  const now = JSON.stringify(measures("other"));
  const chosen = LENGTHS.find((length) => JSON.stringify(measures(length)) === now) ?? "other";
  /** @type {[string, string][]} */
  const lengths = await Promise.all(
    [...new Set([...LENGTHS, chosen])].map(async (length) => {
      const { n, rounds } = measures(length);
      return [length, await (rounds ? say("rounds", { n: rounds }) : say("to", { n: n || 0 }))];
    }),
  );
  /** @param {string} length */
  const onChange = (length) => change({ [game]: withLength(game, rules, length) });
  return field(label("length"), select("length", lengths, chosen, onChange));
}

/** @param {readonly Game[]} games */
async function basicFields(games) {
  const { game, level, mental } = settings;
  /** @type {[typeof level, string][]} */
  const levels = offeredLevels([level]).map((name) => [name, term("level", name)]);
  const counts = tally(games, game, level);
  const note = counts.won + counts.lost > 0 && (await say("tally", counts));
  const sums = checkbox("mental", mental, (isOn) => change({ mental: isOn }));
  return [
    await lengthField(),
    field(
      label("level"),
      select("level", levels, level, (to) => change({ level: to })),
      { note },
    ),
    game === "escoba" && field(label("mental"), sums, { isWide: true }),
  ];
}

function sharingFields() {
  const address = input("link", settings.seed && link(), () => {}, { readonly: true });
  const copy = async () => {
    settings.seed ||= randomText().slice(-6);
    await drawMenu();
    // Selected, the link can be copied by hand where the clipboard is not allowed.
    address.select();
    await navigator.clipboard?.writeText(link()).then(
      () => fill(byId("copy"), label("copied")),
      () => {},
    );
  };
  const seed = input("seed", settings.seed, (text) => change({ seed: text.trim() }));
  const attributes = { type: "button", id: "copy", class: "wide", onclick: () => attempt(copy) };
  return [
    field(label("seed"), seed, { note: label("about-seed"), isWide: true }),
    settings.seed && field(label("link"), address, { isWide: true }),
    fill(kept("copy", "button", attributes), label("copy")),
  ];
}

function preferenceFields() {
  const languages = Object.entries(info.languages);
  /** @type {[number, string][]} */
  const paces = Object.entries(PACES).map(([name, pace]) => [pace, label(`pace-${name}`)]);
  const pace = paces.some(([each]) => each === settings.pace) ? settings.pace : PACES.normal;
  return [
    field(
      label("language"),
      select("lang", languages, speech.lang, (lang) => change({ lang })),
    ),
    field(
      label("pace"),
      select("pace", paces, pace, (to) => change({ pace: to })),
    ),
  ];
}

/** @type {(id: string, chosen: string, fields: Child) => void} Fills a part that folds away. */
function drawSection(id, chosen, fields) {
  const [summary, body] = byId(id).children;
  fill(summary, html("b", {}, label(`section-${id}`)), " ", html("span", {}, chosen));
  fill(body, fields);
}

/** Why the chosen rules cannot be played, or nothing if they can. */
const conflict = () =>
  call("rules", { game: settings.game, rules: settings[settings.game] }).then(
    () => "",
    (error) => (error instanceof Refusal ? error.message : Promise.reject(error)),
  );

async function draw() {
  if (!info.levels.includes(settings.level)) settings.level = "normal";
  const { game, known, seed } = settings;
  const { games } = savedGames();
  const chosen = chosenSeats();
  const [unfinished, basics, seating, seats, why] = await Promise.all([
    unfinishedGames(games, openGame),
    basicFields(games),
    seatingFields(change),
    Seats.named(chosen, allOptions(game, settings[game]).teams ?? chosen.length),
    conflict(),
  ]);
  fill(byId("unfinished"), unfinished);
  fill(byId("games"), gameChoices());
  fill(byId("basics"), basics);
  drawSection("seating", seats.sideNames.join(" · "), seating);
  const options = rulesFields(game, settings[game], (rules) => change({ [game]: rules }));
  drawSection("house-rules", rulesTitle(game, settings[game]), options);
  drawSection("sharing", seed, sharingFields());
  fill(byId("preferences"), preferenceFields());
  fill(byId("conflict"), sentence(why));
  // Someone who has never played this game here is offered the lesson first.
  const isNew = !seed && !known.includes(game) && !games.some(({ record }) => record.game === game);
  update(byId("learn"), { class: classes(isNew && "primary") });
  update(byId("deal"), { class: classes(!isNew && "primary"), "aria-disabled": Boolean(why) });
}

export function drawMenu() {
  drawing = drawing.then(draw, draw);
  return drawing;
}

/** @param {(game: Game) => void} listener is called when the player picks a saved game */
export function onOpenGame(listener) {
  openGame = listener;
}
