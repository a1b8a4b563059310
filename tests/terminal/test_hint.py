"""`naipes-fast hint`."""

import re
import shlex

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.cli import main

ESCOBA = {"hand": "7o 3c 12b", "table": "5e 3b 1o"}
TYPED = "escoba --hand 7o 3c 12b --table 5e 3b 1o"
EIGHT = "1o 2o 3o 7c 7e 7b 12b 2c"


def hint(capsys, line):
    status = main(["hint", "--lang", "en", "--playouts", "100", *shlex.split(line)])
    return status, *capsys.readouterr()


@pytest.mark.parametrize(
    ("line", "view"),
    [
        (TYPED, escoba.View(**ESCOBA)),
        (
            "ESCOBA --hand 'siete de oros, 3 copas' y rey bastos --table 5e,3b --table as de oros",
            escoba.View(**ESCOBA),
        ),
        (
            f"{TYPED} --piles 10o 7c --piles 11c 6o --escobas 1 0 --scores 12,7 --stock-size 12",
            escoba.View(
                **ESCOBA, piles=["10o 7c", "11c 6o"], escobas=[1, 0], scores=[12, 7], stock_size=12
            ),
        ),
        (
            f"{TYPED} --players 4 --set teams=2 --piles 10o 7c",
            escoba.View(**ESCOBA, piles=["10o 7c", ""], rules=escoba.Rules(players=4, teams=2)),
        ),
        (
            "escoba --hand 3c --table 5e 3b --missed 7 de oros",
            escoba.View(hand="3c", table="5e 3b", missed="7o"),
        ),
        (
            "chinchón --rules comodines --hand 1o 2o joker 7c 7e 9b 12b --discards 5c 7b",
            chinchon.View(
                hand="1o 2o * 7c 7e 9b 12b",
                discards="5c 7b",
                rules=chinchon.Rules(deck=48, jokers=2),
            ),
        ),
        (
            f"chinchon --hand {EIGHT} --taken 2c --known 4e --scores -10 40",
            chinchon.View(hand=EIGHT, taken="2c", known=["", "4e"], scores=[-10, 40]),
        ),
        (f"chinchon --hand {EIGHT} --first-turn", chinchon.View(hand=EIGHT, first_turn=True)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_prints_the_analysis_of_the_position_typed(capsys, line, view):
    status, out, _ = hint(capsys, line)
    ranked = nf.hint(view, nf.Bot("expert", seed=0, playouts=100))
    assert status == 0
    assert re.findall(r"^ ?\d+\. (.+?) +([\d.]+%)", out, re.MULTILINE) == [
        (" or ".join(map(str, (line.move, *line.twins))), f"{line.value:.1%}") for line in ranked
    ]


def test_it_gives_reasons_in_the_language_asked_for(capsys):
    _, out, _ = hint(capsys, "escoba --hand 7o 3c --table 5e 3b --top 1 --lang es --ascii")
    first, *reason, footer = out.splitlines()
    assert first.startswith(" 1. llevarse el 5e y el 3b con el 7o ")
    assert "escoba" in " ".join(reason).lower()
    assert "probabilidad" in footer
    assert out.isascii()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("escoba --hand 7o --table 7o", "--table: 7o is also in the hand"),
        ("escoba --hand 7o --table 3 4", "--table: '3 4' is not a card"),
        ("escoba --hand 8o", "--hand: 8o is not in the deck"),
        ("escoba --hand 7o --discards 5c", "--discards: it is for chinchon; escoba has --table"),
        ("chinchon --hand 1o 2o 3o 4o 5o 6o 7o", "--discards: a turn starts with a card"),
        (f"{TYPED} --scores 12-7", "--scores: '12-7' is not a whole number"),
        (f"{TYPED} --scores 12", "--scores: these rules need 2 entries"),
        (f"{TYPED} --stock-size 5", "--stock-size: "),
        (f"{TYPED} --time-ms 0", "--time-ms: "),
        (f"{TYPED} --level hrad", "did you mean 'hard'"),
    ],
)
def test_a_mistake_is_one_line_that_names_its_flag(capsys, line, words):
    status, out, err = hint(capsys, line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
