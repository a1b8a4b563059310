"""Escoba and Chinchón, the Spanish card games: exact rules, strong bots, a Rust core."""

from naipes_fast import chinchon, escoba, events
from naipes_fast._arena import ArenaResult, PlayerError, arena
from naipes_fast._bot import LEVELS, Analysis, Bot
from naipes_fast._errors import (
    CardError,
    IllegalMoveError,
    NaipesError,
    PositionError,
    RecordError,
    RulesError,
)
from naipes_fast._match import Match
from naipes_fast._native import VERSION as __version__
from naipes_fast._native import Card, cards

__all__ = [
    "LEVELS",
    "Analysis",
    "ArenaResult",
    "Bot",
    "Card",
    "CardError",
    "IllegalMoveError",
    "Match",
    "NaipesError",
    "PlayerError",
    "PositionError",
    "RecordError",
    "RulesError",
    "__version__",
    "arena",
    "cards",
    "chinchon",
    "escoba",
    "events",
]
