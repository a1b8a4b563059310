"""Reading the files that a user names."""

from pathlib import Path

from naipes_fast import NaipesError


def read_text(path: Path, most_bytes: int, error: type[NaipesError]) -> str:
    """The text of a file; or an `error` that says why it cannot be had."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) <= most_bytes:
            return data.decode("utf-8-sig")
    except OSError as problem:
        raise error(f"cannot be read: {problem.strerror}", "unreadable", str(path)) from None
    except UnicodeDecodeError:
        raise error("is not UTF-8 text; save it as UTF-8", "unreadable", str(path)) from None
    raise error(f"is too large: the limit is {most_bytes:,} bytes", "too_large", str(path))
