"""Who plays in an arena, in which seats, and on which deals."""

import operator
import sys
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any, TypeAlias

from naipes_fast import _types
from naipes_fast._bot import Bot
from naipes_fast._errors import NaipesError, shown
from naipes_fast._games import view_type
from naipes_fast._rules import BaseRules
from naipes_fast._seeds import derived_seed, seed_text

Player: TypeAlias = _types.Player[Any, Any]


@dataclass(frozen=True)
class Contest:
    """All that a worker needs to play any of an arena's deals."""

    rules: BaseRules[Any]
    seed: str
    players: tuple[Player, ...]
    names: tuple[str, ...]
    seatings: tuple[tuple[int, ...], ...]
    """For each match of a deal, the player in each seat."""
    uncopied: frozenset[int]
    """The players that cannot be copied, and so play every match themselves."""
    sprt: tuple[float, float] | None = None
    """The two win rates of the first player that a sequential test is to choose between."""

    @classmethod
    def between(cls, rules: BaseRules[Any], players: object, seed: object) -> "Contest":
        view_type(rules)  # Refuses anything but the rules of a game.
        text = seed_text(seed)
        listed = _listed(players, most=rules.players)
        seatings = _rotations(_first_seating(rules, len(listed)))
        entered = tuple(
            _entered(player, derived_seed(text, f"bot{index}"))
            for index, player in enumerate(listed)
        )
        uncopied = frozenset(i for i, player in enumerate(entered) if not _can_copy(player))
        return cls(rules, text, entered, tuple(map(_name, entered)), seatings, uncopied)

    def match_seed(self, deal: int) -> str:
        return derived_seed(self.seed, str(deal))

    def fresh_player(self, index: int, match_seed: str, seat: int) -> Player:
        """A player as it was entered, so that nothing it remembers passes to another match."""
        player = self.players[index]
        if type(player) is Bot or index in self.uncopied:
            return player
        copies: dict[int, Any] = {}
        fresh = deepcopy(player, copies)
        for part in copies.values():
            _reseed(part, f"{match_seed}/{seat}")
        return fresh


def _reseed(part: object, label: str) -> None:
    """Reseeds `part` if it is a random generator, or each copy would make the same choices."""
    numpy = sys.modules.get("numpy.random")
    if isinstance(part, Random):
        part.seed(_digest(part.getrandbits(64), label))
    elif numpy and isinstance(part, numpy.BitGenerator):
        part.state = type(part)(_digest(part.random_raw(), label)).state


def _digest(drawn: int, label: str) -> int:
    from hashlib import sha256

    return int.from_bytes(sha256(f"{drawn}/{label}".encode()).digest())


def whole(name: str, value: Any, span: range) -> int:
    """An argument that is a whole number, of Python's or numpy's."""
    with suppress(TypeError):
        is_round = isinstance(value, float) and value.is_integer()
        number = int(value) if is_round else operator.index(value)
        if number in span and not isinstance(value, bool):
            return number
    message = f"{shown(value)} will not do: give a whole number from {span[0]} to {span[-1]:,}"
    raise NaipesError(message, "invalid_value", name)


def _listed(players: object, most: int) -> list[object]:
    if isinstance(players, str | bytes | Mapping | Set) or not isinstance(players, Iterable):
        message = f"expected a list such as ['hard', 'greedy'], not {shown(players)}"
        raise NaipesError(message, "wrong_type", "players")
    return list(islice(players, most + 1))


def _first_seating(rules: BaseRules[Any], count: int) -> tuple[int, ...]:
    seats, sides = rules.players, rules.sides
    if count == seats:
        return tuple(range(seats))
    if count in (sides, 2):
        return tuple(min(seat % sides, count - 1) for seat in range(seats))
    ways = {2: "one against the rest", sides: "one a team", seats: "one a seat"}
    advice = " or ".join(f"{number} ({way})" for number, way in ways.items())
    given = f"more than {seats}" if count > seats else count
    message = f"{given} will not do for rules with {seats} seats: give {advice}"
    raise NaipesError(message, "invalid_value", "players")


def _rotations(seating: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Every different way to move the players round the table."""
    turned = (seating[-steps:] + seating[:-steps] for steps in range(len(seating)))
    return tuple(dict.fromkeys(turned))


def _entered(player: Any, seed: str) -> Player:
    """The player that an entry stands for. A bot with no seed of its own takes `seed`."""
    if isinstance(player, str):
        return Bot(player, seed)
    if type(player) is Bot:
        return player if player._seeded else replace(player, seed=seed)
    if isinstance(player, type):
        message = f"{shown(player.__name__)} is a class: give an instance of it"
        raise NaipesError(message, "wrong_type", "players")
    if not callable(getattr(player, "choose", None)):
        message = f"expected a level, a Bot or an object with choose(view), not {shown(player)}"
        raise NaipesError(message, "wrong_type", "players")
    entered: Player = player
    return entered


def _can_copy(player: Player) -> bool:
    try:
        deepcopy(player)
    except Exception:  # Whatever the player's own code raises.
        return False
    return True


def _name(player: Player) -> str:
    if type(player) is not Bot:
        name = getattr(player, "name", None)
        return str(name) if isinstance(name, str) else type(player).__name__
    budgets = [(player.playouts, "playouts"), (player.time_ms, "ms")]
    limits = [f"{amount} {unit}" for amount, unit in budgets if amount is not None]
    limits += [f"skill {player.skill}"] if player.skill < 1 else []
    return f"{player.level} ({', '.join(limits)})" if limits else player.level
