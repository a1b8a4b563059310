"""Every sentence of a reason is true of its position, and reasons tell moves apart."""

import random
import re
from collections import Counter, namedtuple
from itertools import chain, combinations, repeat
from statistics import mean

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from oracle import chinchon_claims, escoba_claims
from tables import GREEDY, dealt, random_rules

WORDS = nf.Words("en", card_format="{code}")
PLAYER = nf.Bot("normal", seed=0)
EXACT = nf.Bot("hard", seed=0)
CLAIMS = {"escoba": escoba_claims, "chinchon": chinchon_claims}
CARD = r"\d+[oceb]|\*"
FIGURE = r"(?<!\d)\d+(?![oceb\d])(?<!a 15)"
REASON = re.compile(
    r"(?P<verdict>Better than|Worse than|About as good as) (?P<other>[^:.]+)"
    r"(?:: it (?P<own>[^.]+))?\.(?: The other move (?P<others>[^.]+)\.)?"
)


def positions(rules_type, count, seed):
    """Matches at a choice, mostly from sensible play, under presets and random rules."""
    chance = random.Random(seed)
    while count > 0:
        preset = rules_type.preset(chance.choice(rules_type.presets()))
        match = nf.Match(
            chance.choice([rules_type(), preset, random_rules(rules_type, chance)]),
            seed=chance.randrange(10**9),
        )
        for _ in range(150):
            if match.over:
                break
            view = match.view()
            if len(view.legal_moves) > 1 and chance.random() < 0.15:
                count -= 1
                yield match
            slips = chance.random() < 0.1
            match.play(chance.choice(view.legal_moves) if slips else PLAYER.choose(view))


def is_solved(view):
    return isinstance(view, escoba.View) and view.rules.players == 2 and not view.stock_size


def analysed(view):
    """Ratings without a search, which is quick; the last deal of Escoba is solved."""
    return (EXACT if is_solved(view) else PLAYER).analyse(view)


Future = namedtuple("Future", "moves result")


def future(match, move):
    """How the round really goes on after `move`, if everyone plays as the playouts do."""
    player = EXACT if is_solved(match.view()) else GREEDY
    match, finished, moves = match.copy(), len(match.rounds), []
    while len(match.rounds) == finished:
        move = player.choose(match.view()) if moves else move
        moves.append((match.turn, move, match.play(move)))
    return Future(moves, match.rounds[-1])


class Judge:
    """Holds each clause against the oracle, and each estimate against what really follows."""

    def __init__(self, game):
        self.claims, self.seen, self.forecasts = CLAIMS[game], Counter(), []

    def check(self, match, rated, other, reason):
        parts, gap = REASON.fullmatch(reason), rated.value - other.value
        assert parts, reason
        assert {"B": gap > 0, "W": gap < 0, "A": abs(gap) < 0.01}[reason[0]], reason
        assert re.findall(CARD, parts["other"]) == re.findall(CARD, WORDS.move(other.move))
        assert parts["own"] or parts["others"] or reason[0] == "A", reason
        for clauses, about in (parts["own"], rated), (parts["others"], other):
            for told in clauses.split("; it also ") if clauses else ():
                clause, _, versus = told.replace("only ", "").partition(" (the other, ")
                assert self.holds(match, about, clause), (match.view(), about.move, reason)
                if versus:
                    theirs = re.sub(FIGURE, versus.rstrip("%)"), clause, count=1)
                    assert self.holds(match, other, theirs), (match.view(), other.move, reason)

    def holds(self, match, rated, clause):
        position = self.claims.Position(match.view(), rated.move, lambda: future(match, rated.move))
        estimate = re.fullmatch(r"(.*) (\d+)% of the time", clause)
        if estimate and estimate[1] == "wins the match":
            self.seen["rating"] += 1
            return abs(int(estimate[2]) - 100 * rated.value) < 0.51
        for pattern, claim in (self.claims.ESTIMATES if estimate else self.claims.CLAIMS).items():
            if found := re.fullmatch(pattern, estimate[1] if estimate else clause):
                self.seen[pattern] += 1
                is_so = bool(claim(position, *found.groups()))
                if estimate:
                    self.forecasts.append((int(estimate[2]) / 100, is_so))
                return is_so or bool(estimate)
        pytest.fail(f"nothing checks {clause!r}")


def rare_chinchon_choices():
    """A chinchón to take, to close with and to wait for; a rey for a rival who has taken two."""
    hands = ["1c 2c 3c 4c 5c 6c 12b", "1o 3e 5b 7o 10e 11b 12o"]
    rules = chinchon.Rules(close_first_turn=True)
    yield dealt(rules, hands, "7c"), "draw"
    yield dealt(rules, hands, "7c", ["take"]), "discard 12b"
    yield dealt(rules, hands, "11o", ["take"]), "discard 1c"
    hands = ["1c 2c 3c 5e 12o 12e 12c", "1o 3e 5b 7o 10e 11b 6c"]
    moves = ["draw", "discard 12o", "take", "discard 7o", "draw", "discard 12e", "take"]
    yield dealt(rules, hands, "7c 1b 1e 4b", [*moves, "discard 11b", "draw"]), "discard 12c"


@pytest.mark.parametrize(
    ("rules_type", "count", "rare"),
    [(escoba.Rules, 1600, ()), (chinchon.Rules, 400, [*rare_chinchon_choices()])],
    ids=CLAIMS,
)
def test_every_sentence_is_true(rules_type, count, rare):
    judge, chance = Judge(rules_type.game), random.Random(1)
    for match, move in chain(rare, zip(positions(rules_type, count, seed=1), repeat(None))):
        best, *others = analysed(match.view())
        # The best and any other: a pair needs only two moves played out.
        named = [rated for rated in others if str(rated.move) == move]
        pair = [best, chance.choice(named or others[:2] + others)]
        rated, other = chance.sample(pair, 2)
        judge.check(match, rated, other, WORDS.reason(match.view(), rated.move, pair))
    # Which of the rarest sentences come up changes with the bots' models.
    assert len({*judge.claims.CLAIMS, *judge.claims.ESTIMATES} - {*judge.seen}) <= 3
    assert judge.seen["rating"] < 0.1 * count
    for is_high in (False, True):
        alike = [each for each in judge.forecasts if (each[0] >= 0.4) == is_high]
        said, happened = map(mean, zip(*alike, strict=True))
        assert abs(said - happened) < 1.5 / len(alike) ** 0.5  # Three standard errors at most.


@pytest.mark.parametrize("rules_type", [escoba.Rules, chinchon.Rules], ids=CLAIMS)
def test_moves_more_than_two_points_apart_never_share_a_reason(rules_type):
    far_apart = 0
    for match in positions(rules_type, 40, seed=2):
        view = match.view()
        analysis = analysed(view)[:6]
        reasons = [WORDS.reason(view, rated.move, analysis) for rated in analysis]
        for (one, said), (two, repeated) in combinations(zip(analysis, reasons, strict=True), 2):
            if one.value - two.value > 0.02:
                far_apart += 1
                assert said != repeated, view
    assert far_apart > 50


def test_a_king_thrown_to_a_rival_who_took_two_says_so():
    view = chinchon.View(
        hand="1o 2o 3o 4c 5e 6b 11e 12c", discards="7b", known=["", "12o 12e"], stock_size=15
    )
    assert "melds with the 12o and the 12e, which the rival took" in WORDS.reason(
        view, "discard 12c"
    )


def test_a_buried_card_is_not_hoped_for():
    view = chinchon.View(hand="1o 2o 3o 4e 5e 1b 11c 12c", discards="10c 7b", stock_size=20)
    pair = [nf.Analysis("discard 12c", 0.55, 0), nf.Analysis("discard 5e", 0.5, 0)]
    reason = WORDS.reason(view, "discard 12c", pair)
    assert "waiting for the 10c, already seen" in reason
    assert "10c came" not in reason


def test_the_card_that_makes_a_chinchon_says_so():
    view = chinchon.View(hand="1c 2c 3c 4c 5c 6c 12b", discards="7c")
    assert WORDS.reason(view, "take") == (
        "Better than drawing from the stock: it completes a chinchón, which wins the match."
    )


def test_an_escoba_is_no_toss_up_however_long_the_match():
    view = escoba.View(hand="7o 3c 12b", table="5e 3b")
    pair = [nf.Analysis("7o:5e+3b", 0.501, 0), nf.Analysis("3c", 0.5, 0)]
    assert WORDS.reason(view, "3c", pair).startswith("Worse than taking")


def test_the_only_move_says_so():
    assert nf.Words("es").reason(escoba.View(hand="1o", table="2c"), "1o") == (
        "Es la única jugada posible."
    )


def test_an_analysis_with_nothing_to_compare_is_replaced():
    view = escoba.View(hand="7o 3c 12b", table="5e 3b")
    best = EXACT.analyse(view)[0]
    assert WORDS.reason(view, best.move, [best]) == WORDS.reason(view, best.move)


def test_a_crowded_table_has_a_reason_for_its_worst_move():
    evens = [f"{rank}{suit}" for rank in (2, 4, 6, 10, 12) for suit in "oceb"]
    view = escoba.View(hand="1o", table=evens)
    analysis = PLAYER.analyse(view)
    assert len(analysis) == 325
    assert WORDS.reason(view, analysis[-1].move, analysis).startswith("Worse than taking")


def test_a_move_that_cannot_be_played_has_no_reason():
    view = escoba.View(hand="7o 3c 12b", table="5e 3b")
    with pytest.raises(nf.IllegalMoveError, match="not in the hand"):
        WORDS.reason(view, "1o")
    with pytest.raises(nf.PositionError, match="no move to make"):
        WORDS.reason(nf.Match(escoba.Rules()).view(1), "1o")
