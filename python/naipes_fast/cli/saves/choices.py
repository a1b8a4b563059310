"""What was last chosen in the menu, kept for the next time."""

import contextlib
import json
from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Self

from naipes_fast.cli.games import GAMES
from naipes_fast.cli.i18n.language import LANGUAGES
from naipes_fast.cli.render.screen import DEFAULT_PACE
from naipes_fast.cli.saves.folder import folder
from naipes_fast.cli.system import files

# Not *.json, which would be taken for a damaged save.
CHOICES_FILE = "last.choices"
RIVALS = {
    "easy": ("easy", None),
    "casual": ("normal", 0.5),
    "normal": ("normal", None),
    "hard": ("hard", None),
    "expert": ("expert", None),
}
"""The bots on offer: a level, and a skill."""
LENGTHS = ("round", "short", "whole", "long")
PACES = {"slow": 1.2, "usual": DEFAULT_PACE, "none": 0.0}

_MOST_BYTES = 4096


@dataclass
class Choices:
    language: str | None = None
    game: str = "escoba"
    rivals: str = "normal"
    people: str = ""
    """The seats as --seats takes them, when several people play."""
    players: int = 2
    teams: int | None = None
    escoba: str = "classic"
    """Each game's preset."""
    chinchon: str = "classic"
    length: str = "whole"
    mental: bool = False
    pace: str = "usual"

    @classmethod
    def remembered(cls) -> Self:
        """The last choices. Any that is missing or damaged gets its default."""
        try:
            kept = json.loads(files.read_bytes(folder() / CHOICES_FILE, _MOST_BYTES))
            return cls(**{name: value for name, value in kept.items() if _is_valid(name, value)})
        except (ValueError, AttributeError, RecursionError):
            return cls()

    def remember(self) -> None:
        # If the folder cannot be written, the first save says so.
        with contextlib.suppress(OSError):
            folder().mkdir(parents=True, exist_ok=True)
            files.replace(folder() / CHOICES_FILE, json.dumps(asdict(self), indent=2).encode())


def _is_valid(name: str, value: object) -> bool:
    if name == "people":
        return isinstance(value, str)
    allowed: dict[str, Collection[object]] = {
        "language": LANGUAGES,
        "game": GAMES,
        "rivals": RIVALS,
        "players": range(2, 9),
        "teams": (2, 3),
        **{game: rules.presets() for game, rules in GAMES.items()},
        "length": LENGTHS,
        "mental": (True,),
        "pace": PACES,
    }
    return any(type(value) is type(each) and value == each for each in allowed.get(name, ()))
