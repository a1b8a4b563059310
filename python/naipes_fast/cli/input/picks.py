"""What the arrows can pick at a question, and what is shown of an entry before Enter."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from rich.text import Text

from naipes_fast import Card
from naipes_fast.cli.input.typed import rank_for_number
from naipes_fast.cli.render.layout import Marks
from naipes_fast.cli.render.screen import Screen


class Preview(NamedTuple):
    caption: Text | None = None
    """What Enter would do."""
    marks: Marks = ()


class Picks(NamedTuple):
    columns: Sequence[Sequence[str]] = ()
    """For each card, its moves as typed. Left and right go by card, and up and down by move."""
    preview: Callable[[str], Preview] = lambda entry: Preview()
    """It may raise a `Refusal`, and then nothing is shown."""
    tip: str | None = None
    """The message that explains the keys, while there is nothing else to show."""
    start: int | None = None
    """The column that is picked from the start. With none, a stray Enter plays nothing."""
    gather: bool = False
    """Whether an answer is several picks, as in a sum. The space bar keeps each one."""
    shortcuts: Mapping[str, str] = MappingProxyType({})
    """Keys that answer at once, each with its entry."""


def with_rank_note(
    screen: Screen, caption: Text | None, entry: str, hand: Sequence[Card]
) -> Text | None:
    """Adds how to get the 7 in the hand, when "7" stands for the seventh card."""
    if caption is None or (card := rank_for_number(entry, hand)) is None:
        return caption
    return screen.text("keys-not-the-rank", does=caption, card=card, n=hand.index(card) + 1)


class Cursor:
    """Where the arrows have got to among the picks."""

    def __init__(self, picks: Picks) -> None:
        self._gather = picks.gather
        self._entries = [entry for column in picks.columns for entry in column]
        self._columns = [n for n, column in enumerate(picks.columns) for _ in column]
        self._place = None if picks.start is None else self._columns.index(picks.start)
        self.is_shown = self._place is not None

    @property
    def has_more(self) -> bool:
        """Whether the column that is picked has other entries."""
        if self._place is None or not self.is_shown:
            return False
        return self._columns.count(self._columns[self._place]) > 1

    def entry(self, typed: str) -> str:
        """What Enter would answer."""
        if self._place is None or not self.is_shown:
            return typed
        picked = self._entries[self._place]
        return f"{typed} {picked}".strip() if self._gather else picked

    def move(self, step: int, typed: str, *, by_column: bool) -> None:
        if not self._gather and typed in self._entries:
            self._place = self._entries.index(typed)
        count, kept = len(self._entries), typed.split() if self._gather else []
        origin = min(-step, 0) if self._place is None else self._place
        for place in ((origin + step * n) % count for n in range(1, count + 1)):
            heads_column = place == 0 or self._columns[place - 1] != self._columns[place]
            if (heads_column or not by_column) and self._entries[place] not in kept:
                self._place, self.is_shown = place, True
                return
