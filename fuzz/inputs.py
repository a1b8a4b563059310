"""Real positions and requests, and ways to edit them.

Changing bytes at random rarely leaves JSON valid, let alone a position nearly possible. So the
targets start from real data, and read the fuzzer's bytes as a choice of edits to make to it.
"""

import copy
import json
import random
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

import naipes_fast as nf
from naipes_fast import chinchon, escoba

T = TypeVar("T")

RULES: list[escoba.Rules | chinchon.Rules] = [
    escoba.Rules(target=3),
    escoba.Rules(players=3, desescoba=True, target=3),
    escoba.Rules.preset("completa", players=4, teams=2, target=3),
    escoba.Rules.preset("argentina", players=5, target=2),
    escoba.Rules(players=6, teams=3, missed_capture="allowed", target=2),
    chinchon.Rules(limit=30),
    chinchon.Rules.preset("argentina", players=3, limit=30, reentries=1),
    chinchon.Rules(players=5, packs=1, wild_ace=True, rediscard=False, limit=40),
    chinchon.Rules(players=8, jokers=4, reshuffles=1, limit=30),
    escoba.Rules(win_by=2, opening_thirty="any", point_oros="1-7-12", sevens="cascade", target=3),
    chinchon.Rules.preset(
        "conga", close_first_turn=True, close_over_limit=True, discard_wild=False, limit=20
    ),
    escoba.Rules(rounds=2),
    chinchon.Rules(players=3, rounds=2, all_melded="win"),
]
CARDS = [f"{rank}{suit}" for suit in "oceb" for rank in range(1, 13)] + ["*"]
ODDITIES: list[object] = [
    *(None, True, False, "", [], {}, [[]], 0.5, float("nan"), "\x1b[2J", "\ud800"),
    *(-1, 255, 256, 400, 1000, 65_536, 10**6, -(10**6), 2**31, 2**63, -(2**63), 10**30),
    *("play", "claim", "give", "over", "draw", "take", "discard", "pass", "win"),
]


class Tape:
    """Bytes, read as a series of choices. Past the end, every choice is the first."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    def __bool__(self) -> bool:
        return self._at < len(self._data)

    def pick(self, choices: Sequence[T]) -> T:
        start, self._at = self._at, self._at + (1 if len(choices) < 64 else 2)
        return choices[int.from_bytes(self._data[start : self._at]) % len(choices)]

    def take(self, count: int) -> bytes:
        start, self._at = self._at, self._at + count
        return self._data[start : self._at]

    def rest(self) -> bytes:
        return self._data[self._at :]


@cache
def sample_matches() -> list[nf.Match[Any]]:
    """Matches stopped in every phase, finished ones among them. Do not play on in them."""
    chance, greedy = random.Random(1), nf.Bot("greedy", seed=1)
    samples = []
    for rules in RULES:
        match: nf.Match[Any] = nf.Match(rules, seed=1)
        while not match.over:
            if chance.random() < 20 / (40 + len(match.moves)):
                samples.append(copy.copy(match))
            view = match.view()
            is_careless = chance.random() < 0.4
            match.play(chance.choice(view.legal_moves) if is_careless else greedy.choose(view))
        samples.append(match)
    return samples


@cache
def sample_requests() -> list[dict[str, Any]]:
    """A request of each operation for both games, with budgets too small to slow a fuzzer."""
    said = {"lang": "es", "names": ["Ana", None], "card_format": "{code}"}
    bot = {"level": "hard", "seed": 1, "playouts": 4}
    hand = [{"suit": "oros", "rank": 12}, "1c", "2c", "3c", "7c", "7e", "7b"]
    requests: list[dict[str, Any]] = [
        {"op": "info", **said},
        {"op": "captures", "card": {"palo": "oros", "value": 10}, "table": ["5e", "2b", "3b"]},
        {"op": "score", "piles": [hand, "7o"], "escobas": [1, 0], "rules": "completa"},
        {"op": "deadwood", "hand": hand, "rules": {"preset": "conga", "seven_run": ["win", 0, 0]}},
        {"op": "arrange", "hand": hand, "table": [["4c", "5c", "6c"]]},
        {"op": "closing", "hand": hand},
        {"op": "sort", "hand": hand},
        {"op": "say", "lang": "es", "messages": [{"id": "n-points", "values": {"n": 3}}]},
    ]
    for rules in escoba.Rules(), chinchon.Rules():
        match: nf.Match[nf.AnyView] = nf.Match(rules, seed=1)
        first, moves = match.view(1).to_dict(), []
        for _ in range(2):
            moves.append({"move": str(match.view().legal_moves[0]), "cards": []})
            match.play(match.view().legal_moves[0])
        game, record = {"game": rules.game, **said}, {"record": json.loads(match.to_json()), **said}
        seen, legal = {"view": match.view().to_dict(), **game}, match.view().legal_moves
        fields = {"kind": legal[-1].kind, "card": legal[-1].card and str(legal[-1].card)}
        requests += [
            {"op": "legal", **seen},
            {"op": "choose", **seen, **bot, "skill": 0.5, "among": [str(legal[0])]},
            {"op": "analyse", **seen, **bot},
            {"op": "hint", **seen, "among": [str(legal[0])]},
            {"op": "after", **game, "view": first, "moves": moves},
            {"op": "rules", **game, "rules": rules.to_dict()},
            {"op": "start", **game, "seed": 1, "decks": [[*map(str, rules.cards)]]},
            {"op": "play", **record, "move": fields, "by": match.turn},
            {"op": "play", **record, **bot},
            {"op": "show", **record, "seat": 1},
            {"op": "undo", **record, "by": 0},
            {"op": "review", **record, "seat": 0, "level": "normal"},
        ]
    return requests


def edited(data: dict[str, Any], tape: Tape) -> dict[str, Any]:
    """`data`, changed in place until the tape runs out, up to sixteen times."""
    for _ in range(16):
        if not (tape and data):
            break
        tape.pick(_EDITS)(data, tape)
    return data


def _place(data: dict[str, Any], tape: Tape) -> tuple[Any, Any]:
    """Some container within `data`, and one of its keys."""
    field = tape.pick(list(data))
    return tape.pick([(data, field), *_places(data[field])])


def _places(value: object) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield value, key
            yield from _places(item)


def _insert(holder: Any, key: Any, value: object) -> None:
    if isinstance(holder[key], list):
        holder[key].append(value)
    elif isinstance(holder, list):
        holder.insert(key, value)
    else:
        holder[key] = value


def _remove(data: dict[str, Any], tape: Tape) -> None:
    holder, key = _place(data, tape)
    del holder[key]


def _forget(data: dict[str, Any], tape: Tape) -> None:
    """Drops many fields at once, as whoever describes a position by hand does."""
    for field in list(data):
        if field not in ("rules", "hand") and tape.pick([True, False]):
            del data[field]


def _nudge(data: dict[str, Any], tape: Tape) -> None:
    holder, key = _place(data, tape)
    value = holder[key]
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, str):
        holder[key] = " ".join([*value.split()[:-1], tape.pick(CARDS)])
    else:
        holder[key] = (value if isinstance(value, int) else 0) + tape.pick(range(-128, 128))


def _spoil(data: dict[str, Any], tape: Tape) -> None:
    holder, key = _place(data, tape)
    holder[key] = copy.deepcopy(tape.pick(ODDITIES))


def _add_card(data: dict[str, Any], tape: Tape) -> None:
    _insert(*_place(data, tape), tape.pick(CARDS))


def _repeat(data: dict[str, Any], tape: Tape) -> None:
    holder, key = _place(data, tape)
    _insert(*_place(data, tape), copy.deepcopy(holder[key]))


def _move(data: dict[str, Any], tape: Tape) -> None:
    holder, key = _place(data, tape)
    value = holder.pop(key)
    if data:
        _insert(*_place(data, tape), value)


_EDITS = [_remove, _forget, _nudge, _spoil, _add_card, _repeat, _move]
