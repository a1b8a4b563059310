"""What passes from round to round: the deal, the totals, going out and coming back."""

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba, events
from naipes_fast._games import new_standings
from tables import (
    close_after_a_lap,
    dealt,
    legal,
    play_match,
    play_round,
    stacked,
    text,
    whole_deck,
)

MELDED = "1o 2o 3o 4o 1e 2e 3e"
ALSO_MELDED = "4c 5c 6c 11o 11e 11b 11c"
CHINCHON = "1b 2b 3b 4b 5b 6b 7b"
SIXTY = "12c 12e 10o 10c 7o 7e 6e"


def settled(rules, *rounds):
    """The standings after rounds with these points, which no deal need be found for."""
    standings = new_standings(rules)
    for points in rounds:
        assert standings.winner is None
        standings.settle(points, None)
    return standings


@pytest.mark.parametrize(
    ("options", "totals", "winner"),
    [
        ({}, [14, 3], None),
        ({}, [3, 15], 1),
        ({}, [15, 15], None),
        ({}, [16, 15], 0),
        ({"players": 3}, [16, 16, 15], None),
        ({"players": 3}, [15, 15, 16], 2),
        ({"desescoba": True}, [14, 3], None),
        ({"desescoba": True}, [15, 3], 1),
        ({"desescoba": True, "players": 3}, [15, 3, 3], None),
        ({"desescoba": True, "players": 3}, [15, 15, 3], 2),
    ],
)
def test_who_wins_escoba(options, totals, winner):
    assert settled(escoba.Rules(**options), totals).winner == winner


def test_after_a_shared_total_everyone_plays_on():
    assert settled(escoba.Rules(players=3), [15, 15, 14], [0, 1, 3]).winner == 2


@pytest.mark.parametrize(
    ("reentries", "rounds", "scores", "out", "winner"),
    [
        (0, [[100, 0, 0]], [100, 0, 0], [], None),
        (0, [[101, 0, 0]], [101, 0, 0], [0], None),
        (0, [[101, 0, 5], [0, 101, 0]], [101, 101, 5], [0, 1], 2),
        (0, [[103, 101, 102]], [103, 101, 102], [0, 1, 2], 1),
        # Only those who went out together compete, and a tie goes to the first from the leader.
        (0, [[101, 0, 0], [0, 120, 110]], [101, 120, 110], [0, 1, 2], 2),
        (0, [[0, 0, 0], [101, 102, 101]], [101, 102, 101], [0, 1, 2], 2),
        (1, [[101, 30, 80]], [80, 30, 80], [], None),
        (1, [[101, 30, 80], [21, 0, 0]], [101, 30, 80], [0], None),
        (1, [[101, 130, 80]], [101, 130, 80], [0, 1], 2),
        (1, [[101, 130, 80, -10]], [80, 80, 80, -10], [], None),
        (1, [[101, 9, 8, 7], [95, 95, 0, 0]], [104, 8, 8, 7], [0], None),
    ],
)
def test_going_out_and_coming_back(reentries, rounds, scores, out, winner):
    standings = settled(chinchon.Rules(players=len(scores), reentries=reentries), *rounds)
    gone = [seat for seat, is_out in enumerate(standings.out) if is_out]
    assert (standings.scores, gone, standings.winner) == (scores, out, winner)


def test_the_deal_passes_on_and_the_next_seat_leads():
    match = nf.Match(escoba.Rules(players=3, target=1000), seed=1)
    for number, dealer in enumerate([2, 0, 1, 2], start=1):
        assert events.RoundStarted(number, dealer) in match.last_events
        assert match.turn == (dealer + 1) % 3
        assert play_round(match).dealer == dealer


@pytest.mark.parametrize(
    ("hands", "gone", "dealer", "leader"),
    [
        ([MELDED, SIXTY, ALSO_MELDED], 1, 0, 2),
        ([MELDED, ALSO_MELDED, SIXTY], 2, 0, 1),
    ],
)
def test_a_seat_that_is_out_is_skipped(hands, gone, dealer, leader):
    match = dealt(chinchon.Rules(players=3, limit=59), hands, "12o")
    assert close_after_a_lap(match).went_out == (gone,)
    view = match.view(gone)
    assert (view.dealer, view.turn, view.hand, view.stock_size) == (dealer, leader, (), 25)
    result = play_round(match)
    assert (result.points[gone], result.hands[gone]) == (0, None)


def test_a_seat_that_is_out_does_not_deal():
    assert settled(chinchon.Rules(players=4), [101, 101, 0, 0]).dealer == 2


def test_a_chinchon_wins_at_once_and_nobody_comes_back():
    rules = chinchon.Rules(players=3, limit=59, reentries=1)
    match = dealt(rules, [CHINCHON, MELDED, SIXTY], "12o")
    result = close_after_a_lap(match)
    assert (result.points, result.reentered) == ((0, 0, 60), ())
    assert (match.winner, match.turn, match.out) == (0, None, (False, False, True))
    assert match.last_events[-2:] == (events.RoundEnded(result), events.MatchEnded(0))


def test_escoba_ends_after_a_thousand_rounds_in_which_nobody_captures():
    match = nf.Match(escoba.Rules(missed_capture="allowed", opening_escobas=0), seed=1)
    play_match(match, lambda view: str(view.hand[0]))
    assert (len(match.rounds), match.scores, match.winner) == (1000, (0, 0), 0)


@pytest.mark.parametrize(
    ("rules", "points", "winner"),
    [
        (escoba.Rules(players=3), [1, 2, 2], 1),
        (escoba.Rules(players=3, desescoba=True), [2, 1, 1], 1),
        (chinchon.Rules(players=4), [101, 5, 4, 4], 2),
    ],
)
def test_after_a_thousand_rounds_the_best_total_wins(rules, points, winner):
    assert settled(rules, points, *[[0] * len(points)] * 999).winner == winner


def test_partners_share_a_pile_and_never_claim_from_each_other():
    hands = ["5o 1c 2c", "1e 2e 3e", "1b 2b 3b", "1o 2o 3o"]
    match = dealt(escoba.Rules(players=4, teams=2), hands, "12o 11c 11e 11b", ["5o", "pass"])
    assert (match.turn, legal(match.view())) == (3, {"claim 5o:12o", "pass"})
    match.play("claim 5o:12o")
    view = match.view()
    assert (view.seat, view.hand_sizes, text(view.piles[1])) == (1, (2, 3, 3, 3), "5o 12o")


@pytest.mark.parametrize(
    ("desescoba", "verb", "escobas"), [(False, "claim", (0, 2)), (True, "give", (1, 1))]
)
def test_a_missed_sweep_is_still_an_escoba(desescoba, verb, escobas):
    moves = ["5o", "1e", "11c", f"{verb} 11c:5o+1e"]
    match = dealt(
        escoba.Rules(desescoba=desescoba), ["5o 11c 2c", "1e 2e 3e"], "1o 2o 6o 6c", moves
    )
    assert (match.view().escobas, match.turn) == (escobas, 1)


def test_a_finished_match_refuses_moves():
    match = play_match(nf.Match(escoba.Rules(target=1), seed=1))
    with pytest.raises(nf.IllegalMoveError, match="the match is over"):
        match.play("pass")
    with pytest.raises(nf.PositionError, match="name a seat"):
        match.view()
    assert (match.view(0).scores, match.view(0).legal_moves) == (match.scores, ())


def test_a_deal_depends_only_on_the_seed_and_the_rounds_number():
    rules = chinchon.Rules(limit=1000)
    one, other = nf.Match(rules, seed=7), nf.Match(rules, seed="7", decks=[whole_deck(rules)])
    assert one.view().hand != other.view().hand
    play_round(one)
    play_round(other, nf.Bot("random", seed=1).choose)
    assert (one.view().hand, one.view().discards) == (other.view().hand, other.view().discards)


def test_a_seed_is_the_same_however_its_accents_are_encoded():
    composed, apart = (nf.Match(escoba.Rules(), seed) for seed in ("ñ", "n\N{COMBINING TILDE}"))
    assert (composed.seed, composed.view()) == (apart.seed, apart.view())


def test_with_no_seed_each_match_has_its_own():
    one, other = nf.Match(escoba.Rules()), nf.Match(escoba.Rules())
    assert one.seed != other.seed
    assert one.seed not in repr(one)
    assert nf.Match(escoba.Rules(), one.seed).view() == one.view()


def test_a_fixed_deck_must_be_whole():
    deck = stacked(escoba.Rules(), [])
    for cards, cause in [(deck[1:], "1o is missing"), ([*deck[1:], "7o"], "7o is there twice")]:
        with pytest.raises(nf.CardError, match=f"decks: .*{cause}"):
            nf.Match(escoba.Rules(), decks=[cards])


def test_rules_that_were_not_called_are_named_as_a_class():
    with pytest.raises(nf.RulesError, match="not the class Rules itself"):
        nf.Match(escoba.Rules)
