"""The little games of examples/. `python dev.py examples` also plays those that CI does not."""

import re
import runpy
import sys

import naipes_fast as nf
import pytest
from frontends import lacking, program

from tools import examples
from tools.environment import ROOT
from tools.native import FOLDER

pytestmark = pytest.mark.skipif(not (ROOT / "examples").exists(), reason="it needs a checkout")


@pytest.mark.skipif(sys.platform == "win32", reason="the release workflow plays them there")
@pytest.mark.parametrize(("name", "tool"), [("c", "cc"), ("java", "javac")])
def test_it_plays_a_whole_legal_round_from_the_archive(name, tool):
    program(tool)
    if not FOLDER.exists():
        lacking("what `python dev.py native` builds")
    *turns, result = examples.play(name).splitlines()
    moves = [re.findall(r"(\d+) of (\w+)", turn) for turn in turns]
    assert len({move[0] for move in moves}) == len(moves) == 36
    assert all(sum(int(value) for value, _ in move) == 15 for move in moves if len(move) > 1)
    assert any(len(move) > 1 for move in moves[1::2])
    assert sum(map(int, re.findall(r"\d+", result))) == 40


@pytest.mark.parametrize("name", examples.EXAMPLES)
def test_its_glue_is_under_thirty_lines(name):
    files = [file for file in (ROOT / "examples" / name).rglob("*.*") if file.is_file()]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    (glue,) = re.findall(r"The glue begins.*?\n(.*)\n.*?The glue ends", text, re.DOTALL)
    assert 5 < sum(bool(line.strip()) for line in glue.splitlines()) < 30


def test_the_views_of_the_python_example_know_every_card(monkeypatch):
    views = []
    monkeypatch.setattr(nf.Bot, "choose", lambda _, view: views.append(view) or view.legal_moves[0])
    runpy.run_path(str(ROOT / "examples" / "python" / "escoba.py"), run_name="__main__")
    assert len(views) == 36
    for view in views:
        seen = len(view.table) + sum(map(len, view.piles))
        assert seen + sum(view.hand_sizes) + view.stock_size == 40
