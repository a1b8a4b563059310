"""Bots and arenas as guests in a process: threads, fork, spawn, signals and shutdown."""

import multiprocessing
import os
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba

BOT = nf.Bot("hard", seed=1, playouts=20)
VIEWS = [nf.Match(game.Rules(), seed).view() for game in (escoba, chinchon) for seed in range(4)]

PRELUDE = """
import atexit, os, signal, sys, threading, time
import naipes_fast as nf

view = nf.Match(nf.chinchon.Rules(), 1).view()
endless = nf.Bot("expert", seed=1, playouts=100_000_000)

def work(workers=2, nf=nf, view=view):
    result = nf.arena(nf.escoba.Rules(target=1), ["greedy", "random"], 8, 1, workers=workers)
    return result.moves, str(nf.Bot("hard", seed=1, playouts=20).choose(view))

def in_background(function):
    threading.Thread(target=function, daemon=True).start()
"""


def output_of(script):
    """What a program prints. It must end by itself, cleanly."""
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(script)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def together(function, count=8):
    """Runs `function` on many threads that start at once and switch often."""
    start, interval = threading.Barrier(count), sys.getswitchinterval()

    def run(_):
        start.wait()
        return function()

    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(count) as threads:
            return list(threads.map(run, range(count)))
    finally:
        sys.setswitchinterval(interval)


def test_one_bot_serves_many_threads():
    def ask():
        return [(BOT.choose(view), BOT.analyse(view)) for view in VIEWS]

    assert together(ask) == [ask()] * 8


@pytest.mark.parametrize(("threads", "workers"), [(8, 1), (2, 2)])
def test_arenas_run_on_many_threads(threads, workers):
    def hold(workers):
        return nf.arena(escoba.Rules(target=1), [BOT, "random"], 4, 1, workers=workers)

    assert together(lambda: hold(workers), threads) == [hold(1)] * threads


def test_a_spawned_daemon_process_runs_bots_and_an_arena_with_workers_of_its_own():
    arguments = escoba.Rules(target=1), [BOT, "random"], 4, 1
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(BOT.choose, VIEWS) == [BOT.choose(view) for view in VIEWS]
        assert pool.apply(nf.arena, arguments, {"workers": 2}) == nf.arena(*arguments, workers=1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_a_child_forked_in_the_middle_of_a_search_and_an_arena_works():
    script = """
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)  # Of forking beside threads.
        expected, under_way, forked = work(1), threading.Event(), threading.Event()

        def pause(so_far):
            under_way.set()
            forked.wait()

        def hold():
            nf.arena(nf.escoba.Rules(), ["greedy"] * 2, 100, workers=2, progress=pause)

        in_background(lambda: endless.analyse(view))
        holder = threading.Thread(target=hold)
        holder.start()
        under_way.wait()
        if os.fork() == 0:
            os._exit(0 if work() == expected else 1)
        forked.set()
        holder.join()
        print(os.wait()[1], work() == expected)
    """
    assert output_of(script) == "0 True"


@pytest.mark.parametrize(
    "when",
    [
        "atexit.register(report)",
        "threading.Thread(target=lambda: (threading.main_thread().join(), report())).start()",
    ],
    ids=["at exit", "after the main thread"],
)
def test_they_work_while_the_interpreter_shuts_down(when):
    script = f"""
        def report():
            print(work(None))
        {when}
    """
    result = nf.arena(escoba.Rules(target=1), ["greedy", "random"], 8, 1, workers=1)
    move = BOT.choose(nf.Match(chinchon.Rules(), 1).view())
    assert output_of(script) == str((result.moves, str(move)))


def test_they_work_in_a_destructor_once_nothing_can_be_imported():
    script = """
        class Last:
            def __del__(self, nf=nf, work=work, expected=work(1), write=os.write, sys=sys):
                assert sys.is_finalizing()
                assert work(None) == expected
                try:
                    nf.Card("13o")
                except nf.CardError:
                    write(1, b"refused")
        last = Last()
    """
    assert output_of(script) == "refused"


def test_the_interpreter_exits_cleanly_under_daemon_threads_that_are_still_playing():
    script = """
        def quick_searches():
            while True:
                nf.Bot("hard", playouts=2).analyse(view)

        def hold(players, workers):
            nf.arena(nf.escoba.Rules(), players, 10**9, workers=workers)

        class Lingering:
            def __del__(self, sleep=time.sleep):
                sleep(0.3)  # So that each thread comes back to a dying interpreter.

        in_background(lambda: endless.analyse(view))
        in_background(quick_searches)
        in_background(lambda: hold([nf.Bot("hard", playouts=2), "greedy"], 1))
        in_background(lambda: hold(["greedy", "greedy"], 2))
        time.sleep(0.3)
        lingering = Lingering()
        print("done")
    """
    assert output_of(script) == "done"


@pytest.mark.parametrize(
    "call",
    [
        "endless.analyse(view)",
        "nf.arena(view.rules, [endless, endless], workers=1)",
        "nf.arena(view.rules, [endless, endless], workers=2)",
    ],
)
def test_ctrl_c_stops_what_would_take_hours(call):
    script = f"""
        try:
            threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
            {call}
        except KeyboardInterrupt:
            print(work(1) == work(1))
    """
    assert output_of(script) == "True"
