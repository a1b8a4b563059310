"""The C library and `naipes-engine`: their sizes, a call's cost, and the engine's start.

Run `python dev.py native` first. It needs a C compiler, and Linux or macOS.
"""

import json
import statistics
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import duration, print_table

ROOT = Path(__file__).resolve().parent.parent
NATIVE = ROOT / "dist" / "native"
ENGINE = NATIVE / "bin" / "naipes-engine"
CHOOSE = {"op": "choose", "game": "escoba", "view": {"hand": "7o 3c 12b", "table": "5e 3b 1o"}}
CALLS = {
    "A whole call of `deadwood` from C, which is the most that the door can add": {
        "op": "deadwood",
        "hand": "3o",
    },
    "A `normal` move at Escoba from C": {**CHOOSE, "level": "normal", "seed": 1},
}


def compile_caller(program: Path) -> None:
    source, library = ROOT / "tests" / "native" / "callers.c", NATIVE / "lib" / "libnaipes.a"
    options = ["-O2", f"-I{NATIVE / 'include'}", "-lm", "-lpthread", "-ldl"]
    subprocess.run(["cc", source, library, *options, "-o", program], check=True)


def call_nanoseconds(program: Path, request: object) -> float:
    printed = subprocess.check_output([program, "1", "50000"], input=json.dumps(request).encode())
    return float(printed.split()[-1])


def first_reply_nanoseconds() -> float:
    start, pipe = time.perf_counter_ns(), subprocess.PIPE
    with subprocess.Popen([ENGINE], stdin=pipe, stdout=pipe, bufsize=0) as engine:
        assert engine.stdin
        assert engine.stdout
        engine.stdin.write(json.dumps(CHOOSE).encode() + b"\n")
        assert engine.stdout.read(1000).startswith(b'{"move"')
        return time.perf_counter_ns() - start


if __name__ == "__main__":
    print("## The C library and the engine\n")
    print(
        "A call is processor time, the best of 5 runs of 50,000. The engine's start is by the wall "
        "clock, the median of 51."
    )
    with TemporaryDirectory() as scratch:
        caller = Path(scratch, "caller")
        compile_caller(caller)
        rows = [
            (work, duration(min(call_nanoseconds(caller, request) for _ in range(5))))
            for work, request in CALLS.items()
        ]
    start = statistics.median(first_reply_nanoseconds() for _ in range(51))
    rows.append(("From starting `naipes-engine` to its first `hard` move", duration(start)))
    for file in (*sorted(NATIVE.glob("lib/*")), ENGINE):
        rows.append((f"`{file.name}`", f"{file.stat().st_size / 1e6:.2f} MB"))
    print_table(("What", "Figure"), rows)
