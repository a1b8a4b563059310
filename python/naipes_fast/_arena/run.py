"""`arena` itself: its arguments, and its reports."""

import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from time import perf_counter
from typing import TYPE_CHECKING, Any

from naipes_fast._arena.batches import Batches, in_this_process
from naipes_fast._arena.contest import Contest, Player, whole
from naipes_fast._arena.engine import Engine
from naipes_fast._arena.result import ArenaResult
from naipes_fast._arena.tally import Tally
from naipes_fast._errors import NaipesError, shown
from naipes_fast._native import usable_cores
from naipes_fast._rules import BaseRules

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_MATCHES = 1_000_000_000
MAX_WORKERS = 10_000
MAX_SPARE_PROCESSES = 64
"""`workers` may exceed the cores, for players that mostly wait, but only up to this."""
SECONDS_BETWEEN_REPORTS = 0.1


def arena(
    rules: BaseRules[Any],
    players: Iterable[Player | str],
    matches: int = 1000,
    seed: int | str | None = None,
    *,
    sprt: tuple[float, float] | None = None,
    workers: int | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[ArenaResult], object] | None = None,
) -> ArenaResult:
    """Plays `matches` matches, each deal from every seat, and tells who is stronger.

    A player is a level's name, a `Bot`, an `Engine`, or any object with `choose(view)`, which is
    copied afresh for each seat of each match. Give one a seat, one a team, or two: the first
    against the rest. With `sprt`, two win rates such as `(0.5, 0.53)`, it stops as soon as a
    sequential test accepts one of them as the first player's.

    The result depends on `seed`, never on who does the work: up to `workers` processes (by default
    one a core; 1 stays in this process), or else `executor`. `progress` is called now and then with
    the result so far, and once more at the end or on Ctrl-C. A player that raises or moves
    illegally is reported as a `PlayerError`.

    >>> import naipes_fast as nf
    >>> result = nf.arena(nf.escoba.Rules(), ["greedy", "random"], matches=100, seed=1, workers=1)
    >>> result.win_rates[0] > 0.9
    True
    """
    contest = Contest.between(rules, players, seed)
    if sprt is not None:
        contest = replace(contest, sprt=_win_rates(sprt))
    matches = whole("matches", matches, range(1, MAX_MATCHES + 1))
    if workers is not None:
        workers = whole("workers", workers, range(1, MAX_WORKERS + 1))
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
                if contest.sprt and ArenaResult._of(contest, tally).accepted:
                    break
                is_due = tally.deals < len(deals) and perf_counter() >= next_report
                if progress is not None and is_due:
                    progress(ArenaResult._of(contest, tally))
                    next_report = perf_counter() + SECONDS_BETWEEN_REPORTS
    except KeyboardInterrupt:
        if progress is not None and tally.deals:
            progress(ArenaResult._of(contest, tally))
        raise
    finally:
        for player in contest.players:
            if isinstance(player, Engine):
                player.close()
    result = ArenaResult._of(contest, tally)
    if progress is not None:
        progress(result)
    return result


def _batches(contest: Contest, deals: range, workers: int | None, executor: object) -> Batches:
    cores = usable_cores()
    processes = min(workers or cores, max(cores, MAX_SPARE_PROCESSES), len(deals))
    if executor is None and (processes == 1 or sys.is_finalizing()):
        return in_this_process(contest, deals)
    # Threads and processes are slow to import, and most programs never need them.
    from naipes_fast._arena.parallel import in_processes, on_executor

    if executor is None:
        return in_processes(contest, deals, processes, warn=workers is not None)
    return on_executor(contest, deals, executor, workers)


def _win_rates(sprt: object) -> tuple[float, float]:
    match sprt:
        case [int() | float() as low, int() | float() as high] if 0 < low < high < 1:
            return float(low), float(high)
    message = "give two win rates between 0 and 1, the lower first, such as 0.5 and 0.53"
    raise NaipesError(message, "invalid_value", "sprt")
