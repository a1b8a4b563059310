"""Positions in which card engines are known to go wrong, with the right answers."""

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba, events
from oracle import escoba as naive_escoba
from oracle.cards import pack, without
from tables import close_after_a_lap, dealt, legal, plain, play_round, stacked, text, throw_back

FORTY_EIGHT = chinchon.Rules(deck=48)
JOKERS = chinchon.Rules(jokers=2)
ESCOBA_HANDS = ["5o 1c 2c", "1e 2e 3e"]


@pytest.mark.parametrize(
    ("table", "escobas"),
    [
        ("10o 7c 11e 6b", 2),
        ("10o 11e 7c 6b", 2),
        ("10o 11e 6b 7c", 2),
        ("12o 12c 7e 3b", 0),
        ("1o 2o 6o 6c", 1),
        ("1o 2o 6o 7c", 0),
    ],
)
def test_opening_escobas(table, escobas):
    view = dealt(escoba.Rules(), ESCOBA_HANDS, table).view()
    assert view.escobas == (0, escobas)
    assert set(view.piles[1] if escobas else view.table) == set(nf.cards(table))
    assert (view.seat, view.last_capturer) == (0, 1 if escobas else None)


def test_cards_of_equal_value_are_different_captures():
    found = escoba.captures("2e", "5o 5c 5e 10b")
    assert [text(cards) for cards in found] == ["5o 10b", "5c 10b", "5e 10b"]


@pytest.mark.parametrize(
    ("table", "count"),
    [
        ([card for card in pack() if naive_escoba.VALUES[card] % 2 == 0], 324),
        (without(pack(), ["1o"]), 6405),
    ],
    ids=["even", "all"],
)
def test_huge_tables(table, count):
    found = plain(escoba.captures("1o", table))
    assert len(found) == len(set(map(frozenset, found))) == count
    assert {naive_escoba.total(cards) for cards in found} == {14}


def test_a_card_on_an_empty_table_is_no_escoba():
    match = dealt(escoba.Rules(), ESCOBA_HANDS, "10o 7c 11e 6b")
    assert legal(match.view()) == {"5o", "1c", "2c"}
    assert match.play("5o") == (events.Laid(0, nf.Card("5o"), missed=False),)
    assert (text(match.view().table), match.view().escobas[0]) == ("5o", 0)


@pytest.mark.parametrize(("scale", "setentas"), [("ace-high", [21, 24]), ("primiera", [73, 72])])
def test_three_sevens_and_a_figure_against_four_sixes(scale, setentas):
    rules = escoba.Rules(setenta="suits", setenta_scale=scale)
    scores = escoba.score(["7o 7c 7e 12b", "6o 6c 6e 6b"], rules=rules)
    assert [score.tally.setenta for score in scores] == setentas
    assert [score.setenta for score in scores] == [total == max(setentas) for total in setentas]


def test_a_set_that_would_ruin_two_runs():
    assert chinchon.deadwood("6o 7o 8o 7c 8c 9c 7e", FORTY_EIGHT) == 7


def test_few_points_in_too_many_cards_cannot_close():
    assert chinchon.deadwood("3o 4o 5o 6o 7o 1c 1e") == 2
    assert chinchon.closing("3o 4o 5o 6o 7o 1c 1e") is None


def test_the_closer_shows_the_best_arrangement_that_may_close():
    hand, rules = "1o 2o 3o 5o 1c 2c *", chinchon.Rules(jokers=1, close_max_points=5)
    assert text(chinchon.arrange(hand, rules).loose) == "1c 2c"
    assert text(chinchon.closing(hand, rules).loose) == "5o"
    view = chinchon.View(hand=f"{hand} 12b", discards="7e", rules=rules, scores=[95, 0])
    assert "close 12b" in legal(view)


def test_the_closer_scores_the_loose_card_and_not_the_one_thrown():
    hands = ["4c 5c 6c 11o 11e 11b 3b", "1o 2c 5e 7b 10o 12c 12e"]
    assert close_after_a_lap(dealt(chinchon.Rules(), hands, "12o"), "12o").points[0] == 3


@pytest.mark.parametrize(("held", "kept"), [("5o 5c", "5o"), ("5c 5c", "5c")])
def test_a_discard_removes_one_card(held, kept):
    hands = [f"{held} 1e 3e 7e 1b 3b", "1o 2c 5e 7b 10o 12c 12e"]
    match = dealt(chinchon.Rules(packs=2), hands, "12b", ["take"])
    assert [str(move) for move in match.view().legal_moves].count("discard 5c") == 1
    match.play("discard 5c")
    assert text(match.view(0).hand) == f"{kept} 1e 3e 7e 1b 3b 12b"


@pytest.mark.parametrize(
    ("thrown", "earned"),
    [("1c", "win"), ("10c", "win"), ("4c", -10), ("5c", -10), ("2c", 1)]
    + [(card, None) for card in ("3c", "6c", "7c")],
)
def test_closing_from_a_run_of_eight(thrown, earned):
    hands = ["1c 2c 3c 4c 5c 6c 7c", "1o 2e 5e 7b 10o 12b 12e"]
    match = dealt(chinchon.Rules(), hands, "10c")
    if earned is None:
        with pytest.raises(nf.IllegalMoveError, match="at most 1 of the seven"):
            close_after_a_lap(match, thrown)
    else:
        result = close_after_a_lap(match, thrown)
        assert ("win" if result.wins_match else result.points[0]) == earned
        assert match.winner == (0 if earned == "win" else None)


def test_a_joker_sits_where_there_is_room():
    assert chinchon.closing("5o 6o 7o 10o 11o 12o *", JOKERS).points == -50
    assert chinchon.closing("1o 2o 3o 4o 5o * *", JOKERS).points == -25
    assert chinchon.arrange("*", JOKERS, ["1o 2o 3o 4o 5o 6o 7o 10o 11o 12o"]).points == 25


@pytest.mark.parametrize(
    ("hand", "rules", "points"),
    [
        ("4e * *", JOKERS, 54),
        ("11o 12o 1o", JOKERS, 21),
        ("6o 7o 10o", JOKERS, 0),
        ("6o 7o 10o", FORTY_EIGHT, 23),
        ("5c 5c 5o", chinchon.Rules(packs=2), 0),
        ("5c 5c 6c 7c", chinchon.Rules(packs=2), 5),
    ],
)
def test_what_is_a_meld(hand, rules, points):
    assert chinchon.deadwood(hand, rules) == points


def test_lay_offs_build_on_each_other():
    arranged = chinchon.arrange("2o 3o", table=["4o 5o 6o"])
    assert (text(arranged.laid_off), arranged.points) == ("2o 3o", 0)


def test_a_card_that_fits_two_melds_goes_where_it_helps():
    for table in (["10e 11e 12e", "7o 7c 7b"], ["7o 7c 7b", "10e 11e 12e"]):
        arranged = chinchon.arrange("7e 6e", table=table)
        assert (arranged.points, arranged.laid_on) == (0, (table.index("10e 11e 12e"),) * 2)


def test_breaking_a_set_to_lay_off():
    arranged = chinchon.arrange("8e 9e 7b 8b 8o 1b 2c", FORTY_EIGHT, ["5e 6e 7e", "9b 10b 11b"])
    assert (arranged.points, text(arranged.loose)) == (11, "8o 2c 1b")


def test_laying_off_on_a_meld_that_is_not_the_closers():
    hands = ["1c 2c 3c 11o 11e 11b 3b", "5c 5e 5b 12c 12e 7c 1e", "5o 7o 10c 2e 6e 10b 7b"]
    result = close_after_a_lap(dealt(chinchon.Rules(players=3), hands, "12o"))
    assert text(result.hands[2].laid_off) == "5o"
    assert text(result.table[result.hands[2].laid_on[0]]) == "5o 5c 5e 5b"


@pytest.mark.parametrize(("total", "may_close"), [(98, False), (97, True)])
def test_nobody_closes_past_the_limit(total, may_close):
    view = chinchon.View(hand="4c 5c 6c 11o 11e 11b 3b 12o", discards="7e", scores=[total, 0])
    assert ("close 12o" in legal(view)) == may_close


def test_nobody_closes_on_their_own_first_turn():
    hands = ["1o 2e 5e 7b 10o 12b 12e", "1c 2c 3c 4c 5c 6c 7c"]
    match = dealt(chinchon.Rules(), hands, "3b", ["take", "discard 3b", "take"])
    with pytest.raises(nf.IllegalMoveError, match="first turn"):
        match.play("close 3b")


def test_a_round_ends_though_nobody_draws():
    match = nf.Match(chinchon.Rules(players=3), seed=1)
    hands = [match.view(seat).hand for seat in range(3)]
    result = play_round(match, throw_back)
    assert (result.ending, len(match.moves)) == ("turns", 800)
    assert list(result.points) == [chinchon.deadwood(hand) for hand in hands]


def test_a_view_while_claiming_holds_nothing_unseen():
    def after_a_miss(rival_hand, stock_top):
        hands = ["5o 1c 2c", "1e 2e 3e", rival_hand]
        match = dealt(escoba.Rules(players=3), hands, f"12o 12c 7e 4b {stock_top}", ["5o"])
        return match.view(1), repr(match.view(1)), repr(match), match.last_events

    assert after_a_miss("1b 2b 3b", "7o")[0].phase == "claim"
    assert after_a_miss("1b 2b 3b", "7o") == after_a_miss("7o 6b 5b", "1b")


def test_a_view_after_the_showing_holds_nothing_of_the_stock():
    def finished(stock_top):
        hands = ["1c 2c 3c 4c 5c 6c 7c", "1o 2e 5e 7b 10o 12b 12e"]
        match = nf.Match(chinchon.Rules(), decks=[stacked(chinchon.Rules(), hands, stock_top)])
        close_after_a_lap(match)
        return match.view(0), match.view(1), match.rounds, match.last_events, repr(match)

    assert finished("3b 7o 6o") == finished("3b 11e 4b")
