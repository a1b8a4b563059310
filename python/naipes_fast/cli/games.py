"""The two games, by name."""

from typing import TypeAlias

from naipes_fast import RulesError, chinchon, escoba
from naipes_fast._support import known_name

AnyRules: TypeAlias = escoba.Rules | chinchon.Rules
AnyView: TypeAlias = escoba.View | chinchon.View
AnyMove: TypeAlias = escoba.Move | chinchon.Move

GAMES: dict[str, type[escoba.Rules] | type[chinchon.Rules]] = {
    "escoba": escoba.Rules,
    "chinchon": chinchon.Rules,
}


def game_named(name: object) -> str:
    """The game that `name` spells: "escoba" or "chinchon"."""
    return known_name(name, GAMES, "game", RulesError)
