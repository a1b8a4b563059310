"""Environments to run things in, and what to install in them."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONDA = ROOT / "target" / "conda"
CONSTRAINTS = ROOT / "constraints.txt"
NOTICES = ROOT / "THIRD-PARTY-LICENSES.txt"
LICENCES = (ROOT / "LICENSE", NOTICES)
"""These go with everything that is built: the wheels, the npm package, the site, the archives."""
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
RUNTIME: list[str] = PYPROJECT["project"]["dependencies"]
SERVER: list[str] = PYPROJECT["project"]["optional-dependencies"]["server"]
ENV: list[str] = PYPROJECT["project"]["optional-dependencies"]["env"]


def requirements(*groups: str) -> list[str]:
    """The requirements of dependency groups, which pip itself reads only from 25.1 on."""
    listed = [item for group in groups for item in PYPROJECT["dependency-groups"][group]]
    # The tests and the type checker cover the extras too.
    listed += ENV if {"integration", "lint", "bench"} & set(groups) else []
    return listed + (SERVER if {"test", "lint"} & set(groups) else [])


def oldest_dependencies() -> list[str]:
    """The package's own requirements, each at the lowest version that it allows."""
    return [item.replace(">=", "==") for item in RUNTIME + SERVER]


def from_conda_forge(name: str, *packages: str, platform: str = "linux-64") -> Path:
    """A folder under target/ that has these packages. They are fetched once for each list."""
    folder = CONDA / name
    stamp, wanted = folder / "fetched", " ".join(packages).encode()
    if not (stamp.exists() and stamp.read_bytes() == wanted):
        if not shutil.which("micromamba"):
            sys.exit(f"micromamba is not on the PATH, and is needed for {', '.join(packages)}")
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        place = ["--platform", platform, "--prefix", str(folder)]
        verb = "install" if (folder / "conda-meta").exists() else "create"
        subprocess.run(["micromamba", verb, *options, *place, *packages], check=True)
        stamp.write_bytes(wanted)
    return folder


def path_with(folder: Path) -> dict[str, str]:
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


class Environment:
    """A virtual environment, created when something is first installed in it."""

    def __init__(self, folder: Path, base: str | Path = sys.executable) -> None:
        self.folder, self.base = folder, base
        self.scripts = folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.scripts / ("python.exe" if os.name == "nt" else "python")

    def install(self, *packages: str | Path, is_pinned: bool = True) -> None:
        """Installs packages, by default at the versions in constraints.txt."""
        # venv installs pip last. Without it, the creation was interrupted, and is done again.
        if not (self.python.exists() and shutil.which("pip", path=self.scripts)):
            subprocess.run([self.base, "-m", "venv", self.folder], check=True)
        options = ["--quiet", "--disable-pip-version-check"]
        options += ["--constraint", str(CONSTRAINTS)] if is_pinned else []
        self.run("python", "-m", "pip", "install", *options, *packages, brief=True)

    def run(
        self,
        program: str | Path,
        *args: str | Path,
        cwd: Path = ROOT,
        env: Mapping[str, str] | None = None,
        brief: bool = False,
    ) -> None:
        """Runs a program as if the environment were active. `brief` hides all but a failure."""
        variables = {**os.environ, **(env or {}), "VIRTUAL_ENV": str(self.folder)}
        variables["PATH"] = f"{self.scripts}{os.pathsep}{variables['PATH']}"
        variables.pop("CONDA_PREFIX", None)  # maturin refuses to choose between the two.
        command = [shutil.which(program, path=variables["PATH"]) or program, *args]
        print("+", program, *args, file=sys.stderr, flush=True)
        if not brief:
            subprocess.run(command, cwd=cwd, env=variables, check=True)
            return
        done = subprocess.run(
            command, cwd=cwd, env=variables, stdin=subprocess.DEVNULL, capture_output=True
        )
        if done.returncode:
            sys.stderr.buffer.write(done.stdout + done.stderr)
        done.check_returncode()
