"""The two games, found by name or by their rules."""

from typing import Any

from naipes_fast import chinchon, escoba
from naipes_fast._errors import RulesError, shown
from naipes_fast._names import known_name
from naipes_fast._rules import BaseRules
from naipes_fast._standings import Standings
from naipes_fast.chinchon._standings import ChinchonStandings
from naipes_fast.escoba._standings import EscobaStandings

RULES: dict[str, type[escoba.Rules] | type[chinchon.Rules]] = {
    "escoba": escoba.Rules,
    "chinchon": chinchon.Rules,
}


def game_named(name: object) -> str:
    """The game that `name` spells: "escoba" or "chinchon"."""
    return known_name(name, RULES, "game", RulesError)


def new_standings(rules: BaseRules[Any]) -> Standings:
    if isinstance(rules, escoba.Rules):
        return EscobaStandings(rules)
    if isinstance(rules, chinchon.Rules):
        return ChinchonStandings(rules)
    message = f"expected escoba.Rules(...) or chinchon.Rules(...), not {shown(rules)}"
    raise RulesError(message, "wrong_type", "rules")
