"""Builds the sdist and the wheels."""

import os
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import pypi_page, windows
from tools.environment import ROOT, Environment, from_conda_forge, path_with, requirements

DIST = ROOT / "dist"
GAMES = ("escoba", "chinchon")
LINUX = ("x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu")
MACOS = ("x86_64-apple-darwin", "aarch64-apple-darwin")
TARGETS = (*LINUX, *MACOS, windows.TARGET)
INTERPRETERS = {
    "python3.11": [],
    "python3.14t": [],
    "python3.15t": ["--features", "pyo3/abi3t-py315"],
}
"""These give the abi3, cp314t and abi3t wheels. maturin needs only their names."""
OLDEST_RUST = "1.94.0"
MAX_WHEEL_BYTES = 3_000_000
UNWINDER_FUNCTIONS = """
    Backtrace DeleteException FindEnclosingFunction GetCFA GetDataRelBase GetIP GetIPInfo
    GetLanguageSpecificData GetRegionStart GetTextRelBase RaiseException Resume SetGR SetIP
"""


def without_rust() -> dict[str, str]:
    """A PATH with no folder that holds cargo or rustc."""
    folders = os.environ["PATH"].split(os.pathsep)
    kept = (f for f in folders if not any(shutil.which(p, path=f) for p in ("cargo", "rustc")))
    return {"PATH": os.pathsep.join(kept)}


def play_both_games(installed: Environment) -> None:
    """Has bots play a whole match of each game, away from the checkout and from Rust."""
    for command in (["--version"], *(["watch", game, "--seed", "1"] for game in GAMES)):
        installed.run("naipes-fast", *command, cwd=installed.folder, env=without_rust(), brief=True)


def check_types(dev: Environment, installed: Environment) -> Path:
    """Runs mypy on a user's program against an installed wheel, and gives the program's copy."""
    program = Path(shutil.copy(ROOT / "tests" / "library" / "typed_program.py", installed.folder))
    python = ["--python-executable", str(installed.python)]
    dev.run("mypy", "--strict", *python, program.name, cwd=program.parent)
    return program


def try_local_wheel(dev: Environment) -> None:
    """Builds a wheel for this machine, and plays from it in a new environment."""
    dev.install(*requirements("build", "lint"))
    with TemporaryDirectory() as scratch:
        dev.run("maturin", "build", "--release", "--locked", "--out", scratch)
        clean = Environment(Path(scratch, "venv"))
        clean.install(*Path(scratch).glob("*.whl"))
        play_both_games(clean)
        check_types(dev, clean)


def cross_compiler() -> dict[str, str]:
    """Variables that select a Rust with every target: the one on the PATH, or conda-forge's."""
    query = ["rustc", "--print", "target-libdir", "--target"]
    folders = (os.fsdecode(subprocess.check_output([*query, t]).strip()) for t in TARGETS)
    if all(Path(folder).exists() for folder in folders):
        return {}
    print("This Rust lacks a target; `rustup target add` would supply it.", file=sys.stderr)
    packages = (f"{name}={OLDEST_RUST}" for name in ("rust", *(f"rust-std-{t}" for t in TARGETS)))
    return path_with(from_conda_forge("rust", *packages) / "bin")


def system_unwinder(dev: Environment, target: str) -> Path:
    """A stand-in for libgcc_s to link against, so that the wheel uses the user's own.

    Left alone, zig embeds LLVM's unwinder. But older Pythons end daemon threads by `pthread_exit`,
    which unwinds with libgcc's, and the two together crash the process as it exits.
    """
    library = ROOT / "target" / "unwinder" / target / "libunwinder.so"
    library.parent.mkdir(parents=True, exist_ok=True)
    source = library.with_suffix(".c")
    functions = (f"void _Unwind_{name}(void) {{}}\n" for name in UNWINDER_FUNCTIONS.split())
    source.write_text("".join(functions), encoding="utf-8")
    options = ["-target", target.replace("-unknown", ""), "-shared", "-Wl,-soname,libgcc_s.so.1"]
    dev.run("python", "-m", "ziglang", "cc", *options, "-nostdlib", "-o", library, source)
    return library


def fill_dist(dev: Environment) -> None:
    """Replaces the sdist and the wheels in dist/, and audits them."""
    dev.install(*requirements("build", "dist"))
    compiler = cross_compiler()
    for earlier in DIST.glob("naipes_fast-*"):
        earlier.unlink()
    with pypi_page.rewritten():
        dev.run("maturin", "sdist", "--out", DIST, brief=True)
        for target, interpreter in product(LINUX + MACOS, INTERPRETERS):
            build_wheel(dev, compiler, target, interpreter)
    windows.build_wheel(dev, compiler, *DIST.glob("*-cp311-abi3-manylinux*x86_64.whl"))
    for wheel in sorted(DIST.glob("*.whl")):
        audit(dev, wheel)


def build_wheel(dev: Environment, compiler: dict[str, str], target: str, interpreter: str) -> None:
    options = ["--release", "--locked", "--zig", "--target", target, "--interpreter", interpreter]
    options += ["--target-dir", str(ROOT / "target" / "dist"), "--out", str(DIST)]
    options += INTERPRETERS[interpreter]
    if target in LINUX:
        options += ["--compatibility", "manylinux2014"]
        options += ["--", f"-Clink-arg={system_unwinder(dev, target)}"]
    dev.run("maturin", "build", *options, env=compiler)


def audit(dev: Environment, wheel: Path) -> None:
    if "manylinux" in wheel.name:
        command = [str(dev.scripts / "auditwheel"), "show", str(wheel)]
        report = " ".join(subprocess.check_output(command, encoding="utf-8").split())
        if 'consistent with the following platform tag: "manylinux_2_17_' not in report:
            sys.exit(f"{wheel.name} is not a manylinux2014 wheel: {report}")
    if "-abi3-" in wheel.name:
        dev.run("abi3audit", "--strict", wheel)
    size = wheel.stat().st_size
    print(f"{wheel.name}: {size:,} bytes")
    if size >= MAX_WHEEL_BYTES:
        sys.exit(f"a wheel must be under {MAX_WHEEL_BYTES:,} bytes")
