"""Prints every speed figure as Markdown. `python dev.py bench` builds everything and runs it.

To add figures, write a script that prints a heading, a sentence of method and a table (see
timing.py), and list it below. Arguments pick among the scripts: `python benches/run.py speed`.
"""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path

import naipes_fast as nf

SCRIPTS = [
    "speed",
    "levels",
    "calls",
    "coach",
    "first_screen",
    "server",
    "environments",
    "javascript",
    "first_deal",
    "c_library",
]


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    named = cpuinfo.exists() and re.search(r"model name\s*: (.*)", cpuinfo.read_text("utf-8"))
    processor = named[1] if named else platform.machine()
    rust = subprocess.check_output(["rustc", "--version"], encoding="utf-8").split()[1]
    return (
        f"naipes-fast {nf.__version__}, on {os.cpu_count()} cores of {processor}, with "
        f"{platform.system()}, Python {platform.python_version()} and Rust {rust}."
    )


def main(names: list[str]) -> None:
    """One script's failure does not stop the rest."""
    print(machine(), flush=True)
    failed = []
    for name in names or SCRIPTS:
        print(flush=True)
        if subprocess.call([sys.executable, "-X", "utf8", Path(__file__).with_name(f"{name}.py")]):
            failed.append(name)
    if failed:
        sys.exit(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
