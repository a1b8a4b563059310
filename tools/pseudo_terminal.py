"""The real command in a real pseudo-terminal, and the screen that a player would see."""

import os
import re
import select
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

import pyte

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
PATIENCE = 120
UP, DOWN, RIGHT, LEFT, ENTER = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r"

# prompt_toolkit turns bracketed paste on for each question, and shows the cursor once it is drawn.
_QUESTION_BEGINS, _DRAWN = b"\x1b[?2004h", b"\x1b[?25h"


class Terminal:
    def __init__(self, arguments: Sequence[str], **environment: str) -> None:
        import termios  # Windows has none, and imports this module only to skip its tests.

        # The slave stays open here until `close`. Once its last user has closed it, Linux fails
        # the master's reads, and macOS throws away unread output and resets the terminal's modes.
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, (24, 80))
        self.process = subprocess.Popen(
            [sys.executable, "-m", "naipes_fast", *arguments],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
            start_new_session=True,
        )
        self.raw = b""

    @property
    def text(self) -> str:
        return ESCAPES.sub("", self.raw.decode(errors="replace")).replace("\r", "")

    def read_until(self, done: Callable[[bytes], object]) -> bool:
        """False if the command ends first."""
        start = len(self.raw)
        while not done(self.raw[start:]):
            if not (chunk := self._read()):
                return False
            self.raw += chunk
        return True

    def _read(self) -> bytes:
        """The next output; nothing once the command has ended and all that it wrote is read."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            has_ended = self.process.poll() is not None
            if select.select([self.master], [], [], 0.05)[0]:
                return os.read(self.master, 65536)
            if has_ended:
                return b""
        raise TimeoutError(self.text[-2000:])

    def prompt(self) -> str | None:
        """The next question, or None when the command has ended."""
        asked = self.read_until(lambda new: new.endswith(b"> "))
        return self.raw.rpartition(b"\n")[2].decode() if asked else None

    def type(self, keys: str) -> None:
        os.write(self.master, keys.encode())

    def answer(self, *lines: str) -> None:
        for line in lines:
            assert self.prompt()
            self.type(f"{line}\n")

    def status(self) -> int:
        self.read_until(lambda new: False)
        return self.process.wait(PATIENCE)

    def close(self) -> None:
        self.process.kill()
        os.close(self.master)  # First, since on macOS a process may wait for its output to be read.
        os.close(self.slave)
        self.process.wait()


class LiveTerminal(Terminal):
    """The command with a screen of 80 by 24, emulated by pyte."""

    def __init__(self, arguments: Sequence[str], **environment: str) -> None:
        super().__init__(arguments, **environment)
        self.emulated = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.emulated)
        self._fed = self._questions = 0

    @property
    def screen(self) -> str:
        self._stream.feed(self.raw[self._fed :])
        self._fed = len(self.raw)
        return "\n".join(line.rstrip() for line in self.emulated.display)

    def prompt(self) -> str | None:
        """The next question, or None when the command has ended."""

        def is_drawn(_: bytes) -> bool:
            begun = self.raw.split(_QUESTION_BEGINS)
            return len(begun) > self._questions + 1 and _DRAWN in begun[-1]

        if not self.read_until(is_drawn):
            return None
        self._questions = self.raw.count(_QUESTION_BEGINS)
        return self.screen.splitlines()[self.emulated.cursor.y]

    def shows(self, text: str) -> str:
        """Waits for `text`, and gives the screen that has it."""
        assert self.read_until(lambda _: text in self.screen and self.raw.endswith(_DRAWN))
        return self.screen
