"""The fuzz targets still run, on their starting inputs and on a few changes to them."""

import importlib
import random
from pathlib import Path

import pytest
from naipes_fast.protocol import handle

FUZZ = Path(__file__).parents[2] / "fuzz"


@pytest.mark.skipif(not FUZZ.is_dir(), reason="fuzz/ is not beside these tests")
@pytest.mark.parametrize(
    "name", ["cards", "entries", "moves", "views", "after", "records", "requests"]
)
def test_a_target_finds_nothing(name, monkeypatch):
    monkeypatch.syspath_prepend(FUZZ)
    targets = importlib.import_module("targets")
    chance = random.Random(1)
    for data in chance.choices(targets.starting_inputs(name), k=100):
        targets.TARGETS[name](data)
        targets.TARGETS[name](data + chance.randbytes(chance.randrange(12)))


@pytest.mark.skipif(not FUZZ.is_dir(), reason="fuzz/ is not beside these tests")
def test_the_requests_start_from_a_good_one_of_each_operation(monkeypatch):
    monkeypatch.syspath_prepend(FUZZ)
    requests = importlib.import_module("inputs").sample_requests()
    assert [reply for reply in map(handle, requests) if "error" in reply] == []
    assert {request["op"] for request in requests} == {*handle({"op": "info"})["operations"]}
