"""Positions with one right answer."""

import copy

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba

STRONG = ["normal", "hard", "expert"]
SEARCHING = ["hard", "expert"]


def choice(level, view):
    return str(nf.Bot(level, seed=1, playouts=1000).choose(view))


@pytest.mark.parametrize("level", STRONG)
class TestEscoba:
    def test_takes_the_escoba(self, level):
        assert choice(level, escoba.View(hand="5c 2e 12b", table="7c 3e")) == "5c:7c+3e"

    def test_claims_the_seven_of_oros(self, level):
        view = escoba.View(hand="1c 2e 3b", table="10c 7o 10e 12b", missed="10c")
        assert choice(level, view) == "claim 10c:7o"

    def test_lays_the_card_that_leaves_no_escoba(self, level):
        assert choice(level, escoba.View(hand="7o 2e 6b", table="1c")) == "2e"

    def test_desescoba_shuns_the_escoba(self, level):
        view = escoba.View(hand="5o 2e 12b", table="7o 3e", rules=escoba.Rules(desescoba=True))
        assert choice(level, view) in ("2e", "12b")

    def test_desescoba_gives_the_offender_the_most(self, level):
        rules = escoba.Rules(desescoba=True)
        view = escoba.View(hand="1c 2e 3b", table="10c 7o 7b 12b", missed="10c", rules=rules)
        assert choice(level, view) == "give 10c:7o"

    def test_a_partners_captures_count_as_ones_own(self, level):
        def chance(piles):
            rules = escoba.Rules(players=4, teams=2)
            view = escoba.View(hand="1c 2e 3b", table="12b 12e", seat=2, piles=piles, rules=rules)
            return nf.Bot(level, seed=1, playouts=300).analyse(view)[0].value

        haul = "7o 7c 1o 5o 12o"
        assert chance([haul, ""]) > 0.55 > 0.45 > chance(["", haul])


@pytest.mark.parametrize("level", STRONG)
class TestChinchon:
    def test_closes_with_the_chinchon_in_hand(self, level):
        view = chinchon.View(hand="1c 2c 3c 4c 5c 6c 7c 10c", discards="12o")
        assert choice(level, view) in ("close 1c", "close 10c")
        assert nf.Bot(level, playouts=100).analyse(view)[0].value == pytest.approx(1)

    def test_takes_the_card_that_makes_a_chinchon(self, level):
        view = chinchon.View(hand="1c 2c 3c 5c 6c 7c 1o", discards="12o 4c")
        assert choice(level, view) == "take"

    def test_keeps_its_joker(self, level):
        view = chinchon.View(hand="1c 5c 11c 2o 7o 4e 12b *", rules=chinchon.Rules(jokers=2))
        assert choice(level, view) != "discard *"

    def test_plays_on_for_a_chinchon_unless_closing_wins_the_match(self, level):
        def with_totals(scores):
            hand = "2c 3c 4c 5c 6c 7c 4o 12b"
            return choice(level, chinchon.View(hand=hand, discards="11e 10o", scores=scores))

        assert with_totals([60, 0]).startswith("discard")
        assert with_totals([0, 100]).startswith("close")


def last_deal(seed):
    """A match of one round, with five cards left to play."""
    match, bot = nf.Match(escoba.Rules(target=1), seed), nf.Bot("greedy")
    while match.view().stock_size or sum(match.view().hand_sizes) > 5:
        match.play(bot.choose(match.view()))
    return match


def best_play(match, move, seat):
    """1, 0.5 or 0 for `seat`, by trying everything. It never misses a capture itself."""
    match = copy.copy(match)
    match.play(move)
    if match.rounds:
        ours, theirs = match.scores[seat], match.scores[1 - seat]
        return 0.5 if ours == theirs else float(ours > theirs)
    view = match.view()
    if view.seat != seat:
        return min(best_play(match, reply, seat) for reply in view.legal_moves)
    return max(best_play(match, reply, seat) for reply in without_misses(view))


def without_misses(view):
    capturing = {move.card for move in view.legal_moves if move.captured}
    return [move for move in view.legal_moves if move.captured or move.card not in capturing]


@pytest.mark.parametrize("level", SEARCHING)
def test_the_last_deal_is_solved_exactly(level):
    decisive = 0
    for seed in range(25):
        match = last_deal(seed)
        view = match.view()
        truth = {move: best_play(match, move, view.seat) for move in without_misses(view)}
        found = {rated.move: (rated.value, rated.error) for rated in nf.Bot(level).analyse(view)}
        assert {move: found[move] for move in truth} == {move: (truth[move], 0) for move in truth}
        decisive += len(set(truth.values())) > 1
    assert decisive


@pytest.mark.parametrize("level", SEARCHING)
def test_the_endgame_sacrifice(level):
    """Only laying the 7o, when a capture is on offer, wins the match."""
    match = last_deal(2367)
    view = match.view()
    assert (view.hand, view.table) == (nf.cards("7o 6e 1b"), nf.cards("11c 2e 11e"))
    winning = [str(move) for move in view.legal_moves if best_play(match, move, view.seat)]
    assert winning == [choice(level, view)] == ["7o"]
