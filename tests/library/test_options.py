"""For each option, a position in which it changes the outcome."""

from dataclasses import replace

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from tables import close_after_a_lap, dealt, legal, play_match, play_round


def category(name, *piles):
    return lambda rules: [getattr(score, name) for score in escoba.score(piles, rules=rules)]


def seating(rules):
    view = nf.Match(rules, seed=1).view()
    return len(view.hand_sizes), len(view.scores), view.stock_size


def after_a_miss(rules):
    match = dealt(rules, ["5o 1c 2c", "1e 1o 1b"], "12o 11c 11e 11b")
    if "5o" not in legal(match.view()):
        return "refused"
    match.play("5o")
    return legal(match.view())


def opening_escobas(rules):
    hands = ["5o 1c 2c", "1e 2e 3e"]
    return [
        dealt(rules, hands, table).view().escobas[1] for table in ("1o 2o 6o 6c", "10o 7c 11e 6b")
    ]


def opening_thirty(rules):
    return dealt(rules, ["5o 1c 2c", "2e 3e 4e"], "12o 12c 11b 1e").view().escobas[1]


def totals_that_win(rules):
    """Which of 15-13, 15-14 and 15-15 end the match."""
    over = []
    for total in (13, 14, 15):
        last_card = escoba.View(hand="1o", dealer=0, stock_size=0, rules=rules)
        try:
            over.append(last_card.after("1o", points=[15, total]).phase == "over")
        except nf.PositionError as refusal:
            over.append(refusal.field != "cards")
    return over


def ends_after_a_round(rules):
    match = nf.Match(rules, seed=7)
    play_round(match)
    return match.over


def deadwood(hand):
    return lambda rules: chinchon.deadwood(hand, rules)


def closing(*hands):
    def earned(hand, rules):
        found = chinchon.closing(hand, rules)
        return found and ("win" if found.wins_match else found.points)

    return lambda rules: [earned(hand, rules) for hand in hands]


def lays_off(rules):
    """After a close with a loose card, and after one with none."""
    rival = "7c 1o 3e 5b 10o 12c 12e"
    hands = ["4c 5c 6c 11o 11e 11b 3b", "4c 5c 6c 11o 11e 11b 11c"]
    results = [close_after_a_lap(dealt(rules, [hand, rival], "12o")) for hand in hands]
    return [bool(result.hands[1].laid_off) for result in results]


def may_throw_what_was_taken(rules):
    """With a twin of it in the hand."""
    view = chinchon.View(hand="4c 5c 6c 7c 11o 11e 11b 4c", taken="4c", rules=rules)
    return {"discard 4c", "close 4c"} & legal(view)


def may_close(**fields):
    hand = "4c 5c 6c 11o 11e 11b 3b 12o"
    return lambda rules: "close 12o" in legal(chinchon.View(hand=hand, rules=rules, **fields))


def wild_throws(rules):
    moves = legal(chinchon.View(hand="4c 5c 6c 7c 11o 11e 1o *", rules=rules))
    return {move for move in moves if move.endswith(("*", " 1o"))}


def cards_drawn(rules):
    match = nf.Match(rules, seed=1)
    play_round(match, lambda view: f"discard {view.drawn}" if view.drawn else "draw")
    return len(match.moves) // 2


def who_is_out(rules):
    """When the third seat is left with 60 points."""
    hands = ["4c 5c 6c 11o 11e 11b 11c", "1o 2o 3o 4o 1e 2e 3e", "12c 12e 10o 10b 7o 7e 6b"]
    match = dealt(rules, hands, "12o")
    close_after_a_lap(match)
    return match.out, match.scores


SEVENS_TIED = ("7o 7c 6o", "7e 7b")
RUNS = ("1o 2o 3o 4o 5o 6o 7o", "1o 2o 3o 4o 5o 6o *", "1o 2o 3o 4o 5o * *")
TEN_OROS = "1o 2o 3o 4o 5o 6o 7o 10o 11o 12o"
SETENTAS = ("7o 7c 7e 6o 6c", "2o 2c 2e 2b")
E, C = escoba.Rules, chinchon.Rules

# Option, the other rules, what is observed, and what that is for each value, the default first.
CASES = [
    ("players", E(), seating, {2: (2, 2, 30), 3: (3, 3, 27), 5: (5, 5, 20), 6: (6, 6, 18)}),
    ("teams", E(players=6), seating, {None: (6, 6, 18), 2: (6, 2, 18), 3: (6, 3, 18)}),
    ("target", E(), ends_after_a_round, {15: False, 1: True}),
    ("rounds", E(), ends_after_a_round, {None: False, 1: True}),
    ("rounds", C(), ends_after_a_round, {None: False, 1: True}),
    ("win_by", E(), totals_that_win, {1: [True, True, False], 2: [True, False, False]}),
    (
        "missed_capture", E(), after_a_miss,
        {"claim": {"claim 5o:12o", "pass"}, "forbidden": "refused", "allowed": {
            "1o", "1e", "1b", *(f"1{s}:5o+11{t}" for s in "oeb" for t in "ceb")
        }},
    ),
    ("desescoba", E(), after_a_miss, {False: {"claim 5o:12o", "pass"}, True: {"give 5o:12o"}}),
    ("opening_escobas", E(), opening_escobas, {2: [1, 2], 1: [1, 0], 0: [0, 0]}),
    ("sevens", E(), category("sevens", *SEVENS_TIED), {"most": [0, 0], "sixes": [1, 0]}),
    ("opening_thirty", E(), opening_thirty, {"split": 0, "any": 2}),
    (
        "point_oros", E(), category("total", "1o 12o 2c", "7o 2o 3c"),
        {"7": [0, 2], "7-12": [1, 2], "1-7-12": [2, 2]},
    ),
    (
        "point_oros", E(), category("point_oros", "1o 10o 11o", "12o"),
        {"7": [0, 0], "1-7-10-12": [2, 1]},
    ),
    (
        "sevens", E(), category("sevens", "7o 7c 6o 6c 1o 1c 1e", "7e 7b 6e 6b 1b"),
        {"most": [0, 0], "cascade": [1, 0]},
    ),
    ("sevens", E(), category("sevens", "7o", "6o"), {"most": [1, 0], "off": [0, 0]}),
    ("ties", E(), category("sevens", *SEVENS_TIED), {"nobody": [0, 0], "each": [1, 1]}),
    (
        "setenta", E(), category("setenta", *SETENTAS),
        {"off": [0, 0], "pile": [1, 0], "suits": [0, 1]},
    ),
    (
        "setenta_scale", E(setenta="pile"), category("setenta", "1o", "5c", "10e 10b"),
        {"ace-high": [1, 0, 0], "ace-low": [0, 1, 0], "primiera": [0, 0, 1]},
    ),
    (
        "setenta_needs_seven", E(setenta="pile"), category("setenta", "6o 6c", "7e"),
        {False: [1, 0], True: [0, 1]},
    ),
    ("most_figures", E(), category("total", "10c 11c", "12c 1c"), {False: [0, 0], True: [1, 0]}),
    ("all_oros", E(), category("total", TEN_OROS, ""), {False: [4, 0], True: [5, 0]}),
    ("all_sevens", E(), category("total", "7o 7c 7e 7b", ""), {False: [4, 0], True: [5, 0]}),
    ("under_ten", E(), category("total", TEN_OROS, "1c"), {False: [4, 0], True: [5, 0]}),
    ("players", C(), seating, {2: (2, 2, 25), 4: (4, 4, 11), 5: (5, 5, 44), 8: (8, 8, 23)}),
    ("deck", C(), deadwood("6o 7o 10o"), {40: 0, 48: 23}),
    ("packs", C(), seating, {None: (2, 2, 25), 2: (2, 2, 65)}),
    ("packs", C(players=5), seating, {None: (5, 5, 44), 1: (5, 5, 4)}),
    ("jokers", C(packs=2), seating, {0: (2, 2, 65), 1: (2, 2, 66), 4: (2, 2, 69)}),
    ("wild_ace", C(), deadwood("1o 5c 5e"), {False: 11, True: 0}),
    ("wild_ace", C(), deadwood("1o 5c"), {False: 6, True: 30}),
    ("figure_points", C(), deadwood("10o 11c 12e"), {"ten": 30, "rank": 33, "8-9-10": 27}),
    ("wild_points", C(jokers=1), deadwood("* 5c"), {25: 30, 0: 5, 100: 105}),
    ("wilds_per_meld", C(jokers=2), deadwood("4c 5c * *"), {None: 0, 1: 25}),
    ("max_set", C(jokers=1), deadwood("5o 5c 5e 5b *"), {None: 0, 4: 5}),
    (
        "close_max_loose", C(), closing("3o 4o 5o 6o 7o 1c 1e", "2o 3o 4o 5o 6o 7o 1c"),
        {1: [None, 1], 0: [None, None], 2: [2, 1]},
    ),
    (
        "close_max_points", C(), closing("2o 3o 4o 5o 6o 7o 4c", "2o 3o 4o 5o 6o 7o 5c"),
        {4: [4, None], 3: [None, None], 5: [4, 5]},
    ),
    (
        "close_max_wilds", C(jokers=2, wild_ace=True),
        closing("3o 4o * 7c 7e * 2b", "1o 2o 3o 7c 7e * 2b", "2o 3o 4o 7c 7e * 2b"),
        {None: [2, 2, 2], 1: [None, None, 2]},
    ),
    ("close_first_turn", C(), may_close(first_turn=True), {False: False, True: True}),
    ("close_over_limit", C(), may_close(scores=[98, 0]), {False: False, True: True}),
    (
        "discard_wild", C(jokers=1, wild_ace=True), wild_throws,
        {True: {"discard *", "discard 1o", "close *", "close 1o"}, False: set()},
    ),
    (
        "seven_run", C(jokers=2), closing(*RUNS),
        {("win", -50, -25): ["win", -50, -25], (-100, "win", 0): [-100, "win", 0]},
    ),
    (
        "all_melded", C(), closing("1o 2o 3o 4c 5c 6c 7c"),
        {-10: [-10], 0: [0], -100: [-100], "win": ["win"]},
    ),
    (
        "lay_off", C(), lays_off,
        {"loose": [True, False], "always": [True, True], "never": [False, False]},
    ),
    (
        "rediscard", C(packs=2), may_throw_what_was_taken,
        {True: {"discard 4c", "close 4c"}, False: set()},
    ),
    ("reshuffles", C(), cards_drawn, {3: 100, 0: 25, 10: 275}),
    (
        "limit", C(players=3), who_is_out,
        {100: ((False,) * 3, (-10, 0, 60)), 59: ((False, False, True), (-10, 0, 60))},
    ),
    (
        "reentries", C(players=3, limit=59), who_is_out,
        {0: ((False, False, True), (-10, 0, 60)), 1: ((False,) * 3, (-10, 0, 0))},
    ),
]  # fmt: skip


@pytest.mark.parametrize(
    ("option", "rules", "observe", "outcomes"), CASES, ids=[f"{c[1].game}-{c[0]}" for c in CASES]
)
def test_an_option_changes_the_outcome(option, rules, observe, outcomes):
    assert {value: observe(replace(rules, **{option: value})) for value in outcomes} == outcomes
    default, *others = outcomes
    assert getattr(type(rules)(), option) == default
    assert all(outcomes[value] != outcomes[default] for value in others)


@pytest.mark.parametrize("rules_type", [E, C], ids=["escoba", "chinchon"])
def test_every_option_and_choice_has_a_case(rules_type):
    for option in rules_type.options():
        cases = [case for case in CASES if (case[0], type(case[1])) == (option.name, rules_type)]
        values = {value for case in cases for value in case[3]}
        assert len(values) > 1, option.name
        assert option.entries or values >= set(option.choices), option.name


def test_seven_melded_cards_may_win_the_match():
    hands = ["1o 2o 3o 4c 5c 6c 7c", "1e 3e 5e 7e 2b 4b 6b"]
    match = dealt(C(all_melded="win"), hands, "12o")
    result = close_after_a_lap(match)
    assert (result.wins_match, result.points, match.winner) == (True, (0, 28), 0)


def test_in_desescoba_the_lowest_total_wins():
    match = play_match(nf.Match(E(desescoba=True, players=3), seed=1))
    assert match.scores[match.winner] == min(match.scores)
    assert max(match.scores) >= 15


@pytest.mark.parametrize(
    ("rules", "name", "piles", "points"),
    [
        (E(ties="each"), "sevens", ["1o", "1c"], [0, 0]),
        (E(ties="each", setenta="pile"), "setenta", ["10o", "10c"], [0, 0]),
        (E(sevens="sixes"), "sevens", ["6o", "1c"], [0, 0]),
        (E(sevens="sixes"), "sevens", ["7o 6o", "7c", "6c 6e"], [1, 0, 0]),
        (E(sevens="cascade"), "sevens", ["7o 5o", "7c 1c", "6e 6b"], [0, 1, 0]),
        (E(sevens="cascade"), "sevens", ["7o 2o", "7c 12c 11c"], [1, 0]),
        (E(sevens="cascade"), "sevens", ["7o 6o 2o", "7c 6c 3c", "7e 1o 1c"], [0, 1, 0]),
        (E(sevens="cascade", ties="each"), "sevens", ["7o 4o", "7c 4c 10c"], [1, 1]),
        (E(sevens="sixes", ties="each"), "sevens", ["7o 6o", "7c 6c", "7e"], [1, 1, 0]),
        (
            E(under_ten=True, ties="each"),
            "under_ten",
            [TEN_OROS, TEN_OROS.replace("o", "c")],
            [0, 0],
        ),
    ],
)
def test_ties_and_empty_categories(rules, name, piles, points):
    assert category(name, *piles)(rules) == points


@pytest.mark.parametrize(
    ("hand", "options", "earned"),
    [
        ("1o 2o 3o 4o 5o 6o 7o", {"wild_ace": True}, "win"),
        ("1o 2c 3c 4c 5c 6c 7c", {"wild_ace": True}, -50),
        ("1o 2o 3o 4o 5o 6o 7o", {"wild_ace": True, "seven_run": (-20, -60, 0)}, -60),
        ("1o 2o 3o 4o * * *", {"packs": 2, "jokers": 3}, -10),
        ("1o 2o 3o 4o 5o * *", {"jokers": 2, "wilds_per_meld": 1}, -10),
        ("1o 2o 3o 4o 5o 6o 7o", {"seven_run": (-5, -5, -5)}, -5),
        ("5o 5o 5c 5c 5e 5e 5b", {"packs": 2}, -10),
    ],
)
def test_which_bonus_seven_melded_cards_earn(hand, options, earned):
    assert closing(hand)(C(**options)) == [earned]


def test_a_wild_ace_is_reread_as_its_meld_grows():
    rules = C(wild_ace=True, jokers=1, wilds_per_meld=1)
    assert chinchon.arrange("*", rules, ["1o 3o 4o"]).points == 0
    assert chinchon.arrange("5o", rules, ["1o 2o 3o"]).points == 0
    assert chinchon.arrange("*", rules, ["1o 5o 6o"]).points == 25


def test_two_jokers_cannot_close_at_conga():
    hand = "3o 4o * 7c 7e * 2b"
    assert chinchon.closing(hand, C.preset("conga")) is None
    assert chinchon.closing(hand, C.preset("conga", close_max_wilds=None)).points == 2


def test_whoever_closes_over_the_limit_goes_out():
    rules = C(players=3, limit=2, close_over_limit=True, close_first_turn=True)
    hands = ["4c 5c 6c 11o 11e 11b 3b", "1o 2o 3o 4o 1e 2e 3e", "12c 12e 12b 4b 5b 6b 7b"]
    match = dealt(rules, hands, "12o", ["take", "close 12o"])
    assert (match.scores, match.out) == ((3, 0, 0), (True, False, False))


def test_a_wild_card_is_thrown_when_no_other_card_may_be():
    rules = C(packs=2, jokers=4, wild_ace=True, discard_wild=False, rediscard=False)
    view = chinchon.View(hand="* * * * 1o 1o 5c 5c", taken="5c", rules=rules)
    assert legal(view) == {"discard *", "discard 1o", "close *", "close 1o"}
