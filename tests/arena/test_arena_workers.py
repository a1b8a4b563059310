"""The arena in other processes, threads and clusters: the same result, and the same failures."""

import logging
import multiprocessing
import os
import random
import subprocess
import sys
import threading
import warnings
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from logging.handlers import QueueHandler
from queue import SimpleQueue

import naipes_fast as nf
import pytest
from naipes_fast import _native, chinchon, escoba

RULES = escoba.Rules(players=3, target=3)


def wanderer():
    """A player with a state, whose class no other process can import."""

    class Wanderer:
        def __init__(self):
            self.chance = random.Random(5)

        def choose(self, view):
            return self.chance.choice(view.legal_moves)

    return Wanderer()


def failing(how):
    class Failing:
        def choose(self, view):
            return how() if len(view.table) > 4 else nf.Bot("greedy").choose(view)

    return Failing()


def run(player="random", **keywords):
    return nf.arena(RULES, [player, "greedy", nf.Bot("random")], matches=60, seed=3, **keywords)


@pytest.mark.parametrize("player", ["random", wanderer()], ids=["built in", "custom"])
def test_workers_change_nothing(player):
    expected = run(player, workers=1)
    with warnings.catch_warnings(action="error"):
        assert run(player, workers=3) == expected
    with ThreadPoolExecutor(3) as threads:
        assert run(player, executor=threads) == expected
        assert run(player, executor=threads, workers=1) == expected


def test_a_search_is_the_same_in_any_process():
    players = [nf.Bot(nf.LEVELS[-1], playouts=4), "greedy"]
    one, two = (nf.arena(chinchon.Rules(limit=5), players, 4, 1, workers=n) for n in (1, 2))
    assert one == two


def test_batches_change_nothing(monkeypatch):
    expected = run(workers=1)
    monkeypatch.setattr("naipes_fast._arena.batches.SECONDS_A_BATCH", 0)
    assert run(workers=1) == expected


def test_by_default_every_core_gets_a_process_and_none_is_left(monkeypatch):
    started, start = [], subprocess.Popen

    def noting(*arguments, **keywords):
        started.append(start(*arguments, **keywords))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", noting)
    monkeypatch.setattr("naipes_fast._arena.run.usable_cores", lambda: 2)
    run()
    assert len(started) == 2
    assert all(process.wait(timeout=30) is not None for process in started)


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs processor affinity")
def test_only_the_cores_that_the_process_may_use_are_counted():
    allowed = os.sched_getaffinity(0)
    try:
        os.sched_setaffinity(0, [min(allowed)])
        assert _native.usable_cores() == 1
    finally:
        os.sched_setaffinity(0, allowed)


def test_threads_do_not_share_a_player_that_cannot_be_copied():
    player = wanderer()
    player.lock = threading.Lock()
    with ThreadPoolExecutor(3) as threads, pytest.warns(RuntimeWarning, match="in one thread"):
        run(player, executor=threads)


def test_an_executor_of_spawned_processes_is_used_and_left_open():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as processes:
        for player in ["random", wanderer()]:
            assert run(player, executor=processes) == run(player, workers=1)
        assert processes.submit(abs, -1).result() == 1


def test_a_dask_cluster_runs_it_unchanged():
    distributed = pytest.importorskip("distributed")
    cluster = distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, distributed.Client(cluster) as client:
        for player in ["random", wanderer()]:
            assert run(player, executor=client.get_executor()) == run(player, workers=1)
        with pytest.raises(nf.PlayerError, match="moved illegally"):
            run(failing(lambda: "draw"), executor=client.get_executor())


@pytest.mark.parametrize("obstacle", ["cannot be copied", "cannot be pickled", "could not load"])
def test_a_player_that_cannot_travel_plays_here(obstacle):
    class Homebody:
        def choose(self, view):
            return view.legal_moves[0]

        def __deepcopy__(self, memo):
            return self if obstacle != "cannot be copied" else 1 / 0

        def __reduce__(self):
            return (
                (threading.Lock().acquire, ()) if obstacle == "cannot be pickled" else (int, ("",))
            )

    with pytest.warns(RuntimeWarning, match=obstacle):
        assert run(Homebody(), workers=2) == run(Homebody(), workers=1)


def test_a_player_that_prints_and_reads_disturbs_nothing(capfd):
    class Chatty:
        def choose(self, view):
            print("thinking")
            os.write(1, b"hard\n")
            assert sys.stdin.read() == ""
            return view.legal_moves[0]

    result = run(Chatty(), workers=2)
    out, err = capfd.readouterr()
    assert out == ""
    assert err.count("thinking") == err.count("hard") == result.moves[0]


def test_a_player_that_hangs_is_named(monkeypatch):
    told, logger = SimpleQueue(), logging.getLogger("naipes_fast")
    monkeypatch.setattr("naipes_fast._arena.watchdog.PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(logger, "handlers", [QueueHandler(told)])
    with pytest.raises(nf.PlayerError) as caught:
        run(failing(lambda: sys.exit(told.get(timeout=60).message)), workers=1)
    warning = str(caught.value.__cause__)
    assert warning.startswith("player 1, 'Failing', has not moved for over 0.2 seconds (")
    assert "test_arena_workers.py, line" in warning
    assert f"the match with seed {caught.value.seed!r}" in warning


@pytest.mark.parametrize(
    ("how", "code", "words"),
    [
        (lambda: 1 / 0, "player_raised", "raised ZeroDivisionError"),
        (sys.exit, "player_raised", "raised SystemExit"),
        (lambda: "7o:7o", "illegal_move", "moved illegally"),
        (lambda: None, "illegal_move", "moved illegally"),
    ],
)
def test_a_failure_is_reported_with_the_seed_that_repeats_it(how, code, words):
    with pytest.raises(nf.PlayerError, match=words) as caught:
        run(failing(how), workers=1)
    failure = caught.value
    assert (failure.code, failure.player) == (code, 0)
    assert repr(failure.seed) in str(failure)
    assert "the arena with seed '3'" in str(failure)
    assert failure.__cause__ is not None


def test_the_seed_of_a_failure_deals_the_match_that_failed_whatever_the_workers():
    other = nf.Bot("random", seed=1)
    failures = []
    for workers in (1, 2):
        with pytest.raises(nf.PlayerError) as caught:
            nf.arena(RULES, [failing(lambda: 1 / 0), other], seed=3, workers=workers)
        failures.append(caught.value)
    here, there = failures
    assert (there.player, there.seed, there.view) == (here.player, here.seed, here.view)
    assert "in choose" in there.__notes__[0]

    match, player = nf.Match(RULES, there.seed), failing(lambda: 1 / 0)
    while (view := match.view()) != there.view:
        match.play((player if view.seat == there.view.seat else other).choose(view))
    with pytest.raises(ZeroDivisionError):
        player.choose(view)


def test_a_worker_that_dies_is_reported():
    with pytest.raises(nf.PlayerError, match=r"process died in the matches with seeds '3/"):
        run(failing(lambda: os._exit(1)), workers=2)


UNGUARDED = """
import multiprocessing
import naipes_fast as nf

multiprocessing.set_start_method("spawn")

class Last:
    def choose(self, view):
        return view.legal_moves[-1]

one, two = (nf.arena(nf.escoba.Rules(), [Last(), "random"], 8, 1, workers=n) for n in (1, 2))
print(one == two)
"""


def test_a_script_needs_no_guard(tmp_path):
    script = tmp_path / "unguarded.py"
    script.write_text(UNGUARDED, encoding="utf-8")
    command = [sys.executable, "-W", "error", script]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("True\n", "")


def test_a_module_that_holds_an_arena_as_it_is_imported_does_not_multiply(tmp_path):
    importing = UNGUARDED.replace(
        "        return view", "        import eager\n        return view"
    )
    (tmp_path / "eager.py").write_text(importing, encoding="utf-8")
    command = [sys.executable, "-c", "import eager"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.stdout == "True\n"
    assert done.stderr.count("no interpreter can be started") == 2


STUCK = """
import time
import naipes_fast as nf

class Stuck:
    def choose(self, view):
        print("stuck")
        time.sleep(90)

nf.arena(nf.escoba.Rules(), [Stuck(), "random"], workers=2)
"""


def test_workers_do_not_outlive_a_caller_that_is_killed():
    with subprocess.Popen([sys.executable, "-c", STUCK], stderr=subprocess.PIPE) as caller:
        assert b"stuck" in caller.stderr.readline()
        caller.kill()
        # The workers share the pipe, so it ends only once they have.
        _, rest = caller.communicate(timeout=60)
    assert b"Traceback" not in rest
