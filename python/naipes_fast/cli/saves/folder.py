"""Where the game keeps its files."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

FOLDER_VARIABLE = "NAIPES_FAST_SAVES"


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
