"""Reading a saved game, or a bare match record."""

import contextlib
import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from types import NoneType
from typing import Any, NamedTuple

from naipes_fast import IllegalMoveError, Match, NaipesError
from naipes_fast.cli.game.seating import MAX_NAME_LENGTH, Seat, level_named
from naipes_fast.cli.i18n.complaints import Complaint, blaming
from naipes_fast.cli.i18n.language import language_named
from naipes_fast.cli.i18n.names import by_name, find_name
from naipes_fast.cli.saves.file import MAX_SAVE_BYTES, SAVE_FORMAT, Game, SaveFile
from naipes_fast.cli.saves.folder import saved_paths
from naipes_fast.cli.system.files import read_bytes


class Opened(NamedTuple):
    game: Game
    file: SaveFile
    is_bare: bool = False
    """A bare record says nothing of who played: its seats are all people with no names."""


class _Field(NamedTuple):
    types: tuple[type, ...]
    complaint: str
    holds: Callable[[Any], bool] = lambda value: True


_FLAG = _Field((bool,), "bad-field-flag")
_TEXT = _Field((str, NoneType), "bad-field-text")
_SAVE = {
    "save_format": _Field((int,), "bad-field-count", lambda n: n >= 1),
    "seats": _Field((list,), "bad-field-seats", lambda seats: {*map(type, seats)} <= {dict}),
    "mental": _FLAG,
    "rounds": _Field((int, NoneType), "bad-field-count", lambda n: n >= 1),
    "language": _TEXT,
    "finished": _FLAG,
    "record": _Field((dict,), "bad-field-record"),
}
_SEAT = {
    "name": _TEXT,
    "level": _TEXT,
    "skill": _Field((float, int, NoneType), "bad-field-skill", lambda skill: 0 <= skill <= 1),
}
_MOST_ROUNDS = 1000


def open_game(path: Path) -> Opened:
    with blaming(path):
        data = read_bytes(path, MAX_SAVE_BYTES)
        if (save := _as_save(data)) is not None:
            return Opened(_game(save), SaveFile(path, data))
        match = Match.from_json(data)
        return Opened(Game(match, [Seat()] * match.rules.players), SaveFile(), is_bare=True)


def saved_games(
    on_damage: Callable[[Path, NaipesError], object], *, unfinished: bool = False
) -> Iterator[Opened]:
    """The games in the data folder, the one played last first. Damaged ones are left alone."""
    for path in saved_paths():
        try:
            with blaming(path):
                data = read_bytes(path, MAX_SAVE_BYTES)
                if (save := _as_save(data)) is None:
                    Match.from_json(data)
                    continue
                # The flag spares replaying every match that was ever finished.
                game = None if unfinished and save["finished"] else _game(save)
        except NaipesError as error:
            on_damage(path, error)
        else:
            if game and not (unfinished and game.finished):
                yield Opened(game, SaveFile(path, data))


def _as_save(data: bytes) -> dict[str, Any] | None:
    """The fields of a save. For anything else it is None, and the reader of records takes over."""
    try:
        parsed = json.loads(data, object_pairs_hook=_object)
    except Complaint:
        raise
    except (ValueError, RecursionError):
        return None
    if not isinstance(parsed, dict):
        return None
    names = {find_name(key, _SAVE): parsed[key] for key in parsed}
    if not names.keys() & {"save_format", "record", "seats"}:
        return None
    # This comes first, since a newer format may differ in any other way.
    if isinstance(version := names.get("save_format"), int) and version > SAVE_FORMAT:
        raise Complaint("bad-newer-save", "save_format", n=SAVE_FORMAT)
    save = _checked(parsed, _SAVE)
    if missing := [name for name in _SAVE if name not in save]:
        raise Complaint("bad-missing", missing[0])
    return save


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """By itself, `json` lets the later of two equal keys win in silence."""
    if len(fields := dict(pairs)) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise Complaint("bad-twice", given=repeated)
    return fields


def _checked(given: dict[str, Any], expected: dict[str, _Field]) -> dict[str, Any]:
    fields = by_name(given.items(), expected, "field")
    for name, value in fields.items():
        types, complaint, holds = expected[name]
        if int in types and isinstance(value, float) and value.is_integer():
            value = fields[name] = int(value)
        if type(value) not in types or not (value is None or holds(value)):
            raise Complaint(complaint, name, given=json.dumps(value, ensure_ascii=False))
    return fields


def _game(save: dict[str, Any]) -> Game:
    match = Match.from_json(json.dumps(save["record"], separators=(",", ":")))
    if save["rounds"] is not None:
        match = _with_rounds(match, min(save["rounds"], _MOST_ROUNDS))
    if len(save["seats"]) != match.rules.players:
        raise Complaint("bad-seats", "seats", n=len(save["seats"]), players=match.rules.players)
    language = None if save["language"] is None else language_named(save["language"].strip())
    tied = save["finished"] and not match.over and len(match.rounds) == match.rules.rounds
    return Game(match, list(map(_seat, save["seats"])), save["mental"], language, tied)


def _with_rounds(old: Match[Any], rounds: int) -> Match[Any]:
    """The match of a save from version 0.1, which kept the number of rounds outside the rules."""

    def replayed(**changes: Any) -> Match[Any]:
        match = Match(replace(old.rules, rounds=rounds, **changes), old.seed, decks=old.decks)
        for move in old.moves:
            match.play(move)
        return match

    match = replayed()
    # After the last round, that version gave the game to whoever led, even by a single point.
    if not match.over and len(match.rounds) == rounds and getattr(old.rules, "win_by", 1) > 1:
        with contextlib.suppress(IllegalMoveError):
            return won if (won := replayed(win_by=1)).over else match
    return match


def _seat(given: dict[str, Any]) -> Seat:
    name, level, skill = Seat(**_checked(given, _SEAT))
    if len(name or "") > MAX_NAME_LENGTH:
        raise Complaint("bad-name-too-long", "name", given=name, n=MAX_NAME_LENGTH)
    return Seat((name or "").strip() or None, None if level is None else level_named(level), skill)
