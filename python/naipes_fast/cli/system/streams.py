"""The standard streams, which may be closed, full, or a pipe that nobody reads."""

import contextlib
import errno
import io
import os
import sys
import time
from collections.abc import Iterator
from typing import TextIO

from naipes_fast.cli.system import PROGRAM
from naipes_fast.cli.system.safe_text import printable

# A key that is held down starts to repeat within this time, with the usual settings.
_QUIET_SECONDS = 0.7


def prepare() -> None:
    """Replaces any closed standard stream with the null device."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            mode = "r" if name == "stdin" else "w"
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def complain(message: str) -> None:
    try:
        print(f"{PROGRAM}: {printable(message)}", file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def has_no_reader(error: OSError) -> bool:
    """Whether the only trouble is that the reader of a pipe has gone, as `head` does."""
    # Windows tells of a closed pipe with EINVAL.
    gone = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
    return error.errno in gone and not error.filename


def flush_or_abandon() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _abandon(sys.stdout)


def _abandon(stream: TextIO) -> None:
    """Python would flush the stream again on exit, and complain."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def discard_typed_keys() -> None:
    """Throws away what has been typed, and all that follows until the keyboard falls quiet."""
    if sys.platform == "win32":
        import msvcrt

        time.sleep(_QUIET_SECONDS)
        while msvcrt.kbhit():
            while msvcrt.kbhit():
                msvcrt.getwch()
            time.sleep(_QUIET_SECONDS)
        return
    import select
    import termios

    with contextlib.suppress(termios.error):  # The terminal has gone; the next read finds that.
        while select.select([sys.stdin], [], [], _QUIET_SECONDS)[0]:
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
        termios.tcflush(sys.stdin, termios.TCIFLUSH)  # A line with no Enter yet.


@contextlib.contextmanager
def no_echo() -> Iterator[None]:
    """Keeps keys that are pressed between prompts off the screen. Ctrl-C still interrupts."""
    if sys.platform == "win32":  # Its console echoes only while a line is being read.
        yield
        return
    import termios
    import tty

    before = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        yield
    finally:
        with contextlib.suppress(termios.error):
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
