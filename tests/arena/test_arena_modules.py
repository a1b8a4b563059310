"""Workers play the player that the caller has, not the one that its file would give them now."""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

import cloudpickle
import naipes_fast as nf
import pytest
from naipes_fast import escoba

SETTINGS = 'LEVEL = "random"\n'
PLAYERS = """
import functools, threading
import naipes_fast as nf
import my_settings

LEVEL, LOCK = "random", threading.Lock()

@functools.cache
def cached(depth=1):
    return cached(depth - 1) if depth else LEVEL

class Constant:
    def level(self):
        return LEVEL

    def choose(self, view):
        return nf.Bot(self.level(), 1).choose(view)

class Helped(Constant):
    def level(self):
        return my_settings.LEVEL

class Cached(Constant):
    def level(self):
        return cached()

class Locked(Constant):
    def level(self):
        with LOCK:
            return LEVEL

"""


@pytest.fixture
def mine(tmp_path, monkeypatch):
    (tmp_path / "my_settings.py").write_text(SETTINGS, encoding="utf-8")
    (tmp_path / "my_players.py").write_text(PLAYERS, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    yield import_module("my_players")
    del sys.modules["my_players"], sys.modules["my_settings"]


def run(player, **keywords):
    return nf.arena(escoba.Rules(target=1), [player, "greedy"], 8, 1, **keywords)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["Constant", "Cached"])
def test_a_changed_constant_reaches_the_workers(mine, name):
    player = getattr(mine, name)()
    mine.LEVEL = "greedy"
    assert run(player, workers=2).point_difference() == (0, (0, 0))


@pytest.mark.filterwarnings("error")
def test_an_edit_since_the_import_does_not(mine, tmp_path):
    (tmp_path / "my_players.py").write_text("raise SystemExit", encoding="utf-8")
    expected = run(mine.Constant(), workers=1)
    assert run(mine.Constant(), workers=2) == expected
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as processes:
        assert run(mine.Constant(), executor=processes) == expected


def test_another_module_goes_as_it_is_in_memory_once_it_is_registered(mine):
    mine.my_settings.LEVEL = "greedy"
    cloudpickle.register_pickle_by_value(mine.my_settings)
    try:
        assert run(mine.Helped(), workers=2).point_difference() == (0, (0, 0))
    finally:
        cloudpickle.unregister_pickle_by_value(mine.my_settings)


def test_a_player_whose_module_cannot_be_sent_plays_here_as_it_is(mine):
    mine.LEVEL = "greedy"
    with pytest.warns(RuntimeWarning, match="stays in one process"):
        assert run(mine.Locked(), workers=2).point_difference() == (0, (0, 0))
