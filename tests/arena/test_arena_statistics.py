"""The arena's intervals and sequential test, against the textbooks and by simulation."""

import math
import random
import statistics
from concurrent.futures import ThreadPoolExecutor

import naipes_fast as nf
import pytest
from frontends import module
from naipes_fast import escoba
from naipes_fast._arena.tally import DEALS_A_LOOK, WALD_BOUND, Tally, student_95

ONE_ROUND = escoba.Rules(target=1)
GREEDY, RANDOM = nf.Bot("greedy", seed=1), nf.Bot("random", seed=2)


def tally_of(outcomes):
    tally = Tally(2)
    tally.count_deals(outcomes)
    return tally


def test_with_one_match_a_deal_the_interval_is_agresti_and_coulls():
    tally = tally_of([(won, 1 - won, 0, 0, 1, 1) for won in [1] * 30 + [0] * 70])
    assert tally.win_interval(0, 1) == pytest.approx((0.2187, 0.3961), abs=1e-4)


def test_with_one_round_a_deal_the_difference_is_a_paired_t_test():
    first, second = [3, 5, 4, 9, 1, 6], [2, 5, 1, 7, 2, 3]
    tally = tally_of([(0, 0, a, b, 1, 1) for a, b in zip(first, second, strict=True)])
    gaps = [a - b for a, b in zip(first, second, strict=True)]
    mean, margin = statistics.mean(gaps), 2.5706 * statistics.stdev(gaps) / math.sqrt(6)
    value, interval = tally.points(0, less=1)
    assert value == pytest.approx(mean)
    assert interval == pytest.approx((mean - margin, mean + margin), abs=1e-3)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (4, 2.776), (10, 2.228), (120, 1.980)])
def test_student_agrees_with_the_tables(freedom, t):
    assert student_95(freedom) == pytest.approx(t, abs=0.002)


def test_intervals_hold_the_truth_95_times_in_100():
    chance = random.Random(1)

    def deal():
        """Two matches that nearly always go alike, of lengths that bear on the points."""
        won = 2 * (chance.random() < 0.7) if chance.random() < 0.8 else 1
        rounds = chance.choice([2, 6])
        luck = chance.randint(-10, 10)
        return won, 2 - won, rounds**2 + luck, luck + chance.randint(0, 8), rounds, rounds

    held = [0, 0, 0]
    for _ in range(1000):
        tally = tally_of([deal() for _ in range(60)])
        intervals = tally.win_interval(0, 2), tally.points(0)[1], tally.points(0, less=1)[1]
        for index, truth in enumerate([0.66, 5, 4]):
            held[index] += intervals[index][0] <= truth <= intervals[index][1]
    assert all(930 <= count <= 975 for count in held), held


class Moody:
    """Plays a whole match well or badly, as its generator's first number says."""

    def __init__(self, chance):
        self.chance, self.bot = chance, None

    def choose(self, view):
        self.bot = self.bot or (GREEDY if self.chance.random() < 0.5 else RANDOM)
        return self.bot.choose(view)


def test_intervals_hold_the_truth_for_a_player_with_a_generator():
    badly = nf.arena(ONE_ROUND, [RANDOM, GREEDY], 10_000, "truth", workers=1).win_rates[0]
    truth, held = (0.5 + badly) / 2, 0
    for seed in range(20):
        result = nf.arena(ONE_ROUND, [Moody(random.Random(seed)), GREEDY], 80, seed, workers=1)
        held += result.intervals[0][0] <= truth <= result.intervals[0][1]
    assert held >= 17


@pytest.mark.parametrize("kind", ["Random", "default_rng", "RandomState"])
def test_each_match_has_a_stream_of_its_own_and_it_repeats(kind):
    generator = getattr(random if kind == "Random" else module("numpy.random"), kind)

    def draws(own_seed, arena_seed):
        drawn = []

        class Drawing(Moody):
            def choose(self, view):
                drawn.append(self.chance["nested"][0].random())
                return view.legal_moves[0]

        player = Drawing({"nested": [generator(own_seed)]})
        nf.arena(ONE_ROUND, [player, GREEDY], 6, arena_seed, workers=1)
        return drawn

    assert draws(1, 1) == draws(1, 1)
    everything = draws(1, 1) + draws(1, 2) + draws(2, 1)
    assert len(set(everything)) == len(everything)


@pytest.mark.parametrize("alike", [0, 0.9])
@pytest.mark.parametrize("truth", [0.5, 0.55])
def test_the_sequential_test_is_wrong_no_more_than_one_time_in_twenty(truth, alike):
    """`alike` is the share of deals that the cards decide, which go one match each."""
    chance, rates, wrong = random.Random(1), (0.5, 0.55), 0
    rate = 0.5 + (truth - 0.5) / (1 - alike) / 1.000001
    weights = [(1 - alike) * (1 - rate), alike, (1 - alike) * rate]
    for _ in range(300):
        tally = Tally(1)
        while not tally.deals or abs(tally.llr(rates, 2)) < WALD_BOUND:
            tally.count_deals(
                chance.choices([(w, 0, 1) for w in range(3)], weights, k=DEALS_A_LOOK)
            )
        wrong += rates[tally.llr(rates, 2) > 0] != truth
    assert wrong <= 20


@pytest.mark.parametrize(("players", "accepted"), [([GREEDY, RANDOM], 0.55), ([GREEDY] * 2, 0.5)])
def test_a_sequential_test_stops_at_the_same_deal_whoever_plays(players, accepted):
    def run(matches=10**6, **keywords):
        return nf.arena(ONE_ROUND, players, matches, 1, sprt=(0.5, 0.55), **keywords)

    result = run(workers=1)
    assert (result.accepted, result.llr > 0) == (accepted, accepted > 0.5)
    assert result.matches < 1000
    with ThreadPoolExecutor(2) as threads:
        assert run(executor=threads, workers=2) == result
    assert run(result.matches - 2, workers=1).accepted is None
