"""Copying a match, taking moves back, and playing for a named seat."""

import copy
import random

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba

RULES = [escoba.Rules(players=3, target=5), chinchon.Rules(players=3, limit=40, reentries=1)]


def state(match):
    views = [match.view(seat) for seat in range(match.rules.players)]
    return views, match.turn, match.winner, match.rounds, match.last_events, match.to_json()


def advance(match, dice):
    view = match.view()
    match.play(dice.choice(view.legal_moves) if dice.random() < 0.2 else GREEDY.choose(view))


GREEDY = nf.Bot("greedy")


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_undo_retraces_a_whole_match(rules):
    match, dice, states = nf.Match(rules, seed=3), random.Random(3), []
    while not match.over:
        states.append(state(match))
        advance(match, dice)
    assert len(match.rounds) > 1
    for move in reversed(match.moves):
        assert match.undo() == move
        assert state(match) == states.pop()
    with pytest.raises(nf.IllegalMoveError) as refused:
        match.undo()
    assert refused.value.code == "nothing_to_undo"


@pytest.mark.parametrize("copier", [nf.Match.copy, copy.copy, copy.deepcopy])
@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_a_copy_is_independent_and_has_the_same_deals_to_come(rules, copier):
    match = nf.Match(rules, seed=5)
    while not match.rounds:
        advance(match, random.Random(len(match.moves)))
    twin, before = copier(match), state(match)
    while not twin.over:
        twin.play(GREEDY.choose(twin.view()))
    assert state(match) == before
    for move in twin.moves[len(match.moves) :]:
        match.play(move)
    assert state(match) == state(twin)


def test_a_copy_of_a_subclass_has_its_own_attributes():
    class Logged(nf.Match):
        log: list

    match = Logged(escoba.Rules(), seed=1)
    match.log = ["dealt"]
    twin = match.copy()
    twin.log.append("copied")
    assert (type(twin), match.log) == (Logged, ["dealt"])


def test_a_move_for_another_seat_is_refused():
    match = nf.Match(chinchon.Rules(), seed=1)
    with pytest.raises(nf.IllegalMoveError) as refused:
        match.play("draw", seat=1)
    assert (refused.value.code, match.moves) == ("not_your_turn", ())
    with pytest.raises(nf.PositionError, match="no seat 2"):
        match.play("draw", seat=2)
    assert match.play("draw", seat=0) == (nf.events.Drew(0),)


def test_the_deck_in_play():
    assert nf.Card("2b") not in escoba.Rules(players=5).cards
    assert escoba.Rules().cards[6:11] == nf.cards("7o 10o 11o 12o 1c")
    cards = chinchon.Rules(deck=48, packs=2, jokers=3).cards
    assert (len(cards), cards[:3], cards[-4:]) == (99, nf.cards("1o 1o 2o"), nf.cards("12b * * *"))
