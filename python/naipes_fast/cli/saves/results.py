"""Games won and lost against each level, counted from the saves."""

from collections.abc import Iterable

from naipes_fast.cli.saves.choices import RIVALS
from naipes_fast.cli.saves.file import Game

# A level is being beaten after this many wins in this many of the latest games against it.
_WINS_NEEDED, _LATEST = 4, 5

Results = dict[tuple[str, str], list[bool]]
"""By game and rival, whether each match was won. Keys and matches have the latest first."""


def results(games: Iterable[Game]) -> Results:
    """The matches that one person finished against bots of one of the menu's levels."""
    found: Results = {}
    for game in games:
        if game.match.over and (rival := _rival(game)):
            rules = game.match.rules
            seat = next(number for number, seat in enumerate(game.seats) if seat.level is None)
            won = game.match.winner == seat % rules.sides
            found.setdefault((rules.game, rival), []).append(won)
    return found


def next_rival(found: Results) -> tuple[str, str, str] | None:
    """The game, the rival and the next one up, if the rival played last is being beaten."""
    if not found:
        return None
    (game, rival), wins = next(iter(found.items()))
    stronger = list(RIVALS)[list(RIVALS).index(rival) + 1 :]
    return (game, rival, stronger[0]) if stronger and sum(wins[:_LATEST]) >= _WINS_NEEDED else None


def _rival(game: Game) -> str | None:
    bots = [(seat.level, seat.skill) for seat in game.seats if seat.level]
    if len(bots) != len(game.seats) - 1:
        return None
    return next((name for name, bot in RIVALS.items() if set(bots) == {bot}), None)
