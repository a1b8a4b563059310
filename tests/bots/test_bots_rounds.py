"""The bots play, and state their chances in, the game that the rules describe, however short."""

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba

STRONG = ["normal", "hard", "expert"]


def values(level, view):
    return [rated.value for rated in nf.Bot(level, seed=1, playouts=200).analyse(view)]


def choice(level, view):
    return str(nf.Bot(level, seed=1, playouts=1000).choose(view))


@pytest.mark.parametrize("level", STRONG)
class TestCertainResults:
    PILES = (
        "10c 11c 12c 10e 11e",
        "1o 2o 3o 4o 5o 7o 7c 7e 1c 2c 3c 4c 5c 6c 1e 2e 3e 4e 5e 6e 1b",
    )

    def view(self, seat, **options):
        """Side 1 has most cards, most sevens, the 7o and three escobas, with a deal to come."""
        rules = escoba.Rules(**options)
        return escoba.View(
            hand="2b 3b 4b",
            table="12e 12b",
            piles=self.PILES,
            escobas=[0, 3],
            seat=seat,
            rules=rules,
        )

    def test_a_side_that_cannot_catch_up_has_no_chance(self, level):
        assert set(values(level, self.view(0, rounds=1))) == {0}
        assert set(values(level, self.view(1, rounds=1))) == {1}

    def test_in_desescoba_it_is_the_other_way_round(self, level):
        assert set(values(level, self.view(0, rounds=1, desescoba=True))) == {1}

    def test_with_rounds_to_come_it_still_has_one(self, level):
        three, fifteen = (values(level, self.view(0, rounds=rounds))[0] for rounds in (3, None))
        assert 0.005 < three < fifteen < 0.3

    def test_a_close_that_must_leave_it_ahead_wins(self, level):
        rules = chinchon.Rules(rounds=3)
        hand = "2c 3c 4c 5c 6c 7c 4o 12b"
        view = chinchon.View(hand=hand, discards="11e 10o", scores=[20, 25], round=3, rules=rules)
        assert choice(level, view) == "close 12b"
        assert values(level, view)[0] == 1

    def test_it_does_not_close_when_that_must_lose(self, level):
        rules = chinchon.Rules(rounds=3)
        hand = "2c 3c 4c 5c 6c 7c 4o 12b"
        view = chinchon.View(hand=hand, discards="11e 10o", scores=[80, 5], round=3, rules=rules)
        rated = nf.Bot(level, seed=1, playouts=200).analyse(view)
        assert rated[0].move.kind == "discard"
        assert {each.value for each in rated if each.move.kind == "close"} == {0}

    def test_melding_all_seven_wins_where_the_rules_say_so(self, level):
        def view(hand, discards):
            rules = chinchon.Rules(all_melded="win")
            return chinchon.View(hand=hand, discards=discards, scores=[90, 0], rules=rules)

        for hand, discards, best in [
            ("1c 2c 3c 5o 5e 5b 5c 12b", "11e 10o", "close 12b"),
            ("1c 2c 3c 5o 5e 5b 12b", "11e 5c", "take"),
        ]:
            assert choice(level, view(hand, discards)) == best
            assert values(level, view(hand, discards))[0] == pytest.approx(1)


@pytest.mark.parametrize("game", [escoba, chinchon])
def test_the_chances_stated_in_a_game_of_one_round_come_true(game):
    bot, claims = nf.Bot("normal"), []
    for seed in range(400):
        match, stated = nf.Match(game.Rules(rounds=1), seed), []
        while not match.over:
            view = match.view()
            best = bot.analyse(view)[0]
            stated.append((view.seat, best.value))
            match.play(best.move)
        claims += [(value, seat == match.winner) for seat, value in stated]
    assert all(won == value for value, won in claims if value in (0, 1))
    for low, high in [(0, 0.4), (0.4, 0.6), (0.6, 1)]:
        within = [(value, won) for value, won in claims if low <= value <= high]
        assert len(within) > len(claims) / 15
        assert abs(sum(value - won for value, won in within)) / len(within) < 0.06
