"""Who sits where, and what they are called."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from naipes_fast import LEVELS, AnyRules
from naipes_fast.cli.i18n.complaints import Complaint
from naipes_fast.cli.i18n.keywords import keyword
from naipes_fast.cli.i18n.messages import Messages, Who, marked
from naipes_fast.cli.i18n.names import find_name, folded, known_name
from naipes_fast.cli.system.safe_text import printable

DEFAULT_LEVEL = "normal"
MAX_NAME_LENGTH = 24

_BOT_NAMES = 8


class Seat(NamedTuple):
    name: str | None = None
    """If None, the seat gets a name in the current language, such as "Zorro" or "Jugador 2"."""
    level: str | None = None
    """A bot's level; None for a person."""
    skill: float | None = None


def find_level(name: str) -> str | None:
    return name if name in LEVELS else find_name(name, LEVELS) or keyword(folded(name), "level")


def level_named(name: str) -> str:
    return find_level(name) or known_name(name, LEVELS, "level")


def split_list(text: str) -> list[str]:
    """The items of "Ana, Luis", with extra spaces removed."""
    items = unicodedata.normalize("NFC", text).replace(";", ",").split(",")
    return [" ".join(item.split()) for item in items if item.strip()]


def seats_named(text: str, level: str, skill: float | None = None) -> list[Seat]:
    """The seats of "Ana, bot, Luis, expert": a person's name, "bot", or a bot's level."""
    seats: list[Seat] = []
    for name in split_list(text):
        if folded(name) == "bot":
            seats.append(Seat(level=level, skill=skill))
        elif bot_level := find_level(name):
            seats.append(Seat(level=bot_level))
        elif len(name) > MAX_NAME_LENGTH:
            raise Complaint("bad-name-too-long", "--seats", given=name, n=MAX_NAME_LENGTH)
        elif any(name.casefold() == (seat.name or "").casefold() for seat in seats):
            raise Complaint("bad-name-twice", "--seats", given=name)
        else:
            seats.append(Seat(name))
    return seats


class Seating:
    """Names for sentences. When just one person plays, the game calls that person "you"."""

    def __init__(self, seats: Sequence[Seat], rules: AnyRules, messages: Messages) -> None:
        self.seats = tuple(seats)
        self.people = [number for number, seat in enumerate(seats) if seat.level is None]
        self.reviewed = self.people or list(range(len(seats)))
        """Whose slips are pointed out."""
        self.you = self.people[0] if len(self.people) == 1 else None
        self._sides = rules.sides
        taken = {folded(seat.name or "") for seat in seats}
        bots = (messages.term("bot", number) for number in range(1, _BOT_NAMES + 1))
        animals = (name for name in bots if folded(name) not in taken)
        self.names: list[str] = []
        for number, seat in enumerate(seats):
            name = seat.name or (next(animals, None) if seat.level else None)
            unnamed = messages.text(
                "seat-you" if number == self.you else "seat-number", n=number + 1
            )
            self.names.append(messages.spelt(printable(name)) if name else unnamed.plain)
        self.marked_names = [None if n == self.you else marked(s) for n, s in enumerate(self.names)]
        """The names as `Words` takes them."""

    def who(self, seat: int) -> Who:
        return Who(Text(self.names[seat], "bold"), "you" if seat == self.you else "other")

    def side(self, side: int) -> Who:
        members = range(side, len(self.seats), self._sides)
        if len(members) == 1:
            return self.who(side)
        name = Text(" + ".join(self.names[seat] for seat in members), "bold")
        return Who(name, "your-team" if self.you in members else "team")

    def sides(self) -> list[Text]:
        return [self.side(side).text for side in range(self._sides)]
