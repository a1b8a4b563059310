"""A match: rounds up to a winner."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from naipes_fast import _native, events
from naipes_fast._errors import PositionError
from naipes_fast._games import new_standings
from naipes_fast._rules import BaseRules, ViewT_co
from naipes_fast._seeds import seed_text
from naipes_fast._view import BaseView, Cards, CardsLike
from naipes_fast.events import Event

RulesT = TypeVar("RulesT", bound=BaseRules[Any])
MoveT = TypeVar("MoveT")
ResultT = TypeVar("ResultT")


class Match(Generic[ViewT_co]):
    """A match of the game whose `rules` are given. Its type is `Match[escoba.View]`, for one.

    `seed`, an integer or text, fixes every shuffle; with none, the system picks one. `decks`
    fixes the cards of the first rounds instead: each is the whole deck, first dealt first.
    """

    __module__ = "naipes_fast"

    def __init__(
        self,
        rules: BaseRules[ViewT_co],
        seed: int | str | None = None,
        *,
        decks: Iterable[CardsLike] | None = None,
    ) -> None:
        self._standings = new_standings(rules)
        self._view_type: Any = self._standings.view_type
        self._rules: Any = rules
        self._seed = seed_text(seed)
        self._dealer = _native.Dealer(rules._native, self._seed, () if decks is None else decks)
        self._moves: list[Any] = []
        self._round_starts: list[int] = []
        self._rounds: list[Any] = []
        self._last_events = self._deal()

    @property
    def rules(self: "Match[BaseView[RulesT, Any, Any]]") -> RulesT:
        """The rules in force."""
        rules: RulesT = self._rules
        return rules

    @property
    def seed(self) -> str:
        """The seed, as text. Whoever knows it knows every deal."""
        return self._seed

    @property
    def decks(self) -> tuple[Cards, ...]:
        """The decks that were fixed for the first rounds."""
        return self._dealer.decks

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the match is over."""
        return self._turn

    @property
    def over(self) -> bool:
        """Whether a side has won."""
        return self._turn is None

    @property
    def winner(self) -> int | None:
        """The side that has won; None until then. In Chinchón a side is a seat."""
        return self._standings.winner

    @property
    def scores(self) -> tuple[int, ...]:
        """The totals of the finished rounds, by side."""
        return tuple(self._standings.scores)

    @property
    def out(self) -> tuple[bool, ...]:
        """By side, whether it has gone over Chinchón's limit for good."""
        return tuple(self._standings.out)

    @property
    def rounds(self: "Match[BaseView[Any, Any, ResultT]]") -> tuple[ResultT, ...]:
        """Each finished round: its points by side, and how they arose."""
        return tuple(self._rounds)

    @property
    def moves(self: "Match[BaseView[Any, MoveT, Any]]") -> tuple[MoveT, ...]:
        """Every move so far. With `rules`, `seed` and `decks` they replay the match."""
        return tuple(self._moves)

    @property
    def last_events(self) -> tuple[Event, ...]:
        """What the latest move brought about; before any move, the first deal."""
        return self._last_events

    def view(self, seat: int | None = None) -> ViewT_co:
        """What `seat` has seen, and nothing more; by default, the seat to move."""
        if seat is None and (seat := self._turn) is None:
            message = "the match is over, so nobody is to move; name a seat"
            raise PositionError(message, "match_over", "seat")
        view = object.__new__(self._view_type)
        view._native = self._round.view(seat)
        view._rules = self._rules
        return view  # type: ignore[no-any-return]

    def play(self: "Match[BaseView[Any, MoveT, Any]]", move: MoveT | str) -> tuple[Event, ...]:
        """Plays a move, or its text, for the seat to move, and tells what happened.

        A move that ends a round also scores it and deals the next. An `IllegalMoveError`
        changes nothing.
        """
        played, happened, self._turn = self._round.play(move)
        self._moves.append(played)
        if self._turn is None:
            happened += self._end_round()
        self._last_events = happened
        return happened

    def to_json(self) -> str:
        """The match so far as a record. It reveals every deal: keep it from the players."""
        from naipes_fast._record import record_of, record_text

        return record_text(record_of(self))

    @classmethod
    def from_json(cls, record: str | bytes) -> "Match[Any]":
        """The match that `to_json` saved, replayed move by move.

        A record that is damaged, over 16 MiB or in a newer format is a `RecordError`.
        """
        from naipes_fast._record_reader import parse, replay

        return replay(parse(record), cls)

    def _deal(self) -> tuple[Event, ...]:
        standings = self._standings
        self._round_starts.append(len(self._moves))
        self._round = standings.deal(self._dealer)
        self._turn = self._round.turn
        return (events.RoundStarted(standings.rounds + 1, standings.dealer), *self._round.opening)

    def _end_round(self) -> tuple[Event, ...]:
        standings = self._standings
        result = standings.conclude(self._round)
        self._rounds.append(result)
        if standings.winner is None:
            return (events.RoundEnded(result), *self._deal())
        self._round.set_scores(standings.scores)
        return (events.RoundEnded(result), events.MatchEnded(standings.winner))

    def __repr__(self) -> str:
        state = f"winner {self.winner}" if self.over else f"seat {self.turn} to move"
        return f"<Match of {self._rules!r}: scores {self.scores}, {state}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)
