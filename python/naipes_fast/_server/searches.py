"""Slow requests: answered on threads, behind a queue of bounded length."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import TypeAlias

from naipes_fast._native import Request

Reply: TypeAlias = tuple[bytes, str | None]
"""A reply's JSON, and the error's code if it is a refusal."""

# Watching for a client to disconnect is slow beside a short search, so it starts only after this.
_SECONDS_UNWATCHED = 0.05


@dataclass
class _Job:
    request: Request
    outcome: asyncio.Future[Reply]
    is_dropped: bool = False
    watcher: asyncio.Future[None] | None = None

    def watch(self, until_gone: Callable[[], Awaitable[None]]) -> None:
        self.watcher = asyncio.ensure_future(until_gone())
        self.watcher.add_done_callback(self.drop)

    def drop(self, _: object = None) -> None:
        self.is_dropped = True
        self.request.cancel()

    def settle(self, reply: Reply) -> None:
        if not self.outcome.cancelled():
            self.outcome.set_result(reply)


class Searches:
    """A pool of threads. They can use every core, since a search releases the interpreter."""

    def __init__(self, workers: int, queue: int) -> None:
        self.workers, self.queue = workers, queue
        self.pending = 0
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        for _ in range(workers):
            Thread(target=self._work, name="search", daemon=True).start()

    async def answer(self, request: Request, until_gone: Callable[[], Awaitable[None]]) -> Reply:
        """The search is stopped, or never started, once `until_gone` returns."""
        if self.pending >= self.workers + self.queue:
            message = f"the server is busy and its queue of {self.queue} is full; try again soon"
            return request.refusal("busy", message), "busy"
        loop = asyncio.get_running_loop()
        job = _Job(request, loop.create_future())
        timer = loop.call_later(_SECONDS_UNWATCHED, job.watch, until_gone)
        self.pending += 1
        try:
            self._jobs.put(job)
            return await job.outcome
        except asyncio.CancelledError:
            job.drop()
            return request.refusal("busy", "the server is stopping"), "busy"
        finally:
            self.pending -= 1
            timer.cancel()
            if job.watcher is not None:
                job.watcher.cancel()

    def _work(self) -> None:
        while True:
            job = self._jobs.get()
            reply = (b"", "busy") if job.is_dropped else job.request.answer()
            try:
                job.outcome.get_loop().call_soon_threadsafe(job.settle, reply)
            except RuntimeError:
                return  # The server was stopped by force, and its loop is closed.
