"""A hint says what the best move does, and what is wrong with the tempting one."""

import re
from itertools import chain

import naipes_fast as nf
import pytest
from advice import NORMAL, positions
from naipes_fast import chinchon, escoba, protocol
from tables import GREEDY

SPANISH = nf.Words("es")
ENGLISH = nf.Words("en", card_format="{code}")
GAMES = pytest.mark.parametrize(
    "rules_type", [escoba.Rules, chinchon.Rules], ids=["escoba", "chinchon"]
)


def told(view, words=SPANISH, bot=None):
    lines = nf.hint(view, bot)
    return [(words.advice(line), words.reason(view, line.move, lines)) for line in lines]


def test_an_escoba_is_said_first_and_either_seven_takes_one_line():
    lines = told(escoba.View(hand="3c 7e 7b", table="10b"))
    assert lines[0][0] == "llevarse la sota de bastos con el 7 de espadas o el 7 de bastos"
    assert lines[0][1].startswith("Haces escoba, que vale un punto.")
    assert [move for move, _ in lines[1:]] == [
        "dejar el 3 de copas",
        "dejar el 7 de espadas o el 7 de bastos",
    ]


def test_a_rey_is_not_compared_with_the_other_rey():
    reasons = dict(told(escoba.View(hand="2o 12e 12b", table="1o 7o")))
    assert list(reasons) == ["dejar el rey de espadas o el rey de bastos", "dejar el 2 de oros"]
    assert "la mesa suma 18" in reasons["dejar el rey de espadas o el rey de bastos"].lower()
    assert "escoba si tiene un 5 (quedan 4)" in reasons["dejar el 2 de oros"]


def test_two_moves_take_two_lines_and_the_seven_of_oros_is_explained():
    best, second, *_ = told(escoba.View(hand="5o 10e 10b", table="7o 7c 4e"))
    assert best[0] == "llevarse el 7 de oros con la sota de espadas o la sota de bastos"
    assert best[1].startswith("Ganas el 7 de oros, que vale un punto.")
    assert second[0] == "llevarse el 7 de copas con la sota de espadas o la sota de bastos"
    assert "7 de oros" in second[1]


def test_a_merit_is_not_joined_to_a_drawback_by_also():
    view = chinchon.View(hand="2o 10o 11o 1c 5c 6e 7b", discards="12b 11b", scores=[57, 59])
    drawing, taking = (dict(told(view))[move] for move in ("robar del mazo", "tomar el descarte"))
    assert "además" not in (drawing + taking).lower()
    # Whichever is rated better, each move's drawback is set apart from its merit.
    for reason in (drawing, taking):
        if "te deja a una carta" in reason and "sin robar" in reason:
            assert ", pero " in reason
    assert "caballo de bastos" in taking


@pytest.mark.parametrize(
    ("view", "start"),
    [
        (
            escoba.View(hand="3o 4c", table="2o 12b 6c", piles=["1o 4o 5o 6o", "1c 1e"]),
            "This capture makes the point for oros yours",
        ),
        (
            chinchon.View(hand="1c 2c 5o 7e 10b 11e 12o", discards="3c"),
            "You meld the 3c with the 1c and the 2c",
        ),
        (
            chinchon.View(hand="1c 2c 3c 4c 5c 6c 12b", discards="7c"),
            "With the 7c you can close now with a chinchón",
        ),
        (
            chinchon.View(hand="1c 2c 3c 5o 5e 5b 5c 12b", discards="7c"),
            "You close with everything melded, for 10 points off",
        ),
    ],
)
def test_a_point_won_a_meld_or_a_close_is_said_first(view, start):
    assert told(view, ENGLISH)[0][1].startswith(start)


def test_twins_on_the_table_take_one_line_but_analyse_lists_each():
    view = escoba.View(hand="2e", table="5c 5e 10b")
    assert told(view, ENGLISH)[0][0] == "take the 5c and the 10b with the 2e (the 5e does as well)"
    assert len(NORMAL.analyse(view)) == 3


def test_two_idle_reyes_take_one_line():
    view = chinchon.View(hand="1o 2o 3o 4c 5c 2e 12e 12b", discards="12o 12c 6b")
    assert told(view, ENGLISH)[0][0] == "discard the 12e or the 12b"


@GAMES
def test_the_reason_for_the_best_move_is_short_and_about_the_move(rules_type):
    lengths, empty, tempted = [], 0, 0
    for match in positions(rules_type, 250, seed=2, rules=rules_type(rounds=1)):
        view = match.view()
        lines = nf.hint(view, NORMAL)
        moves = [[line.move, *line.twins] for line in lines]
        assert sorted(map(str, chain(*moves))) == sorted(map(str, view.legal_moves))
        lengths += [len(SPANISH.reason(view, line.move, lines)) for line in lines[:3]]
        reason = ENGLISH.reason(view, lines[0].move, lines)
        empty += "matches in 100" in reason
        if GREEDY.choose(view) not in moves[0]:
            tempted += 1
            (tempting,) = (each for each in moves if GREEDY.choose(view) in each)
            condition = reason.split(". If you ")[1].split(", ")[0]
            assert {*re.findall(r"\d+[oceb]", condition)} <= {
                *re.findall(r"\d+[oceb]", str(tempting))
            }
    assert tempted > 10
    assert empty < 0.05 * 250
    assert sum(length > 160 for length in lengths) <= len(lengths) / 100


@GAMES
def test_a_position_gets_one_hint_through_python_and_the_protocol(rules_type):
    for match in positions(rules_type, 2, seed=3, rules=rules_type(rounds=1)):
        view = match.view()
        request = {"op": "hint", "game": rules_type.game, "view": view.to_dict(), "lang": "es"}
        reply, lines = protocol.handle(request), nf.hint(view)
        assert [
            (
                each["move"],
                each["value"],
                [twin["move"] for twin in each["twins"]],
                each["text"],
                each["reason"],
            )
            for each in reply["moves"]
        ] == [
            (
                str(line.move),
                line.value,
                [*map(str, line.twins)],
                SPANISH.advice(line),
                SPANISH.reason(view, line.move, lines),
            )
            for line in lines[:3]
        ]


def test_a_hint_keeps_to_the_moves_that_a_game_allows():
    view, among = escoba.View(hand="3c 7e 7b", table="10b"), ["3c", "7b:10b"]
    assert [(str(line.move), line.twins) for line in nf.hint(view, among=among)] == [
        ("7b:10b", ()),
        ("3c", ()),
    ]


def test_a_game_that_is_certainly_lost_has_no_chance():
    view = escoba.View(
        rules=escoba.Rules(rounds=1),
        hand="7e",
        table="2o 2c 6c 12b",
        escobas=[0, 3],
        piles=[
            "4o 5o 6o 10o 11o 1c 4c 12c 2e 4e 11e 12e 3b 7b 10b",
            "1o 3o 7o 12o 3c 7c 10c 11c 3e 5e 10e 1b 2b 6b 11b 5c 1e 6e 4b 5b",
        ],
    )
    assert {line.value for line in nf.hint(view)} == {0}


@pytest.mark.parametrize("language", nf.Words.languages())
def test_every_language_words_every_reason(language):
    words = nf.Words(language)
    for rules_type in (escoba.Rules, chinchon.Rules):
        for match in positions(rules_type, 60, seed=4):
            for move, reason in told(match.view(), words, NORMAL):
                assert not re.search(r"[{}$]|\b(fact|reason|coach|move)-", move + reason)
                assert not reason[0].islower()


def test_a_useless_discard_is_not_told_twice():
    view = chinchon.View(hand="1o 2c 3e 4b 5o 6c 7e", discards="12b")
    reason = nf.Words("en").reason(view, "draw", instead_of="take")
    assert reason.count("does not meld") == 1
