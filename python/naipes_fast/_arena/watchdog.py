"""Warns of a player that does not answer. It may only be slow, so the arena goes on waiting."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

Complaint: TypeAlias = Callable[[str, str], object]

PATIENCE_SECONDS = 10.0


class Watchdog:
    """A thread that wakes every `PATIENCE_SECONDS`, and warns if the same move is still awaited."""

    def __init__(self) -> None:
        self._move: Complaint | None = None
        self._player_thread, self._done = threading.get_ident(), threading.Event()

    def watch(self, move: Complaint) -> None:
        """Call it as each move begins, with a new function that words a complaint about it."""
        if self._move is None and not sys.is_finalizing():
            with suppress(RuntimeError):  # No thread can start while the interpreter shuts down.
                threading.Thread(target=self._look, daemon=True).start()
        self._move = move

    def close(self) -> None:
        self._done.set()

    def _look(self) -> None:
        seen = None
        while not self._done.wait(PATIENCE_SECONDS):
            move, frame = self._move, sys._current_frames().get(self._player_thread)
            if move is not None and move is seen and frame is not None:
                import logging

                place = f"{frame.f_code.co_filename}, line {frame.f_lineno}"
                what = f"has not moved for over {PATIENCE_SECONDS:g} seconds ({place})"
                logging.getLogger("naipes_fast").warning("%s", move(what, "player_hung"))
                return
            seen = move
