"""Where the game keeps its files."""

import os
from pathlib import Path

from naipes_fast.cli.i18n.complaints import Complaint, os_error

FOLDER_VARIABLE = "NAIPES_FAST_SAVES"


def folder() -> Path:
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("naipes-fast", appauthor=False) / "saves"


def saved_paths() -> list[Path]:
    """The saves of the data folder, the one played last first."""
    try:
        paths = [path for path in folder().iterdir() if path.suffix == ".json"]
    except FileNotFoundError:
        return []
    except OSError as problem:
        raise Complaint("bad-folder", str(folder()), **os_error(problem)) from None
    return sorted(paths, key=lambda path: (_last_written(path), path), reverse=True)


def _last_written(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:  # Reading the file will say what is wrong with it.
        return 0
