"""Saved games: a match record, and who was playing it. docs/terminal.md gives the format."""

import contextlib
import json
import os
import re
import time
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from naipes_fast.cli.game.seating import Seat
from naipes_fast.cli.i18n.complaints import Complaint
from naipes_fast.cli.saves.choices import CHOICES_FILE
from naipes_fast.cli.saves.folder import folder
from naipes_fast.cli.system import files

if TYPE_CHECKING:
    from naipes_fast import Match

SAVE_FORMAT = 1
MAX_SAVE_BYTES = 16 * 2**20

_OWN_FILES = re.compile(rf".+\.json|{re.escape(CHOICES_FILE)}")


@dataclass
class Game:
    match: "Match[Any]"
    seats: list[Seat]
    mental: bool = False
    language: str | None = None
    ended_in_tie: bool = False
    """Only in a save of version 0.1, which played no more rounds to break a tie."""

    @property
    def finished(self) -> bool:
        return self.match.over or self.ended_in_tie

    def to_json(self) -> str:
        fields = {
            "save_format": SAVE_FORMAT,
            "seats": [_seat_fields(seat) for seat in self.seats],
            "mental": self.mental,
            "rounds": None,
            "language": self.language,
            "finished": self.finished,
        }
        lines = [f'  "{name}": {json.dumps(value)},\n' for name, value in fields.items()]
        record = self.match.to_json().strip().replace("\n", "\n  ")
        return "".join(["{\n", *lines, f'  "record": {record}\n}}\n'])


def _seat_fields(seat: Seat) -> dict[str, object]:
    return {name: v for name, v in seat._asdict().items() if name != "skill" or v is not None}


class SaveFile:
    """Where one game is kept. It never writes over what somebody else has written."""

    def __init__(self, path: Path | None = None, data: bytes | None = None) -> None:
        self.path = path
        self._data = data
        self._has_tidied = False

    @property
    def unlisted_path(self) -> Path | None:
        """Its path, if `resume` and `review` would not find the file unless it is named."""
        if self.path is None or (self.path.suffix == ".json" and _is_in_folder(self.path)):
            return None
        return self.path

    def write(self, game: Game) -> None:
        """Saves in place; or, if that cannot be done, to a new file in the data folder."""
        data = game.to_json().encode()
        self._tidy()
        if not self._replaced(data):
            name = f"{game.match.rules.game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
            path = folder() / f"{name}.json"
            path.parent.mkdir(parents=True, exist_ok=True)
            files.replace(path, data)
            self.path = path
        self._data = data

    def _replaced(self, data: bytes) -> bool:
        if self.path is None:
            return False
        try:
            if not self.path.is_file() or files.is_read_only(self.path):
                return False
            if files.read_bytes(self.path, MAX_SAVE_BYTES) != self._data:
                return False
            files.replace(self.path, data)
        except Complaint:
            return False
        except OSError:
            if _is_in_folder(self.path):
                raise
            return False
        return True

    def _tidy(self) -> None:
        if not self._has_tidied:
            self._has_tidied = True
            files.remove_drafts(folder(), _OWN_FILES)
            if self.path:
                path = Path(os.path.realpath(self.path))
                files.remove_drafts(path.parent, re.compile(re.escape(path.name)))


def _is_in_folder(path: Path) -> bool:
    with contextlib.suppress(OSError):
        return path.parent.samefile(folder())
    return False
