"""How long the first screen takes, beside importing rich: python benches/first_screen.py [RUNS].

Each command runs in a pseudo-terminal until its first prompt, so this needs Linux or macOS. The
commands take turns, so that a busy machine slows them all alike. All find their bytecode compiled,
as they do after `pip install`.
"""

import os
import pty
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BASELINE = [sys.executable, "-c", "import rich.console, rich.table"]
GAME = [sys.executable, "-m", "naipes_fast"]


def seconds_to_prompt(command: list[str], saves: Path) -> float:
    """Until the first prompt or, for a command that has none, until it exits."""
    environment = {**os.environ, "NAIPES_FAST_SAVES": str(saves), "TERM": "xterm-256color"}
    master, slave = pty.openpty()
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=slave, stdout=slave, env=environment) as process:
        seen = b""
        if command == BASELINE:
            process.wait()
        else:
            os.close(slave)
            while b" >" not in seen:
                seen += os.read(master, 65536) or sys.exit(f"{command} showed no prompt")
        seconds = time.perf_counter() - start
        process.kill()
    if command == BASELINE:
        os.close(slave)
    os.close(master)
    return seconds


def main(runs: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        empty, used, other = (Path(scratch, name) for name in ("empty", "used", "other"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
        seconds_to_prompt([*GAME, "play", "escoba"], used)
        cases = {
            "import rich.console, rich.table": (BASELINE, empty),
            "naipes-fast": (GAME, empty),
            "naipes-fast, with a game to resume": (GAME, used),
            "naipes-fast play escoba": ([*GAME, "play", "escoba"], other),
            "naipes-fast play chinchon": ([*GAME, "play", "chinchon"], other),
        }
        laps = [[seconds_to_prompt(*case) for case in cases.values()] for _ in range(runs + 1)]
    medians = [statistics.median(times) for times in zip(*laps[1:], strict=True)]
    for name, median in zip(cases, medians, strict=True):
        print(f"{name:<36}{1000 * median:6.0f} ms {median / medians[0]:6.2f}x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
