"""Whether time and memory stay in bounds at the extremes: python benches/limits.py."""

import signal
import statistics
import threading
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import naipes_fast as nf
from naipes_fast import chinchon, escoba

EVEN_CARDS = [f"{rank}{suit}" for suit in "oceb" for rank in (2, 4, 6, 10, 12)]
BY_RANK = [f"{rank}{suit}" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12) for suit in "oceb"]
EIGHT = chinchon.Rules(players=8, deck=48, jokers=4, wild_ace=True)
BUDGETS_MS = (5, 50)


def played(rules: Any, moves: int) -> nf.Match[Any]:
    match: nf.Match[Any] = nf.Match(rules, seed=1)
    greedy = nf.Bot("greedy", seed=1)
    while not match.over and len(match.moves) < moves:
        match.play(greedy.choose(match.view()))
    return match


def last_deal(table_size: int) -> escoba.View:
    """Both hands are known, and low cards make the most captures."""
    table, taken = BY_RANK[6 : 6 + table_size], BY_RANK[6 + table_size :]
    return escoba.View(hand=BY_RANK[:3], table=table, piles=[taken[::2], taken[1::2]], stock_size=0)


def positions() -> dict[str, Any]:
    return {
        "Escoba, twenty even cards": escoba.View(hand="1o 3c 5e", table=EVEN_CARDS),
        "Escoba, twenty low cards": escoba.View(hand=BY_RANK[:3], table=BY_RANK[6:26]),
        "Escoba, last deal, twenty low cards": last_deal(20),
        "Escoba, last deal, twelve low cards": last_deal(12),
        "Chinchon, eight players, drawing": played(EIGHT, 20).view(),
        "Chinchon, eight players, discarding": played(EIGHT, 21).view(),
    }


def timed(work: Callable[[], object], clock: Callable[[], float]) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def records() -> None:
    print("A record ten times as long: moves, CPU time and Python's peak memory, as multiples")
    for usual, long in [
        (escoba.Rules(), escoba.Rules(target=1000)),
        (chinchon.Rules(), chinchon.Rules(limit=1000, players=3, reentries=10)),
    ]:
        moves = len(played(usual, 10**6).moves)
        matches = played(long, moves), played(long, 10 * moves)
        saving = [match.to_json for match in matches]
        loading = [partial(nf.Match.from_json, match.to_json()) for match in matches]
        for name, pair in [("save", saving), ("load", loading)]:
            times = [min(timed(work, time.thread_time) for _ in range(20)) for work in pair]
            peaks = [peak_bytes(work) for work in pair]
            print(
                f"  {usual.game} {name}: {len(matches[1].moves) / moves:.1f} x {moves} moves, "
                f"time {times[1] / times[0]:.1f} x {times[0]:.2f} ms, "
                f"memory {peaks[1] / peaks[0]:.1f} x {peaks[0] / 1000:.0f} kB"
            )


def budgets() -> None:
    print("time_ms: the median wall time and the greatest CPU time of 10 calls, in ms")
    for name, view in positions().items():
        for level in ("hard", "expert"):
            figures = []
            for budget in BUDGETS_MS:
                bots = [nf.Bot(level, seed, time_ms=budget) for seed in range(5)]
                calls = [partial(ask, view) for bot in bots for ask in (bot.choose, bot.analyse)]
                wall = statistics.median(timed(call, time.perf_counter) for call in calls)
                cpu = max(timed(call, time.thread_time) for call in calls)
                figures.append(f"of {budget}: {wall:.1f}, {cpu:.1f}")
            print(f"  {name}, {level}: {'; '.join(figures)}")


def stopping_ms(work: Callable[[], object], after: float) -> float | None:
    """How long `work` outlasts Ctrl-C; None if it was finished by then."""
    sent = []

    def interrupt() -> None:
        sent.append(time.perf_counter())
        signal.raise_signal(signal.SIGINT)

    timer = threading.Timer(after, interrupt)
    try:
        timer.start()
        work()
        timer.cancel()
    except KeyboardInterrupt:
        return 1000 * (time.perf_counter() - sent[0])
    return None


def interrupts() -> None:
    print("Ctrl-C: the longest wait of 5, in ms")
    signal.signal(signal.SIGINT, signal.default_int_handler)
    bot = nf.Bot("expert", seed=1, playouts=100_000_000)
    works = {name: partial(bot.analyse, view) for name, view in positions().items()}
    for workers in (1, 2):
        for name, player in [("greedy", "greedy"), ("expert", bot)]:
            hold = partial(nf.arena, EIGHT, [player, player], 10**9, workers=workers)
            works[f"An arena of {name}, workers={workers}"] = hold
    for name, work in works.items():
        waits = [stopping_ms(work, 0.3 + 0.023 * attempt) for attempt in range(5)]
        longest = max((wait for wait in waits if wait is not None), default=None)
        print(f"  {name}: {'finished first' if longest is None else f'{longest:.0f}'}")


if __name__ == "__main__":
    records()
    budgets()
    interrupts()
