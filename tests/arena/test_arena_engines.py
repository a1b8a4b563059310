"""Another program as a player."""

import json
import shlex
import subprocess
import sys

import naipes_fast as nf
import pytest
from frontends import COMMAND
from naipes_fast import chinchon, escoba
from naipes_fast.cli import main

SHORT = escoba.Rules(target=1)
LAYING = """
import json, os, sys
for line in sys.stdin:
    with open(sys.argv[1], "a") as log:
        print(json.dumps({"pid": os.getpid(), **json.loads(line)}), file=log)
    view = json.loads(line)["view"]
    print(json.dumps({"move": "pass" if view["missed"] else view["hand"][0]}), flush=True)
"""


@pytest.mark.parametrize(
    ("rules", "workers"), [(SHORT, 1), (chinchon.Rules.preset("argentina", limit=5), 2)]
)
def test_our_own_engine_plays_as_its_bot_does(rules, workers):
    engine = nf.Engine([*COMMAND, "engine"], name="normal", level="normal", seed=1)
    expected = nf.arena(rules, [nf.Bot("normal", 1), "greedy"], 4, 1, workers=1)
    assert nf.arena(rules, [engine, "greedy"], 4, 1, workers=workers) == expected


def test_one_process_gets_the_options_that_matter_and_seeds_that_repeat(tmp_path, monkeypatch):
    started, start = [], subprocess.Popen

    def noting(*arguments, **keywords):
        started.append(start(*arguments, **keywords))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", noting)

    def requests(log):
        engine = nf.Engine([sys.executable, "-c", LAYING, log], mood="calm")
        nf.arena(SHORT, [engine, "greedy"], 4, 1, workers=1)
        sent = [json.loads(line) for line in log.read_bytes().splitlines()]
        assert len({request.pop("pid") for request in sent}) == 1
        assert started.pop().poll() is not None
        return sent

    sent = requests(tmp_path / "first")
    assert sent == requests(tmp_path / "second")
    assert len({request["seed"] for request in sent}) == len(sent)
    assert sent[0].keys() == {"op", "game", "rules", "view", "seed", "mood"}
    assert sent[0]["rules"] == {"target": 1}
    assert escoba.View(**sent[0]["view"], rules=SHORT) == nf.Match(SHORT, "1/0").view()
    assert "round" not in sent[0]["view"]  # Version 0.1's engine would refuse it.


def test_a_program_is_told_the_round_when_the_rules_count_rounds(tmp_path):
    engine = nf.Engine([sys.executable, "-c", LAYING, tmp_path / "log"])
    nf.arena(escoba.Rules(rounds=2, target=100), [engine, "greedy"], 2, 1, workers=1)
    sent = [json.loads(line) for line in (tmp_path / "log").read_bytes().splitlines()]
    assert sent[0]["rules"] == {"rounds": 2, "target": 100}
    assert {request["view"]["round"] for request in sent} == {1, 2}


@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        (["no-such-program-here"], "engine_failed", "did not start"),
        ([sys.executable, "-c", ""], "engine_failed", "has ended"),
        ([sys.executable, "-c", "print('hello')"], "engine_failed", "answered 'hello'"),
        ([sys.executable, "-c", "print('[' * 2**21)"], "engine_failed", "answered '[[["),
        ([sys.executable, "-c", """print('{"move": "draw"}')"""], "illegal_move", "'draw'"),
        ([*COMMAND, "engine"], "engine_failed", "unknown_level"),
    ],
)
def test_a_program_that_fails_is_named(command, code, words):
    with pytest.raises(nf.PlayerError) as caught:
        nf.arena(SHORT, ["greedy", nf.Engine(command, name="mine", level="odd")], workers=1)
    assert (caught.value.code, caught.value.player) == (code, 1)
    assert "'mine'" in str(caught.value)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    "arguments",
    [
        *(
            {"command": command}
            for command in ["", [], None, 7, [7], "a 'b", {}, b"a", "a" * 2**20]
        ),
        {"command": "a", "name": 7},
        {"command": "a", "level": object()},
    ],
)
def test_a_mistake_is_refused(arguments):
    with pytest.raises(nf.NaipesError):
        nf.Engine(**arguments)


def test_the_command_takes_a_program_and_a_sequential_test(capsys):
    program = f"greedy@{shlex.join([*COMMAND, 'engine'])}".replace("'", '"')
    flags = ["--set", "target=1", "--sprt", "0.5", "0.7", "--seed", "1", "--workers", "1"]
    assert main(["arena", "escoba", program, "random", *flags]) == 0
    out = capsys.readouterr().out
    assert "1 greedy@python" in out
    assert "accepts 70.0% as player 1's win rate" in out
