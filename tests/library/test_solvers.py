"""The solvers against the naive oracle, on hands crowded with melds, wild cards and twins."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st
from naipes_fast import chinchon, escoba
from oracle import chinchon as naive_chinchon
from oracle import escoba as naive_escoba
from oracle.cards import JOKER, SUITS, listed, pack, rank, suit, without
from tables import plain, random_rules

chances = st.integers(0, 2**32).map(random.Random)


def crowded_deck(rules, chance):
    """The deck shuffled, with the wild cards and a block of suits and ranks on top."""
    suit_count, rank_count = chance.choice([(1, 12), (2, 6), (3, 4), (4, 2), (4, 4), (2, 9)])
    suits, lowest = chance.sample(SUITS, suit_count), chance.randint(1, 13 - rank_count)

    def is_related(card):
        return card in (JOKER, "1o") or (
            suit(card) in suits and 0 <= rank(card) - lowest < rank_count
        )

    deck = naive_chinchon.deck(rules)
    chance.shuffle(deck)
    return sorted(deck, key=is_related, reverse=True)


@st.composite
def hands(draw, sizes):
    chance = draw(chances)
    rules = random_rules(chinchon.Rules, chance)
    return crowded_deck(rules, chance)[: draw(sizes)], rules


@st.composite
def showings(draw):
    """A hand, the rules, and up to three melds that are already shown."""
    chance = draw(chances)
    rules = random_rules(chinchon.Rules, chance)
    deck, table = crowded_deck(rules, chance), []
    wanted = draw(st.integers(1, 3))
    for _ in range(100):
        meld = listed(chance.sample(deck[:14], chance.choice([3, 3, 4])))
        if len(table) < wanted and naive_chinchon.readings(meld, rules):
            table.append(meld)
            deck = without(deck, meld)
    return deck[:7], rules, table


@settings(max_examples=200)
@given(st.lists(st.sampled_from(pack()), min_size=1, max_size=12, unique=True))
def test_captures(cards):
    card, *table = cards
    assert sorted(plain(escoba.captures(card, table))) == sorted(
        plain(naive_escoba.captures(card, table))
    )


@settings(max_examples=300)
@given(chances)
def test_score(chance):
    rules = random_rules(escoba.Rules, chance)
    # Uneven shares, and cards in no pile, bring about empty piles, ties and clean sweeps.
    weights = [chance.choice([0, 1, 1, 10]) for _ in range(rules.sides)] + [chance.choice([0.1, 9])]
    piles = [[] for _ in weights]
    for card in naive_escoba.deck(rules):
        chance.choices(piles, weights)[0].append(card)
    piles, escobas = piles[:-1], [chance.randrange(4) for _ in range(rules.sides)]
    assert plain(escoba.score(piles, escobas, rules)) == naive_escoba.score(piles, escobas, rules)


@settings(max_examples=250)
@given(hands(st.sampled_from([7, 8, 7, 8, *range(7)])))
def test_deadwood_and_arrange(hand_and_rules):
    hand, rules = hand_and_rules
    expected = naive_chinchon.arrange(hand, rules)
    assert chinchon.deadwood(hand, rules) == expected["points"]
    assert plain(chinchon.arrange(hand, rules)) == expected


@settings(max_examples=150)
@given(showings())
def test_laying_off(showing):
    assert plain(chinchon.arrange(*showing)) == naive_chinchon.arrange(*showing)


@settings(max_examples=300)
@given(hands(st.just(7)))
def test_closing(hand_and_rules):
    found, expected = chinchon.closing(*hand_and_rules), naive_chinchon.closing(*hand_and_rules)
    if expected is None:
        assert found is None
        return
    earned, shown = expected
    assert plain(found) == {
        "points": 0 if earned == "win" else earned,
        "wins_match": earned == "win",
        "melds": shown["melds"],
        "loose": shown["loose"],
    }
