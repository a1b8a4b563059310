"""Positions with one right answer."""

import copy

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba

STRONG = ["normal", "hard", "expert"]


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
        assert choice(level, escoba.View(hand="12e 2e 6b", table="1c")) == "2e"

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


@pytest.mark.parametrize("level", STRONG)
def test_the_last_deal_is_solved_exactly(level):
    decisive = 0
    for seed in range(25):
        match = last_deal(seed)
        view = match.view()
        truth = {move: best_play(match, move, view.seat) for move in without_misses(view)}
        found = {rated.move: (rated.value, rated.error) for rated in nf.Bot(level).analyse(view)}
        for move, value in truth.items():
            # After a tie, the next round's dealer has a small edge.
            assert found[move] == (pytest.approx(value, abs=0.05) if value == 0.5 else value, 0)
        decisive += len(set(truth.values())) > 1
    assert decisive


@pytest.mark.parametrize("level", STRONG)
def test_the_endgame_sacrifice(level):
    """Only laying the 7o, when a capture is on offer, wins the match."""
    match = last_deal(2367)
    view = match.view()
    assert (view.hand, view.table) == (nf.cards("7o 6e 1b"), nf.cards("11c 2e 11e"))
    winning = [str(move) for move in view.legal_moves if best_play(match, move, view.seat)]
    assert winning == [choice(level, view)] == ["7o"]


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize("scores", [[0, 0], [14, 0], [0, 14]])
def test_of_moves_that_tie_it_takes_the_seven_of_oros(level, scores):
    """Each capture is the round's last, so each ends with the whole table."""
    table = nf.cards("7o 2c 11c 2e 7b")
    rest = [card for card in escoba.Rules().cards if card not in (*table, nf.Card("6e"))]
    piles = [rest[::2], rest[1::2]]
    view = escoba.View(hand="6e", table=table, piles=piles, scores=scores, stock_size=0, dealer=0)
    assert nf.Card("7o") in nf.Bot(level, seed=1).choose(view).captured


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize("scores", [[900, 0], [0, 900]])
def test_a_settled_match_is_still_played_for_points(level, scores):
    rules = escoba.Rules(target=1000)
    view = escoba.View(hand="6e 12b 1c", table="7o 2c 7b 12e", scores=scores, rules=rules)
    assert nf.Card("7o") in nf.Bot(level, seed=1, playouts=300).choose(view).captured


@pytest.mark.parametrize("level", STRONG)
def test_it_keeps_the_seven_of_oros_off_the_table(level):
    assert choice(level, escoba.View(hand="3o 4o 7o", table="4c 5c")) != "7o"


@pytest.mark.parametrize("level", STRONG)
def test_it_takes_an_oro_that_the_rules_make_a_point(level):
    rules = escoba.Rules(point_oros="7-12")
    view = escoba.View(hand="5c 11e 11b", table="12o 7c 3o 4e 4b 12e", rules=rules)
    assert nf.Card("12o") in nf.Bot(level, seed=1, playouts=500).choose(view).captured


@pytest.mark.parametrize("level", STRONG)
def test_it_closes_on_its_first_turn_if_it_may(level):
    rules = chinchon.Rules(close_first_turn=True)
    view = chinchon.View(hand="1c 2c 3c 5o 5e 5b 5c 12b", first_turn=True, rules=rules)
    assert choice(level, view) == "close 12b"


@pytest.mark.parametrize("level", STRONG)
def test_it_does_not_close_itself_out_of_the_match(level):
    rules = chinchon.Rules(close_over_limit=True)
    view = chinchon.View(hand="1c 2c 3c 5o 5e 5b 4b 12b", scores=[99, 0], rules=rules)
    assert any(move.kind == "close" for move in view.legal_moves)
    assert choice(level, view).startswith("discard")


@pytest.mark.parametrize("level", nf.LEVELS)
def test_a_view_with_an_empty_stock_gets_a_move(level):
    hand = nf.cards("1c 2c 3c 5o 5e 7b 12b")
    discards = [card for card in chinchon.Rules().cards if card not in hand][7:]
    view = chinchon.View(hand=hand, discards=discards, stock_size=0)
    assert nf.Bot(level, seed=1, playouts=50).choose(view) in view.legal_moves
