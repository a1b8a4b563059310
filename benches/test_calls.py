"""What each Python call costs, by pytest-benchmark."""

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from workloads import views_from_play

HAND = list(nf.cards("4c 5c 6c 11o 11e 11b 3b"))
SEVEN, TABLE = nf.Card("7o"), list(nf.cards("5e 3b 1o 2c"))
JOKERS = chinchon.Rules(jokers=2)
GAMES = pytest.mark.parametrize("rules", [escoba.Rules(), chinchon.Rules()], ids=lambda r: r.game)

CALLS = {
    "Card": (nf.Card, "7o"),
    "Card in words": (nf.Card, "sota de copas"),
    "captures": (escoba.captures, SEVEN, TABLE),
    "captures from text": (escoba.captures, "7o", "5e 3b 1o 2c"),
    "score": (escoba.score, [HAND[:6], TABLE]),
    "deadwood": (chinchon.deadwood, HAND),
    "deadwood from text": (chinchon.deadwood, "4c 5c 6c 11o 11e 11b 3b"),
    "deadwood with jokers": (chinchon.deadwood, [*HAND[1:6], *nf.cards("* *")], JOKERS),
    "arrange": (chinchon.arrange, HAND),
    "closing": (chinchon.closing, HAND),
    "View by hand": (lambda: escoba.View(hand=HAND[:3], table=TABLE),),
}


@pytest.mark.parametrize("name", CALLS)
def test_call(benchmark, name):
    benchmark(*CALLS[name])


@GAMES
def test_new_match(benchmark, rules):
    benchmark(nf.Match, rules, 1)


@GAMES
def test_view_and_legal_moves(benchmark, rules):
    match = nf.Match(rules, 1)
    assert benchmark(lambda: match.view().legal_moves)


@GAMES
def test_greedy_move(benchmark, rules):
    view = views_from_play(rules, "greedy", 4)[-1]
    assert benchmark(nf.Bot("greedy").choose, view) in view.legal_moves


@GAMES
def test_greedy_match(benchmark, rules):
    bot = nf.Bot("greedy")

    def play():
        match = nf.Match(rules, 1)
        while not match.over:
            match.play(bot.choose(match.view()))

    benchmark(play)
