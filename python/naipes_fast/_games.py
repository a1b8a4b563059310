"""The two games, found by name or by their rules."""

from naipes_fast import chinchon, escoba
from naipes_fast._errors import RulesError, shown

RULES: dict[str, type[escoba.Rules] | type[chinchon.Rules]] = {
    "escoba": escoba.Rules,
    "chinchon": chinchon.Rules,
}


def view_type(rules: object) -> type[escoba.View] | type[chinchon.View]:
    """The class of a view under `rules`; a `RulesError` for anything but the rules of a game."""
    if isinstance(rules, escoba.Rules):
        return escoba.View
    if isinstance(rules, chinchon.Rules):
        return chinchon.View
    message = f"expected escoba.Rules(...) or chinchon.Rules(...), not {shown(rules)}"
    raise RulesError(message, "wrong_type", "rules")
