"""How long a player waits for the terminal's first screen.

It is timed in a pseudo-terminal, so this needs Linux or macOS.
"""

import os
import pty
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import print_table

GAME = [sys.executable, "-m", "naipes_fast"]
BASELINE = [sys.executable, "-c", "import rich.console, rich.table; print(' >', flush=True)"]
RUNS = 7


def seconds_to_prompt(command: list[str], saves: Path) -> float:
    environment = {**os.environ, "NAIPES_FAST_SAVES": str(saves), "TERM": "xterm-256color"}
    master, slave = pty.openpty()
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=slave, stdout=slave, env=environment) as process:
        os.close(slave)
        seen = b""
        while b" >" not in seen:
            seen += os.read(master, 65536) or sys.exit(f"{command} showed no prompt")
        seconds = time.perf_counter() - start
        process.kill()
    os.close(master)
    return seconds


def first_screens(scratch: Path) -> list[list[str]]:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
    played = scratch / "played"
    subprocess.run(
        [*GAME, "play", "escoba", "--rounds", "1", "--seed", "1"],
        input=b"1\n" * 200,
        stdout=subprocess.DEVNULL,
        env={**os.environ, "NAIPES_FAST_SAVES": str(played)},
        check=True,
    )
    save = next(played.iterdir()).read_bytes()
    for number in range(99):
        (played / f"{number}.json").write_bytes(save)
    cases = {
        "Python, importing `rich` and no more": (BASELINE, scratch),
        "`naipes-fast`": (GAME, scratch / "empty"),
        "`naipes-fast`, with 100 saved games": (GAME, played),
        "`naipes-fast play escoba`": ([*GAME, "play", "escoba"], scratch / "other"),
    }
    # The first lap compiles the bytecode, as `pip install` would have done.
    laps = [[seconds_to_prompt(*case) for case in cases.values()] for _ in range(RUNS + 1)][1:]
    return [row(name, times) for name, *times in zip(cases, *laps, strict=True)]


def row(name: str, seconds: list[float]) -> list[str]:
    return [name, *(f"{1000 * pick(seconds):.0f} ms" for pick in (statistics.median, max))]


def main() -> None:
    print("## The terminal\n")
    print(f"The time to the first question is by the wall clock, over {RUNS} runs that take turns.")
    with tempfile.TemporaryDirectory() as scratch:
        rows = first_screens(Path(scratch))
    print_table(("Waiting for", "Median", "Longest"), rows)


if __name__ == "__main__":
    main()
