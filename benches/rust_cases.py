"""Builds the Rust benchmarks, and reads their times and their counts of instructions."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MEASURED = "naipes_benches::Case::measured_pass"


def _output(*command: str) -> list[str]:
    done = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return done.stdout.splitlines()


def _by_case(*command: str) -> dict[str, float]:
    return {name: float(n) for name, n in (line.split("\t") for line in _output(*command))}


def build() -> str:
    """The program, built with the profile and for the processor that the wheels are."""
    options = ["--release", "--locked", "--quiet", "--message-format=json-render-diagnostics"]
    lines = _output("cargo", "build", *options, "--package=naipes-benches", "--features=peers")
    return next(path for line in lines if (path := json.loads(line).get("executable")))


def nanoseconds(program: str) -> dict[str, float]:
    return _by_case(program, "time")


def instructions(program: str) -> dict[str, float]:
    """For one operation of each case; empty without valgrind."""
    if not shutil.which("valgrind"):
        return {}
    with tempfile.TemporaryDirectory() as folder:
        options = [f"--toggle-collect={MEASURED}", f"--dump-after={MEASURED}"]
        options += ["--quiet", f"--callgrind-out-file={folder}/case"]
        operations = _by_case("valgrind", "--tool=callgrind", *options, program, "once")
        return {
            name: _total(Path(folder, f"case.{number}")) / count
            for number, (name, count) in enumerate(operations.items(), 1)
        }


def _total(dump: Path) -> int:
    [total] = re.findall(r"^totals: (\d+)$", dump.read_text(encoding="utf-8"), re.MULTILINE)
    return int(total)
