"""The games in the player's language."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from naipes_fast import _native, chinchon, escoba
from naipes_fast._bot import Analysis, _native_view
from naipes_fast._errors import NaipesError
from naipes_fast._games import view_type
from naipes_fast._names import known_name
from naipes_fast._native import Card
from naipes_fast._rules import BaseRules
from naipes_fast._types import AnyMove
from naipes_fast._view import BaseView

if TYPE_CHECKING:  # The terminal's first screen has words, and should not wait for the events.
    from naipes_fast._review import Advice, Review
    from naipes_fast.events import Drew, Event, Took


@dataclass(frozen=True)
class Words:
    """Plain text for cards, moves, events, errors, rules and reasons.

    >>> nf.Words("es").move("discard 10e")
    'tirar la sota de espadas'
    """

    __module__ = "naipes_fast"

    language: str = "en"
    """One of `Words.languages()`, such as "es", or a tag that starts so, such as "es-AR"."""
    _: KW_ONLY
    card_format: str = "{name}"
    """How a card is written within a sentence: `{name}` is "7 de oros", and `{code}` is "7o"."""

    def __post_init__(self) -> None:
        with _reading("a language and a card format, as text"):
            object.__setattr__(self, "language", self._native.language)

    @property
    def _native(self) -> _native.Words:
        return _native.Words(self.language, self.card_format)

    @staticmethod
    def languages() -> dict[str, str]:
        """By its code, what its own speakers call each language: "es" is "Español"."""
        return dict(_native.Words.languages())

    def say(self, id: str, /, **values: object) -> str:
        """The message `id` of the files in `locales/`, with `values` filled in.

        A value is text, a number, a `Card` or a list of them, or None for "you".

        >>> nf.Words("es").say("event-discarded", who="Ana", card=nf.Card("10e"))
        'Ana tira la sota de espadas.'
        """
        return self._native.say(id, values)

    def card(self, card: Card | str) -> str:
        """The card's name: "sota de copas"."""
        return self._native.card(card)

    def move(self, move: AnyMove | str) -> str:
        """The move as something to do: "tirar el 3 de espadas"."""
        return self._native.any_move(move)

    def event(
        self,
        event: "Event",
        names: Sequence[str | None] | None = None,
        *,
        view: BaseView[Any, Any, Any] | None = None,
        after: "Drew | Took | None" = None,
    ) -> str:
        """What happened. `names` go by seat, and the seat whose name is None is "you".

        `view`, any seat's once the move is made, tells of teams and of the last deal. With
        `after`, the event that began a turn of Chinchón, the turn is told in one sentence.
        """
        seen = None if view is None else _native_view(view)
        with _reading("an event, and a list of names"):
            return self._native.event(event, () if names is None else names, seen, after)

    def notes(
        self,
        result: escoba.RoundResult | chinchon.RoundResult,
        names: Sequence[str | None] | None = None,
    ) -> tuple[str, ...]:
        """What a table of a round's points leaves out: a bonus, a re-entry, who is out."""
        with _reading("a RoundResult, and a list of names"):
            return tuple(self._native.notes(result, () if names is None else names))

    def error(self, error: NaipesError) -> str:
        """Why a move, or anything else, was refused."""
        with _reading("a NaipesError"):
            return self._native.error(error.code, error.field, error.message, error._detail)

    def closing(self, closing: chinchon.Closing) -> str:
        """What a close earns, to follow the verb: "restando 10 puntos"."""
        with _reading("a chinchon.Closing"):
            return self._native.closing(closing.points, closing.wins_match)

    def rules(self, rules: BaseRules[Any]) -> tuple[tuple[str, str], ...]:
        """How to play under `rules`: each heading with its paragraph."""
        view_type(rules)
        return tuple(self._native.rules(rules._native))

    def term(self, group: str, name: str) -> str:
        """The word or line for a name of the library's, such as ("level", "hard")."""
        groups = _terms(self.language)
        terms = groups[known_name(group, groups, "group")]
        return terms[known_name(name, terms, "term")]

    def advice(self, line: "Advice[Any]") -> str:
        """A line of a hint as one phrase, twins included: "tirar cualquier rey"."""
        with _reading("an Advice"):
            return _native.advice(self._native, line.move, line.twins)

    def reason(
        self,
        view: BaseView[Any, Any, Any],
        move: AnyMove | str,
        analysis: Iterable[Analysis[Any]] | None = None,
        *,
        instead_of: AnyMove | str | None = None,
    ) -> str:
        """What the best move does and what is wrong with the tempting one; or what `move` loses.

        `analysis` is a hint or a bot's analysis of this view. Without it, the hint's bot searches.
        `instead_of` takes the place of the tempting move: in a review, give the move played.
        """

        def reason_from(rated: Iterable[Analysis[Any]]) -> str | None:
            with _reading("the list that hint or Bot.analyse gives"):
                moves = [(each.move, each.value, each.error) for each in rated]
                return _native.reason(self._native, _native_view(view), move, moves, instead_of)

        from naipes_fast._review import ADVISER  # The terminal's first screen does not need it.

        found = reason_from(() if analysis is None else analysis)
        return found or str(reason_from(ADVISER.analyse(view)))

    def luck(self, review: "Review") -> str:
        """How much of the result the cards gave, and how much the choices, in one line.

        It is empty if no round has ended.
        """
        with _reading("a Review"):
            return _native.luck(self._native, review.luck, review.skill)


@cache
def _terms(language: str) -> dict[str, dict[str, str]]:
    return {group: dict(terms) for group, terms in Words(language)._native.terms()}


@contextmanager
def _reading(wanted: str) -> Iterator[None]:
    try:
        yield
    except (AttributeError, OverflowError, TypeError, UnicodeError):
        raise NaipesError(f"expected {wanted}", "wrong_type") from None
