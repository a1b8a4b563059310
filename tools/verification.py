"""Installs what is in dist/ as users would, and tests it. It needs x86-64 Linux and micromamba."""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import windows
from tools.distribution import DIST, check_types, cross_compiler, play_both_games, without_rust
from tools.environment import (
    ROOT,
    Environment,
    from_conda_forge,
    oldest_dependencies,
    path_with,
    requirements,
)

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15", "3.14t")
NOT_COPIED = ("python", "rust", "target", "dist", ".git", ".venv")
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
FINGERPRINT = """
import hashlib, naipes_fast as nf
digest = hashlib.sha256()
for rules in nf.escoba.Rules(players=3), nf.chinchon.Rules(players=5, deck=48, jokers=4):
    for seed in [*range(10), "chinch\\xf3n"]:
        match, bot = nf.Match(rules, seed), nf.Bot("greedy", seed)
        while not match.over:
            digest.update(str(match.view().hand).encode())
            match.play(bot.choose(match.view()))
print(digest.hexdigest())
"""
IMPORT_TIME = "import time; start = time.process_time(); {}; print(time.process_time() - start)"


def built(pattern: str) -> Path:
    return next(DIST.glob(pattern), None) or sys.exit(f"no dist/{pattern}: run python dev.py dist")


def wheel_for(version: str, machine: str) -> Path:
    tags = {"3.14t": "cp314-cp314t", "3.15": "cp315-*abi3t"}.get(version, "cp311-abi3")
    return built(f"*-{tags}-manylinux*{machine}.whl")


def conda_python(version: str, platform: str, *extras: str) -> Path:
    package = f"python-freethreading={version[:-1]}" if "t" in version else f"python={version}"
    return from_conda_forge(f"{platform}-{version}", package, *extras, platform=platform)


def printed(environment: Environment, program: str) -> str:
    return subprocess.check_output([environment.python, "-I", "-c", program], encoding="utf-8")


def copy_tests(copy: Path) -> Path:
    """The checkout, without the package's source or anything built from it."""
    return shutil.copytree(ROOT, copy, ignore=lambda at, _: NOT_COPIED if Path(at) == ROOT else ())


def run_tests(installed: Environment, *args: str, ascii_locale: bool = False) -> None:
    """Runs the Python tests from a copy that has neither the package's source nor Rust."""
    copy = copy_tests(installed.folder.with_name("copy"))
    variables = without_rust() | (ASCII_LOCALE if ascii_locale else {})
    installed.run("python", "-m", "pytest", "-q", "-rfEs", *args, cwd=copy, env=variables)


def native(version: str, dev: Environment, scratch: Path) -> None:
    installed = Environment(scratch / "venv", conda_python(version, "linux-64") / "bin" / "python")
    installed.install(wheel_for(version, "x86_64"))
    play_both_games(installed)
    more = {"3.11": requirements("integration"), "3.13": oldest_dependencies()}
    installed.install(*requirements("test"), *more.get(version, []), is_pinned=version != "3.13")
    run_tests(installed, ascii_locale=version == "3.12")


def shell_script(path: Path, command: str) -> None:
    path.write_text(f'#!/bin/sh\nexec {command} "$@"\n', encoding="utf-8")
    path.chmod(0o755)


def emulated(version: str, dev: Environment, scratch: Path) -> None:
    """An aarch64 wheel under qemu-user: the same deals as on x86-64, then the tests."""
    qemu = shutil.which("qemu-aarch64") or sys.exit("qemu-aarch64 is not on the PATH")
    prefix = conda_python(version, "linux-aarch64", "sysroot_linux-aarch64=2.28")
    installed = Environment(scratch / "venv")
    installed.scripts.mkdir(parents=True)
    (installed.folder / "pyvenv.cfg").write_text(f"home = {prefix / 'bin'}\n", encoding="utf-8")
    # Python takes this script for its own executable, so the processes it starts are emulated too.
    emulator = shlex.join([qemu, "-L", str(prefix / "aarch64-conda-linux-gnu" / "sysroot")])
    real = shlex.quote(str(prefix / "bin" / "python"))
    shell_script(installed.python, f'{emulator} -0 "$0" {real}')
    shell_script(installed.scripts / "naipes-fast", '"${0%/*}/python" -m naipes_fast')

    # Install with the host's pip, since an emulated one takes minutes.
    options = ["--quiet", "--only-binary=:all:", "--python-version", version.rstrip("t")]
    options += ["--abi", "cp" + version.replace(".", ""), "--no-compile", "--target"]
    options += [str(installed.folder / "lib" / f"python{version}" / "site-packages")]
    options += [f"--platform=manylinux{tag}_aarch64" for tag in ("2014", "_2_17", "_2_28")]
    packages = [str(wheel_for(version, "aarch64")), *requirements("test")]
    dev.run("python", "-m", "pip", "install", *options, *packages, brief=True)

    here = Environment(scratch / "here")
    here.install(wheel_for("3.11", "x86_64"))
    if printed(installed, FINGERPRINT) != printed(here, FINGERPRINT):
        sys.exit("aarch64 and x86-64 deal different cards for the same seed")
    # qemu-user aborts any program that forks beside threads and then starts one in the child.
    run_tests(installed, "-k", "not test_a_child_forked_in_the_middle")


def wine(dev: Environment, scratch: Path) -> None:
    """The Windows wheel: the Python tests, on a Windows Python that installs it itself."""
    python = windows.python_under_wine(scratch / "python", cross_compiler())
    wheel, wheels = built("*-win_amd64.whl"), scratch / "wheels"
    # The host's pip downloads, and it reads markers as Linux would. So leave uvloop out by hand,
    # and add colorama.
    wanted = [item for item in requirements("test") if "!= 'win32'" not in item]
    options = ["--only-binary=:all:", "--python-version=3.12", "--platform=win_amd64"]
    options += ["--dest", str(wheels)]
    dev.run("python", "-m", "pip", "download", *options, wheel, *wanted, "colorama", brief=True)
    run = partial(dev.run, "wine", env=windows.WINE)
    run("winecfg", "-v", "win10", brief=True)
    run(python, "-m", "pip", "install", "--no-index", "-f", wheels, wheel, *wanted, brief=True)
    # `brief` gives it pipes: under Wine 8, Python cannot start with its output in a file.
    run(python, "-m", "pytest", "-q", "-rfEs", cwd=copy_tests(scratch / "copy"), brief=True)


def from_source(source: Callable[[], str | Path], dev: Environment, scratch: Path) -> None:
    installed = Environment(scratch / "venv")
    installed.install("--no-cache-dir", source(), "pytest", "hypothesis")
    play_both_games(installed)
    run_tests(installed, "tests/library/test_package.py")


def types(dev: Environment, scratch: Path) -> None:
    dev.install(*requirements("lint"))
    installed = Environment(scratch / "venv")
    installed.install(wheel_for("3.11", "x86_64"))
    program = check_types(dev, installed)
    tools = from_conda_forge("pyright", "pyright", "nodejs>=20") / "bin"
    installed.run("pyright", program.name, cwd=program.parent, env=path_with(tools))


def import_time(dev: Environment, scratch: Path) -> None:
    installed = Environment(scratch / "venv")
    installed.install(wheel_for("3.11", "x86_64"))
    first_move = (
        "import naipes_fast as nf; nf.Bot('greedy').choose(nf.Match(nf.escoba.Rules()).view())"
    )
    seconds = []
    for code in ("import dataclasses", "import naipes_fast", first_move):
        seconds.append(min(float(printed(installed, IMPORT_TIME.format(code))) for _ in range(20)))
        print(f"{1000 * seconds[-1]:5.1f} ms  {code}")
    if seconds[1] >= 2 * seconds[0]:
        sys.exit("the import takes twice as long as that of dataclasses, or longer")


def workflows(dev: Environment, scratch: Path) -> None:
    tools = from_conda_forge("actionlint", "actionlint", "shellcheck") / "bin"
    dev.run("actionlint", env=path_with(tools))


CHECKS: dict[str, Callable[[Environment, Path], None]] = {
    "workflows": workflows,
    "types": types,
    "import": import_time,
    **{version: partial(native, version) for version in PYTHONS},
    "sdist": partial(from_source, lambda: built("*.tar.gz")),
    "git": partial(from_source, lambda: f"git+{ROOT.as_uri()}"),
    "aarch64": partial(emulated, "3.12"),
    "aarch64-3.14t": partial(emulated, "3.14t"),
    "wine": wine,
}


def verify_dist(dev: Environment, names: Sequence[str]) -> None:
    """Runs the checks named, or all. One failure does not stop the rest."""
    if unknown := [name for name in names if name not in CHECKS]:
        sys.exit(f"no check is called {unknown[0]}; there are {', '.join(CHECKS)}")
    dev.install(*requirements("build"))
    failed = []
    for name in names or CHECKS:
        print(f"== {name}", flush=True)
        try:
            with TemporaryDirectory() as scratch:
                CHECKS[name](dev, Path(scratch))
        except (subprocess.CalledProcessError, SystemExit) as error:
            print(error, flush=True)
            failed.append(name)
    if failed:
        sys.exit(f"failed: {', '.join(failed)}")
    print("All passed.")
