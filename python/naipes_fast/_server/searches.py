"""Slow requests: answered on threads, behind a queue of bounded length."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from naipes_fast import NaipesError
from naipes_fast.protocol._exchange import answer, refusal
from naipes_fast.protocol._replies import Reply
from naipes_fast.protocol._requests import Request


class Searches:
    """Threads are enough to use every core, since a search lets go of the interpreter."""

    def __init__(self, workers: int, queue: int) -> None:
        self.workers, self.queue = workers, queue
        self.pending = 0
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="search")
        # One request in hand for each thread, so that none waits for the event loop.
        self._handed_over = asyncio.Semaphore(2 * workers)

    async def answer(self, request: Request, is_abandoned: Callable[[], Awaitable[bool]]) -> Reply:
        if self.pending >= self.workers + self.queue:
            message = f"the server is busy and its queue of {self.queue} is full; try again soon"
            return refusal(NaipesError(message, "busy"), request.id)
        self.pending += 1
        try:
            has_to_wait = self._handed_over.locked()
            async with self._handed_over:
                if has_to_wait and await is_abandoned():
                    return refusal(NaipesError("the client has gone", "busy"), request.id)
                return await asyncio.wrap_future(self._threads.submit(answer, request))
        finally:
            self.pending -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
