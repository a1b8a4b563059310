"""`arena` itself: its arguments, and its reports."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from time import perf_counter
from typing import TYPE_CHECKING, Any

from naipes_fast._arena.batches import Batches, in_this_process
from naipes_fast._arena.contest import Contest, Player
from naipes_fast._arena.result import ArenaResult
from naipes_fast._arena.tally import Tally
from naipes_fast._errors import NaipesError, shown
from naipes_fast._rules import BaseRules

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_MATCHES = 1_000_000_000
MAX_WORKERS = 10_000
MAX_SPARE_PROCESSES = 64
"""More processes than cores suit players that wait, but each takes memory."""
SECONDS_BETWEEN_REPORTS = 0.1


def arena(
    rules: BaseRules[Any],
    players: Iterable[Player | str],
    matches: int = 1000,
    seed: int | str | None = None,
    *,
    workers: int | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[ArenaResult], object] | None = None,
) -> ArenaResult:
    """Plays `matches` matches, each deal from every seat, and tells who is stronger.

    A player is a level's name, a `Bot`, or any object with `choose(view)`, which is copied afresh
    for each seat of each match. Give one a seat, one a team, or two: the first against the rest.

    The result depends on `seed`, never on who does the work: up to `workers` processes (by default
    one a core; 1 stays in this process), or else `executor`. `progress` is called now and then with
    the result so far, and once more at the end or on Ctrl-C. A player that raises or moves
    illegally is reported as a `PlayerError`.
    """
    contest = Contest.between(rules, players, seed)
    _check_count("matches", matches, MAX_MATCHES)
    if workers is not None:
        _check_count("workers", workers, MAX_WORKERS)
    if progress is not None and not callable(progress):
        message = f"{shown(progress)} will not do: give a function that takes the result so far"
        raise NaipesError(message, "wrong_type", "progress")

    deals = range(-(-matches // len(contest.seatings)))
    batches = _batches(contest, deals, workers, executor)
    tally, next_report = Tally(len(contest.players)), 0.0
    try:
        with closing(batches):
            for batch in batches:
                tally = tally + batch
                is_due = tally.deals < len(deals) and perf_counter() >= next_report
                if progress is not None and is_due:
                    progress(ArenaResult._of(contest, tally))
                    next_report = perf_counter() + SECONDS_BETWEEN_REPORTS
    except KeyboardInterrupt:
        if progress is not None and tally.deals:
            progress(ArenaResult._of(contest, tally))
        raise
    result = ArenaResult._of(contest, tally)
    if progress is not None:
        progress(result)
    return result


def _batches(contest: Contest, deals: range, workers: int | None, executor: object) -> Batches:
    processes = min(workers or _cores(), max(_cores(), MAX_SPARE_PROCESSES), len(deals))
    if executor is None and (processes == 1 or sys.is_finalizing()):
        return in_this_process(contest, deals)
    # Threads and processes are slow to import, and most programs never need them.
    from naipes_fast._arena.parallel import in_processes, on_executor

    if executor is None:
        return in_processes(contest, deals, processes, warn=workers is not None)
    return on_executor(contest, deals, executor, workers)


def _check_count(name: str, value: object, most: int) -> None:
    if type(value) is not int or not 1 <= value <= most:
        message = f"{shown(value)} will not do: give a whole number from 1 to {most:,}"
        raise NaipesError(message, "invalid_value", name)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
