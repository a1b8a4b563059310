"""Reading a saved game, or a bare match record."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from naipes_fast import NaipesError, RecordError
from naipes_fast._record_reader import parse, replay
from naipes_fast._support import MAX_RECORD_SIZE, folded
from naipes_fast.cli.game.seating import MAX_NAME_LENGTH, Seat, level_named
from naipes_fast.cli.i18n.language import language_named
from naipes_fast.cli.saves.file import SAVE_FORMAT, Game, SaveFile, saved_paths
from naipes_fast.cli.system.files import read_text


class Opened(NamedTuple):
    game: Game
    file: SaveFile
    is_bare: bool = False
    """A bare record says nothing of who played: its seats are all people with no names."""


class _SavedSeat(msgspec.Struct, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME_LENGTH)] | None = None
    level: str | None = None


class _Save(msgspec.Struct, forbid_unknown_fields=True):
    save_format: Annotated[int, msgspec.Meta(ge=1)]
    seats: list[_SavedSeat]
    mental: bool
    rounds: Annotated[int, msgspec.Meta(ge=1)] | None
    language: str | None
    finished: bool
    record: dict[str, Any]


def open_game(path: Path) -> Opened:
    text = read_text(path, MAX_RECORD_SIZE, RecordError)
    with _blaming(path):
        data = parse(text)
        if (save := _as_save(data)) is not None:
            return Opened(_game(save), SaveFile(path, text))
        match = replay(data)
        return Opened(Game(match, [Seat()] * match.rules.players), SaveFile(), is_bare=True)


def saved_games(
    on_damage: Callable[[NaipesError], None], *, unfinished: bool = False
) -> Iterator[Opened]:
    """The games in the data folder, the one played last first. Damaged ones are left alone."""
    for path in saved_paths():
        try:
            text = read_text(path, MAX_RECORD_SIZE, RecordError)
            with _blaming(path):
                data = parse(text)
                if (save := _as_save(data)) is None:
                    replay(data)
                    continue
                # The flag spares replaying every match that was ever finished.
                game = None if unfinished and save.finished else _game(save)
        except NaipesError as error:
            on_damage(error)
        else:
            if game and not (unfinished and game.finished):
                yield Opened(game, SaveFile(path, text))


def _as_save(data: object) -> _Save | None:
    if not isinstance(data, dict):
        return None
    fields = _with_tidy_keys(data)
    if not fields.keys() & {"save_format", "record", "seats"}:
        return None
    version = fields.get("save_format")
    if isinstance(version, int) and version > SAVE_FORMAT:
        message = f"this version of naipes-fast reads saves up to format {SAVE_FORMAT}: upgrade it"
        raise RecordError(message, "newer_format", "save_format")
    if isinstance(seats := fields.get("seats"), list):
        fields["seats"] = [_with_tidy_keys(s) if isinstance(s, dict) else s for s in seats]
    try:
        return msgspec.convert(fields, _Save)
    except msgspec.ValidationError as error:
        raise RecordError(str(error)[:200], "invalid_save") from None


def _with_tidy_keys(data: dict[str, Any]) -> dict[str, Any]:
    names = {folded(name): name for name in _Save.__struct_fields__ + _SavedSeat.__struct_fields__}
    fields = {names.get(folded(key[:40]), key): value for key, value in data.items()}
    if len(fields) < len(data):
        raise RecordError("a field is given twice, in different spellings", "duplicate_field")
    return fields


def _game(save: _Save) -> Game:
    match = replay(save.record)
    if len(save.seats) != match.rules.players:
        message = f"there are {len(save.seats)} of them for {match.rules.players} players"
        raise RecordError(message, "invalid_save", "seats")
    seats = [
        Seat(
            (seat.name or "").strip() or None,
            None if seat.level is None else level_named(seat.level),
        )
        for seat in save.seats
    ]
    language = None if save.language is None else language_named(save.language.strip())
    return Game(match, seats, save.mental, save.rounds, language)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except NaipesError as error:
        raise RecordError(str(error), error.code, str(path)) from None
