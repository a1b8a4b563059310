"""Reading the files that a user names, and replacing the game's own."""

import contextlib
import os
import re
from pathlib import Path

from naipes_fast.cli.i18n.complaints import Complaint, os_error

_DRAFT = re.compile(r"(.+)\.\d+\.tmp")


def read_bytes(path: Path, most: int) -> bytes:
    """What a file holds, or a `Complaint` that says why it cannot be had."""
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as problem:
        raise Complaint("bad-file", **os_error(problem)) from None
    if len(data) > most:
        raise Complaint("bad-size", n=most // 1024)
    return data


def is_read_only(path: Path) -> bool:
    """`replace` would succeed on such a file, since it needs only the folder's permission."""
    # The mode is read too, because `access` lets an administrator write to anything.
    return not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222)


def replace(path: Path, data: bytes) -> None:
    """Writes the file in one step, so that a kill leaves the old one or the new one.

    The file keeps its permissions, and a symbolic link to it stays a link.
    """
    path = Path(os.path.realpath(path))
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
            with contextlib.suppress(OSError):  # It may be new, or on a disk with no modes.
                draft.chmod(path.stat().st_mode & 0o777)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
