"""Slow requests: answered on threads, behind a queue of bounded length."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeAlias

from naipes_fast._native import Request

Reply: TypeAlias = tuple[bytes, str | None]
"""A reply's JSON, and the error's code if it is a refusal."""
IsAbandoned: TypeAlias = Callable[[], Coroutine[Any, Any, bool]]

# Asking whether a client has gone costs a good part of a short search, so only a long wait does.
_LONG_WAIT_SECONDS = 0.5


class Searches:
    """Threads are enough to use every core, since a search lets go of the interpreter."""

    def __init__(self, workers: int, queue: int) -> None:
        self.workers, self.queue = workers, queue
        self.pending = 0
        self._jobs: SimpleQueue[tuple[Request, IsAbandoned, float, asyncio.Future[Reply]]]
        self._jobs = SimpleQueue()
        for _ in range(workers):
            Thread(target=self._work, name="search", daemon=True).start()

    async def answer(self, request: Request, is_abandoned: IsAbandoned) -> Reply:
        if self.pending >= self.workers + self.queue:
            message = f"the server is busy and its queue of {self.queue} is full; try again soon"
            return request.refusal("busy", message), "busy"
        self.pending += 1
        try:
            outcome = asyncio.get_running_loop().create_future()
            self._jobs.put((request, is_abandoned, time.monotonic(), outcome))
            reply: Reply = await outcome
            return reply
        except asyncio.CancelledError:
            return request.refusal("busy", "the server is stopping"), "busy"
        finally:
            self.pending -= 1

    def _work(self) -> None:
        while True:
            request, is_abandoned, since, outcome = self._jobs.get()
            loop = outcome.get_loop()
            has_waited = time.monotonic() - since > _LONG_WAIT_SECONDS
            try:
                if has_waited and asyncio.run_coroutine_threadsafe(is_abandoned(), loop).result():
                    reply: Reply = request.refusal("busy", "the client has gone"), "busy"
                else:
                    reply = request.answer()
                loop.call_soon_threadsafe(_settle, outcome, reply)
            except (RuntimeError, CancelledError):
                return  # The server was stopped by force, and its loop is closed.


def _settle(outcome: asyncio.Future[Reply], reply: Reply) -> None:
    if not outcome.cancelled():
        outcome.set_result(reply)
