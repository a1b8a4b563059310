"""The real command in a real pseudo-terminal, and the screen that a player would see."""

import os
import re
import select
import subprocess
import sys
from collections.abc import Callable, Sequence

import pyte

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
PATIENCE = 120
UP, DOWN, RIGHT, LEFT, ENTER = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r"

# prompt_toolkit turns bracketed paste on for each question, and shows the cursor once it is drawn.
_QUESTION_BEGINS, _DRAWN = b"\x1b[?2004h", b"\x1b[?25h"


class Terminal:
    def __init__(self, arguments: Sequence[str], **environment: str) -> None:
        self.master, slave = os.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "naipes_fast", *arguments],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
            start_new_session=True,
        )
        os.close(slave)
        self.raw = b""

    @property
    def text(self) -> str:
        return ESCAPES.sub("", self.raw.decode(errors="replace")).replace("\r", "")

    def read_until(self, done: Callable[[bytes], object]) -> bool:
        """False if the command ends first."""
        start = len(self.raw)
        while not done(self.raw[start:]):
            assert select.select([self.master], [], [], PATIENCE)[0], self.text[-2000:]
            try:
                chunk = os.read(self.master, 65536)
            except OSError:
                chunk = b""
            if not chunk:
                return False
            self.raw += chunk
        return True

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
        self.process.wait()
        os.close(self.master)


class LiveTerminal(Terminal):
    """The command with a screen of 80 by 24, emulated by pyte."""

    def __init__(self, arguments: Sequence[str], **environment: str) -> None:
        import termios

        super().__init__(arguments, **environment)
        termios.tcsetwinsize(self.master, (24, 80))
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
