"""Every clause of a reason is true of its position, by the naive oracle."""

import random
import re
from collections import Counter, defaultdict, namedtuple
from functools import cache
from itertools import chain, combinations, repeat
from statistics import mean, stdev

import naipes_fast as nf
import pytest
from advice import NORMAL, positions
from naipes_fast import chinchon, escoba
from oracle import chinchon_claims, escoba_claims
from tables import GREEDY, dealt

WORDS = nf.Words("en", card_format="{code}")
EXACT = nf.Bot("hard", seed=0)
CLAIMS = {"escoba": escoba_claims, "chinchon": chinchon_claims}
CARD = r"(?:\d+[oceb]|\*)"
OTHER = rf"pass|draw from the stock|take the discard|[a-z ]+? the {CARD}(?:(?:,| and) the {CARD})*"
REASON = re.compile(
    rf"(?P<first>[^.]+?)(?:(?:\. If you (?P<other>{OTHER}),|, but|\.) (?P<second>[^.]+))?\."
)


def is_solved(view):
    return isinstance(view, escoba.View) and view.rules.players == 2 and not view.stock_size


def analysed(view):
    """Ratings without a search, which is quick; the last deal of Escoba is solved."""
    return (EXACT if is_solved(view) else NORMAL).analyse(view)


Future = namedtuple("Future", "moves result")


def future(match, move):
    """How the round really goes on after `move`, if everyone plays as the coach supposes."""
    player = EXACT if is_solved(match.view()) else GREEDY
    match, finished, moves = match.copy(), len(match.rounds), []
    while len(match.rounds) == finished:
        move = player.choose(match.view()) if moves else move
        moves.append((match.turn, move, match.play(move)))
    return Future(moves, match.rounds[-1])


class Judge:
    """Holds each clause against the oracle, and each forecast against what really follows."""

    def __init__(self, game):
        self.claims, self.seen, self.outcomes = CLAIMS[game], Counter(), defaultdict(list)

    def check(self, match, rated, other, reason):
        parts = REASON.fullmatch(reason)
        assert parts, reason
        own, others = self.position(match, rated), self.position(match, other)
        own.other, others.other = others, own
        first, second = (
            text and text[0].lower() + text[1:] for text in parts.group("first", "second")
        )
        if parts["other"]:
            assert rated.value >= other.value, reason
            assert {*re.findall(CARD, parts["other"])} <= {*re.findall(CARD, str(other.move))}
        for pattern, in_full in self.claims.SHORT_FORMS.items():
            if found := re.fullmatch(pattern, f"{first}; {second}"):
                second = found.expand(in_full)
        said = [(own, first)] + [(others if parts["other"] else own, second)] * bool(second)
        for position, clause in said:
            assert self.holds(position, clause), (match.view(), rated.move, other.move, reason)

    def position(self, match, rated):
        follows = cache(lambda: future(match, rated.move))
        position = self.claims.Position(match.view(), rated.move, follows)
        position.chance = 100 * rated.value
        return position

    def holds(self, position, clause):
        for pattern, forecast in self.claims.FORECASTS.items():
            if re.search(pattern, clause):
                self.outcomes[pattern].append(forecast(position))
        for pattern, claim in (self.claims.CLAIMS | RATINGS).items():
            if found := re.fullmatch(pattern, clause):
                self.seen[pattern] += 1
                return claim(position, *found.groups())
        pytest.fail(f"nothing checks {clause!r}")


RATINGS = {
    "(?:that|it) is about as good(?: as the best move)?": lambda p: (
        abs(p.chance - p.other.chance) <= 1.001
    ),
    r"you win (\d+) matches in 100": lambda p, n: abs(p.chance - int(n)) < 0.51,
    r"you win less often: (\d+) times in 100, not (\d+)": lambda p, n, more: (
        abs(p.chance - int(n)) < 0.51 and abs(p.other.chance - int(more)) < 0.51 and n != more
    ),
}


def rare_chinchon_choices():
    """A chinchón to take, to close with and to wait for; a rey for a rival who has taken two."""
    hands = ["1c 2c 3c 4c 5c 6c 12b", "1o 3e 5b 7o 10e 11b 12o"]
    rules = chinchon.Rules(close_first_turn=True)
    yield dealt(rules, hands, "7c"), "draw"
    yield dealt(rules, hands, "7c", ["take"]), "discard 12b"
    yield dealt(rules, hands, "11o", ["take"]), "discard 1c"
    hands = ["1c 2c 3c 5e 12o 12e 12c", "1o 3e 5b 7o 10e 11b 6c"]
    moves = ["draw", "discard 12o", "take", "discard 7o", "draw", "discard 12e", "take"]
    yield dealt(rules, hands, "7c 1b 1e 10b", [*moves, "discard 11b", "draw"]), "discard 12c"
    # A card that a run of four could spare.
    hands = ["1c 2c 3c 4c 6e 11o 12b", "1o 3e 5b 7o 10e 11b 12o"]
    yield dealt(rules, hands, "7c 10b", ["draw"]), "discard 1c"


@pytest.mark.parametrize(
    ("rules_type", "count", "rare"),
    [(escoba.Rules, 1600, ()), (chinchon.Rules, 400, [*rare_chinchon_choices()])],
    ids=CLAIMS,
)
def test_every_clause_is_true(rules_type, count, rare):
    judge, chance = Judge(rules_type.game), random.Random(1)
    for match, move in chain(rare, zip(positions(rules_type, count, seed=1), repeat(None))):
        view = match.view()
        best, *others = analysed(view)
        # An analysis of two moves leaves no doubt about which the other move is.
        named = [rated for rated in others if str(rated.move) == move]
        pair = [best, chance.choice(named or others[:2] + others)]
        if len(nf.hint(view, NORMAL, among=[rated.move for rated in pair])) == 2:
            rated, other = chance.sample(pair, 2)
            instead_of = chance.choice([other.move, None])
            judge.check(
                match, rated, other, WORDS.reason(view, rated.move, pair, instead_of=instead_of)
            )
        # A rare choice is set against every other move, so that its sentence is sure to come up.
        for pair in combinations([best, *others], 2):
            moves = [rated.move for rated in pair]
            if move in map(str, moves) and len(nf.hint(view, NORMAL, among=moves)) == 2:
                for rated, other in (pair, pair[::-1]):
                    reason = WORDS.reason(view, rated.move, pair, instead_of=other.move)
                    judge.check(match, rated, other, reason)
    # Which of the rarest sentences come up changes with the bots' models.
    unseen = {*judge.claims.CLAIMS} - {*judge.seen}
    assert len(unseen) <= 3, unseen
    outcomes = [*chain(*judge.outcomes.values())]
    assert mean(outcomes) > 0
    for each in judge.outcomes.values():
        assert mean(each) > -2 * stdev(outcomes) / len(each) ** 0.5


def test_a_king_thrown_to_a_rival_who_took_two_says_so():
    view = chinchon.View(
        hand="1o 2o 3o 4c 5e 6b 11e 12c", discards="7b", known=["", "12o 12e"], stock_size=15
    )
    assert "rival took the 12o and the 12e from the discards" in WORDS.reason(view, "discard 12c")


def test_a_buried_card_is_not_hoped_for():
    view = chinchon.View(hand="1o 2o 3o 4e 5e 1b 11c 12c", discards="10c 7b", stock_size=20)
    pair = [nf.Analysis("discard 12c", 0.55, 0), nf.Analysis("discard 5e", 0.5, 0)]
    assert "waiting for the 10c, already seen" in WORDS.reason(view, "discard 12c", pair)


def test_an_escoba_is_no_toss_up_however_long_the_match():
    view = escoba.View(hand="7o 3c 12b", table="5e 3b")
    pair = [nf.Analysis("7o:5e+3b", 0.501, 0), nf.Analysis("3c", 0.5, 0)]
    reason = WORDS.reason(view, "3c", pair)
    assert "miss an escoba" in reason
    assert "about as good" not in reason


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
    analysis = NORMAL.analyse(view)
    assert len(analysis) == 325
    assert "matches in 100" in WORDS.reason(view, analysis[-1].move, analysis)


def test_a_move_that_cannot_be_played_has_no_reason():
    view = escoba.View(hand="7o 3c 12b", table="5e 3b")
    with pytest.raises(nf.IllegalMoveError, match="not in the hand"):
        WORDS.reason(view, "1o")
    with pytest.raises(nf.IllegalMoveError, match="not in the hand"):
        WORDS.reason(view, "3c", instead_of="1o")
    with pytest.raises(nf.PositionError, match="no move to make"):
        WORDS.reason(nf.Match(escoba.Rules()).view(1), "1o")
