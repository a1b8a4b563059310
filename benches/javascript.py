"""The WebAssembly module beside the native one: size, loading, `hard`'s time, and memory.

Run `python dev.py js` first.
"""

import gzip
import json
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from naipes_fast.protocol import handle

ROOT = Path(__file__).resolve().parent.parent
NODE = ROOT / "target" / "conda" / "js" / "bin" / "node"
WASM = ROOT / "target" / "js" / "naipes.wasm"

Request = dict[str, Any]


class Node:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin
        assert process.stdout
        self.requests, self.replies = process.stdin, process.stdout
        self.load_ms: float = json.loads(self.replies.readline())["load_ms"]

    def run(self, requests: list[Request]) -> Any:
        print(json.dumps(requests), file=self.requests, flush=True)
        return json.loads(self.replies.readline())


@contextmanager
def node() -> Iterator[Node]:
    command = [NODE, Path("--expose-gc"), Path(__file__).with_suffix(".mjs")]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        yield Node(process)


def states(game: str, count: int) -> Iterator[Request]:
    """Positions of the first rounds of matches between `normal` bots."""
    state = handle({"op": "start", "game": game, "seed": 0})
    for number in range(count):
        yield state
        state = handle({"op": "play", "record": state["record"], "level": "normal", "seed": 1})
        if state["over"] or state["round"] > 1:
            state = handle({"op": "start", "game": game, "seed": number})


def compare_hard(game: str) -> None:
    asked = {"op": "choose", "game": game, "level": "hard", "seed": 1}
    requests = [{**asked, "view": state["view"]} for state in states(game, 600)]
    native = wasm = 0.0
    with node() as engine:
        engine.run(requests[:200])  # V8 optimises a function once it has run for a while.
        for first in range(0, len(requests), 50):
            start = time.process_time()
            for request in requests[first : first + 50]:
                handle(request)
            native += time.process_time() - start
            wasm += engine.run(requests[first : first + 50])["seconds"]
    each = [f"{1000 * seconds / len(requests):.2f} ms" for seconds in (wasm, native)]
    print(f"hard, {game}: {each[0]} a move, against {each[1]}: {wasm / native:.2f} times")


def watch_memory() -> None:
    mixed: list[Request] = []
    for state in (*states("escoba", 125), *states("chinchon", 125)):
        seen = {"game": state["game"], "view": state["view"]}
        mixed += [
            {"op": "choose", **seen, "playouts": 10},
            {"op": "legal", **seen, "lang": "es"},
            {"op": "play", "record": state["record"], "level": "normal"},
            {"op": "play", "record": state["record"], "move": "no such move"},
        ]
    with node() as engine:
        sizes = [engine.run(mixed) for _ in range(100)]
    for thousands in (1, 10, 100):
        module, heap = (sizes[thousands - 1][name] / 2**20 for name in ("module", "heap"))
        print(f"after {thousands},000 requests: module {module:.2f} MiB, heap {heap:.2f} MiB")


def time_loading() -> None:
    times = []
    for _ in range(11):
        with node() as engine:
            times.append(engine.load_ms)
    print(f"import and load(): median {statistics.median(times):.0f} ms, least {min(times):.0f} ms")


if __name__ == "__main__":
    module = WASM.read_bytes()
    print(f"naipes.wasm: {len(module):,} bytes, {len(gzip.compress(module)):,} gzipped")
    time_loading()
    compare_hard("escoba")
    compare_hard("chinchon")
    watch_memory()
