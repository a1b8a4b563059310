"""What a view assumes where it is not told, and the positions that it refuses."""

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from tables import legal, plain

ESCOBA = {"hand": "7o 3c 12b", "table": "5e 3b 1o 2c"}
SEVEN = "1o 2o 3o 7c 7e 7b 12b"
CHINCHON = {"hand": SEVEN, "discards": "5c 6b"}
EIGHT = {"hand": f"{SEVEN} 2c", "discards": "5c"}
MISSED = {"hand": "3c 12b 1c", "table": "5e 3b 1o", "missed": "7o"}
THREE = {"players": 3}
CROWDED = [f"{rank}{suit}" for suit in "ocb" for rank in (1, 2, 4, 5, 6, 10, 11)]


def view_of(base, changes):
    game = chinchon if "discards" in base else escoba
    return game.View.from_dict(base | changes)


@pytest.mark.parametrize(
    ("base", "told", "assumed"),
    [
        (ESCOBA, {}, {"seat": 0, "turn": 0, "scores": [0, 0], "escobas": [0, 0], "phase": "play"}),
        (ESCOBA, {}, {"piles": [[], []], "last_capturer": None, "missed": None, "history": []}),
        (ESCOBA, {}, {"stock_size": 30, "dealer": 1, "hand_sizes": [3, 3]}),
        (ESCOBA, {"seat": 1}, {"turn": 1, "dealer": 0}),
        # Five on the table: the rival has laid one, so this seat dealt.
        (
            ESCOBA,
            {"table": "5e 3b 1o 2c 1c"},
            {"stock_size": 30, "hand_sizes": [3, 2], "dealer": 0},
        ),
        # Three: the rival has taken one.
        (ESCOBA, {"table": "5e 3b 1o"}, {"stock_size": 30, "hand_sizes": [3, 2], "dealer": 0}),
        (ESCOBA, {"table": "1c 1e 1b 1o 2c 2e 2b 2o"}, {"stock_size": 24}),
        (ESCOBA, {"table": ""}, {"stock_size": 30, "table": []}),
        (ESCOBA, {"stock_size": 0, "dealer": 0}, {"hand_sizes": [3, 2]}),
        (ESCOBA, {"hand_sizes": [3, 2]}, {"dealer": 0}),
        (ESCOBA, {"escobas": [2, 1]}, {"stock_size": 24}),
        (ESCOBA, {"piles": ["10o 7c", "11o 6c"]}, {"stock_size": 24}),
        (ESCOBA, {"rules": {"players": 4, "teams": 2}}, {"scores": [0, 0], "stock_size": 24}),
        (ESCOBA, {"rules": {"players": 5}, "hand": "7o 3c 12b 4e"}, {"stock_size": 0}),
        (ESCOBA, {"history": [(1, "10o:7c")]}, {"piles": [[], ["10o", "7c"]], "dealer": 0}),
        (MISSED, {}, {"phase": "claim", "missed_by": 1, "table": ["1o", "7o", "5e", "3b"]}),
        (MISSED, {"table": "5e 3b 1o 7o"}, {"phase": "claim", "table": ["1o", "7o", "5e", "3b"]}),
        (MISSED, {"rules": THREE}, {"missed_by": 2}),
        (MISSED, {"rules": {"desescoba": True}}, {"phase": "give"}),
        (MISSED, {"hand": ""}, {"hand_sizes": [0, 0], "dealer": 1}),
        (CHINCHON, {}, {"seat": 0, "turn": 0, "scores": [0, 0], "phase": "draw", "dealer": 1}),
        (CHINCHON, {}, {"stock_size": 24, "hand_sizes": [7, 7], "turns": 2, "first_turn": False}),
        (CHINCHON, {}, {"known": [[], []], "thrown": [[], []], "passed": [[], []]}),
        (CHINCHON, {}, {"reshuffles": 0, "recycled": [], "drawn": None, "taken": None}),
        (CHINCHON, {"stock_size": 10}, {"turns": 16, "discards": ["5c", "6b"]}),
        (CHINCHON, {"turns": 1}, {"first_turn": True}),
        (CHINCHON, {"first_turn": True}, {"turns": 1}),
        (CHINCHON, {"first_turn": True, "turn": 1, "discards": "5c"}, {"turns": 0, "dealer": 0}),
        (CHINCHON, {"first_turn": True, "turn": 1, "dealer": 1}, {"turns": 1}),
        (CHINCHON, {"round": 2}, {"dealer": 0, "turns": 3}),
        (CHINCHON, {"rules": THREE, "scores": [0, 0, 101]}, {"dealer": 1}),
        (CHINCHON, {"turn": 1, "hand_sizes": [7, 8]}, {"phase": "discard"}),
        (ESCOBA, {"history": [(1, "10o:7c")]}, {"last_capturer": 1, "escobas": [0, 0]}),
        (ESCOBA, {"table": "", "history": [(1, "10o:7c")]}, {"escobas": [0, 1]}),
        (ESCOBA, {"last_capturer": 1}, {"stock_size": 24}),
        (ESCOBA, {"round": 2}, {"dealer": 0}),
        (CHINCHON, {"recycled": "1c 2c 3c 5c"}, {"reshuffles": 1, "stock_size": 3}),
        (CHINCHON, {"rules": {"reentries": 2}}, {"reentries": [2, 2], "out": [False, False]}),
        (
            CHINCHON,
            {"rules": THREE, "scores": [100, 101, 0]},
            {"out": [False, True, False], "hand_sizes": [7, 0, 7]},
        ),
        (CHINCHON, {"turn": 1, "taken": "4e"}, {"phase": "discard", "known": [[], ["4e"]]}),
        (EIGHT, {}, {"phase": "discard", "hand_sizes": [8, 7], "stock_size": 24}),
        (EIGHT, {"taken": "2c", "discards": ""}, {"known": [["2c"], []], "stock_size": 25}),
    ],
)
def test_what_is_assumed(base, told, assumed):
    view = view_of(base, told)
    assert {name: plain(getattr(view, name)) for name in assumed} == assumed


@pytest.mark.parametrize(
    ("base", "told", "moves"),
    [
        (ESCOBA, {"table": "5e 3b"}, {"7o", "7o:5e+3b", "3c", "12b", "12b:5e"}),
        (
            ESCOBA,
            {"table": "5e 3b", "rules": {"preset": "argentina"}},
            {"7o:5e+3b", "3c", "12b:5e"},
        ),
        (MISSED, {}, {"claim 7o:5e+3b", "pass"}),
        (MISSED, {"rules": THREE, "missed_by": 1}, {"claim 7o:5e+3b", "pass"}),
        (MISSED, {"rules": {"desescoba": True}}, {"give 7o:5e+3b"}),
        (CHINCHON, {}, {"draw", "take"}),
        (CHINCHON, {"turn": 1}, set()),
    ],
)
def test_the_moves_of_each_phase(base, told, moves):
    assert legal(view_of(base, told)) == moves


@pytest.mark.parametrize(
    ("told", "move", "is_legal"),
    [
        ({}, "close 12b", True),
        ({"first_turn": True}, "close 12b", False),
        ({"scores": [98, 0]}, "close 12b", True),
        ({"scores": [99, 0]}, "close 12b", False),
        ({"taken": "2c"}, "discard 2c", True),
        ({"taken": "2c", "rules": {"rediscard": False}}, "discard 2c", False),
        ({"drawn": "2c", "rules": {"rediscard": False}}, "discard 2c", True),
    ],
)
def test_the_fields_that_change_what_may_be_thrown(told, move, is_legal):
    assert (move in legal(view_of(EIGHT, told))) is is_legal


@pytest.mark.parametrize(
    ("base", "told", "field", "words"),
    [
        (ESCOBA, {"table": "7o"}, "table", "7o is also in the hand"),
        (ESCOBA, {"hand": "7o 7o"}, "hand", "twice"),
        (ESCOBA, {"hand": ""}, "hand", "1 to 3"),
        (ESCOBA, {"hand": "1c 2e 3e 4e"}, "hand", "1 to 3"),
        (ESCOBA, {"piles": ["5e", ""]}, "piles", "5e is also in the table"),
        (ESCOBA, {"piles": ["4e", "4e"]}, "piles", "4e is also in the piles"),
        (ESCOBA, {"piles": ["4e"]}, "piles", "2 entries"),
        (ESCOBA, {"seat": 2}, "seat", "0 to 1"),
        (ESCOBA, {"seat": True}, "seat", "whole number"),
        (ESCOBA, {"turn": -1}, "turn", "0 to 1"),
        (ESCOBA, {"dealer": 2}, "dealer", "0 to 1"),
        (ESCOBA, {"last_capturer": 5}, "last_capturer", "0 to 1"),
        (ESCOBA, {"scores": [1, 2, 3]}, "scores", "2 entries"),
        (ESCOBA, {"scores": [-1, 0]}, "scores", "out of range"),
        (ESCOBA, {"scores": "12"}, "scores", "a list"),
        (ESCOBA, {"escobas": [-1, 0]}, "escobas", "out of range"),
        (ESCOBA, {"escobas": [2, 1], "stock_size": 30}, "escobas", "too few cards"),
        (ESCOBA, {"escobas": [20, 20]}, "escobas", "too few cards"),
        (ESCOBA, {"stock_size": 7}, "stock_size", "0 or 6 or 12"),
        (ESCOBA, {"stock_size": 30, "piles": ["10o 7c", ""]}, "stock_size", "cannot fill"),
        (ESCOBA, {"hand_sizes": [3, 1]}, "hand_sizes", "[3, 2] or [3, 3]"),
        (ESCOBA, {"hand_sizes": [3, 3], "dealer": 0}, "hand_sizes", "[3, 2]"),
        (ESCOBA, {"phase": "claim"}, "phase", "'play'"),
        (ESCOBA, {"phase": "over"}, "hand", "empty"),
        (ESCOBA, {"missed_by": 1}, "missed", "name the card"),
        (ESCOBA, {"history": [(1, "4e")]}, "history", "does not lead"),
        (ESCOBA, {"history": [(1, "10o:6c")]}, "history", "does not lead"),
        (ESCOBA, {"history": [(1, "5e"), (0, "3b")]}, "history", "cards played"),
        (ESCOBA, {"history": [(2, "5e")]}, "history", "0 to 1"),
        (ESCOBA, {"history": ["5e"]}, "history", "a list"),
        (MISSED, {"missed": "2o"}, "missed", "no capture"),
        (MISSED, {"missed": "3c"}, "missed", "also in the hand"),
        (MISSED, {"missed_by": 0}, "missed_by", "not the opponent"),
        (MISSED, {"rules": {"players": 4, "teams": 2}, "missed_by": 2}, "missed_by", "opponent"),
        (MISSED, {"rules": {**THREE, "desescoba": True}, "missed_by": 1}, "missed_by", "opponent"),
        (MISSED, {"rules": {"missed_capture": "allowed"}}, "missed", "nobody answers"),
        (MISSED, {"phase": "give"}, "phase", "'claim'"),
        (CHINCHON, {"hand": "1o 2o"}, "hand", "holds 7"),
        (CHINCHON, {"hand": f"{SEVEN} 1c 2c"}, "hand", "holds 7"),
        (CHINCHON, {"discards": "1o"}, "discards", "1o is also in the hand"),
        (CHINCHON, {"discards": ""}, "discards", "top one"),
        (CHINCHON, {"discards": [*CROWDED[2:], "4e"], "rules": THREE}, "discards", "cannot fill"),
        (CHINCHON, {"rules": {"packs": 2}, "discards": "1o 1o"}, "discards", "1o"),
        (CHINCHON, {"stock_size": 0, "reshuffles": 3}, "stock_size", "no reshuffle left"),
        (CHINCHON, {"stock_size": 25}, "stock_size", "1 to 24"),
        (CHINCHON, {"hand_sizes": [7, 8]}, "hand_sizes", "holds 7"),
        (CHINCHON, {"phase": "discard"}, "phase", "'draw'"),
        (CHINCHON, {"scores": [0, 101]}, "scores", "two players"),
        (CHINCHON, {"rules": THREE, "scores": [0, 101, 0], "out": [False] * 3}, "scores", "is out"),
        (CHINCHON, {"rules": THREE, "out": [True, False, False]}, "turn", "is out"),
        (CHINCHON, {"out": [False, True]}, "out", "two players"),
        (CHINCHON, {"reentries": [1, 0]}, "reentries", "0 to 0"),
        (CHINCHON, {"turns": 400}, "turns", "0 to 399"),
        (CHINCHON, {"turns": 2, "first_turn": True}, "first_turn", "2 turns"),
        (CHINCHON, {"drawn": "1o"}, "drawn", "eight"),
        (CHINCHON, {"known": ["4e", ""]}, "known", "in the hand"),
        (CHINCHON, {"known": ["", "1o"]}, "known", "also in the hand"),
        (CHINCHON, {"known": ["", "5c"]}, "known", "also in the discards"),
        (CHINCHON, {"known": ["", "1e 2e 3e 4e 5e 6e 10e 11e"]}, "known", "only 7"),
        (CHINCHON, {"thrown": ["4e"]}, "thrown", "2 entries"),
        (CHINCHON, {"passed": ["", "", ""]}, "passed", "2 entries"),
        (CHINCHON, {"reshuffles": 4}, "reshuffles", "0 to 3"),
        (CHINCHON, {"recycled": "5c"}, "recycled", "seen since"),
        (EIGHT, {"taken": "4e"}, "taken", "eight cards held"),
        (EIGHT, {"drawn": "2c", "taken": "12b"}, "drawn", "one new card"),
        (EIGHT, {"turn": 1}, "hand", "holds 7"),
    ],
)
def test_an_impossible_position_names_its_field(base, told, field, words):
    with pytest.raises(nf.PositionError) as refusal:
        view_of(base, told)
    assert refusal.value.field == field
    assert words in refusal.value.message
    assert str(refusal.value).startswith(f"{field}: ")


@pytest.mark.parametrize(
    ("base", "told", "field"),
    [
        (ESCOBA, {"hand": "8o"}, "hand"),
        (ESCOBA, {"table": "*"}, "table"),
        (ESCOBA, {"piles": ["7x", ""]}, "piles"),
        (ESCOBA, {"table": "2b", "rules": {"players": 5}}, "table"),
        (CHINCHON, {"discards": "*"}, "discards"),
        (CHINCHON, {"thrown": ["9c", ""]}, "thrown"),
    ],
)
def test_a_card_that_the_deck_lacks_names_its_field(base, told, field):
    with pytest.raises(nf.CardError) as refusal:
        view_of(base, told)
    assert refusal.value.field == field


def test_fields_and_cards_are_read_as_people_write_them():
    typed = {" Hand": "Rey de bastos, 3 COPAS y 7-oros", "TABLE": ["as de oros", "2C", "3b", "5 e"]}
    assert escoba.View.from_dict({**typed, "stockSize": 30}) == escoba.View(**ESCOBA)
    with pytest.raises(nf.PositionError, match="did you mean 'table'"):
        escoba.View.from_dict({"hand": "7o", "tabel": "5e"})
    with pytest.raises(nf.PositionError, match="hand: it is given twice"):
        escoba.View.from_dict({"hand": "7o", "Hand": "5e"})


def test_the_rules_must_be_of_the_same_game():
    with pytest.raises(nf.RulesError, match=r"expected escoba\.Rules, not chinchon\.Rules"):
        escoba.View(**ESCOBA, rules=chinchon.Rules())


def test_a_view_cannot_be_changed():
    view = escoba.View(**ESCOBA)
    with pytest.raises(AttributeError, match="cannot be changed"):
        view.hand = ()
    assert view != escoba.View(**ESCOBA, scores=[1, 0])
