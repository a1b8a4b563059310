"""What a reason may say of a move of Chinchón, in English, and whether it is so."""

import re
from itertools import combinations
from operator import le

from oracle.cards import JOKER, RANKS, rank, suit, without
from oracle.chinchon import arrange, closing, cost, deck, readings

RIVAL = "(?:the rival|the next player)"


def named(text):
    return sorted(re.findall(r"\d+[oceb]|\*", text))


def texts(cards):
    return [*map(str, cards)]


class Position:
    def __init__(self, view, move, future):
        self.future = future
        self.view, self.rules, self.kind = view, view.rules, move.kind
        self.hand, self.card = texts(view.hand), str(move.card or view.discards[-1])
        self.kept = without(self.hand, [self.card]) if move.card else self.hand
        others = [(view.seat + step) % view.rules.players for step in range(1, view.rules.players)]
        self.rival = next(seat for seat in others if not view.out[seat])
        self.known = texts(view.known[self.rival])
        shown = [card for seat in others for card in texts(view.known[seat])]
        self.unseen = without(deck(view.rules), self.hand + texts(view.discards) + shown)

    def is_wild(self, card):
        return card == JOKER or (card == "1o" and self.rules.wild_ace)

    def melded(self, cards):
        return len(cards) - len(arrange(cards, self.rules)["loose"])

    def melds_with(self, cards):
        return bool(readings([self.card, *cards], self.rules))

    def outs(self, partners):
        """The natural cards that would meld with the move's card and one of `partners`."""
        return {
            third
            for partner in partners
            for third in without(deck(self.rules), [self.card, partner])
            if not (self.is_wild(partner) or self.is_wild(third))
            if self.melds_with([partner, third])
        }

    def awaited(self):
        return self.outs(arrange(self.kept, self.rules)["loose"])

    def throwable(self, eight, taken=None):
        cards = {card for card in eight if self.rules.rediscard or card != taken}
        naturals = {card for card in cards if not self.is_wild(card)}
        return naturals if naturals and not self.rules.discard_wild else cards

    def best_close(self, card, taken=None):
        """The best score of a close with the cards kept and `card`; a chinchón is -1000."""
        eight, scores = [*self.kept, card], []
        # A card that is in no small meld is in no large one, which spares most searches.
        sizes = range(3, 3 + max(1, sum(map(self.is_wild, eight))))
        groups = (cards for size in sizes for cards in combinations(eight, size))
        in_melds = {card for cards in groups if readings(cards, self.rules) for card in cards}
        for thrown in self.throwable(eight, taken):
            seven = without(eight, [thrown])
            stray = [card for card in seven if card not in in_melds and not self.is_wild(card)]
            if len(stray) > self.rules.close_max_loose:
                continue
            if cost(stray, self.rules) > self.rules.close_max_points:
                continue
            if found := closing(seven, self.rules):
                total = self.view.scores[self.view.seat] + (found[0] != "win" and found[0])
                if total <= self.rules.limit or self.rules.close_over_limit:
                    scores.append(-1000 if found[0] == "win" else found[0])
        return min(scores, default=None)

    def closers(self, below=1000):
        scores = {card: self.best_close(card) for card in set(self.unseen)}
        return [card for card in self.unseen if scores[card] is not None and scores[card] < below]

    def may_close(self):
        return self.rules.close_first_turn or not self.view.first_turn

    def allows(self, points):
        closes = self.best_close(self.card, taken=self.card) == points
        return self.kind == "take" and self.may_close() and closes

    def closes(self, points):
        return self.kind == "close" and closing(self.kept, self.rules)[0] == points

    def loose(self, points, limit):
        is_over = self.view.scores[self.view.seat] + int(points) > self.rules.limit
        said_over = limit == str(self.rules.limit)
        return arrange(self.kept, self.rules)["points"] == int(points) and is_over == said_over

    def lacks(self, cards):
        ranks, (letter,) = RANKS[self.rules.deck], set(map(suit, named(cards)))
        runs = [{f"{n}{letter}" for n in ranks[at : at + 7]} for at in range(len(ranks) - 6)]
        gaps = [sorted(run - {*self.kept}) for run in runs]
        wins = self.rules.seven_run[0] == "win"
        return wins and named(cards) in gaps and {*named(cards)} <= {*self.unseen}

    def points_before_and_after(self):
        eight = [*self.hand, self.card]
        left = [without(eight, [card]) for card in self.throwable(eight, self.card)]
        fewest = min(arrange(cards, self.rules)["points"] for cards in left)
        return arrange(self.hand, self.rules)["points"], fewest

    def draw_outs(self, n, among):
        now = self.melded(self.hand)
        in_a_meld = [
            card
            for card in set(self.unseen)
            if sum(map(self.is_wild, [*self.hand, card])) > 1
            or any(readings([card, *two], self.rules) for two in combinations(self.hand, 2))
        ]
        helps = {card for card in in_a_meld if self.melded([*self.hand, card]) > now}
        return (sum(card in helps for card in self.unseen), len(self.unseen)) == (
            int(n),
            int(among),
        )


def signed(points, off):
    return -int(points) if off else int(points)


CLAIMS = {
    "makes a chinchón and wins the match": lambda p: p.closes("win"),
    r"closes for (\d+) points?( off)?": lambda p, n, off: p.closes(signed(n, off)),
    "completes a chinchón, which wins the match": lambda p: p.allows(-1000),
    r"allows a close now, for (\d+) points?( off)?": lambda p, n, off: p.allows(signed(n, off)),
    "stays one card from a chinchón: (.*)": lambda p, cards: (
        named(cards) == sorted({*p.closers(below=-999)})
    ),
    "keeps five cards of a chinchón that lacks (.*), both unseen": Position.lacks,
    "allows (a close next turn|all seven to meld) if (.*) comes": lambda p, what, cards: (
        named(cards) == sorted({*p.closers(below=0 if "seven" in what else 1000)})
    ),
    r"leaves (\d+) unseen cards? to (close|meld all seven) with.*": lambda p, n, what: (
        len(p.closers(below=0 if "seven" in what else 1000)) == int(n)
    ),
    r"leaves (\d+) loose points?(?:, enough to go over (\d+))?": Position.loose,
    "breaks the meld with (.*)": lambda p, cards: (
        p.melds_with(named(cards))
        and {*named(cards)} <= {*p.kept}
        and p.melded(p.kept) < p.melded(p.hand) - 1
    ),
    "(?:gives away|gains) a wild card": lambda p: p.is_wild(p.card),
    "throws a card that would (?:still )?meld if (.*) came": lambda p, cards: (
        named(cards) == sorted(p.awaited() & {*p.unseen})
    ),
    "throws a card that was waiting for (.*), already seen": lambda p, cards: (
        named(cards) == sorted(p.awaited()) and not p.awaited() & {*p.unseen}
    ),
    "throws a card that goes with no other loose card": lambda p: not p.awaited(),
    f"throws a card that melds with (.*), which {RIVAL} took from the discards": lambda p, cards: (
        p.melds_with(named(cards)) and {*named(cards)} <= {*p.known}
    ),
    rf"throws a card that goes with the (\w+), which {RIVAL} took from the discards": (
        lambda p, card: card in p.known and p.outs([card])
    ),
    rf"throws a rank that {RIVAL} has thrown or passed up \(the (\w+)\)": lambda p, card: (
        rank(card) == rank(p.card)
        and card in texts(p.view.thrown[p.rival] + p.view.passed[p.rival])
    ),
    r"melds the (\w+) with (.*)": lambda p, card, cards: (
        card == p.card and p.melds_with(named(cards)) and {*named(cards)} <= {*p.hand}
    ),
    r"takes the (\w+), which would meld if (.*) came": lambda p, card, cards: (
        card == p.card and named(cards) == sorted(p.awaited() & {*p.unseen})
    ),
    r"takes the (\w+), which melds with nothing": lambda p, card: (
        card == p.card and not any(map(p.melds_with, combinations(p.hand, 2)))
    ),
    r"lowers the loose points from (\d+) to (\d+)": lambda p, now, then: (
        p.points_before_and_after() == (int(now), int(then))
    ),
    "lowers no loose points": lambda p: le(*p.points_before_and_after()),
    r"may bring a card that melds: (\d+) of the (\d+) unseen would": Position.draw_outs,
    r"may bring a card to close with: (\d+) of the (\d+) unseen would": lambda p, n, among: (
        p.may_close() and (len(p.closers()), len(p.unseen)) == (int(n), int(among))
    ),
}

# What an estimate says will happen in some share of the rounds.
ESTIMATES = {
    "plays on, and a rival closes first": lambda p: (
        p.future().result.closer not in (None, p.view.seat)
    ),
    f"throws a card that {RIVAL} can use": lambda p: (
        [move.kind for _, move, _ in p.future().moves[1:2]] == ["take"]
    ),
    "leads to closing first": lambda p: p.future().result.closer == p.view.seat,
    "puts a rival out this round": lambda p: {*p.future().result.went_out} - {p.view.seat},
}
