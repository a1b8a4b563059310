"""Builds, plays and checks naipes-fast from a checkout. It needs only Python and Rust.

    python dev.py play [GAME ...]    build, then start a game
    python dev.py run COMMAND ...    build, then run any naipes-fast command
    python dev.py test [ARG ...]     every test; with arguments for pytest, only the Python ones
    python dev.py lint               formatters, linters and type checkers
    python dev.py bench [NAME ...]   print every figure of speed, as Markdown
    python dev.py generate           rewrite every file that is generated from the source
    python dev.py lock               after a change of dependencies: pin them, and list licences
    python dev.py js                 check the JavaScript, and build the npm package and the site
    python dev.py native [TARGET]    build the C library, naipes-engine and the jar
    python dev.py examples [NAME]    build those, then play each game of examples/ with them
    python dev.py wheel              build a wheel for this machine, and play from it
    python dev.py dist               fill dist/ with the sdist and the wheels of every platform
    python dev.py verify [NAME ...]  install and test what is in dist/ on every interpreter

Python packages go into .venv, and builds into target/.
"""

import os
import shutil
import signal
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("naipes-fast needs Python 3.11 or later; this is " + sys.version.split()[0])

from tools.environment import ROOT, RUNTIME, Environment, requirements

DEV = Environment(ROOT / ".venv")


def build(*groups: str) -> None:
    """Installs the checkout into .venv, compiled in release mode, with dependency groups."""
    if not (ROOT / "target").exists():
        print("The first build takes a few minutes.", file=sys.stderr)
    DEV.install(*RUNTIME, *requirements("build", *groups))
    DEV.run("maturin", "develop", "--release", "--locked", "--quiet", brief=True)


def run(*args: str) -> None:
    build()
    # Ctrl-C is for the command to handle. Unlike SIG_IGN, a handler is not inherited.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call([DEV.python, "-m", "naipes_fast", *args]))


def play(*args: str) -> None:
    run(*(["play", *args] if args else []))


def test(*args: str) -> None:
    build("test", "integration")
    if not args:
        DEV.run("cargo", "test", "--locked", "--quiet", "--workspace", "--exclude", "naipes-py")
    DEV.run("python", "-m", "pytest", *args)


def lint() -> None:
    build("lint")
    DEV.run("ruff", "check")
    DEV.run("ruff", "format", "--check")
    DEV.run("mypy")
    DEV.run("python", "-m", "mypy.stubtest", "naipes_fast._native")
    DEV.run("cargo", "fmt", "--all", "--check")
    DEV.run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings")


def bench(*names: str) -> None:
    from tools import javascript, static_site

    build("bench")
    if not names or {"javascript", "first_deal"} & {*names}:
        javascript.build()
        static_site.build()
    if not names or "c_library" in names:
        native()
    DEV.run("python", "benches/run.py", *names)


def generate() -> None:
    build()
    DEV.run("python", "-m", "tools.rust_options")
    build()
    DEV.run("python", "-m", "tools.score_class")
    DEV.run("python", "-m", "tools.api_reference")
    DEV.run("python", "-m", "tools.rule_tables")
    DEV.run("python", "-m", "tools.typescript")
    DEV.run("python", "-m", "tools.terminal_picture")


def lock() -> None:
    from tools.lock import write_constraints, write_notices

    write_constraints(DEV)
    write_notices(DEV)


def js() -> None:
    from tools import javascript, static_site

    javascript.check()
    javascript.build()
    static_site.build()


def native(*targets: str) -> None:
    from tools import jar
    from tools.native import build_archive, host

    for target in targets:
        build_archive(DEV, target)
    if not targets:
        build_archive(DEV)
        jar.build_for_this_machine(host())


def examples(*names: str) -> None:
    from tools.examples import play_all

    native()
    play_all(*names)


def wheel() -> None:
    from tools.distribution import try_local_wheel

    try_local_wheel(DEV)


def dist() -> None:
    from tools.distribution import fill_dist

    fill_dist(DEV)


def verify(*names: str) -> None:
    from tools.verification import verify_dist

    verify_dist(DEV, names)


def main(name: str = "", *args: str) -> None:
    taking_arguments = (play, run, test, bench, native, examples, verify)
    with_arguments = {command.__name__: command for command in taking_arguments}
    without = {command.__name__: command for command in (lint, generate, lock, js, wheel, dist)}
    command = with_arguments.get(name) or (None if args else without.get(name))
    if command is None:
        print(__doc__)
        sys.exit(0 if name in ("", "-h", "--help") else 2)
    if not shutil.which("cargo"):
        sys.exit("cargo is not on the PATH. Install Rust 1.94 or later: https://rustup.rs")
    try:
        command(*args)
    except subprocess.CalledProcessError as error:
        sys.exit("failed: " + " ".join(map(os.fspath, error.cmd)))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(*sys.argv[1:])
