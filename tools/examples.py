"""Plays each game of examples/ as its user would: from the built archive, outside the checkout."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import ROOT
from tools.jar import jar_file
from tools.javascript import fetch
from tools.native import archive_of, host

Command = list[str | Path]

GO = "go-nocgo=1.26"
DOTNET = "dotnet-sdk=10"
DOTNET_SETTINGS = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
}


def installed(program: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is not on the PATH")


def c(folder: Path) -> Command:
    libraries = ["../../lib/libnaipes.a", "-lm", "-lpthread", "-ldl"]
    options = ["-Wall", "-Werror", "-I../../include", "-o", "escoba"]
    subprocess.run([installed("cc"), *options, "escoba.c", *libraries], cwd=folder, check=True)
    return [folder / "escoba"]


def java(folder: Path) -> Command:
    return [installed("java"), "-cp", shutil.copy(jar_file(), folder), "Escoba.java"]


def csharp(folder: Path) -> Command:
    dotnet = shutil.which("dotnet") or fetch("dotnet", DOTNET) / "lib" / "dotnet" / "dotnet"
    # The example needs no package, so NuGet is given an empty source in place of the network.
    options = [
        "--output",
        "out",
        "--source",
        ".",
        "--disable-build-servers",
        "--verbosity",
        "quiet",
    ]
    variables = os.environ | DOTNET_SETTINGS
    subprocess.run([dotnet, "build", *options], cwd=folder, env=variables, check=True)
    return [dotnet, "out/Escoba.dll"]


def go(folder: Path) -> Command:
    compiler = shutil.which("go") or fetch("go", GO) / "bin" / "go"
    variables = os.environ | {"CGO_ENABLED": "1", "CC": installed("cc")}
    subprocess.run([compiler, "build", "escoba.go"], cwd=folder, env=variables, check=True)
    return [folder / "escoba"]


def godot(folder: Path) -> Command:
    return [installed("godot3-server"), "--path", folder, "--script", "escoba.gd"]


def rust(folder: Path) -> Command:
    """It uses the crates, and so is built in the checkout, where the tests have compiled them."""
    options = ["--quiet", "--locked", "--profile", "test", "--package", "escoba-example"]
    subprocess.run(["cargo", "build", *options], cwd=ROOT, check=True)
    folder.mkdir()
    return [shutil.copy(ROOT / "target" / "debug" / "escoba-example", folder)]


EXAMPLES: dict[str, Callable[[Path], Command]] = {
    build.__name__: build for build in (c, java, csharp, go, godot, rust)
}
"""Each function builds the example in a folder, and gives the command that plays it."""


def play(name: str) -> str:
    """What an example prints. Only its own folder is on its PATH, so it cannot be using Python."""
    with TemporaryDirectory() as scratch:
        shutil.unpack_archive(archive_of(host()), scratch)
        (unpacked,) = Path(scratch).iterdir()
        folder = unpacked / "examples" / name
        command = EXAMPLES[name](folder)
        variables = os.environ | DOTNET_SETTINGS | {"PATH": str(folder), "HOME": scratch}
        return subprocess.check_output(
            command, cwd=folder, env=variables, encoding="utf-8", timeout=300
        )


def play_all(*names: str) -> None:
    if unknown := set(names) - set(EXAMPLES):
        sys.exit(f"there is no example {unknown.pop()}. The examples are {', '.join(EXAMPLES)}")
    for name in names or EXAMPLES:
        lines = play(name).splitlines()
        result = [line for line in lines if line.startswith("Cards won")]
        if sum(" plays " in line for line in lines) != 36 or not result:
            sys.exit("\n".join([*lines, f"the {name} example did not finish its round"]))
        print(f"{name}: {result[0]}", flush=True)


if __name__ == "__main__":
    play_all(*sys.argv[1:])
