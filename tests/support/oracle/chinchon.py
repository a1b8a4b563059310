"""Chinchón's melds, arrangements and closing, by trying everything."""

from functools import lru_cache
from itertools import combinations

from oracle.cards import JOKER, RANKS, listed, pack, rank, suit, without

FIGURE_COSTS = {"ten": (10, 10, 10), "rank": (10, 11, 12), "8-9-10": (8, 9, 10)}
LOOSE = 99
"""The place of a card in no meld, which comes after every other."""


def deck(rules):
    packs = rules.packs or (1 if rules.players <= 4 else 2)
    return pack(rules.deck) * packs + [JOKER] * rules.jokers


def is_wild(card, rules):
    return card == JOKER or (card == "1o" and rules.wild_ace)


def cost(cards, rules):
    def of(card):
        if is_wild(card, rules):
            return rules.wild_points
        return FIGURE_COSTS[rules.figure_points][rank(card) - 10] if rank(card) > 9 else rank(card)

    return sum(map(of, cards))


def readings(cards, rules):
    """Each way in which `cards` are a meld: "set" or "run", and how many cards are wild."""
    return _readings(tuple(cards), rules.deck, rules.wild_ace, rules.wilds_per_meld, rules.max_set)


@lru_cache(maxsize=50_000)
def _readings(cards, deck_size, wild_ace, wilds_per_meld, max_set):
    found, size, ranks = [], len(cards), RANKS[deck_size]
    for wild_aces in range(1 + cards.count("1o") * wild_ace):
        naturals = without([card for card in cards if card != JOKER], ["1o"] * wild_aces)
        wilds = size - len(naturals)
        if size < 3 or len(naturals) < 2 or wilds > (wilds_per_meld or size):
            continue
        if len(set(map(rank, naturals))) == 1 and size <= (max_set or size):
            found.append(("set", wilds))
        if len(set(map(suit, naturals))) == 1 and len(set(naturals)) == len(naturals):
            stretches = (ranks[start : start + size] for start in range(len(ranks) - size + 1))
            if any(all(rank(card) in stretch for card in naturals) for stretch in stretches):
                found.append(("run", wilds))
    return found


def _placings(hand, table, rules):
    """Every way to give each card a place: a meld of `table`, one of two new melds, or LOOSE."""

    def fitting(meld):
        picks = (p for size in range(len(hand)) for p in combinations(range(len(hand)), size + 1))
        return [pick for pick in picks if readings([*meld, *[hand[i] for i in pick]], rules)]

    own_melds = fitting([])
    placings = [(LOOSE,) * len(hand)]
    for place, picks in enumerate([*map(fitting, table), own_melds, own_melds]):
        placings += [
            tuple(place if index in pick else old for index, old in enumerate(placing))
            for placing in placings
            for pick in picks
            if all(placing[index] == LOOSE for index in pick)
        ]
    return placings


def arrangements(hand, rules, table=()):
    """The fields of every `chinchon.Arrangement` of `hand`, the one to be shown first."""
    hand, ranked = listed(hand), []
    for placing in _placings(hand, table, rules):
        placed = list(zip(hand, placing, strict=True))
        own = [[card for card, place in placed if place == len(table) + n] for n in (0, 1)]
        loose = [card for card, place in placed if place == LOOSE]
        way = {
            "melds": [meld for meld in own if meld],
            "laid_off": [card for card, place in placed if place < len(table)],
            "laid_on": [place for place in placing if place < len(table)],
            "loose": loose,
            "points": cost(loose, rules),
        }
        ranked.append(((way["points"], len(loose), len(way["melds"]), placing), way))
    return [way for _, way in sorted(ranked, key=lambda pair: pair[0])]


def arrange(hand, rules, table=()):
    return arrangements(hand, rules, table)[0]


def closing(kept, rules):
    """None, or what the seven cards earn ("win" or points) and the arrangement shown."""
    if sum(is_wild(card, rules) for card in kept) > (rules.close_max_wilds or len(kept)):
        return None
    for way in arrangements(kept, rules):
        if len(way["loose"]) > rules.close_max_loose or way["points"] > rules.close_max_points:
            continue
        if way["loose"]:
            return way["points"], way
        runs = [wilds for kind, wilds in readings(kept, rules) if kind == "run" and wilds <= 2]
        earned = [rules.seven_run[wilds] for wilds in runs] or [rules.all_melded]
        return ("win" if "win" in earned else min(earned)), way
    return None
