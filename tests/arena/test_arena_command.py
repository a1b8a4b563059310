"""`naipes-fast arena`."""

import json
import os
import select
import signal
import subprocess
import sys

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.cli import main

PLAYERS = r"""
class First:
    def choose(self, view):
        return view.legal_moves[0]

class Loud(First):
    name = "\x1b[2Jloud"

    def choose(self, view):
        print("thinking")
        return super().choose(view)

class Broken:
    def choose(self, view):
        return view.nothing

class Interrupted(First):
    calls = []

    def choose(self, view):
        self.calls.append(view)
        if len(self.calls) == 1000:
            raise KeyboardInterrupt
        return super().choose(view)

first = First()
"""


@pytest.fixture
def arena(capsys, monkeypatch, tmp_path):
    """Runs the command in a folder that holds the module `mine`."""
    (tmp_path / "mine.py").write_text(PLAYERS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line):
        status = main(["arena", "--seed", "1", "--workers", "1", *line.split()])
        return status, *capsys.readouterr()

    yield run
    sys.modules.pop("mine", None)


def test_json_is_the_librarys_result(arena):
    status, out, err = arena("Chinchón greedy RANDOM --players 4 --set jokers=2 --matches 8 --json")
    rules = chinchon.Rules(players=4, jokers=2)
    expected = nf.arena(rules, ["greedy", "random"], 8, 1, workers=1).to_dict()
    untimed = {"ms_per_move": None}
    assert json.loads(out) | untimed == expected | untimed | {"interrupted": False}
    assert (status, err) == (0, "")


def test_the_table_shows_every_figure(arena):
    _, out, _ = arena("escoba greedy random random --matches 30")
    result = nf.arena(escoba.Rules(players=3), ["greedy", "random", "random"], 30, 1, workers=1)
    lines = out.splitlines()
    assert lines[0] == "escoba.Rules(players=3), seed 1"
    assert lines[1].startswith(f"30 matches, {result.rounds} rounds")
    low, high = result.intervals[0]
    shown = f"1 greedy {result.win_rates[0]:.1%} {low:.1%} to {high:.1%} {result.points[0]:.2f} "
    assert " ".join(lines[4].split()).startswith(shown)
    assert f"2 less 3: {result.point_difference(1, 2)[0]:+.3f}" in lines[-1]


def test_four_players_make_four_seats_for_teams(arena):
    _, out, _ = arena("escoba greedy random greedy random --set teams=2 --matches 4 --json")
    assert json.loads(out)["seats"] == [1, 1, 1, 1]


@pytest.mark.parametrize("entry", ["mine:First", "mine:first", "mine.py:First"])
def test_a_player_comes_from_the_current_folder(arena, entry):
    _, out, _ = arena(f"escoba {entry} greedy --matches 2 --json")
    assert json.loads(out)["names"] == ["First", "greedy"]


def test_workers_find_that_player_too(arena):
    line = "escoba mine:First random --matches 4 --json"
    one, two = (json.loads(arena(f"{line} --workers {n}")[1]) for n in (1, 2))
    assert one["moves"] == two["moves"]


def test_what_a_player_prints_or_is_called_cannot_spoil_the_report(arena):
    _, out, err = arena("escoba mine:Loud greedy --matches 2")
    assert "thinking" in err
    assert "loud" in out
    assert "thinking" not in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("escoba greedy", "1 will not do"),
        ("escoba greedy gredy", "did you mean 'greedy'"),
        ("escoba greedy mine:Absent", "has no attribute 'Absent'"),
        ("escoba greedy absent:First", "No module named 'absent'"),
        ("escoba greedy :", "could not be loaded"),
        ("escoba greedy greedy --matches 0", "matches: 0 will not do"),
        ("escoba greedy greedy --playouts -3", "playouts: -3 will not do"),
        ("escoba greedy mine:Broken", "mine.py, line 15"),
        ("escoba greedy mine:Broken", "match with seed '1/0'"),
        ("escoba greedy mine:Broken", "was given escoba.View(hand="),
    ],
)
def test_a_mistake_is_named(arena, line, words):
    status, out, err = arena(line)
    assert (status, out) == (2, "")
    assert words in err


def test_ctrl_c_prints_the_results_so_far(arena):
    status, out, _ = arena("escoba mine:Interrupted greedy")
    assert status == 130
    assert "Stopped after" in out
    assert "2 greedy" in out


@pytest.mark.skipif(os.name != "posix", reason="it needs a terminal that a test can drive")
def test_in_a_terminal_a_bar_moves_until_ctrl_c():
    terminal, device = os.openpty()
    line = "arena escoba greedy random --matches 1000000000 --workers 2 --json"
    with subprocess.Popen(
        [sys.executable, "-m", "naipes_fast", *line.split()],
        stdout=subprocess.PIPE,
        stderr=device,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "100"},
        start_new_session=True,
    ) as process:
        try:
            screen, is_stopping = b"", False
            # Read to the end: macOS has room for only a kilobyte of unread output.
            while process.poll() is None:
                if select.select([terminal], [], [], 0.05)[0]:
                    screen += os.read(terminal, 4096)
                if b"greedy wins" in screen and not is_stopping:
                    is_stopping = True
                    os.killpg(process.pid, signal.SIGINT)
            out, _ = process.communicate(timeout=60)
        finally:
            process.kill()
            os.close(terminal)
            os.close(device)
    report = json.loads(out)
    assert process.returncode == 130
    assert report["interrupted"]
    assert report["win_rates"][0] > 0.9
