"""What a release is built with is pinned, and what it ships carries its licences."""

import re
import shutil
import subprocess
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.environment import CONSTRAINTS, LICENCES, NOTICES, PYPROJECT, ROOT, RUNTIME, requirements

WORKFLOWS = sorted(ROOT.glob(".github/workflows/*.yml"))
in_a_checkout = pytest.mark.skipif(not WORKFLOWS, reason="it needs a checkout")


def test_the_installed_package_carries_the_licences():
    installed = {file.name for file in metadata.files("naipes-fast")}
    assert {file.name for file in LICENCES} <= installed


@in_a_checkout
@pytest.mark.skipif(not shutil.which("cargo"), reason="it needs cargo")
def test_every_crate_that_is_compiled_in_has_a_notice():
    command = ["cargo", "tree", "--locked", "--workspace", "--edges=normal", "--prefix=none"]
    tree = subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
    # Our own crates are listed with their folder, so they do not match.
    crates = set(re.findall(r"^(\S+) v(\S+)(?: \(proc-macro\))?$", tree, re.MULTILINE))
    noticed = set(re.findall(r"^(\S+) (\d\S+), ", NOTICES.read_text("utf-8"), re.MULTILINE))
    assert crates
    assert crates - noticed == set(), "run: python dev.py lock"


@in_a_checkout
def test_every_python_dependency_is_pinned():
    pins = dict(re.findall(r"^(\S+)==(\S+)", CONSTRAINTS.read_text("utf-8"), re.MULTILINE))
    for wanted in map(Requirement, RUNTIME + requirements(*PYPROJECT["dependency-groups"])):
        pin = pins.get(canonicalize_name(wanted.name))
        assert pin, f"{wanted} is not pinned; run: python dev.py lock"
        assert pin in wanted.specifier, f"{wanted} is pinned at {pin}; run: python dev.py lock"


@in_a_checkout
def test_the_workflows_pin_their_actions_and_maturin():
    text = "".join(file.read_text("utf-8") for file in WORKFLOWS)
    actions = re.findall(r"uses: (\S+)", text)
    assert actions
    assert [action for action in actions if not re.search("@[0-9a-f]{40}$", action)] == []
    (maturin,) = re.findall(r"PINNED_MATURIN: v(\S+)", text)
    assert f"maturin=={maturin}" in requirements("build")
