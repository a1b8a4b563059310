"""Every operation: the shape of its request, and its answer."""

from functools import lru_cache
from typing import Annotated, Any, ClassVar, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from naipes_fast import LEVELS, Bot, Match, NaipesError, __version__, chinchon, escoba
from naipes_fast._errors import shown
from naipes_fast._games import RULES
from naipes_fast._record import record_of
from naipes_fast._support import known_name
from naipes_fast.protocol import _replies as replies
from naipes_fast.protocol._arguments import (
    AnyRules,
    AnyView,
    game_from,
    match_from,
    rules_from,
    under,
    view_from,
)
from naipes_fast.protocol._limits import MAX_PLAYOUTS, MAX_REQUEST_BYTES, MAX_TIME_MS
from naipes_fast.protocol._replies import any_of, move_fields

_QUICK_LEVELS = ("random", "greedy", "easy", "normal")

Cards: TypeAlias = str | list[str]
Game: TypeAlias = Annotated[str, Meta(extra_json_schema={"enum": list(RULES)})]
Level: TypeAlias = Annotated[str, Meta(extra_json_schema={"enum": list(LEVELS)})]
Rules: TypeAlias = Annotated[Any, any_of("EscobaRules", "ChinchonRules", nullable=True)]
View: TypeAlias = Annotated[dict[str, Any], any_of("EscobaView", "ChinchonView")]
Seed: TypeAlias = int | str | None
Playouts: TypeAlias = Annotated[int, Meta(extra_json_schema={"maximum": MAX_PLAYOUTS})]
TimeMs: TypeAlias = Annotated[float, Meta(extra_json_schema={"maximum": MAX_TIME_MS})]
Record: TypeAlias = dict[str, Any] | str


class Request(Struct, kw_only=True, tag_field="op", forbid_unknown_fields=True):
    id: replies.Id | UnsetType = UNSET

    def answer(self) -> replies.Reply:
        raise NotImplementedError

    def may_be_slow(self) -> bool:
        """Whether a server should answer it away from its event loop."""
        return False


class InfoRequest(Request, kw_only=True, tag="info"):
    """The version, the games with their presets and options, the levels and the limits."""

    def answer(self) -> replies.InfoReply:
        return replies.InfoReply(
            version=__version__,
            operations=list(OPERATIONS),
            games={game: _game_info(rules_type) for game, rules_type in RULES.items()},
            levels=LEVELS,
            limits=replies.Limits(MAX_REQUEST_BYTES, MAX_PLAYOUTS, MAX_TIME_MS),
        )


def _game_info(rules_type: type[AnyRules]) -> replies.GameInfo:
    options = [
        replies.OptionInfo(
            o.name, o.default, o.doc, o.choices, min(o.span, default=None),
            max(o.span, default=None), o.entries,
        )
        for o in rules_type.options()
    ]  # fmt: skip
    return replies.GameInfo(rules_type._presets, options)


class _AboutView(Request, kw_only=True):
    game: Game
    view: View
    rules: Rules = None

    def seen(self) -> AnyView:
        return view_from(game_from(self.game), self.rules, self.view)


class LegalRequest(_AboutView, kw_only=True, tag="legal"):
    """Every move that the seat of a view may make."""

    def answer(self) -> replies.LegalReply:
        return replies.LegalReply(moves=_legal_moves(self.seen()))


def _legal_moves(view: AnyView) -> list[replies.Move]:
    return [replies.Move(**move_fields(move)) for move in view.legal_moves]


def _bot(level: str, seed: Seed, playouts: int | None, time_ms: float | None) -> Bot:
    try:
        level = known_name(level, LEVELS, "level")
    except NaipesError as error:
        raise under("level", error) from None
    if playouts is not None:
        _check_budget("playouts", playouts, MAX_PLAYOUTS)
        # What a playout costs depends on the rules, so their number alone bounds no wait.
        time_ms = MAX_TIME_MS if time_ms is None else time_ms
    if time_ms is not None:
        _check_budget("time_ms", time_ms, MAX_TIME_MS)
    if seed is None:
        return Bot(level, playouts=playouts, time_ms=time_ms)
    return _seeded_bot(level, seed, playouts=playouts, time_ms=time_ms)


_seeded_bot = lru_cache(maxsize=256)(Bot)


def _check_budget(field: str, value: float, most: int) -> None:
    if not 0 < value <= most:
        message = f"{shown(value)} will not do: give a number above 0, up to {most:,}"
        raise NaipesError(message, "too_large" if value > most else "invalid_value", field)


class _AskingBot(_AboutView, kw_only=True):
    level: Level | None = "hard"
    seed: Seed = None
    playouts: Playouts | None = None
    time_ms: TimeMs | None = None

    def ask(self, method: Any) -> Any:
        level = "hard" if self.level is None else self.level
        view, bot = self.seen(), _bot(level, self.seed, self.playouts, self.time_ms)
        try:
            return method(bot, view)
        except NaipesError as error:
            raise under("view", error) from None


class ChooseRequest(_AskingBot, kw_only=True, tag="choose"):
    """The move that a bot plays, given what one seat sees."""

    def answer(self) -> replies.ChooseReply:
        return replies.ChooseReply(**move_fields(self.ask(Bot.choose)))

    def may_be_slow(self) -> bool:
        return self.level not in _QUICK_LEVELS


class AnalyseRequest(_AskingBot, kw_only=True, tag="analyse"):
    """Every legal move, best first, with the chance of winning the match after it."""

    def answer(self) -> replies.AnalyseReply:
        moves = [
            replies.RatedMove(**move_fields(rated.move), value=rated.value, error=rated.error)
            for rated in self.ask(Bot.analyse)
        ]
        return replies.AnalyseReply(moves=moves)

    def may_be_slow(self) -> bool:
        return True


class _Solving(Request, kw_only=True):
    solves: ClassVar[str]

    game: Game | None = None
    rules: Rules = None

    def in_force(self) -> Any:
        if self.game is not None and game_from(self.game) != self.solves:
            message = f"this operation is for {self.solves}, not {game_from(self.game)}"
            raise NaipesError(message, "wrong_game", "game")
        return rules_from(self.solves, self.rules)


class CapturesRequest(_Solving, kw_only=True, tag="captures"):
    """Escoba: every choice of table cards that totals fifteen with a card."""

    solves: ClassVar[str] = "escoba"
    card: str
    table: Cards

    def answer(self) -> replies.CapturesReply:
        found = escoba.captures(self.card, self.table, self.in_force())
        return replies.CapturesReply(captures=found)


class ScoreRequest(_Solving, kw_only=True, tag="score"):
    """Escoba: the points of each side, from its pile and its number of escobas."""

    solves: ClassVar[str] = "escoba"
    piles: list[Cards]
    escobas: list[int] | None = None

    def answer(self) -> replies.ScoreReply:
        return replies.ScoreReply(scores=escoba.score(self.piles, self.escobas, self.in_force()))


class _SolvingHand(_Solving, kw_only=True):
    solves: ClassVar[str] = "chinchon"
    hand: Cards


class DeadwoodRequest(_SolvingHand, kw_only=True, tag="deadwood"):
    """Chinchón: the fewest loose points that up to eight cards can leave."""

    def answer(self) -> replies.DeadwoodReply:
        return replies.DeadwoodReply(points=chinchon.deadwood(self.hand, self.in_force()))


class ArrangeRequest(_SolvingHand, kw_only=True, tag="arrange"):
    """Chinchón: the best way to meld a hand, and to lay it off on the melds of the table."""

    table: list[Cards] | None = None

    def answer(self) -> replies.ArrangeReply:
        best = chinchon.arrange(self.hand, self.in_force(), self.table or ())
        return replies.ArrangeReply(arrangement=best)


class ClosingRequest(_SolvingHand, kw_only=True, tag="closing"):
    """Chinchón: what the seven cards kept earn by closing."""

    def answer(self) -> replies.ClosingReply:
        return replies.ClosingReply(closing=chinchon.closing(self.hand, self.in_force()))


class _Refereeing(Request, kw_only=True):
    seat: int | None = None

    def report(self, match: Match[Any]) -> replies.MatchReply:
        view = None if match.over and self.seat is None else match.view(self.seat)
        return replies.MatchReply(
            game=match.rules.game,
            round=len(match.rounds) + (not match.over),
            turn=match.turn,
            over=match.over,
            winner=match.winner,
            scores=match.scores,
            out=match.out,
            events=[replies.tagged_event(event) for event in match.last_events],
            view=None if view is None else view.to_dict(),
            moves=[] if view is None else _legal_moves(view),
            record=record_of(match),
        )


class StartRequest(_Refereeing, kw_only=True, tag="start"):
    """Deals a new match. The record in the reply reveals every card: keep it on the server."""

    game: Game
    rules: Rules = None
    seed: Seed = None
    decks: list[Cards] | None = None

    def answer(self) -> replies.MatchReply:
        rules: Any = rules_from(game_from(self.game), self.rules)
        return self.report(Match(rules, self.seed, decks=self.decks))


class _Resuming(_Refereeing, kw_only=True):
    record: Record

    def may_be_slow(self) -> bool:
        return True


class PlayRequest(_Resuming, kw_only=True, tag="play"):
    """Plays one move of a recorded match: the `move` given, or that of a bot of `level`."""

    move: str | None = None
    level: Level | None = None
    seed: Seed = None
    playouts: Playouts | None = None
    time_ms: TimeMs | None = None

    def answer(self) -> replies.MatchReply:
        if (self.move is None) == (self.level is None):
            message = "give either a move, or the level of the bot that is to choose one"
            code = "missing_field" if self.move is None else "conflicting_fields"
            raise NaipesError(message, code, "move")
        match = match_from(self.record)
        if match.over:
            raise NaipesError("the match is over, so nobody is to move", "match_over", "record")
        move: Any = self.move
        if self.level is not None:
            move = _bot(self.level, self.seed, self.playouts, self.time_ms).choose(match.view())
        try:
            match.play(move)
        except NaipesError as error:
            raise under("move", error) from None
        return self.report(match)


class ShowRequest(_Resuming, kw_only=True, tag="show"):
    """How a recorded match stands, as one seat sees it. It plays nothing."""

    def answer(self) -> replies.MatchReply:
        return self.report(match_from(self.record))


OPERATIONS: dict[str, type[Request]] = {
    str(operation.__struct_config__.tag): operation
    for operation in (
        *(InfoRequest, LegalRequest, ChooseRequest, AnalyseRequest),
        *(CapturesRequest, ScoreRequest, DeadwoodRequest, ArrangeRequest, ClosingRequest),
        *(StartRequest, PlayRequest, ShowRequest),
    )
}
