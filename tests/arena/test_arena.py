"""The arena's seating, counting and statistics, against matches played by hand."""

import json
import math
import pickle
import subprocess
import sys

import naipes_fast as nf
import pytest
from frontends import module
from naipes_fast import chinchon, escoba
from naipes_fast._arena.play import cpu_time

GREEDY, RANDOM = nf.Bot("greedy", seed=1), nf.Bot("random", seed=2)
SHORT = escoba.Rules(target=3)


class Wrapped:
    """A bot that the arena cannot recognise, so that it plays through `Match`."""

    def __init__(self, bot):
        self.bot, self.name = bot, bot.level

    def choose(self, view):
        return str(self.bot.choose(view))


def played_by_hand(rules, seed, bots):
    match = nf.Match(rules, seed)
    movers = []
    while not match.over:
        movers.append(match.turn)
        match.play(bots[match.turn].choose(match.view()))
    return match, movers


@pytest.mark.parametrize(
    ("rules", "bots", "seatings"),
    [
        (SHORT, [GREEDY, RANDOM], ["01", "10"]),
        (escoba.Rules(players=3, desescoba=True), [GREEDY, RANDOM, GREEDY], ["012", "201", "120"]),
        (escoba.Rules(players=4, teams=2), [GREEDY, RANDOM], ["0101", "1010"]),
        (
            escoba.Rules(players=4, teams=2, target=5),
            [GREEDY, RANDOM, RANDOM, RANDOM],
            ["0123", "3012", "2301", "1230"],
        ),
        (escoba.Rules(players=6, teams=3), [RANDOM, GREEDY], ["011011", "101101", "110110"]),
        (
            chinchon.Rules(players=4, jokers=2, reentries=1, limit=40),
            [RANDOM, GREEDY],
            ["0111", "1011", "1101", "1110"],
        ),
    ],
)
def test_it_counts_what_playing_each_deal_from_every_seat_gives(rules, bots, seatings):
    wins, points, dealt_in, moves = ([0] * len(bots) for _ in range(4))
    rounds = 0
    for deal in range(3):
        for seating in ([*map(int, text)] for text in seatings):
            match, movers = played_by_hand(rules, f"7/{deal}", [bots[i] for i in seating])
            rounds += len(match.rounds)
            for player in {p for s, p in enumerate(seating) if s % rules.sides == match.winner}:
                wins[player] += 1
            for seat, player in enumerate(seating):
                moves[player] += movers.count(seat)
                for finished in match.rounds:
                    points[player] += finished.points[seat % rules.sides]
                    dealt_in[player] += rules.game == "escoba" or finished.hands[seat] is not None

    matches = 3 * len(seatings)
    result = nf.arena(rules, bots, matches=matches, seed=7, workers=1)

    assert (result.matches, result.deals, result.rounds) == (matches, 3, rounds)
    assert result.wins == tuple(wins)
    assert result.win_rates == tuple(won / matches for won in wins)
    assert result.points == tuple(p / r for p, r in zip(points, dealt_in, strict=True))
    assert result.moves == tuple(moves)
    assert result.seats == tuple(seatings[0].count(str(i)) for i in range(len(bots)))
    assert nf.arena(rules, map(Wrapped, bots), matches=matches, seed=7, workers=1) == result


def test_built_in_players_never_come_back_to_python_for_a_move(monkeypatch):
    monkeypatch.delattr(nf.Match, "play")
    monkeypatch.delattr(nf.Bot, "choose")
    assert nf.arena(SHORT, ["greedy", RANDOM], matches=4, workers=1).matches == 4


def test_matches_are_rounded_up_to_whole_deals():
    result = nf.arena(escoba.Rules(players=3), [GREEDY] * 3, matches=4, seed=1, workers=1)
    assert (result.matches, result.deals) == (6, 2)


def test_pairing_cancels_the_luck_between_equal_players():
    result = nf.arena(chinchon.Rules(), [GREEDY, GREEDY], matches=200, seed=1, workers=1)
    assert result.win_rates == (0.5, 0.5)
    assert result.point_difference() == (0, (0, 0))
    low, high = result.intervals[0]
    assert 0.48 < low < 0.5 < high < 0.52  # Unpaired, it would be 0.43 to 0.57.


@pytest.mark.parametrize("entry", [lambda: "Random", lambda: nf.Bot("random")])
def test_a_bot_with_no_seed_takes_one_from_the_arena(entry):
    def run(seed):
        return nf.arena(SHORT, [entry(), entry()], matches=40, seed=seed, workers=1)

    first = run(None)
    assert run(first.seed) == first
    assert run(1).moves != run(2).moves
    assert first.moves[0] != first.moves[1] or first.points[0] != first.points[1]


def test_numpys_integers_are_whole_numbers():
    two = module("numpy").int64(2)
    result = nf.arena(SHORT, [GREEDY, RANDOM], matches=two, seed=1, workers=two - 1)
    assert result == nf.arena(SHORT, [GREEDY, RANDOM], matches=2.0, seed=1, workers=1)
    assert result.point_difference(two - 2, two - 1) == result.point_difference()


def test_the_longest_seed_will_do():
    assert nf.arena(SHORT, [Wrapped(GREEDY), "random"], 2, "x" * 1000, workers=1).matches == 2


def test_a_player_remembers_nothing_of_another_match_or_seat():
    class Faithful(Wrapped):
        seat = None

        def choose(self, view):
            assert self.seat in (None, view.seat)
            self.seat = view.seat
            return super().choose(view)

    player = Faithful(GREEDY)
    nf.arena(SHORT, [player, player], matches=4, seed=1, workers=1)
    assert player.seat is None


def test_a_player_may_ask_not_to_be_copied():
    class Counting(Wrapped):
        calls = 0

        def choose(self, view):
            self.calls += 1
            return super().choose(view)

        def __deepcopy__(self, memo):
            return self

    player = Counting(GREEDY)
    result = nf.arena(SHORT, [player, "random"], matches=4, seed=1, workers=1)
    assert player.calls == result.moves[0]


def test_a_subclass_of_bot_makes_its_own_moves():
    class Contrary(nf.Bot):
        def choose(self, view):
            return RANDOM.choose(view)

    expected = nf.arena(SHORT, [RANDOM, GREEDY], 10, 1, workers=1)
    assert nf.arena(SHORT, [Contrary("greedy"), GREEDY], 10, 1, workers=1).moves == expected.moves


def test_time_a_move_is_each_players_own_cpu_time(monkeypatch):
    clock = [0.0]

    class Slow(Wrapped):
        def choose(self, view):
            clock[0] += 0.003
            return super().choose(view)

    monkeypatch.setattr("naipes_fast._arena.play.cpu_time", lambda: clock[0])
    result = nf.arena(SHORT, [GREEDY, Slow(GREEDY)], matches=2, seed=1, workers=1)
    assert result.ms_per_move == pytest.approx((0, 3))


@pytest.mark.parametrize("pause", [0, 5])
def test_time_in_rust_adds_up_to_no_more_than_the_threads(monkeypatch, pause):
    """Rust times only some matches, so a pause in one of them counts many times over."""

    def paused(*arguments, play=nf._native.play_matches):
        winners, rounds, seats = play(*arguments)
        return winners, rounds, [(*rest, seconds + pause) for *rest, seconds in seats]

    monkeypatch.setattr(nf._native, "play_matches", paused)
    before = cpu_time()
    result = nf.arena(chinchon.Rules(), [GREEDY, RANDOM], matches=2000, seed=1, workers=1)
    spent_ms = 1000 * (cpu_time() - before)
    reported_ms = sum(map(math.prod, zip(result.ms_per_move, result.moves, strict=True)))
    assert 0 < reported_ms <= spent_ms + 1e-6


AS_ON_WINDOWS = """
import sys, time
from importlib import reload
import naipes_fast as nf
from naipes_fast._arena import play

sys.platform, time.thread_time = "win32", lambda: 0.0  # No tick comes during so short an arena.
reload(play)

class First:
    def choose(self, view):
        return view.legal_moves[0]

for player in "greedy", First():
    print(min(nf.arena(nf.escoba.Rules(), [player, "greedy"], 2, workers=1).ms_per_move) > 0)
"""


def test_moves_take_some_time_where_the_thread_clock_is_coarse():
    assert subprocess.check_output([sys.executable, "-c", AS_ON_WINDOWS]).split() == [b"True"] * 2


def test_ctrl_c_reports_a_shorter_arena_and_then_propagates():
    calls, reports = [], []

    class Interrupting(Wrapped):
        def choose(self, view):
            calls.append(view)
            if len(calls) == 1000:
                raise KeyboardInterrupt
            return super().choose(view)

    with pytest.raises(KeyboardInterrupt):
        nf.arena(SHORT, [Interrupting(GREEDY), RANDOM], seed=1, workers=1, progress=reports.append)
    assert reports[-1].deals > 1
    assert reports[-1] == nf.arena(SHORT, [GREEDY, RANDOM], reports[-1].matches, 1, workers=1)


@pytest.mark.parametrize(
    "rules",
    [escoba.Rules(rounds=1), chinchon.Rules(players=3, rounds=2), chinchon.Rules(all_melded="win")],
    ids=repr,
)
def test_short_matches_end_as_the_rules_say_in_rust_and_in_python(rules):
    in_rust = nf.arena(rules, [GREEDY, GREEDY], 60, 1, workers=1)
    in_python = nf.arena(rules, [Wrapped(GREEDY), GREEDY], 60, 1, workers=1)
    assert (in_rust.wins, in_rust.points) == (in_python.wins, in_python.points)
    whole = nf.arena(type(rules)(players=rules.players), [GREEDY, GREEDY], 60, 1, workers=1)
    assert in_rust.rounds == in_python.rounds < 0.8 * whole.rounds


def test_progress_ends_with_the_result():
    reports = []
    result = nf.arena(SHORT, [GREEDY, RANDOM], 50, 1, workers=1, progress=reports.append)
    assert reports[-1] is result
    assert [report.matches for report in reports] == sorted({report.matches for report in reports})


def test_a_result_is_plain_data_even_after_one_deal():
    result = nf.arena(SHORT, [GREEDY, RANDOM], matches=1, seed=1, workers=1)
    data = json.loads(json.dumps(result.to_dict(), allow_nan=False))
    assert data["point_intervals"] == [[None, None]] * 2
    assert data["point_differences"][0]["value"] == result.point_difference(0, 1)[0]
    assert escoba.Rules.from_dict(data["rules"]) == SHORT
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": ["greedy"]}, "players: 1 will not do for rules with 2 seats"),
        ({"players": ["greedy"] * 3}, "more than 2"),
        ({"players": ["greedy"] * 3, "rules": chinchon.Rules(players=4)}, "or 4 (one a seat)"),
        ({"players": "greedy"}, "expected a list"),
        ({"players": {"greedy", "random"}}, "expected a list"),
        ({"players": ["gredy", "random"]}, "did you mean 'greedy'"),
        ({"players": [Wrapped, "random"]}, "give an instance"),
        ({"players": [len, "random"]}, "choose(view)"),
        ({"rules": "escoba"}, "expected escoba.Rules"),
        ({"matches": 0}, "matches: 0 will not do"),
        ({"workers": -1}, "workers: -1 will not do"),
        ({"executor": "dask"}, "get_executor()"),
        ({"sprt": (0.53, 0.5)}, "the lower first"),
        ({"sprt": (50, 53)}, "between 0 and 1"),
        ({"sprt": True}, "two win rates"),
        ({"matches": 1.5}, "give a whole number"),
        ({"matches": float("nan")}, "give a whole number"),
        ({"progress": True}, "give a function"),
    ],
)
def test_a_mistake_is_named(arguments, words):
    with pytest.raises(nf.NaipesError) as caught:
        nf.arena(**{"rules": SHORT, "players": ["greedy", "random"], **arguments})
    assert words in str(caught.value)
