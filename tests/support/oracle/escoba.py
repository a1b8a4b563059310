"""Escoba's captures and points."""

from itertools import combinations

from oracle.cards import SUITS, listed, pack, rank, suit

SETENTA_SCALES = {
    "ace-high": {1: 5.5, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 10: 0, 11: 0, 12: 0},
    "ace-low": {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 10: 0, 11: 0, 12: 0},
    "primiera": {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 10: 10, 11: 10, 12: 10},
}
TIE_BREAKERS = {"sixes": [6], "cascade": [6, 1, 5, 4, 3, 2]}
VALUES = {card: {10: 8, 11: 9, 12: 10}.get(rank(card), rank(card)) for card in pack()}


def deck(rules):
    return [card for card in pack() if not (rules.players == 5 and card == "2b")]


def total(cards):
    return sum(VALUES[card] for card in cards)


def captures(card, table):
    # No capture has more than eight table cards: four aces and four twos make twelve.
    choices = (cards for size in range(1, 9) for cards in combinations(listed(table), size))
    return [cards for cards in choices if VALUES[card] + total(cards) == 15]


def setenta(pile, rules):
    scale = SETENTA_SCALES[rules.setenta_scale]
    if rules.setenta == "off" or (rules.setenta_needs_seven and 7 not in map(rank, pile)):
        return 0
    if rules.setenta == "pile":
        return sum(scale[rank(card)] for card in pile)
    if {suit(card) for card in pile} != set(SUITS):
        return 0
    return sum(max(scale[rank(card)] for card in pile if suit(card) == s) for s in SUITS)


def tally(pile, rules):
    ranks = [rank(card) for card in pile]
    return {
        "cards": len(pile),
        "oros": [suit(card) for card in pile].count("o"),
        "sevens": ranks.count(7),
        "sixes": ranks.count(6),
        "figures": sum(number >= 10 for number in ranks),
        "setenta": setenta(pile, rules),
    }


def score(piles, escobas, rules):
    """By side, the fields of `escoba.Score`."""
    tallies = [tally(pile, rules) for pile in piles]

    def most(thing, then=()):
        best = max(each[thing] for each in tallies)
        leaders = [side for side, each in enumerate(tallies) if each[thing] == best > 0]
        for number in then:
            held = {side: [*map(rank, piles[side])].count(number) for side in leaders}
            leaders = [side for side in leaders if held[side] == max(held.values())]
        return leaders if len(leaders) == 1 or rules.ties == "each" else []

    with_ten = [side for side, pile in enumerate(piles) if len(pile) >= 10]
    tie_break = TIE_BREAKERS.get(rules.sevens, [])
    other_oros = [f"{number}o" for number in rules.point_oros.split("-") if number != "7"]
    scores = []
    for side, counted in enumerate(tallies):
        points = {
            "escobas": escobas[side],
            "seven_of_oros": "7o" in piles[side],
            "sevens": rules.sevens != "off" and side in most("sevens", tie_break),
            "oros": side in most("oros"),
            "cards": side in most("cards"),
            "setenta": side in most("setenta"),
            "most_figures": rules.most_figures and side in most("figures"),
            "all_oros": rules.all_oros and counted["oros"] == 10,
            "all_sevens": rules.all_sevens and counted["sevens"] == 4,
            "under_ten": rules.under_ten and with_ten == [side],
            "point_oros": sum(card in piles[side] for card in other_oros),
        }
        scores.append({"total": sum(points.values()), **points, "tally": counted})
    return scores
