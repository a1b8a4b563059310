"""The two games, by name."""

from naipes_fast import chinchon, escoba
from naipes_fast.cli.i18n.names import known_name

GAMES: dict[str, type[escoba.Rules] | type[chinchon.Rules]] = {
    "escoba": escoba.Rules,
    "chinchon": chinchon.Rules,
}


def game_named(name: object) -> str:
    """The game that `name` spells: "escoba" or "chinchon"."""
    return known_name(name, GAMES, "game")
