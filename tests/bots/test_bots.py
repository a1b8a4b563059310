"""What every level promises, whatever its weights: legal, repeatable play from the view alone."""

import hashlib
import random
from concurrent.futures import ThreadPoolExecutor

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba

VARIANTS = [
    *(escoba.Rules.preset(name) for name in escoba.Rules.presets()),
    escoba.Rules(players=4, teams=2),
    escoba.Rules(players=5, missed_capture="allowed"),
    escoba.Rules(players=6, teams=3, desescoba=True),
    *(chinchon.Rules.preset(name) for name in chinchon.Rules.presets()),
    chinchon.Rules(players=4, rediscard=False, reentries=1, limit=20),
    chinchon.Rules(players=8, jokers=4, wild_ace=True, close_max_loose=4, close_max_points=20),
]


def views(rules, count, seed=1):
    """Positions from play that is mostly sensible, with blunders that lead to the odd ones."""
    match, dice, steady = nf.Match(rules, seed), random.Random(seed), nf.Bot("greedy")
    for _ in range(count):
        if match.over:
            return
        view = match.view()
        yield view
        match.play(dice.choice(view.legal_moves) if dice.random() < 0.3 else steady.choose(view))


@pytest.mark.parametrize("rules", VARIANTS, ids=repr)
@pytest.mark.parametrize("level", nf.LEVELS)
def test_analysis_rates_every_legal_move_and_starts_with_the_choice(rules, level):
    bot = nf.Bot(level, seed=1, playouts=30)
    for view in views(rules, 45):
        chosen, analysis = bot.choose(view), bot.analyse(view)
        assert chosen in view.legal_moves
        assert sorted(str(rated.move) for rated in analysis) == sorted(map(str, view.legal_moves))
        values = [rated.value for rated in analysis]
        assert values == sorted(values, reverse=True)
        assert all(0 <= rated.value <= 1 and 0 <= rated.error < 1 for rated in analysis)
        if level in ("normal", "hard", "expert"):
            assert analysis[0].move == chosen


def misses(bot, view):
    move = bot.choose(view)
    return move.kind == "lay" and bool(escoba.captures(move.card, view.table))


@pytest.mark.parametrize("level", nf.LEVELS)
def test_only_easy_and_random_miss_a_capture_that_can_be_claimed(level):
    bot = nf.Bot(level, seed=1, playouts=30)
    positions = [view for seed in range(6) for view in views(escoba.Rules(), 150, seed)]
    assert any(misses(bot, view) for view in positions) == (level in ("easy", "random"))


@pytest.mark.parametrize("rules", [escoba.Rules(), chinchon.Rules()], ids=repr)
def test_equal_views_give_equal_analyses_whatever_is_hidden(rules):
    deck = [f"{rank}{suit}" for suit in "oceb" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)]
    random.Random(3).shuffle(deck)
    dealt, face_up = (6, 4) if rules.game == "escoba" else (14, 1)
    hidden = [*range(1, dealt, 2), *range(dealt + face_up, 40)]
    other = deck.copy()
    for place, source in zip(hidden, reversed(hidden), strict=True):
        other[place] = deck[source]
    first, second = nf.Match(rules, 1, decks=[deck]), nf.Match(rules, 2, decks=[other])
    assert first.view(1).hand != second.view(1).hand
    for level in nf.LEVELS:
        bot = nf.Bot(level, seed=5, playouts=200)
        assert bot.analyse(first.view()) == bot.analyse(second.view())
        assert bot.choose(first.view()) == bot.choose(second.view())


@pytest.mark.parametrize("rules", [escoba.Rules(), chinchon.Rules()], ids=repr)
def test_more_playouts_shrink_the_error_and_seeds_agree_within_it(rules):
    view = nf.Match(rules, 4).view()
    rough, fine = (nf.Bot("hard", 1, playouts=count).analyse(view)[0] for count in (200, 5000))
    assert 0 < fine.error < rough.error / 3
    again = nf.Bot("hard", 2, playouts=5000).analyse(view)[0]
    assert 0 < abs(again.value - fine.value) < 6 * fine.error


def test_one_bot_serves_many_threads_and_both_games():
    bot = nf.Bot("hard", seed=1, playouts=100)
    positions = [*views(escoba.Rules(), 20), *views(chinchon.Rules(), 20)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bot.analyse, positions)) == list(map(bot.analyse, positions))


def test_a_time_budget_too_short_for_any_playout_gives_the_policy_move():
    for view in [*views(escoba.Rules(), 20), *views(chinchon.Rules(), 20)]:
        assert nf.Bot("expert", time_ms=1e-9).choose(view) == nf.Bot("normal").choose(view)


def test_a_bot_refuses_a_seat_that_is_not_to_move():
    view = nf.Match(escoba.Rules(), 1).view(1)
    for ask in (nf.Bot().choose, nf.Bot().analyse):
        with pytest.raises(nf.PositionError, match="seat 1 has no move"):
            ask(view)


SIGNATURES = {
    "easy": "8a78cb627c654a94",
    "normal": "b0767a3282e98b96",
    "hard": "d811e6b78827ebd7",
    "expert": "090aad7d5cf88738",
}


@pytest.mark.parametrize("level", SIGNATURES)
def test_fixed_search_signature(level):
    """A refactor leaves these alone, on every platform. New weights or a new search change them."""
    bot, digest = nf.Bot(level, seed=1, playouts=60), hashlib.sha256()
    for rules in VARIANTS:
        for view in views(rules, 36):
            ratings = [(str(rated.move), rated.value, rated.error) for rated in bot.analyse(view)]
            digest.update(repr((str(bot.choose(view)), ratings)).encode())
    assert digest.hexdigest()[:16] == SIGNATURES[level]


def test_an_idle_option_changes_no_seeded_choice():
    idle = [
        (chinchon.Rules(), chinchon.Rules(wild_points=26, discard_wild=False, close_max_wilds=1)),
        (escoba.Rules(), escoba.Rules(setenta_scale="primiera", setenta_needs_seven=True)),
    ]
    for pair in idle:
        for first, second in zip(*(views(rules, 30) for rules in pair), strict=True):
            for level in ("random", "easy", "hard"):
                bot = nf.Bot(level, seed=1, playouts=20, skill=0.7)
                assert bot.choose(first) == bot.choose(second)
                assert bot.analyse(first) == bot.analyse(second)
