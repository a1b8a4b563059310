"""Escoba: capture cards that total fifteen."""

from naipes_fast._native import EscobaMove as Move
from naipes_fast.escoba._rules import Rules
from naipes_fast.escoba._score import Score, Tally
from naipes_fast.escoba._solver import RoundResult, captures, score, value
from naipes_fast.escoba._view import View

__all__ = ["Move", "RoundResult", "Rules", "Score", "Tally", "View", "captures", "score", "value"]
