"""`review`: each choice with its loss, the puzzles, what went best, and luck against play."""

import pickle
from pathlib import Path
from statistics import mean

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba, protocol
from tables import dealt, play_match, play_round

NORMAL = nf.Bot("normal", seed=0)
WORDS = nf.Words("en", card_format="{code}")
ONE_ROUND = escoba.Rules(rounds=1)


def opened_with(move):
    """A finished game whose first move had an escoba, with either of two sevens."""
    match = dealt(ONE_ROUND, ["7e 7b 3c", "1c 2c 4c"], "1e 1b 2e 4b", [move])
    return play_match(match, NORMAL.choose)


def asked(match, seat, **fields):
    return protocol.handle({"op": "review", "record": match.to_json(), "seat": seat, **fields})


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


@pytest.mark.parametrize("rules", [escoba.Rules(), chinchon.Rules()], ids=repr)
@pytest.mark.parametrize("seat", [0, 1])
def test_the_round_in_play_is_left_out_for_every_seat(rules, seat):
    match = nf.Match(rules, seed=3)
    for _ in range(4):
        match.play(NORMAL.choose(match.view()))
    assert nf.review(match, seat) == nf.Review((), ())
    assert (asked(match, seat)["choices"], "summary" in asked(match, seat, lang="es")) == (
        [],
        False,
    )
    play_round(match)
    between, reply = nf.review(match, seat, level="normal"), asked(match, seat, level="normal")
    for _ in range(4):
        match.play(NORMAL.choose(match.view()))
    assert {choice.round for choice in between.choices} == {1}
    assert nf.review(match, seat, level="normal") == between
    assert asked(match, seat, level="normal") == reply


def test_a_missed_escoba_is_a_puzzle_that_either_seven_solves():
    slip = nf.review(opened_with("3c"), 0, level="hard").choices[0]
    assert slip.slip
    assert sorted(map(str, slip.accepted)) == ["7b:1e+2e+1b+4b", "7e:1e+2e+1b+4b"]
    for answer in slip.accepted:
        assert WORDS.reason(
            slip.view, answer, slip.analysis, instead_of=slip.played.move
        ).startswith("You make an escoba, worth a point. If you lay the 3c, ")


def test_a_game_with_no_slip_says_what_went_best():
    review = nf.review(opened_with("7b:1e+2e+1b+4b"), 0, level="normal")
    assert review.slips == ()
    assert review.highlight in review.choices
    assert review.highlight.loss == 0
    assert review.highlight.played.value > review.highlight.analysis[-1].value + 0.03


def test_the_protocol_gives_the_same_review():
    match = opened_with("3c")
    review, reply = (
        nf.review(match, 0, level="hard"),
        asked(match, 0, level="hard", lang="en", card_format="{code}"),
    )
    assert (reply["chances"], reply["luck"], reply["skill"]) == (
        [*review.chances],
        review.luck,
        review.skill,
    )
    assert (reply["summary"], review.choices[reply["highlight"]]) == (
        WORDS.luck(review),
        review.highlight,
    )
    for choice, told in zip(review.choices, reply["choices"], strict=True):
        assert escoba.View.from_dict(told["view"]) == choice.view
        assert told["played"]["reason"] == WORDS.reason(
            choice.view, choice.played.move, choice.analysis
        )
        assert [(each["move"], each["reason"]) for each in told["accepted"]] == [
            (
                str(move),
                WORDS.reason(choice.view, move, choice.analysis, instead_of=choice.played.move),
            )
            for move in choice.accepted
            if choice.slip
        ]


def test_following_the_hints_is_never_a_slip():
    match = nf.Match(chinchon.Rules(rounds=1), seed=2)
    while not match.over:
        view = match.view()
        match.play(NORMAL.choose(view) if view.seat else nf.hint(view)[0].move)
    assert nf.review(match, 0).slips == ()


@pytest.mark.parametrize("rules", [ONE_ROUND, chinchon.Rules(rounds=1)], ids=repr)
def test_luck_evens_out_while_skill_goes_to_the_better_player(rules):
    players, reviews = [NORMAL, nf.Bot("easy", seed=0)], []
    for seed in range(150):
        match = play_match(nf.Match(rules, seed=seed), lambda view: players[view.seat].choose(view))
        ours, theirs = (nf.review(match, seat, level="normal") for seat in (0, 1))
        assert (ours.luck, ours.skill) == pytest.approx((-theirs.luck, -theirs.skill), abs=1e-3)
        assert ours.skill == pytest.approx(sum(slip.loss for slip in theirs.slips), abs=1e-4)
        assert ours.luck + ours.skill == pytest.approx(ours.chances[-1] - 0.5, abs=0.1)
        reviews.append(ours)
    assert (
        abs(mean(review.luck for review in reviews))
        < 0.12
        < mean(review.skill for review in reviews)
    )


def test_luck_and_play_are_told_as_shares_of_the_result():
    assert WORDS.luck(nf.Review((), (), luck=0.6, skill=-0.2)) == (
        "The result was 75% down to the cards (which helped) and 25% to the play (which hurt)."
    )
    assert WORDS.luck(nf.Review((), (), luck=-0.5)).endswith("the cards decided, and they hurt.")
    assert WORDS.luck(nf.Review((), ())) == ""


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_no_answer_hands_a_rival_a_claim(level):
    match = play_match(nf.Match(escoba.Rules(target=5), seed=5))
    choices = nf.review(match, 0, level=level).choices
    lays = [(move, c.view) for c in choices for move in c.accepted if move.kind == "lay"]
    assert lays
    assert not any(escoba.captures(lay.card, view.table) for lay, view in lays)


def test_an_error_in_progress_stops_the_review():
    with pytest.raises(ZeroDivisionError):
        nf.review(opened_with("3c"), 0, progress=lambda done, total: done / 0)


def test_a_seat_that_does_not_play_is_refused():
    with pytest.raises(nf.PositionError, match="there is no seat 2"):
        nf.review(nf.Match(chinchon.Rules()), 2)


def test_a_review_pickled_by_the_first_release_still_loads():
    review = pickle.loads(Path(__file__).with_name("review-0.1.0.pickle").read_bytes())
    (slip,) = review.slips
    assert (str(slip.played.move), [*map(str, slip.accepted)]) == ("6b", ["6o:1o+10c"])
    assert (review.chances, review.highlight, WORDS.luck(review)) == (
        (slip.played.value,),
        None,
        "",
    )
