"""Escoba and Chinchón, the Spanish card games: exact rules, strong bots, a Rust core."""

from naipes_fast._errors import (
    CardError,
    IllegalMoveError,
    NaipesError,
    PositionError,
    RecordError,
    RulesError,
)
from naipes_fast._native import VERSION as __version__
from naipes_fast._native import Card, cards

__all__ = [
    "LEVELS",
    "Advice",
    "Analysis",
    "AnyMove",
    "AnyRules",
    "AnyView",
    "ArenaResult",
    "Bot",
    "Card",
    "CardError",
    "CardsLike",
    "Choice",
    "Engine",
    "IllegalMoveError",
    "Match",
    "Mention",
    "NaipesError",
    "Option",
    "Player",
    "PlayerError",
    "PositionError",
    "RecordError",
    "Review",
    "Round",
    "RulesError",
    "Words",
    "__version__",
    "arena",
    "cards",
    "chinchon",
    "escoba",
    "events",
    "hint",
    "mentions",
    "review",
]

# The rest loads on first use, so that a program pays only for what it needs. Type checkers take
# this name as true, and `typing` is slow to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from naipes_fast import chinchon, escoba, events
    from naipes_fast._arena import ArenaResult, Engine, PlayerError, arena
    from naipes_fast._bot import LEVELS, Analysis, Bot
    from naipes_fast._match import Match
    from naipes_fast._mentions import Mention, mentions
    from naipes_fast._options import Option
    from naipes_fast._review import Advice, Choice, Review, hint, review
    from naipes_fast._round import Round
    from naipes_fast._types import AnyMove, AnyRules, AnyView, Player
    from naipes_fast._view import CardsLike
    from naipes_fast._words import Words
else:
    _HOMES = {
        **{name: name for name in ("chinchon", "escoba", "events")},
        **dict.fromkeys(("ArenaResult", "Engine", "PlayerError", "arena"), "_arena"),
        **dict.fromkeys(("LEVELS", "Analysis", "Bot"), "_bot"),
        **dict.fromkeys(("Advice", "Choice", "Review", "hint", "review"), "_review"),
        **dict.fromkeys(("AnyMove", "AnyRules", "AnyView", "Player"), "_types"),
        **dict.fromkeys(("Mention", "mentions"), "_mentions"),
        "CardsLike": "_view",
        "Match": "_match",
        "Option": "_options",
        "Round": "_round",
        "Words": "_words",
    }

    def __getattr__(name):
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = import_module(f"{__name__}.{_HOMES[name]}")
        value = globals()[name] = home if name == _HOMES[name] else getattr(home, name)
        return value

    def __dir__():
        return [*__all__]


del TYPE_CHECKING
