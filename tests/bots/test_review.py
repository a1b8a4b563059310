"""`review`: each choice with its loss, and the chance of winning through the match."""

import pickle

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from tables import dealt, play_match

NORMAL = nf.Bot("normal", seed=0)


@pytest.mark.parametrize(
    "rules", [escoba.Rules(players=4, teams=2, target=8), chinchon.Rules(limit=40)], ids=repr
)
def test_every_choice_of_the_seat_is_rated_on_what_it_saw(rules):
    match, seat, told = play_match(nf.Match(rules, seed=3)), rules.players - 1, []
    review = nf.review(match, seat, level="normal", progress=lambda *counts: told.append(counts))
    replay, expected = nf.Match(rules, seed=3), []
    for number, move in enumerate(match.moves, 1):
        if len(replay.view(seat).legal_moves) > 1:
            expected.append((number, len(replay.rounds) + 1, replay.view(seat), move))
        replay.play(move)
    assert [(c.number, c.round, c.view, c.played.move) for c in review.choices] == expected
    assert all(list(c.analysis) == NORMAL.analyse(c.view) for c in review.choices)
    assert review.chances[:-1] == tuple(choice.played.value for choice in review.choices)
    assert review.chances[-1] == (match.winner == seat % rules.sides)
    losses = [choice.loss for choice in review.choices if choice.loss > 0.01]
    assert [slip.loss for slip in review.slips] == sorted(losses, reverse=True) != []
    assert told == [(done + 1, len(expected)) for done in range(len(expected))]
    assert pickle.loads(pickle.dumps(review)) == review


def test_a_missed_escoba_is_a_slip_and_making_it_is_none():
    hands, table = ["7o 3c 12b", "1c 2c 4c"], "1e 1b 2e 4b"
    (slip,) = nf.review(dealt(escoba.Rules(), hands, table, ["3c"]), 0).slips
    assert str(slip.best.move) == "7o:1e+2e+1b+4b"
    assert slip.loss > 0.05
    reason = nf.Words("en").reason(slip.view, slip.played.move, slip.analysis)
    assert "The other move makes an escoba" in reason
    review = nf.review(dealt(escoba.Rules(), hands, table, [slip.best.move]), 0)
    assert (review.slips, len(review.chances), review.choices[0].loss) == ((), 1, 0)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_best_move_never_hands_a_rival_a_claim(level):
    match = play_match(nf.Match(escoba.Rules(target=5), seed=5))
    lays = [c for c in nf.review(match, 0, level=level).choices if c.best.move.kind == "lay"]
    assert lays
    assert not any(escoba.captures(lay.best.move.card, lay.view.table) for lay in lays)


def test_a_match_with_no_moves_has_nothing_to_review():
    assert nf.review(nf.Match(chinchon.Rules()), 1) == nf.Review((), ())


def test_a_seat_that_does_not_play_is_refused():
    with pytest.raises(nf.PositionError, match="there is no seat 2"):
        nf.review(nf.Match(chinchon.Rules()), 2)
