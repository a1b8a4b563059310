"""What passes from round to round: the deal, the totals, going out and coming back."""

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba, events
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
