"""Saved games: a match record, and who was playing it. docs/terminal.md gives the format."""

import contextlib
import json
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from naipes_fast import RecordError
from naipes_fast._support import MAX_RECORD_SIZE
from naipes_fast.cli.game.seating import Seat
from naipes_fast.cli.system.files import read_text

if TYPE_CHECKING:
    from naipes_fast import Match

SAVE_FORMAT = 1
FOLDER_VARIABLE = "NAIPES_FAST_SAVES"


@dataclass
class Game:
    match: "Match[Any]"
    seats: list[Seat]
    mental: bool = False
    rounds: int | None = None
    """The game stops after this many rounds, won or not."""
    language: str | None = None

    @property
    def finished(self) -> bool:
        cut_short = self.rounds is not None and len(self.match.rounds) >= self.rounds
        return self.match.over or cut_short

    def to_json(self) -> str:
        fields = {
            "save_format": SAVE_FORMAT,
            "seats": [seat._asdict() for seat in self.seats],
            "mental": self.mental,
            "rounds": self.rounds,
            "language": self.language,
            "finished": self.finished,
        }
        lines = [f'  "{name}": {json.dumps(value)},\n' for name, value in fields.items()]
        record = self.match.to_json().strip().replace("\n", "\n  ")
        return "".join(["{\n", *lines, f'  "record": {record}\n}}\n'])


class SaveFile:
    """Where one game is kept. It never writes over what somebody else has written."""

    def __init__(self, path: Path | None = None, text: str | None = None) -> None:
        self.path = path
        self._text = text

    def write(self, game: Game) -> None:
        """Replaces the file in one step, so that a kill leaves the old save or the new one."""
        text = game.to_json()
        if self.path is None or not self._is_as_left(self.path):
            name = f"{game.match.rules.game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
            self.path, self._text = folder() / f"{name}.json", None
            self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_name(f"{self.path.name}.{os.getpid()}.tmp")
        before = self._text
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            self._text = text
            draft.replace(self.path)
        except BaseException:
            if draft.exists():
                self._text = before
                draft.unlink()
            raise

    def _is_as_left(self, path: Path) -> bool:
        try:
            return read_text(path, MAX_RECORD_SIZE, RecordError) == self._text
        except RecordError:
            return False


def folder() -> Path:
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("naipes-fast", appauthor=False) / "saves"


def saved_paths() -> Iterator[Path]:
    """The saves of the data folder, the one played last first."""
    dated = []
    with contextlib.suppress(OSError):
        for path in folder().glob("*.json"):
            with contextlib.suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return (path for _, path in sorted(dated, reverse=True))
