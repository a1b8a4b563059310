"""The arena: many matches between players, and what they show."""

from naipes_fast._arena.engine import Engine
from naipes_fast._arena.failure import PlayerError
from naipes_fast._arena.result import ArenaResult
from naipes_fast._arena.run import arena

__all__ = ["ArenaResult", "Engine", "PlayerError", "arena"]
