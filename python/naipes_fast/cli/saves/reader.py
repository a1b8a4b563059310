"""Reading a saved game, or a bare match record."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import NoneType
from typing import Any, NamedTuple

from naipes_fast import Match, NaipesError, RecordError
from naipes_fast._support import MAX_RECORD_SIZE, find_name, named_fields, shown
from naipes_fast.cli.game.seating import MAX_NAME_LENGTH, Seat, level_named
from naipes_fast.cli.i18n.language import language_named
from naipes_fast.cli.saves.file import SAVE_FORMAT, Game, SaveFile
from naipes_fast.cli.saves.folder import saved_paths
from naipes_fast.cli.system.files import read_bytes


class Opened(NamedTuple):
    game: Game
    file: SaveFile
    is_bare: bool = False
    """A bare record says nothing of who played: its seats are all people with no names."""


class _Field(NamedTuple):
    types: tuple[type, ...]
    wanted: str
    holds: Callable[[Any], bool] = lambda value: True


_FLAG = _Field((bool,), "true or false")
_SAVE = {
    "save_format": _Field((int,), "a number from 1", lambda n: n >= 1),
    "seats": _Field((list,), "a list of seats", lambda seats: {*map(type, seats)} <= {dict}),
    "mental": _FLAG,
    "rounds": _Field((int, NoneType), "a number from 1, or null", lambda n: n >= 1),
    "language": _Field((str, NoneType), "a language, or null"),
    "finished": _FLAG,
    "record": _Field((dict,), "a match record"),
}
_SEAT = {
    "name": _Field(
        (str, NoneType),
        f"up to {MAX_NAME_LENGTH} characters, or null",
        lambda name: len(name) <= MAX_NAME_LENGTH,
    ),
    "level": _Field((str, NoneType), "a level, or null"),
    "skill": _Field((float, int, NoneType), "0 to 1", lambda skill: 0 <= skill <= 1),
}


def open_game(path: Path) -> Opened:
    data = read_bytes(path, MAX_RECORD_SIZE, RecordError)
    with _blaming(path):
        if (save := _as_save(data)) is not None:
            return Opened(_game(save), SaveFile(path, data))
        match = Match.from_json(data)
        return Opened(Game(match, [Seat()] * match.rules.players), SaveFile(), is_bare=True)


def saved_games(
    on_damage: Callable[[NaipesError], None], *, unfinished: bool = False
) -> Iterator[Opened]:
    """The games in the data folder, the one played last first. Damaged ones are left alone."""
    for path in saved_paths():
        try:
            data = read_bytes(path, MAX_RECORD_SIZE, RecordError)
            with _blaming(path):
                if (save := _as_save(data)) is None:
                    Match.from_json(data)
                    continue
                # The flag spares replaying every match that was ever finished.
                game = None if unfinished and save["finished"] else _game(save)
        except NaipesError as error:
            on_damage(error)
        else:
            if game and not (unfinished and game.finished):
                yield Opened(game, SaveFile(path, data))


def _as_save(data: bytes) -> dict[str, Any] | None:
    """The fields of a save; None for anything else, of which the reader of records can tell."""
    try:
        parsed = json.loads(data, object_pairs_hook=_object)
    except RecordError:
        raise
    except (ValueError, RecursionError):
        return None
    if not isinstance(parsed, dict):
        return None
    marks = {find_name(key, ("save_format", "record", "seats")): parsed[key] for key in parsed}
    if not any(marks):
        return None
    # This comes first, since a newer format may differ in any other way.
    if isinstance(version := marks.get("save_format"), int) and version > SAVE_FORMAT:
        message = f"this version of naipes-fast reads saves up to format {SAVE_FORMAT}: upgrade it"
        raise RecordError(message, "newer_format", "save_format")
    save = _checked(parsed, _SAVE)
    if missing := [name for name in _SAVE if name not in save]:
        raise RecordError("it is missing", "invalid_save", missing[0])
    return save


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """By itself, `json` lets the later of two equal keys win in silence."""
    if len(fields := dict(pairs)) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise RecordError(f"{shown(repeated)} is given twice", "duplicate_field")
    return fields


def _checked(given: dict[str, Any], expected: dict[str, _Field]) -> dict[str, Any]:
    fields = named_fields(given.items(), expected)
    for name, value in fields.items():
        types, wanted, holds = expected[name]
        if int in types and isinstance(value, float) and value.is_integer():
            value = fields[name] = int(value)
        if type(value) not in types or not (value is None or holds(value)):
            raise RecordError(f"expected {wanted}, not {shown(value)}", "invalid_save", name)
    return fields


def _game(save: dict[str, Any]) -> Game:
    match = Match.from_json(json.dumps(save["record"], separators=(",", ":")))
    if len(save["seats"]) != match.rules.players:
        message = f"there are {len(save['seats'])} of them for {match.rules.players} players"
        raise RecordError(message, "invalid_save", "seats")
    language = None if save["language"] is None else language_named(save["language"].strip())
    return Game(match, list(map(_seat, save["seats"])), save["mental"], save["rounds"], language)


def _seat(given: dict[str, Any]) -> Seat:
    name, level, skill = Seat(**_checked(given, _SEAT))
    return Seat((name or "").strip() or None, None if level is None else level_named(level), skill)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except NaipesError as error:
        raise RecordError(str(error), error.code, str(path)) from None
