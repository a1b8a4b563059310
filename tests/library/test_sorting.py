"""`chinchon.sort`: the order in which a hand is shown."""

import random
from itertools import pairwise

import naipes_fast as nf
import pytest
from naipes_fast import chinchon
from naipes_fast.protocol import handle

WILD = chinchon.Rules(jokers=2, wild_ace=True)


def shown(hand, rules):
    groups = chinchon.sort(hand, rules)
    return " | ".join(f"{group.kind} {' '.join(map(str, group.cards))}" for group in groups)


@pytest.mark.parametrize(
    "expected",
    [
        "run 5o * 7o",
        "run 6o 7o * 11o",
        "run * 11o 12o",
        "run * 10c 11c *",
        "run 1o 2o 3o",
        "run 1o * 3o",
        "run 2o 1o 4o",
        "run 4c 1o 6c",
        "set 5c 5e *",
        "set 1o 1c *",
        "run 1c 2c 3c 4c * 6c 7c 10c 11c 12c",
        "half_made 2o 4o | half_made 12e 12b | loose 3c 7b",
        "half_made 7o 10o 10b 11b | loose 1e",
        "loose 2c 5c 12o *",
        "set 7c 7e 7b | half_made 2o 3o | loose 12b",
    ],
)
def test_melds_come_first_with_wild_cards_in_their_gaps_and_then_pairs(expected):
    hand = [word for word in expected.split() if word[0] in "*123456789"]
    assert shown(sorted(hand), WILD) == expected


def test_with_48_cards_the_sota_does_not_follow_the_7():
    assert shown("7o 10o", chinchon.Rules(deck=48)) == "loose 7o 10o"


def test_more_than_a_hand_is_refused_unless_it_is_one_meld():
    with pytest.raises(nf.NaipesError, match="at most 8"):
        chinchon.sort("1o 2o 3o 4o 5o 6o 7o 10o 1c")


@pytest.mark.parametrize(
    "rules", [chinchon.Rules(), WILD, chinchon.Rules(packs=2, jokers=4, wild_ace=True)]
)
def test_any_hand_keeps_its_cards_and_its_best_melds(rules):
    rng = random.Random(1)
    # Few cards, so that melds and wild cards are common.
    deck = [card for card in rules.cards if str(card)[-1] in "oc*"]
    for _ in range(300):
        hand = rng.sample(deck, rng.randint(0, 8))
        groups = chinchon.sort(hand, rules)
        assert sorted(card for group in groups for card in group.cards) == sorted(hand)
        melds = [sorted(group.cards) for group in groups if group.kind in ("set", "run")]
        assert melds == [sorted(meld) for meld in chinchon.arrange(hand, rules).melds]
        for group in groups:
            for a, b in pairwise(group.cards if group.kind == "half_made" else ()):
                thirds = (card for card in set(rules.cards) - {a, b})
                assert any(chinchon.deadwood([a, b, card], rules) == 0 for card in thirds)


@pytest.mark.parametrize("hand", ["12b 3o 5c 1o 12e 2o", "1c 2c 3c 4c 5c 6c 7c 10c 11c"])
def test_the_protocol_sorts_alike_and_adds_what_is_not_melded(hand):
    groups = chinchon.sort(hand)
    assert handle({"op": "sort", "hand": hand}) == {
        "groups": [{"kind": each.kind, "cards": list(map(str, each.cards))} for each in groups],
        "points": 25 if len(groups) > 1 else 0,
    }
