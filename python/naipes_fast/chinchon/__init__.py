"""Chinchón: meld seven cards and close."""

from naipes_fast._native import ChinchonMove as Move
from naipes_fast.chinchon._rules import Rules
from naipes_fast.chinchon._solver import (
    Arrangement,
    Closing,
    RoundResult,
    arrange,
    closing,
    deadwood,
)
from naipes_fast.chinchon._view import View

__all__ = [
    "Arrangement",
    "Closing",
    "Move",
    "RoundResult",
    "Rules",
    "View",
    "arrange",
    "closing",
    "deadwood",
]
