// A first game that teaches. It is a real round on a fixed deal. Each turn the page lights a good
// move, and says one new thing about it until there is nothing left to teach.

/** @import { MatchReply, Move } from "naipes-fast" */
/** @import { GameName } from "../common/rules.js" */
/** @import { Turn } from "./turn.js" */

import { label } from "../common/text.js";

/**
 * @typedef {object} Occasion
 * @property {Move} move the move that is suggested
 * @property {MatchReply} after the match if that move is played
 */

/** @type {(move: Move) => readonly string[]} */
const cardsTaken = ({ card, captured }) => (card && captured?.length ? [card, ...captured] : []);

/**
 * For each game, the seed of a deal in which every tip has its occasion, and the tips. The first
 * tip that fits the turn, and has not been given yet, is shown. Its words are `page-tip-NAME`.
 * @type {Record<GameName, { seed: string, tips: Record<string, (occasion: Occasion) => unknown> }>}
 */
const LESSONS = {
  escoba: {
    seed: "learn-3550",
    tips: {
      fifteen: ({ move }) => move.kind === "capture",
      escoba: ({ after }) => after.events.some((e) => e.type === "captured" && e.escobas > 0),
      "seven-of-oros": ({ move }) => cardsTaken(move).includes("7o"),
      figures: ({ move }) => cardsTaken(move).some((card) => Number.parseInt(card, 10) >= 10),
      lay: ({ move }) => move.kind === "lay",
      most: ({ move }) => move.kind === "capture",
      leftovers: ({ after }) => after.view?.stock_size === 0,
    },
  },
  chinchon: {
    seed: "learn-877",
    tips: {
      melds: ({ move }) => move.kind === "draw",
      discard: ({ move }) => move.kind === "discard",
      take: ({ move }) => move.kind === "take",
      close: ({ move }) => move.kind === "close",
      loose: ({ move }) => move.kind === "discard",
    },
  },
};

/** The lesson's pauses are at most this long, so that it takes under two minutes. */
export const LESSON_PACE = 450;

export class Lesson {
  /** @param {GameName} game */
  constructor(game) {
    const { seed, tips } = LESSONS[game];
    /** The request that deals it. */
    this.deal = { game, rules: { rounds: 1 }, seed };
    this.untold = new Map(Object.entries(tips));
    this.lastWords = label(`lesson-end-${game}`);
  }

  /**
   * Points at the move that a bot has just tried out, and gives the tip for it.
   * @param {Turn} turn
   * @param {MatchReply} after the reply to that bot's move, which is thrown away
   */
  guide(turn, after) {
    const played = after.record.rounds.flatMap((round) => round.moves).at(-1);
    const move = turn.moves.find((each) => each.move === played);
    if (!move) return;
    turn.suggestion = move;
    const [name] = [...this.untold].find(([, fits]) => fits({ move, after })) ?? [];
    if (!name) return;
    this.untold.delete(name);
    turn.tip = label(`tip-${name}`);
  }
}
