"""The flags that several commands share."""

from naipes_fast import Words
from naipes_fast.cli.i18n.names import find_name

GAME_NAMES = {
    "escoba": ("escoba", None),
    "chinchon": ("chinchon", None),
    "desescoba": ("escoba", "desescoba"),
    "conga": ("chinchon", "conga"),
}
"""What people call a game by: the game, and the preset that the name stands for."""


def find_game(name: str) -> tuple[str, str | None] | None:
    """The game and preset that `name` stands for in any language: "escopa" is Escoba."""
    if known := find_name(name, GAME_NAMES):
        return GAME_NAMES[known]
    translated = {
        Words(language).term("game", game): GAME_NAMES[game]
        for language in Words.languages()
        for game in ("escoba", "desescoba", "chinchon")
    }
    return translated[known] if (known := find_name(name, translated)) else None
