// Written from the protocol's JSON Schema by `python dev.py generate`. Do not edit.

export type GameName = "escoba" | "chinchon";

type ByGame<G, Escoba, Chinchon> = G extends "escoba" ? Escoba : Chinchon;

/** The card that each value of a request's `cards_as` asks for. */
export type CardForms = { text: string; rank: CardByRank; value: CardByValue };

export const OPERATIONS: readonly string[] = ["info", "legal", "choose", "analyse", "captures", "score", "deadwood", "arrange", "closing", "sort", "start", "play", "show", "undo", "after", "say", "rules", "hint", "review"];

export const DEFAULT_RULES = new Map<unknown, Map<string, unknown>>([
  ["escoba", new Map<string, unknown>([["players", 2], ["teams", null], ["target", 15], ["rounds", null], ["win_by", 1], ["missed_capture", "claim"], ["desescoba", false], ["opening_escobas", 2], ["opening_thirty", "split"], ["point_oros", "7"], ["sevens", "most"], ["ties", "nobody"], ["setenta", "off"], ["setenta_scale", "ace-high"], ["setenta_needs_seven", false], ["most_figures", false], ["all_oros", false], ["all_sevens", false], ["under_ten", false]])],
  ["chinchon", new Map<string, unknown>([["players", 2], ["deck", 40], ["packs", null], ["jokers", 0], ["wild_ace", false], ["figure_points", "ten"], ["wild_points", 25], ["wilds_per_meld", null], ["max_set", null], ["close_max_loose", 1], ["close_max_points", 4], ["close_max_wilds", null], ["close_first_turn", false], ["close_over_limit", false], ["seven_run", ["win", -50, -25]], ["all_melded", -10], ["lay_off", "loose"], ["rediscard", true], ["discard_wild", true], ["reshuffles", 3], ["limit", 100], ["rounds", null], ["reentries", 0]])],
]);

export interface Methods {
  /** The version, the games with their presets and options, the levels and the limits. */
  info(request?: Omit<InfoRequest, "op">): InfoReply;
  /** Every move that the seat of a view may make. */
  legal<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<LegalRequest<G>, "op"> & { cards_as: F }): LegalReply<G, CardForms[F]>;
  /** Every move that the seat of a view may make. */
  legal<G extends GameName = GameName>(request: Omit<LegalRequest<G>, "op">): LegalReply<G, string>;
  /** The move that a bot plays, given what one seat sees. */
  choose<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<ChooseRequest<G>, "op"> & { cards_as: F }): ChooseReply<G, CardForms[F]>;
  /** The move that a bot plays, given what one seat sees. */
  choose<G extends GameName = GameName>(request: Omit<ChooseRequest<G>, "op">): ChooseReply<G, string>;
  /** Every legal move, best first, with the chance of winning the match after it. */
  analyse<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<AnalyseRequest<G>, "op"> & { cards_as: F }): AnalyseReply<G, CardForms[F]>;
  /** Every legal move, best first, with the chance of winning the match after it. */
  analyse<G extends GameName = GameName>(request: Omit<AnalyseRequest<G>, "op">): AnalyseReply<G, string>;
  /** Escoba: every choice of table cards that totals fifteen with a card. */
  captures<F extends keyof CardForms = never>(request: Omit<CapturesRequest, "op"> & { cards_as: F }): CapturesReply<CardForms[F]>;
  /** Escoba: every choice of table cards that totals fifteen with a card. */
  captures(request: Omit<CapturesRequest, "op">): CapturesReply<string>;
  /** Escoba: the points of each side, from its pile and its number of escobas. */
  score(request: Omit<ScoreRequest, "op">): ScoreReply;
  /** Chinchón: the fewest loose points that up to eight cards can leave. */
  deadwood(request: Omit<DeadwoodRequest, "op">): DeadwoodReply;
  /** Chinchón: the best way to meld a hand, and to lay it off on the melds of the table. */
  arrange<F extends keyof CardForms = never>(request: Omit<ArrangeRequest, "op"> & { cards_as: F }): ArrangeReply<CardForms[F]>;
  /** Chinchón: the best way to meld a hand, and to lay it off on the melds of the table. */
  arrange(request: Omit<ArrangeRequest, "op">): ArrangeReply<string>;
  /** Chinchón: what the seven cards kept earn by closing. */
  closing<F extends keyof CardForms = never>(request: Omit<ClosingRequest, "op"> & { cards_as: F }): ClosingReply<CardForms[F]>;
  /** Chinchón: what the seven cards kept earn by closing. */
  closing(request: Omit<ClosingRequest, "op">): ClosingReply<string>;
  /** Chinchón: a hand in the order in which to show it. It also takes one whole meld. */
  sort<F extends keyof CardForms = never>(request: Omit<SortRequest, "op"> & { cards_as: F }): SortReply<CardForms[F]>;
  /** Chinchón: a hand in the order in which to show it. It also takes one whole meld. */
  sort(request: Omit<SortRequest, "op">): SortReply<string>;
  /** Deals a new match. The record in the reply reveals every card: keep it from the players. */
  start<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<StartRequest<G>, "op"> & { cards_as: F }): MatchReply<G, CardForms[F]>;
  /** Deals a new match. The record in the reply reveals every card: keep it from the players. */
  start<G extends GameName = GameName>(request: Omit<StartRequest<G>, "op">): MatchReply<G, string>;
  /** Plays one move of a recorded match: the `move` given, or that of a bot of `level`. */
  play<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<PlayRequest<G>, "op"> & { cards_as: F }): MatchReply<G, CardForms[F]>;
  /** Plays one move of a recorded match: the `move` given, or that of a bot of `level`. */
  play<G extends GameName = GameName>(request: Omit<PlayRequest<G>, "op">): MatchReply<G, string>;
  /** How a recorded match stands, as one seat sees it. It plays nothing. */
  show<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<ShowRequest<G>, "op"> & { cards_as: F }): MatchReply<G, CardForms[F]>;
  /** How a recorded match stands, as one seat sees it. It plays nothing. */
  show<G extends GameName = GameName>(request: Omit<ShowRequest<G>, "op">): MatchReply<G, string>;
  /** Takes back the last move of a recorded match, across rounds too. */
  undo<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<UndoRequest<G>, "op"> & { cards_as: F }): MatchReply<G, CardForms[F]>;
  /** Takes back the last move of a recorded match, across rounds too. */
  undo<G extends GameName = GameName>(request: Omit<UndoRequest<G>, "op">): MatchReply<G, string>;
  /** A seat's view after the moves made since, its own and the others'. */
  after<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<AfterRequest<G>, "op"> & { cards_as: F }): AfterReply<G, CardForms[F]>;
  /** A seat's view after the moves made since, its own and the others'. */
  after<G extends GameName = GameName>(request: Omit<AfterRequest<G>, "op">): AfterReply<G, string>;
  /** Messages from the files in `locales/`, in the language of `lang` or else in English. */
  say(request?: Omit<SayRequest, "op">): SayReply;
  /** How to play under some rules, in the language of `lang` or else in English. */
  rules<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<RulesRequest<G>, "op"> & { cards_as: F }): RulesReply<CardForms[F]>;
  /** How to play under some rules, in the language of `lang` or else in English. */
  rules<G extends GameName = GameName>(request: Omit<RulesRequest<G>, "op">): RulesReply<string>;
  /**
   * The best moves of a view, with those that come to the same thing on one line. One position
   * always gets the same hint.
   */
  hint<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<HintRequest<G>, "op"> & { cards_as: F }): HintReply<G, CardForms[F]>;
  /**
   * The best moves of a view, with those that come to the same thing on one line. One position
   * always gets the same hint.
   */
  hint<G extends GameName = GameName>(request: Omit<HintRequest<G>, "op">): HintReply<G, string>;
  /**
   * Rates each choice that one seat made in the finished rounds of a match, on what it could
   * see. The round in play is left out, since its hands are still secret.
   */
  review<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<ReviewRequest<G>, "op"> & { cards_as: F }): ReviewReply<G, CardForms[F]>;
  /**
   * Rates each choice that one seat made in the finished rounds of a match, on what it could
   * see. The round in play is left out, since its hands are still secret.
   */
  review<G extends GameName = GameName>(request: Omit<ReviewRequest<G>, "op">): ReviewReply<G, string>;
}

export interface AsyncMethods<Options> {
  /** The version, the games with their presets and options, the levels and the limits. */
  info(request?: Omit<InfoRequest, "op">, options?: Options): Promise<InfoReply>;
  /** Every move that the seat of a view may make. */
  legal<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<LegalRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<LegalReply<G, CardForms[F]>>;
  /** Every move that the seat of a view may make. */
  legal<G extends GameName = GameName>(request: Omit<LegalRequest<G>, "op">, options?: Options): Promise<LegalReply<G, string>>;
  /** The move that a bot plays, given what one seat sees. */
  choose<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<ChooseRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<ChooseReply<G, CardForms[F]>>;
  /** The move that a bot plays, given what one seat sees. */
  choose<G extends GameName = GameName>(request: Omit<ChooseRequest<G>, "op">, options?: Options): Promise<ChooseReply<G, string>>;
  /** Every legal move, best first, with the chance of winning the match after it. */
  analyse<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<AnalyseRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<AnalyseReply<G, CardForms[F]>>;
  /** Every legal move, best first, with the chance of winning the match after it. */
  analyse<G extends GameName = GameName>(request: Omit<AnalyseRequest<G>, "op">, options?: Options): Promise<AnalyseReply<G, string>>;
  /** Escoba: every choice of table cards that totals fifteen with a card. */
  captures<F extends keyof CardForms = never>(request: Omit<CapturesRequest, "op"> & { cards_as: F }, options?: Options): Promise<CapturesReply<CardForms[F]>>;
  /** Escoba: every choice of table cards that totals fifteen with a card. */
  captures(request: Omit<CapturesRequest, "op">, options?: Options): Promise<CapturesReply<string>>;
  /** Escoba: the points of each side, from its pile and its number of escobas. */
  score(request: Omit<ScoreRequest, "op">, options?: Options): Promise<ScoreReply>;
  /** Chinchón: the fewest loose points that up to eight cards can leave. */
  deadwood(request: Omit<DeadwoodRequest, "op">, options?: Options): Promise<DeadwoodReply>;
  /** Chinchón: the best way to meld a hand, and to lay it off on the melds of the table. */
  arrange<F extends keyof CardForms = never>(request: Omit<ArrangeRequest, "op"> & { cards_as: F }, options?: Options): Promise<ArrangeReply<CardForms[F]>>;
  /** Chinchón: the best way to meld a hand, and to lay it off on the melds of the table. */
  arrange(request: Omit<ArrangeRequest, "op">, options?: Options): Promise<ArrangeReply<string>>;
  /** Chinchón: what the seven cards kept earn by closing. */
  closing<F extends keyof CardForms = never>(request: Omit<ClosingRequest, "op"> & { cards_as: F }, options?: Options): Promise<ClosingReply<CardForms[F]>>;
  /** Chinchón: what the seven cards kept earn by closing. */
  closing(request: Omit<ClosingRequest, "op">, options?: Options): Promise<ClosingReply<string>>;
  /** Chinchón: a hand in the order in which to show it. It also takes one whole meld. */
  sort<F extends keyof CardForms = never>(request: Omit<SortRequest, "op"> & { cards_as: F }, options?: Options): Promise<SortReply<CardForms[F]>>;
  /** Chinchón: a hand in the order in which to show it. It also takes one whole meld. */
  sort(request: Omit<SortRequest, "op">, options?: Options): Promise<SortReply<string>>;
  /** Deals a new match. The record in the reply reveals every card: keep it from the players. */
  start<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<StartRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<MatchReply<G, CardForms[F]>>;
  /** Deals a new match. The record in the reply reveals every card: keep it from the players. */
  start<G extends GameName = GameName>(request: Omit<StartRequest<G>, "op">, options?: Options): Promise<MatchReply<G, string>>;
  /** Plays one move of a recorded match: the `move` given, or that of a bot of `level`. */
  play<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<PlayRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<MatchReply<G, CardForms[F]>>;
  /** Plays one move of a recorded match: the `move` given, or that of a bot of `level`. */
  play<G extends GameName = GameName>(request: Omit<PlayRequest<G>, "op">, options?: Options): Promise<MatchReply<G, string>>;
  /** How a recorded match stands, as one seat sees it. It plays nothing. */
  show<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<ShowRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<MatchReply<G, CardForms[F]>>;
  /** How a recorded match stands, as one seat sees it. It plays nothing. */
  show<G extends GameName = GameName>(request: Omit<ShowRequest<G>, "op">, options?: Options): Promise<MatchReply<G, string>>;
  /** Takes back the last move of a recorded match, across rounds too. */
  undo<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<UndoRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<MatchReply<G, CardForms[F]>>;
  /** Takes back the last move of a recorded match, across rounds too. */
  undo<G extends GameName = GameName>(request: Omit<UndoRequest<G>, "op">, options?: Options): Promise<MatchReply<G, string>>;
  /** A seat's view after the moves made since, its own and the others'. */
  after<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<AfterRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<AfterReply<G, CardForms[F]>>;
  /** A seat's view after the moves made since, its own and the others'. */
  after<G extends GameName = GameName>(request: Omit<AfterRequest<G>, "op">, options?: Options): Promise<AfterReply<G, string>>;
  /** Messages from the files in `locales/`, in the language of `lang` or else in English. */
  say(request?: Omit<SayRequest, "op">, options?: Options): Promise<SayReply>;
  /** How to play under some rules, in the language of `lang` or else in English. */
  rules<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<RulesRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<RulesReply<CardForms[F]>>;
  /** How to play under some rules, in the language of `lang` or else in English. */
  rules<G extends GameName = GameName>(request: Omit<RulesRequest<G>, "op">, options?: Options): Promise<RulesReply<string>>;
  /**
   * The best moves of a view, with those that come to the same thing on one line. One position
   * always gets the same hint.
   */
  hint<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<HintRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<HintReply<G, CardForms[F]>>;
  /**
   * The best moves of a view, with those that come to the same thing on one line. One position
   * always gets the same hint.
   */
  hint<G extends GameName = GameName>(request: Omit<HintRequest<G>, "op">, options?: Options): Promise<HintReply<G, string>>;
  /**
   * Rates each choice that one seat made in the finished rounds of a match, on what it could
   * see. The round in play is left out, since its hands are still secret.
   */
  review<G extends GameName = GameName, F extends keyof CardForms = never>(request: Omit<ReviewRequest<G>, "op"> & { cards_as: F }, options?: Options): Promise<ReviewReply<G, CardForms[F]>>;
  /**
   * Rates each choice that one seat made in the finished rounds of a match, on what it could
   * see. The round in play is left out, since its hands are still secret.
   */
  review<G extends GameName = GameName>(request: Omit<ReviewRequest<G>, "op">, options?: Options): Promise<ReviewReply<G, string>>;
}

/** One line of a hint: the fields of a `RatedMove`, whose `text` also covers the `twins`. */
export type Advice<G extends GameName = GameName, C = string> = {
  move: string;
  kind: "lay" | "capture" | "claim" | "give" | "pass" | "draw" | "take" | "discard" | "close";
  card: C | null;
  captured?: readonly C[];
  /** With `lang`: the move as something to do. */
  text?: string;
  value: number;
  error: number;
  /** With `lang`: why it is better or worse than the best other move. */
  reason?: string;
  /** The other moves that come to the same thing. */
  twins: readonly (Move<G, C>)[];
} & ByGame<G, { captured: readonly C[] }, unknown>;

/** The view, in full, and the moves that its seat may now make. */
export type AfterReply<G extends GameName = GameName, C = string> = {
  view: ByGame<G, EscobaFullView<C>, ChinchonFullView<C>>;
  moves: readonly (Move<G, C>)[];
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** A seat's view after the moves made since, its own and the others'. */
export type AfterRequest<G extends GameName = GameName> = {
  op: "after";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game: G;
  view: EscobaView | ChinchonView;
  rules?: EscobaRules | ChinchonRules | null;
  /** Oldest first. */
  moves: readonly (string | PlayedMove)[];
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** Every legal move, best first. */
export type AnalyseReply<G extends GameName = GameName, C = string> = {
  moves: readonly (RatedMove<G, C>)[];
  /** Present if the ten-second limit cut the search short, so that its seed may not repeat it. */
  timed_out?: boolean;
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Every legal move, best first, with the chance of winning the match after it. */
export type AnalyseRequest<G extends GameName = GameName> = {
  op: "analyse";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game: G;
  view: EscobaView | ChinchonView;
  rules?: EscobaRules | ChinchonRules | null;
  /** `hard` if it is left out. */
  level?: "random" | "easy" | "greedy" | "normal" | "hard" | "expert" | null;
  /** With one, and no `time_ms`, a version always answers the same. */
  seed?: number | string | null;
  /** The budget of a search, in place of the level's own. */
  playouts?: number | null;
  /** How long a search may take. */
  time_ms?: number | null;
  /** From 0, where the bot plays as `easy` does, to 1, the level itself. */
  skill?: number | null;
  /** The legal moves that the bot is held to; by default, all. */
  among?: readonly MoveInput[] | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** The best arrangement. */
export type ArrangeReply<C = string> = {
  arrangement: Arrangement<C>;
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Chinchón: the best way to meld a hand, and to lay it off on the melds of the table. */
export type ArrangeRequest = {
  op: "arrange";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game?: "escoba" | "chinchon" | null;
  rules?: EscobaRules | ChinchonRules | null;
  hand: CardsInput;
  table?: readonly CardsInput[] | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** A hand split into melds, cards laid off, and loose cards. */
export type Arrangement<C = string> = {
  melds: readonly (readonly C[])[];
  /** The cards added to the melds of the table. */
  laid_off: readonly C[];
  /** For each card laid off, the index of the table meld that takes it. */
  laid_on: readonly number[];
  loose: readonly C[];
  /** What the loose cards cost. */
  points: number;
};

/**
 * Escoba: `card` and the table's `cards` go to the pile of `seat`'s side. When the capture is
 * given, `seat` is the offender. The opening escobas and the leftovers have no `card`.
 */
export type Captured<C = string> = {
  type: "captured";
  seat: number;
  card: C | null;
  cards: readonly C[];
  escobas: number;
  how: "play" | "claim" | "give" | "opening" | "leftovers";
  /** With `lang`. */
  text?: string;
};

/** Every choice of table cards that totals fifteen with the card. */
export type CapturesReply<C = string> = {
  captures: readonly (readonly C[])[];
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Escoba: every choice of table cards that totals fifteen with a card. */
export type CapturesRequest = {
  op: "captures";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game?: "escoba" | "chinchon" | null;
  rules?: EscobaRules | ChinchonRules | null;
  card: CardInput;
  table: CardsInput;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** A card of a reply, in the form that the request's `cards_as` asks for. */
export type Card = CardText | CardByRank | CardByValue;

/** The sota is 10, the caballo 11, the rey 12, a joker 0. */
export type CardByRank = {
  suit: "oros" | "copas" | "espadas" | "bastos" | "joker";
  rank: number;
};

/** The sota is 8, the caballo 9, the rey 10, a joker 0. */
export type CardByValue = {
  suit: "oros" | "copas" | "espadas" | "bastos" | "joker";
  value: number;
};

/** A card, as text such as "7o" or "sota de copas", or as an object. */
export type CardInput = string | CardObject;

/**
 * A card by its `suit` or `palo`, and its printed `rank`, `number` or `numero` (the rey is 12).
 * With 40 cards its `value` from 1 to 10 will do instead (the rey is 10). A joker has the suit
 * "joker". Other keys are ignored.
 */
export type CardObject = {
  suit?: string | null;
  palo?: string | null;
  rank?: number | string | null;
  number?: number | string | null;
  numero?: number | string | null;
  value?: number | string | null;
  joker?: boolean;
} & (object | { [name: string]: unknown });

export type CardText = string;

/** Cards, in a list or as one text such as "7o, rey de bastos". */
export type CardsInput = string | Iterable<CardInput>;

/** Every option. */
export type ChinchonFullRules = {
  /** How many play. Unless a preset says otherwise: 2. */
  players: number;
  /** The cards in a pack: 48 has the eights and nines. Unless a preset says otherwise: 40. */
  deck: 40 | 48;
  /**
   * How many packs; one serves up to five players. None: one up to four, else two. Unless a
   * preset says otherwise: null.
   */
  packs: 1 | 2 | null;
  /** How many jokers in all, up to two a pack. Unless a preset says otherwise: 0. */
  jokers: number;
  /**
   * The 1o melds as a wild card or as itself; loose, it costs as a wild card. Unless a preset
   * says otherwise: false.
   */
  wild_ace: boolean;
  /**
   * What a loose sota, caballo and rey cost: 10 each; 10, 11, 12; or 8, 9, 10 (40 cards only).
   * Unless a preset says otherwise: "ten".
   */
  figure_points: "ten" | "rank" | "8-9-10";
  /** What a loose wild card costs. Unless a preset says otherwise: 25. */
  wild_points: number;
  /** The most wild cards in one meld. Unless a preset says otherwise: null. */
  wilds_per_meld: 1 | null;
  /** The most cards in one set. Unless a preset says otherwise: null. */
  max_set: 4 | null;
  /** How many loose cards a closer may keep. Unless a preset says otherwise: 1. */
  close_max_loose: number;
  /** What those loose cards may cost in all. Unless a preset says otherwise: 4. */
  close_max_points: number;
  /**
   * The most wild cards that a closer may keep, a wild ace included. Unless a preset says
   * otherwise: null.
   */
  close_max_wilds: 1 | null;
  /** Whether one may close on one's first turn. Unless a preset says otherwise: false. */
  close_first_turn: boolean;
  /**
   * Whether one may close although the points put one over the limit. Unless a preset says
   * otherwise: false.
   */
  close_over_limit: boolean;
  /**
   * The score for closing with one run of seven that has no, one and two wild cards. It stands
   * even where all_melded would be better. Unless a preset says otherwise: ["win",-50,-25].
   */
  seven_run: readonly ("win" | number)[];
  /**
   * The score for closing with all seven melded in any other way. With 'win', such a close wins
   * the match, as a chinchón does. Unless a preset says otherwise: -10.
   */
  all_melded: "win" | number;
  /**
   * When the others may lay cards off on shown melds: if the closer kept a loose card; always;
   * or never. Unless a preset says otherwise: "loose".
   */
  lay_off: "loose" | "always" | "never";
  /**
   * Whether the card just taken, or its twin, may be discarded or closed with. Unless a preset
   * says otherwise: true.
   */
  rediscard: boolean;
  /**
   * Whether a wild card may be discarded or closed with while another card may. Unless a preset
   * says otherwise: true.
   */
  discard_wild: boolean;
  /**
   * How many times in a round the discards become a new stock. Unless a preset says otherwise:
   * 3.
   */
  reshuffles: number;
  /** A player whose total is over this is out. Unless a preset says otherwise: 100. */
  limit: number;
  /**
   * The match ends after this many rounds, if it has not ended sooner, and the best total wins.
   * While that total is shared, everyone plays another round. Unless a preset says otherwise:
   * null.
   */
  rounds: number | null;
  /**
   * How many times each player comes back, with the highest total still in, provided that two
   * others stayed within the limit. Unless a preset says otherwise: 0.
   */
  reentries: number;
};

/** All that one seat has seen of a round of Chinchón. */
export type ChinchonFullView<C = string> = {
  rules: ChinchonFullRules;
  /** This seat's cards. */
  hand: readonly C[];
  /** Whose view this is. */
  seat: number;
  /** The seat to move; null once the match is over. */
  turn: number | null;
  /** The match totals, by seat. */
  scores: readonly number[];
  /** The number of this round in the match, from 1. */
  round: number;
  /** The discard pile; the last card is the top. */
  discards: readonly C[];
  /** The cards in the stock. */
  stock_size: number;
  /** How many cards each seat holds. */
  hand_sizes: readonly number[];
  /** The seat that dealt. */
  dealer: number;
  /** What the seat to move must do. */
  phase: "draw" | "discard" | "over";
  /** By seat, whether it is out. */
  out: readonly boolean[];
  /** The re-entries left to each seat. */
  reentries: readonly number[];
  /** The turns completed in this round, by all seats together. */
  turns: number;
  /** Whether the seat to move is on its first turn. */
  first_turn: boolean;
  /** The card that this seat has just drawn from the stock. */
  drawn: C | null;
  /** The discard that the seat to move has just taken. */
  taken: C | null;
  /** By seat, the discards that it took and still holds. */
  known: readonly (readonly C[])[];
  /** By seat, the cards that it has discarded. */
  thrown: readonly (readonly C[])[];
  /** By seat, the top discards that it left in order to draw. */
  passed: readonly (readonly C[])[];
  /** How many times the discards have become the stock. */
  reshuffles: number;
  /** The discards that last became the stock. */
  recycled: readonly C[];
};

export type ChinchonOptions = {
  preset?: "classic" | "comodines" | "as-de-oros" | "argentina" | "fournier" | "conga";
  /** How many play. Unless a preset says otherwise: 2. */
  players?: number;
  /** The cards in a pack: 48 has the eights and nines. Unless a preset says otherwise: 40. */
  deck?: 40 | 48;
  /**
   * How many packs; one serves up to five players. None: one up to four, else two. Unless a
   * preset says otherwise: null.
   */
  packs?: 1 | 2 | null;
  /** How many jokers in all, up to two a pack. Unless a preset says otherwise: 0. */
  jokers?: number;
  /**
   * The 1o melds as a wild card or as itself; loose, it costs as a wild card. Unless a preset
   * says otherwise: false.
   */
  wild_ace?: boolean;
  /**
   * What a loose sota, caballo and rey cost: 10 each; 10, 11, 12; or 8, 9, 10 (40 cards only).
   * Unless a preset says otherwise: "ten".
   */
  figure_points?: "ten" | "rank" | "8-9-10";
  /** What a loose wild card costs. Unless a preset says otherwise: 25. */
  wild_points?: number;
  /** The most wild cards in one meld. Unless a preset says otherwise: null. */
  wilds_per_meld?: 1 | null;
  /** The most cards in one set. Unless a preset says otherwise: null. */
  max_set?: 4 | null;
  /** How many loose cards a closer may keep. Unless a preset says otherwise: 1. */
  close_max_loose?: number;
  /** What those loose cards may cost in all. Unless a preset says otherwise: 4. */
  close_max_points?: number;
  /**
   * The most wild cards that a closer may keep, a wild ace included. Unless a preset says
   * otherwise: null.
   */
  close_max_wilds?: 1 | null;
  /** Whether one may close on one's first turn. Unless a preset says otherwise: false. */
  close_first_turn?: boolean;
  /**
   * Whether one may close although the points put one over the limit. Unless a preset says
   * otherwise: false.
   */
  close_over_limit?: boolean;
  /**
   * The score for closing with one run of seven that has no, one and two wild cards. It stands
   * even where all_melded would be better. Unless a preset says otherwise: ["win",-50,-25].
   */
  seven_run?: readonly ("win" | number)[];
  /**
   * The score for closing with all seven melded in any other way. With 'win', such a close wins
   * the match, as a chinchón does. Unless a preset says otherwise: -10.
   */
  all_melded?: "win" | number;
  /**
   * When the others may lay cards off on shown melds: if the closer kept a loose card; always;
   * or never. Unless a preset says otherwise: "loose".
   */
  lay_off?: "loose" | "always" | "never";
  /**
   * Whether the card just taken, or its twin, may be discarded or closed with. Unless a preset
   * says otherwise: true.
   */
  rediscard?: boolean;
  /**
   * Whether a wild card may be discarded or closed with while another card may. Unless a preset
   * says otherwise: true.
   */
  discard_wild?: boolean;
  /**
   * How many times in a round the discards become a new stock. Unless a preset says otherwise:
   * 3.
   */
  reshuffles?: number;
  /** A player whose total is over this is out. Unless a preset says otherwise: 100. */
  limit?: number;
  /**
   * The match ends after this many rounds, if it has not ended sooner, and the best total wins.
   * While that total is shared, everyone plays another round. Unless a preset says otherwise:
   * null.
   */
  rounds?: number | null;
  /**
   * How many times each player comes back, with the highest total still in, provided that two
   * others stayed within the limit. Unless a preset says otherwise: 0.
   */
  reentries?: number;
};

/** A finished round of Chinchón. */
export type ChinchonRoundResult<C = string> = {
  /** By seat: the cost of the loose cards, or the closer's bonus; 0 for a seat that is out. */
  points: readonly number[];
  /** The match totals after this round, and after any re-entry. */
  totals: readonly number[];
  dealer: number;
  /** Somebody closed, the stock ran out for the last time, or 400 turns went by. */
  ending: "closed" | "stock" | "turns";
  closer: number | null;
  /** Whether the close won the match at once, as a chinchón does. */
  wins_match: boolean;
  /** By seat, what it showed; null for a seat that is out. `laid_on` counts along `table`. */
  hands: readonly (Arrangement<C> | null)[];
  /** The seats in the order in which they showed. */
  order: readonly number[];
  /** Every meld in the order shown, with the cards that were laid off on it. */
  table: readonly (readonly C[])[];
  /** The seats that went over the limit for good. */
  went_out: readonly number[];
  /** The seats that went over the limit and came back. */
  reentered: readonly number[];
};

/** The name of a preset; or options, perhaps with a preset to start from. */
export type ChinchonRules = "classic" | "comodines" | "as-de-oros" | "argentina" | "fournier" | "conga" | ChinchonOptions;

export type ChinchonView = {
  rules?: ChinchonRules | null;
  /** This seat's cards. */
  hand: CardsInput | null;
  /** Whose view this is. */
  seat?: number | null;
  /** The seat to move; null once the match is over. */
  turn?: number | null;
  /** The match totals, by seat. */
  scores?: readonly number[] | null;
  /** The number of this round in the match, from 1. */
  round?: number | null;
  /** The discard pile; the last card is the top. */
  discards?: CardsInput | null;
  /** The cards in the stock. */
  stock_size?: number | null;
  /** How many cards each seat holds. */
  hand_sizes?: readonly number[] | null;
  /** The seat that dealt. */
  dealer?: number | null;
  /** What the seat to move must do. */
  phase?: string | null;
  /** By seat, whether it is out. */
  out?: readonly boolean[] | null;
  /** The re-entries left to each seat. */
  reentries?: readonly number[] | null;
  /** The turns completed in this round, by all seats together. */
  turns?: number | null;
  /** Whether the seat to move is on its first turn. */
  first_turn?: boolean | null;
  /** The card that this seat has just drawn from the stock. */
  drawn?: CardInput | null;
  /** The discard that the seat to move has just taken. */
  taken?: CardInput | null;
  /** By seat, the discards that it took and still holds. */
  known?: readonly CardsInput[] | null;
  /** By seat, the cards that it has discarded. */
  thrown?: readonly CardsInput[] | null;
  /** By seat, the top discards that it left in order to draw. */
  passed?: readonly CardsInput[] | null;
  /** How many times the discards have become the stock. */
  reshuffles?: number | null;
  /** The discards that last became the stock. */
  recycled?: CardsInput | null;
};

/** The move that the bot plays, with the fields of a `Move`. */
export type ChooseReply<G extends GameName = GameName, C = string> = {
  move: string;
  kind: "lay" | "capture" | "claim" | "give" | "pass" | "draw" | "take" | "discard" | "close";
  card: C | null;
  captured?: readonly C[];
  /** With `lang`: the move as something to do. */
  text?: string;
  /** Present if the ten-second limit cut the search short, so that its seed may not repeat it. */
  timed_out?: boolean;
  /** A request's id comes back in its reply. */
  id?: number | string | null;
} & ByGame<G, { captured: readonly C[] }, unknown>;

/** The move that a bot plays, given what one seat sees. */
export type ChooseRequest<G extends GameName = GameName> = {
  op: "choose";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game: G;
  view: EscobaView | ChinchonView;
  rules?: EscobaRules | ChinchonRules | null;
  /** `hard` if it is left out. */
  level?: "random" | "easy" | "greedy" | "normal" | "hard" | "expert" | null;
  /** With one, and no `time_ms`, a version always answers the same. */
  seed?: number | string | null;
  /** The budget of a search, in place of the level's own. */
  playouts?: number | null;
  /** How long a search may take. */
  time_ms?: number | null;
  /** From 0, where the bot plays as `easy` does, to 1, the level itself. */
  skill?: number | null;
  /** The legal moves that the bot is held to; by default, all. */
  among?: readonly MoveInput[] | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** Chinchón: a seat closes, throwing `card`. */
export type Closed<C = string> = {
  type: "closed";
  seat: number;
  card: C;
  /** With `lang`. */
  text?: string;
};

/** What seven cards earn by closing. */
export type Closing<C = string> = {
  /** The closer's score: a bonus below 0, or the cost of the loose cards. 0 if it wins. */
  points: number;
  /** Whether it wins the match at once, as a chinchón does. */
  wins_match: boolean;
  melds: readonly (readonly C[])[];
  loose: readonly C[];
  /** With `lang`: what it earns, to follow the verb. */
  text?: string;
};

/** What closing earns; null if these cards may not close. */
export type ClosingReply<C = string> = {
  closing: Closing<C> | null;
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Chinchón: what the seven cards kept earn by closing. */
export type ClosingRequest = {
  op: "closing";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game?: "escoba" | "chinchon" | null;
  rules?: EscobaRules | ChinchonRules | null;
  hand: CardsInput;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** The fewest loose points. */
export type DeadwoodReply = {
  points: number;
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Chinchón: the fewest loose points that up to eight cards can leave. */
export type DeadwoodRequest = {
  op: "deadwood";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game?: "escoba" | "chinchon" | null;
  rules?: EscobaRules | ChinchonRules | null;
  hand: CardsInput;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** Every seat that is in gets cards. */
export type Dealt = {
  type: "dealt";
  cards_each: number;
  /** With `lang`. */
  text?: string;
};

/** Chinchón: a seat throws a card. */
export type Discarded<C = string> = {
  type: "discarded";
  seat: number;
  card: C;
  /** With `lang`. */
  text?: string;
};

/** Chinchón: a seat draws from the stock. Only its own view shows the card, as `drawn`. */
export type Drew = {
  type: "drew";
  seat: number;
  /** With `lang`. */
  text?: string;
};

/** A refusal. */
export type ErrorReply = {
  error: Problem;
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Every option. */
export type EscobaFullRules = {
  /** How many play. Five leave out the 2b. Unless a preset says otherwise: 2. */
  players: number;
  /**
   * 2 teams (four or six players) or 3 (six). Seat s is on side s % teams. Unless a preset says
   * otherwise: null.
   */
  teams: 2 | 3 | null;
  /** The total that ends the match. Unless a preset says otherwise: 15. */
  target: number;
  /**
   * The match ends after this many rounds, if it has not ended sooner, and the best total wins.
   * While that total is shared, everyone plays another round. Unless a preset says otherwise:
   * null.
   */
  rounds: number | null;
  /**
   * By how much the best total must lead the next, or everyone plays on. Unless a preset says
   * otherwise: 1.
   */
  win_by: number;
  /**
   * When a card that could capture is laid: an opponent may claim the capture; it is forbidden;
   * or it is allowed, and the card just stays. Unless a preset says otherwise: "claim".
   */
  missed_capture: "claim" | "forbidden" | "allowed";
  /**
   * The lowest total wins, and the next opponent gives a missed capture to the offender. Unless
   * a preset says otherwise: false.
   */
  desescoba: boolean;
  /**
   * The most escobas that the first four table cards give the dealer: one if they total 15, two
   * if they split into two fifteens. Unless a preset says otherwise: 2.
   */
  opening_escobas: number;
  /**
   * An opening total of 30 is two escobas only if it splits in two, or in any case. Unless a
   * preset says otherwise: "split".
   */
  opening_thirty: "split" | "any";
  /** The oros that are each worth a point. Unless a preset says otherwise: "7". */
  point_oros: "7" | "7-12" | "1-7-12" | "1-7-10-12";
  /**
   * A point for most sevens; the same, with a tie going to most sixes; no such point; or a tie
   * going to most sixes, then aces, fives, fours, threes and twos. Unless a preset says
   * otherwise: "most".
   */
  sevens: "most" | "sixes" | "off" | "cascade";
  /**
   * Who scores a tied category: nobody, or each tied side. Unless a preset says otherwise:
   * "nobody".
   */
  ties: "nobody" | "each";
  /**
   * A point for the best setenta: the sum of the whole pile, or of the best card of each suit
   * (a side that lacks a suit is out of it). Unless a preset says otherwise: "off".
   */
  setenta: "off" | "pile" | "suits";
  /**
   * What cards add to a setenta: 2 to 7 as printed, figures 0, and the ace 5.5 (high) or 1
   * (low); or primiera: 7=21, 6=18, 1=16, 5=15, 4=14, 3=13, 2=12, figures 10. Unless a preset
   * says otherwise: "ace-high".
   */
  setenta_scale: "ace-high" | "ace-low" | "primiera";
  /** A side with no seven is out of the setenta. Unless a preset says otherwise: false. */
  setenta_needs_seven: boolean;
  /** A point for most sotas, caballos and reyes. Unless a preset says otherwise: false. */
  most_figures: boolean;
  /** A point for all ten oros. Unless a preset says otherwise: false. */
  all_oros: boolean;
  /** A point for all four sevens. Unless a preset says otherwise: false. */
  all_sevens: boolean;
  /** A point for the only side with ten cards or more. Unless a preset says otherwise: false. */
  under_ten: boolean;
};

/** All that one seat has seen of a round of Escoba. */
export type EscobaFullView<C = string> = {
  rules: EscobaFullRules;
  /** This seat's cards. */
  hand: readonly C[];
  /** Whose view this is. */
  seat: number;
  /** The seat to move; null once the match is over. */
  turn: number | null;
  /** The match totals, by side. */
  scores: readonly number[];
  /** The number of this round in the match, from 1. */
  round: number;
  /** The cards face up on the table. */
  table: readonly C[];
  /** The cards that each side has captured. */
  piles: readonly (readonly C[])[];
  /** The escobas of this round, by side. */
  escobas: readonly number[];
  /** The cards still to be dealt. */
  stock_size: number;
  /** How many cards each seat holds. */
  hand_sizes: readonly number[];
  /** The seat that dealt, and plays last. */
  dealer: number;
  /** `claim` or `give` follows a missed capture. */
  phase: "play" | "claim" | "give" | "over";
  /** The seat that captured last, and would take the leftovers. */
  last_capturer: number | null;
  /** The card just laid that could have captured, while it may be claimed or must be given. */
  missed: C | null;
  /** The seat that laid `missed`. */
  missed_by: number | null;
  /** The moves since hands were last dealt, oldest first, passes aside. */
  history: readonly SeatAndMove[];
};

export type EscobaOptions = {
  preset?: "classic" | "setenta" | "completa" | "desescoba" | "argentina" | "fournier";
  /** How many play. Five leave out the 2b. Unless a preset says otherwise: 2. */
  players?: number;
  /**
   * 2 teams (four or six players) or 3 (six). Seat s is on side s % teams. Unless a preset says
   * otherwise: null.
   */
  teams?: 2 | 3 | null;
  /** The total that ends the match. Unless a preset says otherwise: 15. */
  target?: number;
  /**
   * The match ends after this many rounds, if it has not ended sooner, and the best total wins.
   * While that total is shared, everyone plays another round. Unless a preset says otherwise:
   * null.
   */
  rounds?: number | null;
  /**
   * By how much the best total must lead the next, or everyone plays on. Unless a preset says
   * otherwise: 1.
   */
  win_by?: number;
  /**
   * When a card that could capture is laid: an opponent may claim the capture; it is forbidden;
   * or it is allowed, and the card just stays. Unless a preset says otherwise: "claim".
   */
  missed_capture?: "claim" | "forbidden" | "allowed";
  /**
   * The lowest total wins, and the next opponent gives a missed capture to the offender. Unless
   * a preset says otherwise: false.
   */
  desescoba?: boolean;
  /**
   * The most escobas that the first four table cards give the dealer: one if they total 15, two
   * if they split into two fifteens. Unless a preset says otherwise: 2.
   */
  opening_escobas?: number;
  /**
   * An opening total of 30 is two escobas only if it splits in two, or in any case. Unless a
   * preset says otherwise: "split".
   */
  opening_thirty?: "split" | "any";
  /** The oros that are each worth a point. Unless a preset says otherwise: "7". */
  point_oros?: "7" | "7-12" | "1-7-12" | "1-7-10-12";
  /**
   * A point for most sevens; the same, with a tie going to most sixes; no such point; or a tie
   * going to most sixes, then aces, fives, fours, threes and twos. Unless a preset says
   * otherwise: "most".
   */
  sevens?: "most" | "sixes" | "off" | "cascade";
  /**
   * Who scores a tied category: nobody, or each tied side. Unless a preset says otherwise:
   * "nobody".
   */
  ties?: "nobody" | "each";
  /**
   * A point for the best setenta: the sum of the whole pile, or of the best card of each suit
   * (a side that lacks a suit is out of it). Unless a preset says otherwise: "off".
   */
  setenta?: "off" | "pile" | "suits";
  /**
   * What cards add to a setenta: 2 to 7 as printed, figures 0, and the ace 5.5 (high) or 1
   * (low); or primiera: 7=21, 6=18, 1=16, 5=15, 4=14, 3=13, 2=12, figures 10. Unless a preset
   * says otherwise: "ace-high".
   */
  setenta_scale?: "ace-high" | "ace-low" | "primiera";
  /** A side with no seven is out of the setenta. Unless a preset says otherwise: false. */
  setenta_needs_seven?: boolean;
  /** A point for most sotas, caballos and reyes. Unless a preset says otherwise: false. */
  most_figures?: boolean;
  /** A point for all ten oros. Unless a preset says otherwise: false. */
  all_oros?: boolean;
  /** A point for all four sevens. Unless a preset says otherwise: false. */
  all_sevens?: boolean;
  /** A point for the only side with ten cards or more. Unless a preset says otherwise: false. */
  under_ten?: boolean;
};

/** A finished round of Escoba. Everything but `dealer` is by side. */
export type EscobaRoundResult<C = string> = {
  /** What the round added to the totals. */
  points: readonly number[];
  /** The match totals after this round. */
  totals: readonly number[];
  dealer: number;
  /** How the points arose. */
  scores: readonly Score[];
  /** The cards captured, leftovers included. */
  piles: readonly (readonly C[])[];
};

/** The name of a preset; or options, perhaps with a preset to start from. */
export type EscobaRules = "classic" | "setenta" | "completa" | "desescoba" | "argentina" | "fournier" | EscobaOptions;

export type EscobaView = {
  rules?: EscobaRules | null;
  /** This seat's cards. */
  hand: CardsInput | null;
  /** Whose view this is. */
  seat?: number | null;
  /** The seat to move; null once the match is over. */
  turn?: number | null;
  /** The match totals, by side. */
  scores?: readonly number[] | null;
  /** The number of this round in the match, from 1. */
  round?: number | null;
  /** The cards face up on the table. */
  table?: CardsInput | null;
  /** The cards that each side has captured. */
  piles?: readonly CardsInput[] | null;
  /** The escobas of this round, by side. */
  escobas?: readonly number[] | null;
  /** The cards still to be dealt. */
  stock_size?: number | null;
  /** How many cards each seat holds. */
  hand_sizes?: readonly number[] | null;
  /** The seat that dealt, and plays last. */
  dealer?: number | null;
  /** `claim` or `give` follows a missed capture. */
  phase?: string | null;
  /** The seat that captured last, and would take the leftovers. */
  last_capturer?: number | null;
  /** The card just laid that could have captured, while it may be claimed or must be given. */
  missed?: CardInput | null;
  /** The seat that laid `missed`. */
  missed_by?: number | null;
  /** The moves since hands were last dealt, oldest first, passes aside. */
  history?: readonly SeatAndMove[] | null;
};

/** One thing that the whole table saw happen. */
export type Event<G extends GameName = GameName, C = string> = RoundStarted | Dealt | Laid<C> | Captured<C> | Passed | Drew | Took<C> | Discarded<C> | Closed<C> | Reshuffled | RoundEnded<G, C> | MatchEnded;

/** A game's options, and what each preset changes. */
export type GameInfo = {
  presets: { [name: string]: { [name: string]: unknown } };
  options: readonly OptionInfo[];
  /** Escoba: what each card adds towards fifteen. */
  values?: { [name: string]: number };
  /** With `lang`: each preset's name for a player. */
  titles?: { [name: string]: string };
  /** With `lang`: a line about each preset. */
  descriptions?: { [name: string]: string };
};

/** Cards that a player holds side by side. */
export type Group<C = string> = {
  /** In a `half_made` group, each card would make a meld with its neighbour, given one more. */
  kind: "set" | "run" | "half_made" | "loose";
  /** From left to right. A wild card is in the gap that it fills. */
  cards: readonly C[];
};

/** Up to three lines, best first. */
export type HintReply<G extends GameName = GameName, C = string> = {
  moves: readonly (Advice<G, C>)[];
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/**
 * The best moves of a view, with those that come to the same thing on one line. One position
 * always gets the same hint.
 */
export type HintRequest<G extends GameName = GameName> = {
  op: "hint";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game: G;
  view: EscobaView | ChinchonView;
  rules?: EscobaRules | ChinchonRules | null;
  /** The legal moves that the hint is held to; by default, all. */
  among?: readonly MoveInput[] | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** What this engine offers. */
export type InfoReply = {
  version: string;
  operations: readonly string[];
  games: { [name: string]: GameInfo };
  levels: readonly string[];
  /** By code, what its own speakers call each language. */
  languages: { [name: string]: string };
  limits: Limits;
  /** With `lang`: by group, the words for the names that replies use. */
  terms?: Terms;
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** The version, the games with their presets and options, the levels and the limits. */
export type InfoRequest = {
  op: "info";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** Escoba: a card stays on the table. `missed` says that it could have captured. */
export type Laid<C = string> = {
  type: "laid";
  seat: number;
  card: C;
  missed: boolean;
  /** With `lang`. */
  text?: string;
};

/** Every move that the seat may make; none if it is not to move. */
export type LegalReply<G extends GameName = GameName, C = string> = {
  moves: readonly (Move<G, C>)[];
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Every move that the seat of a view may make. */
export type LegalRequest<G extends GameName = GameName> = {
  op: "legal";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game: G;
  view: EscobaView | ChinchonView;
  rules?: EscobaRules | ChinchonRules | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** The most that one request may ask for. */
export type Limits = {
  request_bytes: number;
  playouts: number;
  time_ms: number;
};

/** A side has won the match. */
export type MatchEnded = {
  type: "match_ended";
  winner: number;
  /** With `lang`. */
  text?: string;
};

/** A match so far. It reveals every card: keep it from the players. */
export type MatchRecord<G extends GameName = GameName> = {
  format: number;
  game: G;
  rules: { [name: string]: unknown };
  seed: string;
  /** The fixed decks of the first rounds. */
  decks: readonly string[];
  rounds: readonly RecordedRound[];
  scores: readonly number[];
};

/** How a match stands. `record` reveals every card; the rest is fit for the seat of `view`. */
export type MatchReply<G extends GameName = GameName, C = string> = {
  game: G;
  /** The round's number, from 1. */
  round: number;
  turn: number | null;
  over: boolean;
  winner: number | null;
  scores: readonly number[];
  out: readonly boolean[];
  /** The finished rounds, for a score sheet. */
  rounds: readonly RoundPoints[];
  /** What the latest move, or the first deal, brought about. */
  events: readonly (Event<G, C>)[];
  view: ByGame<G, EscobaFullView<C>, ChinchonFullView<C>> | null;
  moves: readonly (Move<G, C>)[];
  record: MatchRecord<G>;
  /** Present if the ten-second limit cut the search short, so that its seed may not repeat it. */
  timed_out?: boolean;
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** A move as text, to send back, and as fields, to draw. Only Escoba has `captured`. */
export type Move<G extends GameName = GameName, C = string> = {
  move: string;
  kind: "lay" | "capture" | "claim" | "give" | "pass" | "draw" | "take" | "discard" | "close";
  card: C | null;
  captured?: readonly C[];
  /** With `lang`: the move as something to do. */
  text?: string;
} & ByGame<G, { captured: readonly C[] }, unknown>;

/** A move, as text such as "7o:3c+5e" or "draw", or as an object. */
export type MoveInput = string | MoveObject;

/** A move by its fields. A lay or a capture needs no `kind`. */
export type MoveObject = {
  kind?: string;
  card?: string | CardObject | null;
  captured?: CardsInput;
};

/**
 * One option. It takes any of `choices`, or a whole number from `min` to `max`. Where `entries`
 * is not null, it takes a list of that many such values.
 */
export type OptionInfo = {
  name: string;
  default: unknown;
  doc: string;
  choices: readonly unknown[];
  min: number | null;
  max: number | null;
  entries: number | null;
  /** With `lang`: a short name for a player. */
  title?: string;
  /** With `lang`: a line about it. */
  description?: string;
  /** With `lang`: a short name for each of `choices`. */
  choice_titles?: readonly string[];
};

/** Escoba: a seat does not claim a missed capture. */
export type Passed = {
  type: "passed";
  seat: number;
  /** With `lang`. */
  text?: string;
};

/** Plays one move of a recorded match: the `move` given, or that of a bot of `level`. */
export type PlayRequest<G extends GameName = GameName> = {
  op: "play";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  /** Whose view the reply has; by default, that of `by`, or else of the seat to move. */
  seat?: number | null;
  record: MatchRecord<G> | { [name: string]: unknown } | string;
  move?: MoveInput | null;
  level?: "random" | "easy" | "greedy" | "normal" | "hard" | "expert" | null;
  seed?: number | string | null;
  playouts?: number | null;
  time_ms?: number | null;
  /** The seat that plays. The move is refused if it is not that seat's turn. */
  by?: number | null;
  /** From 0, where the bot plays as `easy` does, to 1, the level itself. */
  skill?: number | null;
  /** The legal moves that the bot is held to; by default, all. */
  among?: readonly MoveInput[] | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/**
 * A move, with the `cards` that it brought this seat (one drawn, or a new hand and then any
 * dealt face up) and the `points` of a round that it ended.
 */
export type PlayedMove = {
  move: MoveInput;
  cards?: CardsInput | CardObject;
  points?: readonly number[];
};

/** Why a request was refused: a stable `code`, the `field` at fault if one is, and words. */
export type Problem = {
  code: string;
  field: string | null;
  message: string;
  /** For a player, in the request's `lang`. */
  text?: string;
};

/** A move, the chance of winning the match after it, and the standard error of that. */
export type RatedMove<G extends GameName = GameName, C = string> = {
  move: string;
  kind: "lay" | "capture" | "claim" | "give" | "pass" | "draw" | "take" | "discard" | "close";
  card: C | null;
  captured?: readonly C[];
  /** With `lang`: the move as something to do. */
  text?: string;
  value: number;
  error: number;
  /** With `lang`: why it is better or worse than the best other move. */
  reason?: string;
} & ByGame<G, { captured: readonly C[] }, unknown>;

export type RecordedRound = {
  moves: readonly string[];
  /** By side; null for the round in play. */
  points: readonly number[] | null;
};

export type Reply<G extends GameName = GameName, C = string> = InfoReply | LegalReply<G, C> | ChooseReply<G, C> | AnalyseReply<G, C> | CapturesReply<C> | ScoreReply | DeadwoodReply | ArrangeReply<C> | ClosingReply<C> | SortReply<C> | MatchReply<G, C> | AfterReply<G, C> | SayReply | RulesReply<C> | HintReply<G, C> | ReviewReply<G, C> | ErrorReply;

export type Request<G extends GameName = GameName> = InfoRequest | LegalRequest<G> | ChooseRequest<G> | AnalyseRequest<G> | CapturesRequest | ScoreRequest | DeadwoodRequest | ArrangeRequest | ClosingRequest | SortRequest | StartRequest<G> | PlayRequest<G> | ShowRequest<G> | UndoRequest<G> | AfterRequest<G> | SayRequest | RulesRequest<G> | HintRequest<G> | ReviewRequest<G>;

/** Chinchón: the discards but the top one become the stock. */
export type Reshuffled = {
  type: "reshuffled";
  stock_size: number;
  /** With `lang`. */
  text?: string;
};

/** One seat's play in a match. */
export type ReviewReply<G extends GameName = GameName, C = string> = {
  /** The chance of winning after each choice; then 1 or 0, if the match is over. */
  chances: readonly number[];
  /** False if time ran out. The later choices are then rated with no search, and none is a slip. */
  complete: boolean;
  /** How much of the change in the chance of winning, since the match began, the cards gave. */
  luck: number;
  /** How much of it the choices gave: the rivals' slips, less this side's. */
  skill: number;
  /** With `lang`, once a round has ended: `luck` and `skill` in one line. */
  summary?: string;
  /** The index in `choices` of what the player did best. */
  highlight: number | null;
  choices: readonly (ReviewedChoice<G, C>)[];
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/**
 * Rates each choice that one seat made in the finished rounds of a match, on what it could see.
 * The round in play is left out, since its hands are still secret.
 */
export type ReviewRequest<G extends GameName = GameName> = {
  op: "review";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  record: MatchRecord<G> | { [name: string]: unknown } | string;
  seat: number;
  /** The judge; `expert`, which also gives the hints, if it is left out. */
  level?: "random" | "easy" | "greedy" | "normal" | "hard" | "expert" | null;
  /** How long all the searches together may take. */
  time_ms?: number | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** A move that had an alternative. */
export type ReviewedChoice<G extends GameName = GameName, C = string> = {
  /** Its place among all the moves of the match, from 1. */
  number: number;
  /** From 1. */
  round: number;
  played: RatedMove<G, C>;
  /** For a slip, its reason says what was wrong with the move played. */
  best: RatedMove<G, C>;
  /** How much of the chance of winning the match it gave up. */
  loss: number;
  /** Whether it lost over 0.01, and more than sampling can account for. */
  slip: boolean;
  /** For a slip, the answers to its puzzle: every move that is as good as the best. */
  accepted: readonly (RatedMove<G, C>)[];
  /** What the seat saw. */
  view: ByGame<G, EscobaFullView<C>, ChinchonFullView<C>>;
};

/** A round is scored. */
export type RoundEnded<G extends GameName = GameName, C = string> = {
  type: "round_ended";
  result: ByGame<G, EscobaRoundResult<C>, ChinchonRoundResult<C>>;
  /** With `lang`. */
  text?: string;
  /** With `lang`: the sentences of `text` that tell more than the points. */
  notes?: readonly string[];
};

/** A line of the score sheet, by side. */
export type RoundPoints = {
  points: readonly number[];
  /** The match totals after this round, and after any re-entry. */
  totals: readonly number[];
};

/** A round begins. The first is number 1. */
export type RoundStarted = {
  type: "round_started";
  number: number;
  dealer: number;
  /** With `lang`. */
  text?: string;
};

/** The rules page, in plain text. */
export type RulesReply<C = string> = {
  title: string;
  sections: readonly Section[];
  /** At Escoba, the fields of a score in which these rules award points. */
  categories: readonly string[];
  /** At Chinchón, the kinds of card that may stand for any other. */
  wild_cards: readonly C[];
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** How to play under some rules, in the language of `lang` or else in English. */
export type RulesRequest<G extends GameName = GameName> = {
  op: "rules";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game: G;
  rules?: EscobaRules | ChinchonRules | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** The messages, in plain text. */
export type SayReply = {
  /** One for each of `messages`. */
  texts: readonly string[];
  /** Those that `prefix` asked for, by id. */
  labels: { [name: string]: string };
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Messages from the files in `locales/`, in the language of `lang` or else in English. */
export type SayRequest = {
  op: "say";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  /** The messages to fill in. */
  messages?: readonly ({
    id: string;
    values?: { [name: string]: string | number | boolean | null | readonly CardInput[] };
  })[] | null;
  /** Also gives each message whose id starts so, if it needs no values. */
  prefix?: string | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** One side's points in each category, and the tally that they came from. */
export type Score = {
  /** The sum of the categories. */
  total: number;
  /** A point for each escoba. */
  escobas: number;
  /** 1 for the 7o, or 0. */
  seven_of_oros: number;
  /** 1 for most sevens, or 0. */
  sevens: number;
  /** 1 for most oros, or 0. */
  oros: number;
  /** 1 for most cards, or 0. */
  cards: number;
  /** 1 for the best setenta, where the rules count it. */
  setenta: number;
  /** 1 for most figures, where the rules count it. */
  most_figures: number;
  /** 1 for all ten oros, where the rules count it. */
  all_oros: number;
  /** 1 for all four sevens, where the rules count it. */
  all_sevens: number;
  /** 1 for the only side with ten cards or more, where the rules count it. */
  under_ten: number;
  /** 1 for each of the oros besides the 7o that the rules make worth a point. */
  point_oros: number;
  tally: Tally;
};

/** The points of each side. */
export type ScoreReply = {
  scores: readonly Score[];
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Escoba: the points of each side, from its pile and its number of escobas. */
export type ScoreRequest = {
  op: "score";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game?: "escoba" | "chinchon" | null;
  rules?: EscobaRules | ChinchonRules | null;
  piles: readonly CardsInput[];
  escobas?: readonly number[] | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** A seat, and the text of its move. */
export type SeatAndMove = readonly (number | string)[];

/** One paragraph of the rules. */
export type Section = {
  heading: string;
  text: string;
};

/** How a recorded match stands, as one seat sees it. It plays nothing. */
export type ShowRequest<G extends GameName = GameName> = {
  op: "show";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  /** Whose view the reply has; by default, that of the seat to move. */
  seat?: number | null;
  record: MatchRecord<G> | { [name: string]: unknown } | string;
  /** Shows the match as it stood after this many moves; 0 is the first deal. */
  at?: number | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** The melds, then the half-made melds, then the loose cards. */
export type SortReply<C = string> = {
  groups: readonly Group<C>[];
  /** What the cards that are in no whole meld cost. */
  points: number;
  /** A request's id comes back in its reply. */
  id?: number | string | null;
};

/** Chinchón: a hand in the order in which to show it. It also takes one whole meld. */
export type SortRequest = {
  op: "sort";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  game?: "escoba" | "chinchon" | null;
  rules?: EscobaRules | ChinchonRules | null;
  hand: CardsInput;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** Deals a new match. The record in the reply reveals every card: keep it from the players. */
export type StartRequest<G extends GameName = GameName> = {
  op: "start";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  /** Whose view the reply has; by default, that of the seat to move. */
  seat?: number | null;
  game: G;
  rules?: EscobaRules | ChinchonRules | null;
  seed?: number | string | null;
  /** The cards of the first rounds: each is the whole deck, first dealt first. */
  decks?: readonly CardsInput[] | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};

/** What a pile holds, of the things that sides compare. */
export type Tally = {
  cards: number;
  oros: number;
  sevens: number;
  sixes: number;
  figures: number;
  /** 0 when there is no setenta, or the side is out of it. */
  setenta: number;
};

/** The words for names, by group. `bot` has names for bots, by number from 1. */
export type Terms = {
  game: { [name: string]: string };
  level: { [name: string]: string };
  category: { [name: string]: string };
  suit: { [name: string]: string };
  rank: { [name: string]: string };
  meld: { [name: string]: string };
  bot: { [name: string]: string };
  card: { [name: string]: string };
};

/** Chinchón: a seat takes the top discard. */
export type Took<C = string> = {
  type: "took";
  seat: number;
  card: C;
  /** With `lang`. */
  text?: string;
};

/** Takes back the last move of a recorded match, across rounds too. */
export type UndoRequest<G extends GameName = GameName> = {
  op: "undo";
  /** A request's id comes back in its reply. */
  id?: number | string | null;
  /** Whose view the reply has; by default, that of `by`, or else of the seat to move. */
  seat?: number | null;
  record: MatchRecord<G> | { [name: string]: unknown } | string;
  /** Takes back this seat's last move instead, and every move after it. */
  by?: number | null;
  /**
   * One of the `languages` of `info`. Adds `text` to each move, event and error of the reply,
   * and `reason` to each rated move.
   */
  lang?: string | null;
  /** By seat, for the text of events. The seat whose name is null is "you". */
  names?: readonly (string | null)[] | null;
  /** How a card is written in a text: {name} is "7 de oros", and {code} is "7o". */
  card_format?: string | null;
  /**
   * How the reply writes each card: as `text`, the default, or as an object with its `rank` or
   * its `value`.
   */
  cards_as?: "text" | "rank" | "value" | null;
};
