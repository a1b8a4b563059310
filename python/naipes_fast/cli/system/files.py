"""Reading the files that a user names, and replacing the game's own."""

import contextlib
import os
import re
from pathlib import Path

from naipes_fast import NaipesError

_DRAFT = re.compile(r"(.+)\.\d+\.tmp")


def read_bytes(path: Path, most: int, error: type[NaipesError]) -> bytes:
    """What a file holds; or an `error` that says why it cannot be had."""
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as problem:
        raise error(f"cannot be read: {problem.strerror}", "unreadable", str(path)) from None
    if len(data) > most:
        raise error(f"is too large: the limit is {most:,} bytes", "too_large", str(path))
    return data


def replace(path: Path, data: bytes) -> None:
    """Writes the file in one step, so that a kill leaves the old one or the new one."""
    try:
        _replace_by_draft(path, data)
    except FileNotFoundError:
        # A game starting in another terminal may have taken the draft for an abandoned one.
        _replace_by_draft(path, data)


def remove_drafts(folder: Path, of: re.Pattern[str]) -> None:
    """Removes what a kill inside `replace` left of the files whose names match `of`."""
    with contextlib.suppress(OSError):
        for path in folder.glob("*.tmp"):
            if (draft := _DRAFT.fullmatch(path.name)) and of.fullmatch(draft[1]):
                with contextlib.suppress(OSError):
                    path.unlink()


def _replace_by_draft(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
