"""The protocol still answers as its first release did. transcripts.py says what may differ."""

import json
import re
import subprocess

import pytest
from frontends import COMMAND
from naipes_fast import protocol
from transcripts import FILES, broken, differences, exchanges


def by_the_engine(requests):
    lines = "\n".join(requests).encode()
    done = subprocess.run([*COMMAND, "engine"], input=lines, stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_engine_keeps_its_replies(file):
    assert not (found := broken(file, by_the_engine)), "\n".join(found)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_handle_keeps_its_replies(file):
    found = [
        f"{file.name}:{number}: {difference}"
        for number, exchange in enumerate(exchanges(file), 1)
        if "request" in exchange
        for difference in differences(exchange, protocol.handle(exchange["request"]))
    ]
    assert not found, "\n".join(found)


def test_no_refusal_speaks_python():
    requests = [each["request"] for file in FILES for each in exchanges(file) if "request" in each]
    errors = [reply["error"] for reply in map(protocol.handle, requests) if "error" in reply]
    python = re.compile(r"\b(None|NoneType|True|False|dict|str|int|bool|float|tuple|Card|Move)\b")
    assert len(errors) > 150
    assert not [error["message"] for error in errors if python.search(error["message"])]


def test_no_transcript_has_gone_missing():
    assert sum(len(exchanges(file)) for file in FILES) >= 580


@pytest.mark.parametrize(
    ("old", "new", "is_kept"),
    [
        ({"a": {"b": None}}, {"a": {"b": None, "c": 2}, "d": 3}, True),
        ({"a": {"b": None}}, {"a": {}}, False),
        ({"a": 1}, {"a": True}, False),
        ({"moves": [1]}, {"moves": [1, 2]}, False),
        ({"moves": [1, 2]}, {"moves": [2, 1]}, False),
        ({"options": [{"choices": [1]}]}, {"options": [{}, {"choices": [0, 1]}]}, True),
        ({"options": [{"choices": [1]}]}, {"options": [{"choices": [0]}]}, False),
        ({"error": {"field": "hand"}}, {"error": {"field": "hand[2]"}}, True),
        ({"error": {"field": "hand"}}, {"error": {"field": "hand_sizes"}}, False),
        ({"error": {"code": "a"}}, {"error": {"code": "b"}}, False),
    ],
)
def test_a_reply_may_only_grow(old, new, is_kept):
    assert (differences({"reply": old}, new) == []) is is_kept
