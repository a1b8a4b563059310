"""The npm package under Node: its size, its loading, and what a move costs.

Run `python dev.py js` first.
"""

import gzip
import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from naipes_fast.protocol import handle
from timing import COMPARISON, PASSES, Row, dearer, duration, print_table

ROOT = Path(__file__).resolve().parent.parent
NODE = ROOT / "target" / "conda" / "js" / "bin" / "node"
WASM = ROOT / "target" / "js" / "naipes.wasm"

Request = dict[str, Any]
Timer = Callable[[list[Request]], float]
"""Answers the requests, and gives the seconds that took."""


class Node:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin
        assert process.stdout
        self.requests, self.replies = process.stdin, process.stdout
        self.load_seconds = float(self.replies.readline())

    def time(self, requests: list[Request]) -> float:
        print(json.dumps(requests), file=self.requests, flush=True)
        return float(self.replies.readline())


@contextmanager
def node() -> Iterator[Node]:
    command, pipe = [NODE, Path(__file__).with_suffix(".mjs")], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        yield Node(process)


def time_natively(requests: list[Request]) -> float:
    start = time.process_time()
    for request in requests:
        handle(request)
    return time.process_time() - start


def best_nanoseconds(*works: tuple[Timer, list[Request]]) -> list[float]:
    """For one request of each work. They take turns, and keep their best pass."""
    passes = [[timer(asked) / len(asked) for timer, asked in works] for _ in range(PASSES)]
    return [1e9 * min(times) for times in zip(*passes, strict=True)]


def views(game: str, count: int) -> Iterator[Request]:
    """Whole views, as `after` keeps them, from first rounds between `normal` bots."""
    state = handle({"op": "start", "game": game, "seed": 0})
    for number in range(1, count + 1):
        yield state["view"]
        state = handle({"op": "play", "record": state["record"], "level": "normal", "seed": 1})
        if state["over"] or state["round"] > 1:
            state = handle({"op": "start", "game": game, "seed": number})


def choosing(game: str, level: str, seen: list[Request]) -> list[Request]:
    return [{"op": "choose", "game": game, "level": level, "seed": 1, "view": v} for v in seen]


def rows(engine: Node) -> Iterator[Row]:
    for game, name in (("escoba", "Escoba"), ("chinchon", "Chinchón")):
        asked = choosing(game, "hard", list(views(game, 150)))
        times = best_nanoseconds((engine.time, asked), (time_natively, asked))
        yield dearer(f"A `hard` move at {name}", "The same from Python", *times)
    whole = list(views("chinchon", 1000))
    bare = [{"hand": view["hand"], "discards": view["discards"]} for view in whole]
    works = ((engine.time, choosing("chinchon", "normal", seen) * 3) for seen in (whole, bare))
    work = "A `normal` move at Chinchón, from the view that `after` keeps"
    yield dearer(work, "From the hand and discards alone", *best_nanoseconds(*works))


def time_loading() -> float:
    with node() as engine:
        return engine.load_seconds


if __name__ == "__main__":
    module = WASM.read_bytes()
    loading = duration(1e9 * statistics.median(time_loading() for _ in range(7)))
    print("## JavaScript\n")
    print(
        f"`naipes.wasm` is {len(module) // 1000:,} KB, and {len(gzip.compress(module)) // 1000} KB "
        f"gzipped. Importing the package and `load()` take {loading} at the median. Times are "
        f"processor time under Node 22, the best of {PASSES} passes over positions of real matches."
    )
    with node() as engine:
        print_table(COMPARISON, rows(engine))
