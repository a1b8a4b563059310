"""`python dev.py lock` rewrites the two files that follow from the dependencies.

constraints.txt pins every Python package that the tests and the release install. A version that is
already there stays; delete its line to get the latest. THIRD-PARTY-LICENSES.txt has the notices of
the Rust crates, and ships with everything that is built.
"""

import json
import subprocess
from collections import defaultdict
from typing import Any

from tools.environment import CONSTRAINTS, NOTICES, PYPROJECT, ROOT, Environment

UV = "uv==0.13.15"
BUNDLER = "cargo-bundle-licenses@5.0.0"
PREFERRED = "--prefer=MIT,Apache-2.0"
TOOLS = ROOT / "target" / "tools"
RULE = "=" * 100
HEADING = """\
Third-party notices for naipes-fast

The compiled parts of naipes-fast hold code from the Rust standard library (copyright The Rust
Project Contributors, under the MIT licence) and from some of the crates below. The others are used
only to build it. Where a crate offers a choice of licences, MIT is taken, or else Apache-2.0.

Generated with cargo-bundle-licenses, by `python dev.py lock`.
"""


def write_constraints(dev: Environment) -> None:
    dev.install(UV, is_pinned=False)
    groups = [f"--group={group}" for group in PYPROJECT["dependency-groups"]]
    options = ["--universal", "--all-extras", "--no-annotate", "--quiet", *groups]
    options += ["--python-version=3.11", "--custom-compile-command=python dev.py lock"]
    dev.run("uv", "pip", "compile", *options, "--output-file", CONSTRAINTS, "pyproject.toml")


def printed_json(*command: object) -> Any:
    done = subprocess.run(list(map(str, command)), cwd=ROOT, capture_output=True, check=True)
    return json.loads(done.stdout)


def write_notices(dev: Environment) -> None:
    dev.run("cargo", "install", "--quiet", "--debug", "--locked", "--root", TOOLS, BUNDLER)
    bundler = TOOLS / "bin" / "cargo-bundle-licenses"
    crates = printed_json(bundler, "--format=json", PREFERRED)["third_party_libraries"]
    packages = printed_json("cargo", "metadata", "--format-version=1", "--locked")["packages"]
    authors = {package["name"]: ", ".join(package["authors"]) for package in packages}
    users: defaultdict[str, list[str]] = defaultdict(list)
    for crate in crates:
        name = crate["package_name"]
        for licence in crate["licenses"]:
            text = "\n".join(line.rstrip() for line in licence["text"].strip("\n").splitlines())
            if text == "NOT FOUND":
                owners = authors[name] or f"the authors of {name}"
                text = f"Copyright {owners}.\nThe crate names this licence, but has no copy of it."
            title = f"{name} {crate['package_version']}, {licence['license']}"
            users[text].append(f"{title}: {crate['repository']}")
    sections = ("\n".join([RULE, *names, RULE, "", text, ""]) for text, names in users.items())
    NOTICES.write_bytes("\n".join([HEADING, *sections]).encode())
