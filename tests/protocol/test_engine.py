"""`naipes-fast engine`, through real pipes."""

import json
import os
import subprocess
from pathlib import Path

import naipes_fast as nf
from frontends import COMMAND, ESCOBA, program
from naipes_fast import protocol

ENGINE = [*COMMAND, "engine"]
LIMIT = protocol.handle({"op": "info"})["limits"]["request_bytes"]
GOOD = b'{"id": 1, "op": "deadwood", "hand": "3o"}'
ANSWER = {"id": 1, "points": 3}


def replies_to(text, **environment):
    env = os.environ | environment
    done = subprocess.run(ENGINE, input=text, capture_output=True, check=True, env=env, timeout=120)
    assert done.stderr == b""
    return [json.loads(line) for line in done.stdout.decode("ascii").splitlines()]


def test_each_reply_comes_before_the_next_request_is_sent():
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    pipe = subprocess.PIPE
    with subprocess.Popen(ENGINE, stdin=pipe, stdout=pipe, env=env) as engine:
        for number in range(3):
            request = {"id": number, "op": "choose", "level": "greedy", **ESCOBA}
            engine.stdin.write(json.dumps(request).encode() + b"\n")
            engine.stdin.flush()
            assert json.loads(engine.stdout.readline()) == protocol.handle(request)
    assert engine.returncode == 0


def test_no_line_ends_the_process():
    lines = {
        b"quit": "invalid_json",
        b"{": "invalid_json",
        GOOD + GOOD: "invalid_json",
        b'{"op": "\xff"}': "invalid_json",
        b'{"op": "\\ud800"}': "invalid_json",
        b"\x00\x04\x1a": "invalid_json",
        b'{"id": NaN}': "invalid_json",
        b'{"id": 1e999}': "invalid_json",
        b'{"id": ' + b"9" * 10_000 + b"}": "invalid_json",
        b"null": "wrong_type",
        b"[" * 1_000_000: "too_large",
        b" " * (LIMIT + 1 - len(GOOD)) + GOOD: "too_large",
        b"x" * (3 * LIMIT): "too_large",
    }
    replies = replies_to(b"".join(line + b"\n" + GOOD + b"\n" for line in lines))
    assert [reply["error"]["code"] for reply in replies[::2]] == list(lines.values())
    assert replies[1::2] == [ANSWER] * len(lines)


def test_lines_may_be_as_windows_or_a_person_writes_them():
    longest = GOOD.ljust(LIMIT)
    text = b"\xef\xbb\xbf" + GOOD + b"\r\n\r\n \t\n" + longest + b"\r\n  " + GOOD
    assert replies_to(text) == [ANSWER] * 3


def test_requests_are_utf_8_whatever_the_locale():
    request = {"id": "ñ\u2028", "op": "deadwood", "game": "Chinchón", "hand": "3o"}
    text = json.dumps(request, ensure_ascii=False).encode()
    replies = replies_to(text, LC_ALL="C", PYTHONUTF8="0", PYTHONIOENCODING="cp1252")
    assert replies == [{"id": "ñ\u2028", "points": 3}]


def test_it_prints_the_schema():
    assert json.loads(subprocess.check_output([*ENGINE, "--schema"])) == protocol.schema()


def test_a_node_client_plays_whole_matches_of_both_games():
    client = Path(__file__).with_name("engine_client.mjs")
    printed = subprocess.check_output([program("node"), client, *ENGINE], timeout=300)
    endings = [json.loads(line) for line in printed.splitlines()]
    assert [ending["game"] for ending in endings] == ["escoba"] * 2 + ["chinchon"] * 2
    for ending in endings:
        match = nf.Match.from_json(json.dumps(ending["record"]))
        assert match.over
        assert (match.winner, list(match.scores)) == (ending["winner"], ending["scores"])
