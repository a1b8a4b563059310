"""A match: rounds up to a winner."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from naipes_fast import _native
from naipes_fast._games import RULES, view_type
from naipes_fast._rules import BaseRules, ViewT_co
from naipes_fast._seeds import seed_text
from naipes_fast._view import BaseView, Cards, CardsLike
from naipes_fast.events import Event

if TYPE_CHECKING:
    from naipes_fast import chinchon, escoba

# With these bounds, a match of either game gives unions rather than `object`.
RulesT = TypeVar("RulesT", bound="escoba.Rules | chinchon.Rules")
MoveT = TypeVar("MoveT", bound="escoba.Move | chinchon.Move")
ResultT = TypeVar("ResultT", bound="escoba.RoundResult | chinchon.RoundResult")

_OWN_STATE = ("_view_type", "_rules", "_seed", "_native", "_turn", "_results")


class Match(Generic[ViewT_co]):
    """A match of Escoba or Chinchón, which deals, referees and keeps the score.

    The class of `rules` says which game it is. The same `seed`, an integer or text, always deals
    the same cards; with none, the system picks one. `decks` sets the cards of the first rounds
    instead: each is a whole deck, starting with the first card dealt.

    >>> match = nf.Match(escoba.Rules(), seed=7)
    >>> match.view().table
    (Card('4o'), Card('1c'), Card('10c'), Card('11e'))
    >>> match.play("12o:4o+1c")
    (Captured(seat=0, card=Card('12o'), cards=(Card('4o'), Card('1c')), escobas=0, how='play'),)
    >>> match.turn
    1

    In an annotation, write `Match[escoba.View]` or `Match[chinchon.View]`.
    """

    __module__ = "naipes_fast"

    def __init__(
        self,
        rules: BaseRules[ViewT_co],
        seed: int | str | None = None,
        *,
        decks: Iterable[CardsLike] | None = None,
    ) -> None:
        self._view_type: Any = view_type(rules)
        self._rules: Any = rules
        self._seed = seed_text(seed)
        self._native = _native.Match(rules._native, self._seed, () if decks is None else decks)
        self._turn = self._native.turn
        self._results: tuple[Any, ...] = ()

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
        return self._native.decks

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
        return self._native.winner

    @property
    def scores(self) -> tuple[int, ...]:
        """The totals of the finished rounds, by side."""
        return self._native.scores

    @property
    def out(self) -> tuple[bool, ...]:
        """By side, whether it has gone over Chinchón's limit for good."""
        return self._native.out

    @property
    def rounds(self: "Match[BaseView[Any, Any, ResultT]]") -> tuple[ResultT, ...]:
        """Each finished round: its points by side, and how they arose."""
        self._results += self._native.results(len(self._results))
        return self._results

    @property
    def moves(self: "Match[BaseView[Any, MoveT, Any]]") -> tuple[MoveT, ...]:
        """Every move so far. With `rules`, `seed` and `decks` they replay the match."""
        return self._native.moves

    @property
    def last_events(self) -> tuple[Event, ...]:
        """The events of the latest move. Before any move, those of the first deal."""
        return self._native.last_events

    def view(self, seat: int | None = None) -> ViewT_co:
        """What `seat` has seen, and nothing more; by default, the seat to move."""
        view = object.__new__(self._view_type)
        view._native = self._native.view(seat)
        view._rules = self._rules
        return view  # type: ignore[no-any-return]

    def play(
        self: "Match[BaseView[Any, MoveT, Any]]",
        move: MoveT | str | Mapping[str, object],
        *,
        seat: int | None = None,
    ) -> tuple[Event, ...]:
        """Plays a move, or its text, for the seat to move, and tells what happened.

        A move that ends a round also scores it and deals the next. With `seat`, the move is
        refused unless it is that seat's turn. An `IllegalMoveError` changes nothing.
        """
        happened, self._turn = self._native.play(move, seat)
        return happened

    def undo(self: "Match[BaseView[Any, MoveT, Any]]") -> MoveT:
        """Takes back the last move, across rounds too, and returns it."""
        move: MoveT = self._native.undo()
        self._turn, self._results = self._native.turn, ()
        return move

    def copy(self) -> Self:
        """An independent match in the same state, with the same deals to come."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _native=self._native.copy())
        if type(self) is not Match:
            added = {name: value for name, value in vars(self).items() if name not in _OWN_STATE}
            vars(twin).update(deepcopy(added, {id(self): twin}))
        return twin

    def to_json(self) -> str:
        """The match so far as a record. It reveals every deal: keep it from the players."""
        from naipes_fast._record import laid_out

        return laid_out(self._native.to_json())

    @classmethod
    def from_json(cls, record: str | bytes) -> "Match[Any]":
        """The match that `to_json` saved, replayed move by move.

        A record that is damaged, over 16 MiB or in a newer format is a `RecordError`.
        """
        from naipes_fast._record import text_of

        loaded, game, options, seed = _native.Match.from_json(text_of(record))
        rules: Any = RULES[game](**options)
        match: Match[Any] = cls(rules, seed, decks=loaded.decks)
        match._native, match._turn = loaded, loaded.turn
        return match

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        state = f"winner {self.winner}" if self.over else f"seat {self.turn} to move"
        return f"<Match of {self._rules!r}: scores {self.scores}, {state}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)
