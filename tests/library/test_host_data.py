"""A host's own cards and numbers are taken wherever a card or a whole number goes."""

import json
import pickle
import re

import naipes_fast as nf
import pytest
from frontends import module
from naipes_fast import chinchon, escoba, protocol
from oracle.cards import pack

GREEDY = nf.Bot("greedy", seed=1)
HAND = ["1o", "2o", "3o", "12c", "12e", "12b", "1b"]
NUMBER_TYPES = pytest.mark.parametrize("name", ["float", "int8", "int64", "uint32", "float64"])


def under_way(rules, moves):
    match = nf.Match(rules, seed=3)
    for _ in range(moves):
        match.play(GREEDY.choose(match.view()))
    return match


ESCOBA, CHINCHON = under_way(escoba.Rules(), 9), under_way(chinchon.Rules(), 9)
SEARCH = {"level": "hard", "seed": 1, "playouts": 20}
DISCARD = {"kind": "discard", "card": str(CHINCHON.view().hand[0])}
REQUESTS = [
    {"op": "analyse", "game": "escoba", "view": ESCOBA.view().to_dict(), **SEARCH},
    {"op": "analyse", "game": "chinchon", "view": CHINCHON.view().to_dict(), **SEARCH},
    {"op": "legal", "game": "escoba", "view": {"hand": ["3c"], "table": ["5e"], "missed": "12o"}},
    {"op": "captures", "card": "12o", "table": ["5e", "11c"], "rules": {"players": 3}},
    {"op": "score", "piles": [["7o", "12c"], ["10e"]], "escobas": [2, 1]},
    {"op": "arrange", "hand": HAND, "table": [["4o", "5o", "6o"]]},
    {"op": "closing", "hand": HAND, "rules": {"seven_run": ["win", -50, -20], "jokers": 2}},
    {"op": "start", "game": "escoba", "seed": 7, "seat": 1, "decks": [pack()]},
    {"op": "play", "record": CHINCHON.to_json(), "by": 0, "move": DISCARD},
    {"op": "undo", "record": json.loads(under_way(chinchon.Rules(), 1).to_json()), "by": 0},
    {
        "op": "after", "game": "chinchon",
        "view": {"hand": HAND, "discards": ["5c"], "turn": 1},
        "moves": ["take", {"move": "close 4b", "cards": [*HAND, "11e"], "points": [9, 2]}],
    },
]  # fmt: skip


def rewritten(data, change):
    if isinstance(data, dict):
        # A lay in a history is written as its card, but is a move.
        return {k: v if k == "history" else rewritten(v, change) for k, v in data.items()}
    return [rewritten(item, change) for item in data] if isinstance(data, list) else change(data)


def by_value(item):
    if not (isinstance(item, str) and re.fullmatch(r"\d+[oceb]", item)):
        return item
    return {"suit": item[-1], "value": escoba.value(item)}


def number_type(name):
    return float if name == "float" else getattr(module("numpy"), name)


@pytest.mark.parametrize("request_", REQUESTS, ids=lambda request: request["op"])
def test_the_protocol_takes_objects_for_cards_and_decimals_for_numbers(request_):
    reply = protocol.handle(request_)
    assert "error" not in reply
    with_decimals = rewritten(request_, lambda item: float(item) if type(item) is int else item)
    assert protocol.handle(rewritten(with_decimals, by_value)) == reply


def test_python_takes_objects_for_cards():
    hand = rewritten(HAND, by_value)
    assert chinchon.arrange(hand) == chinchon.arrange(HAND)
    assert escoba.captures(by_value("12o"), [by_value("5e")]) == [nf.cards("5e")]
    assert escoba.score([hand, []]) == escoba.score([HAND, []])
    assert escoba.value(by_value("11c")) == 9
    assert nf.Words("es").card(by_value("12o")) == "rey de oros"
    assert nf.Match(escoba.Rules(), decks=[rewritten(pack(), by_value)]).decks == (
        nf.cards(pack()),
    )


@NUMBER_TYPES
def test_python_takes_any_whole_number(name):
    n = number_type(name)
    rules = escoba.Rules(players=n(4), teams=n(2), target=n(21))
    assert repr(rules) == repr(escoba.Rules(players=4, teams=2, target=21))
    match, plain_match = nf.Match(rules, seed=n(7)), nf.Match(rules, seed=7)
    assert match.view(n(1)) == plain_match.view(1)
    move = match.view().legal_moves[0]
    assert match.play(move, seat=n(0)) == plain_match.play(move)
    assert match.to_json() == plain_match.to_json()

    view = escoba.View(hand="7o", table="5e", seat=n(1), scores=[n(3), n(9)], stock_size=n(0))
    assert view == escoba.View(hand="7o", table="5e", seat=1, scores=[3, 9], stock_size=0)
    assert escoba.score(["7o", ""], [n(2), n(1)]) == escoba.score(["7o", ""], [2, 1])
    assert nf.Card.of(n(10), "oros") is nf.Card.from_value(n(8), "oros")

    bot = nf.Bot("hard", seed=n(1), playouts=n(20), time_ms=n(100))
    assert bot == pickle.loads(pickle.dumps(bot)) == nf.Bot("hard", 1, playouts=20, time_ms=100)
    assert json.dumps([bot.seed, bot.playouts]) == "[1, 20]"
    results = [nf.arena(rules, [GREEDY] * 2, k(2), k(1), workers=k(1)) for k in (n, int)]
    assert results[0].win_rates == results[1].win_rates


def test_arrays_are_lists_of_whole_numbers():
    array = module("numpy").array
    view = chinchon.View(
        hand=array(HAND), discards="5c", scores=array([40, 62]), out=array([False] * 2)
    )
    assert view == chinchon.View(hand=HAND, discards="5c", scores=[40, 62])
    assert chinchon.Rules(seven_run=array([-9, -8, -7])).seven_run == (-9, -8, -7)


@pytest.mark.parametrize("number", [1.5, True, float("nan"), float("inf")])
def test_what_is_no_whole_number(number):
    for call in (
        lambda: escoba.Rules(target=number),
        lambda: nf.Match(escoba.Rules(), seed=number),
        lambda: ESCOBA.view(number),
        lambda: nf.Bot(playouts=number),
        lambda: escoba.View(hand="7o", scores=[number, 0]),
    ):
        with pytest.raises(nf.NaipesError):
            call()
