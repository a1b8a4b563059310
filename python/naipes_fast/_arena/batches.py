"""Cutting an arena's deals into batches, and collecting them in order from whoever plays them.

Taking them in order makes a result so far that of a shorter arena, and the first failure the same
whatever the number of workers.
"""

import warnings
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future, wait
from contextlib import closing
from typing import TypeAlias

from naipes_fast._arena.contest import Contest
from naipes_fast._arena.play import play_deals
from naipes_fast._arena.pool import Pool, PoolUnavailableError
from naipes_fast._arena.tally import Tally

Batches: TypeAlias = Generator[Tally, None, None]

SECONDS_A_BATCH = 0.1
BATCHES_A_WORKER = 8
"""Enough waiting that no worker idles while another finishes a slow batch."""
ASSUMED_WORKERS = 32
"""An executor does not say how many it has."""


def on_this_machine(contest: Contest, deals: range, processes: int, warn: bool) -> Batches:
    if processes > 1:
        try:
            pool = Pool(contest, processes)
        except PoolUnavailableError as reason:
            if warn:
                message = f"the arena stays in one process: {reason}"
                warnings.warn(message, RuntimeWarning, stacklevel=3)
        else:
            with closing(pool):
                yield from _in_order(pool.submit, deals, processes)
            return
    size = 1
    while deals:
        batch, deals = play_deals(contest, deals[:size]), deals[size:]
        size = _next_size(batch)
        yield batch


def on_executor(contest: Contest, deals: range, executor: Executor, workers: int | None) -> Batches:
    def submit(batch: range) -> Future[Tally]:
        return executor.submit(play_deals, contest, batch)

    return _in_order(submit, deals, workers or ASSUMED_WORKERS)


def _in_order(submit: Callable[[range], Future[Tally]], deals: range, workers: int) -> Batches:
    pending: deque[Future[Tally]] = deque()
    size = 1
    try:
        while deals or pending:
            while deals and len(pending) < workers * BATCHES_A_WORKER:
                # Smaller towards the end, so that the workers finish together.
                taken = min(size, 1 + len(deals) // (2 * workers))
                pending.append(submit(deals[:taken]))
                deals = deals[taken:]
            # On Windows, Ctrl-C does not end a wait.
            while not pending[0].done():
                wait([pending[0]], timeout=0.1)
            batch = pending.popleft().result()
            size = _next_size(batch)
            yield batch
    finally:
        for future in pending:
            future.cancel()


def _next_size(last: Tally) -> int:
    """Grows gradually, since a few quick deals say little about the rest."""
    fitting = int(SECONDS_A_BATCH * last.deals / max(last.seconds, 1e-6))
    return max(1, min(fitting, 8 * last.deals))
