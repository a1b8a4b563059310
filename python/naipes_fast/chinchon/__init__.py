"""Chinchón: meld seven cards and close."""

from naipes_fast._native import ChinchonMove as Move
from naipes_fast._native import deadwood
from naipes_fast.chinchon._rules import Rules
from naipes_fast.chinchon._solver import (
    Arrangement,
    Closing,
    Group,
    RoundResult,
    arrange,
    closing,
    sort,
)
from naipes_fast.chinchon._view import View

__all__ = [
    "Arrangement",
    "Closing",
    "Group",
    "Move",
    "RoundResult",
    "Rules",
    "View",
    "arrange",
    "closing",
    "deadwood",
    "sort",
]
