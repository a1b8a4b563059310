"""Handing batches to other workers, and collecting them in order.

Because they are collected in order, a result so far equals that of a shorter arena, and the same
failure is reported first however many workers there are.
"""

import warnings
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from contextlib import closing

from naipes_fast._arena.batches import Batches, in_this_process, next_size, split
from naipes_fast._arena.contest import Contest
from naipes_fast._arena.parcel import Parcel
from naipes_fast._arena.pool import Pool, PoolUnavailableError
from naipes_fast._arena.tally import Tally
from naipes_fast._errors import NaipesError, shown

BATCHES_A_WORKER = 8
"""How many batches are queued for each worker, so that none idles while another is slow."""
ASSUMED_WORKERS = 32
"""An executor does not say how many workers it has, so the queue is sized for this many."""


def in_processes(contest: Contest, deals: range, processes: int, warn: bool) -> Batches:
    try:
        pool = Pool(contest, processes)
    except PoolUnavailableError as reason:
        if warn:
            _warn(f"the arena stays in one process: {reason}")
    else:
        with closing(pool):
            yield from _in_order(pool.submit, contest, deals, processes)
        return
    yield from in_this_process(contest, deals)


def on_executor(contest: Contest, deals: range, executor: object, workers: int | None) -> Batches:
    # The native module cannot be loaded in a subinterpreter.
    if not isinstance(executor, Executor) or type(executor).__name__ == "InterpreterPoolExecutor":
        advice = "give an executor of threads or processes, such as a Dask client's get_executor()"
        raise NaipesError(f"{shown(executor)} will not do: {advice}", "wrong_type", "executor")
    if contest.uncopied:  # Threads would share it among matches played at once.
        name = contest.names[min(contest.uncopied)]
        _warn(f"the arena stays in one thread: {name!r} cannot be copied")
        return in_this_process(contest, deals)
    parcel = Parcel(contest)

    def submit(batch: range) -> Future[Tally]:
        return executor.submit(Parcel.play, parcel, batch)

    return _in_order(submit, contest, deals, workers or ASSUMED_WORKERS)


def _warn(message: str) -> None:
    warnings.warn(message, RuntimeWarning, stacklevel=4)


def _in_order(
    submit: Callable[[range], Future[Tally]], contest: Contest, deals: range, workers: int
) -> Batches:
    pending: deque[Future[Tally]] = deque()
    size = 1
    try:
        while deals or pending:
            while deals and len(pending) < workers * BATCHES_A_WORKER:
                # Smaller towards the end, so that the workers finish together.
                taken, deals = split(contest, deals, min(size, 1 + len(deals) // (2 * workers)))
                pending.append(submit(taken))
            # Wait in short steps, since on Windows Ctrl-C cannot interrupt a wait.
            while not pending[0].done():
                wait([pending[0]], timeout=0.05)
            batch = pending.popleft().result()
            size = next_size(batch)
            yield batch
    finally:
        for future in pending:
            future.cancel()
