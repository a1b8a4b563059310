"""Whole matches under every preset and under random rules, followed by the naive referee.

rust/core/tests checks many more rounds and matches; this adds the bindings.
"""

import random
from dataclasses import replace

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from oracle.chinchon_referee import ChinchonReferee
from oracle.escoba_referee import EscobaReferee
from tables import GREEDY, every_table, plain, random_rules, whole_deck

REFEREES = {"escoba": EscobaReferee, "chinchon": ChinchonReferee}


def told(events):
    return [(type(event).__name__, *plain(event).values()) for event in events]


def check_view(match, referee, seat):
    view = match.view(seat)
    assert view.to_dict() == {"rules": match.rules.to_dict(), **referee.view(seat)}
    assert bool(view.legal_moves) == (seat == match.turn)
    assert type(view).from_dict(view.to_dict()) == view


def check_refusal(match, legal, chance):
    card, other = chance.sample(whole_deck(match.rules), 2)
    card = str(chance.choice([card, *match.view().hand]))
    moves = [card, f"{card}:{other}", f"claim {card}:{other}", f"close {card}", f"discard {card}"]
    move = chance.choice([move for move in [*moves, "pass", "draw", "take"] if move not in legal])
    before = match.view(), match.moves, match.last_events
    with pytest.raises(nf.IllegalMoveError):
        match.play(move)
    assert (match.view(), match.moves, match.last_events) == before


def check_record(match):
    loaded = nf.Match.from_json(match.to_json())
    for name in ["rules", "turn", "scores", "out", "winner", "rounds", "moves", "last_events"]:
        assert getattr(loaded, name) == getattr(match, name)
    assert loaded.view(0) == match.view(0)


def follow(rules, seed, most_moves, whims=0.2):
    """Plays greedy moves with some random ones, and compares everything with the referee."""
    chance = random.Random(seed)
    match, referee = nf.Match(rules, seed), REFEREES[rules.game](rules, seed)
    assert told(match.last_events) == referee.events
    while not match.over and len(match.moves) < most_moves:
        view, legal = match.view(), referee.legal_moves()
        assert sorted(map(str, view.legal_moves)) == sorted(legal)
        if chance.random() < 0.2:
            check_view(match, referee, chance.choice([match.turn, chance.randrange(rules.players)]))
            check_refusal(match, legal, chance)
        if chance.random() < 0.01:
            check_record(match)
        move = chance.choice(view.legal_moves) if chance.random() < whims else GREEDY.choose(view)
        assert str(move) in legal
        assert told(match.play(move)) == referee.play(str(move))
        assert (match.turn, match.winner) == (referee.turn, referee.winner)
        assert plain((match.scores, match.out)) == [referee.scores, referee.out]
    for seat in range(rules.players):
        check_view(match, referee, seat)
    check_record(match)
    return match


@pytest.mark.parametrize(
    ("rules_type", "preset", "seating"), every_table(), ids=lambda v: getattr(v, "game", str(v))
)
def test_every_preset_and_seating(rules_type, preset, seating):
    short = {"target": 3} if rules_type is escoba.Rules else {"limit": 10}
    rules = rules_type.preset(preset, **seating, **short)
    assert follow(rules, repr(rules), most_moves=150).rounds


@pytest.mark.parametrize("number", range(25))
@pytest.mark.parametrize("rules_type", [escoba.Rules, chinchon.Rules], ids=["escoba", "chinchon"])
def test_random_rules(rules_type, number):
    follow(random_rules(rules_type, random.Random(number)), str(number), most_moves=120)


@pytest.mark.parametrize("number", range(12))
@pytest.mark.parametrize("rules_type", [escoba.Rules, chinchon.Rules], ids=["escoba", "chinchon"])
def test_whole_matches_under_random_rules(rules_type, number):
    rules = random_rules(rules_type, random.Random(f"whole {number}"))
    if rules_type is escoba.Rules:
        rules = replace(rules, target=3 + number // 2)
    else:
        # Easy closes keep the rounds short, and no bonus keeps the totals from sinking for ever.
        closing = {"close_max_loose": 3, "close_max_points": 20, "all_melded": 0}
        rules = replace(rules, limit=10 + 2 * number, reentries=number % 2, **closing)
    assert follow(rules, str(number), most_moves=5000, whims=0.05).over


def test_a_match_with_eliminations_and_reentries():
    rules = chinchon.Rules(players=5, limit=50, reentries=1, close_max_loose=4, close_max_points=15)
    match = follow(rules, "2", most_moves=2000)
    assert match.over
    assert any(result.reentered for result in match.rounds)
    assert any(None in result.hands for result in match.rounds)


def test_a_round_with_every_reshuffle():
    match = follow(chinchon.Rules(players=5, packs=1, limit=1), "1", most_moves=2000, whims=1)
    assert match.rounds[0].ending == "stock"
