"""The command that the game tells the player to type is one that the shell will find."""

import sys
from pathlib import Path

import pytest

SCRIPT = "naipes-fast.exe" if sys.platform == "win32" else "naipes-fast"


@pytest.fixture
def scripts(tmp_path, monkeypatch):
    """The folder of scripts of an environment that has not been activated."""
    folder = tmp_path.resolve() / ".venv" / "bin"
    folder.mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path / "elsewhere"))
    monkeypatch.setattr("sysconfig.get_path", lambda name: str(folder))
    monkeypatch.setattr(sys, "executable", str(folder / "python"))
    return folder


def test_by_its_name_when_it_is_on_the_path(run, scripts, monkeypatch):
    (scripts / SCRIPT).touch(0o755)
    monkeypatch.setenv("PATH", str(scripts))
    assert run("play escoba").said.endswith("To carry on: naipes-fast resume")


def test_by_its_path_when_it_is_not(run, scripts):
    (scripts / SCRIPT).touch(0o755)
    typed = str(Path(".venv", "bin", SCRIPT))
    assert run("resume").err.lower().endswith(f"to start one: {typed}\n")
    assert run("play escoba").said.lower().endswith(f"to carry on: {typed} resume")


def test_as_a_module_when_there_is_no_script(run, scripts):
    typed = Path(".venv", "bin", "python")
    assert run("play escoba").said.endswith(f"To carry on: {typed} -m naipes_fast resume")
