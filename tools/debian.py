"""Debian's packages, unpacked under target/ and not installed."""

import shutil
import subprocess
from pathlib import Path

from tools.environment import ROOT


def unpacked(name: str, *packages: str, with_those_named: tuple[str, ...] = ()) -> Path:
    """A folder that has the files of these packages. They are fetched once.

    It also has the packages that they depend on whose names start with one of `with_those_named`.
    """
    folder = ROOT / "target" / "debian" / name
    if not (folder / "unpacked").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        query = ["apt-cache", "depends", "--recurse", "--important", *packages]
        lines = subprocess.check_output(query, encoding="utf-8").splitlines()
        wanted = {*packages, *(line for line in lines if line.startswith(with_those_named))}
        subprocess.run(["apt-get", "-qq", "download", *wanted], cwd=folder, check=True)
        for archive in list(folder.glob("*.deb")):
            subprocess.run(["dpkg", "--extract", archive, folder], check=True)
        (folder / "unpacked").touch()
    return folder
