"""Builds the sdist and the wheels."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import Environment, requirements

GAMES = ("escoba", "chinchon")


def without_rust() -> dict[str, str]:
    """A PATH with no folder that holds cargo or rustc."""
    folders = os.environ["PATH"].split(os.pathsep)
    kept = (f for f in folders if not any(shutil.which(p, path=f) for p in ("cargo", "rustc")))
    return {"PATH": os.pathsep.join(kept)}


def play_both_games(installed: Environment) -> None:
    """Has bots play a whole match of each game, away from the checkout and from Rust."""
    for command in (["--version"], *(["watch", game, "--seed", "1"] for game in GAMES)):
        installed.run("naipes-fast", *command, cwd=installed.folder, env=without_rust(), brief=True)


def try_local_wheel(dev: Environment) -> None:
    """Builds a wheel for this machine, and plays from it in a new environment."""
    dev.install(*requirements("build"))
    with TemporaryDirectory() as scratch:
        dev.run("maturin", "build", "--release", "--locked", "--out", scratch)
        clean = Environment(Path(scratch, "venv"))
        clean.install(*Path(scratch).glob("*.whl"))
        play_both_games(clean)
