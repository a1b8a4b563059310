"""What a reason may say of a move of Chinchón, in English, and whether it is so.

Each pattern's function takes the `Position` of the move, then the pattern's groups.
"""

import re
from itertools import combinations
from operator import sub

from oracle.cards import JOKER, RANKS, rank, without
from oracle.chinchon import arrange, closing, cost, deck, readings

RIVAL = "(?:the rival|the next player)"
CARD = r"the (\d+[oceb]|\*)"
GOAL = "(make a chinchón|win the match|meld all seven|close|meld)"
EARNING = r"(with a chinchón|and win the match|for \d+ points?(?: off)?)"
AWAITED = r"(the .*?)"
LEFT = r"\((\d+) left\)"
WINS = -1000


def named(text):
    return sorted(re.findall(r"\d+[oceb]|\*", text))


def texts(cards):
    return [*map(str, cards)]


def earned(text):
    """The score of a close, from words that match `EARNING`."""
    if "win" in text or "chinchón" in text:
        return WINS
    return int(text.split()[1]) * (-1 if text.endswith("off") else 1)


class Position:
    """A move on its view. `other` is the same for the move that it is compared with."""

    def __init__(self, view, move, future):
        self.future, self.other = future, None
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

    def thirds(self, partners):
        """The natural cards that would meld with the move's card and one of `partners`."""
        return {
            third
            for partner in partners
            for third in without(deck(self.rules), [self.card, partner])
            if not (self.is_wild(partner) or self.is_wild(third))
            if self.melds_with([partner, third])
        }

    def awaited(self):
        return self.thirds(arrange(self.kept, self.rules)["loose"])

    def throwable(self, eight, taken=None):
        cards = {card for card in eight if self.rules.rediscard or card != taken}
        naturals = {card for card in cards if not self.is_wild(card)}
        return naturals if naturals and not self.rules.discard_wild else cards

    def best_close(self, card, taken=None):
        """The best score of a close with the cards kept and `card`; a chinchón is `WINS`."""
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
                    scores.append(WINS if found[0] == "win" else found[0])
        return min(scores, default=None)

    def outs(self, goal):
        """The unseen cards with which the cards kept would reach `goal`."""
        if self.kind == "close":
            return []
        if goal == "meld":
            now = self.melded(self.kept)
            helps = {
                card
                for card in {*self.unseen}
                if self.may_meld(card) and self.melded([*self.kept, card]) > now
            }
        elif self.kind == "discard" or self.may_close():
            below = {"meld all seven": 0, "close": 1000}.get(goal, WINS + 1)
            scores = {card: self.best_close(card) for card in {*self.unseen}}
            helps = {card for card, score in scores.items() if score is not None and score < below}
        else:
            helps = set()
        return [card for card in self.unseen if card in helps]

    def may_meld(self, card):
        """A quick test that spares most searches."""
        has_wilds = any(map(self.is_wild, [*self.kept, card]))
        pairs = combinations(self.kept, 2)
        return has_wilds or any(readings([card, *two], self.rules) for two in pairs)

    def waits_for(self, goal, cards, left):
        return named_once(self.outs(goal)) == named(cards) and self.are_left(cards, left)

    def counts(self, n, goal):
        return len(self.outs(goal)) == int(n)

    def are_left(self, cards, left):
        return sum(card in named(cards) for card in self.unseen) == int(left)

    def waits_alone(self, goal, cards, left):
        """Whether `cards` are just those that serve this move and not the other."""
        own = {*self.outs(goal)} - {*self.other.outs(goal)}
        return sorted(own) == named(cards) and self.are_left(cards, left)

    def may_close(self):
        return self.rules.close_first_turn or not self.view.first_turn

    def top_closes(self, card, earning):
        closes = self.best_close(self.card, taken=self.card) == earned(earning)
        return card == self.card and self.may_close() and closes

    def top_gain(self):
        return self.melded([*self.hand, self.card]) - self.melded(self.hand)

    def top_outs(self):
        return [card for card in self.unseen if card in self.awaited()]

    def top_is_in_a_meld(self):
        groups = (cards for size in range(2, 5) for cards in combinations(self.hand, size))
        return any(map(self.melds_with, groups))

    def closes(self, earning):
        score = self.kind == "close" and closing(self.kept, self.rules)[0]
        return self.kind == "close" and (WINS if score == "win" else score) == earned(earning)

    def loose(self):
        return arrange(self.kept, self.rules)["points"]

    def is_over(self, points, limit):
        assert (self.loose(), self.rules.limit) == (int(points), int(limit))
        return self.view.scores[self.view.seat] + self.loose() > self.rules.limit

    def chinchon_gaps(self):
        """Each pair of unseen cards that would make the cards kept a chinchón."""
        ranks = RANKS[self.rules.deck]
        runs = [
            {f"{n}{letter}" for n in ranks[at : at + 7]}
            for at in range(len(ranks) - 6)
            for letter in "oceb"
        ]
        gaps = [run - {*self.kept} for run in runs if self.rules.seven_run[0] == "win"]
        return [sorted(gap) for gap in gaps if len(gap) == 2 and gap <= {*self.unseen}]

    def points_before_and_after(self):
        eight = [*self.hand, self.card]
        left = [without(eight, [card]) for card in self.throwable(eight, self.card)]
        fewest = min(arrange(cards, self.rules)["points"] for cards in left)
        return arrange(self.hand, self.rules)["points"], fewest

    def is_taken(self):
        return [move.kind for _, move, _ in self.future().moves[1:2]] == ["take"]


def named_once(cards):
    return sorted({*cards})


CLAIMS = {
    f"with {CARD} you can close now {EARNING}": Position.top_closes,
    f"you pass up {CARD}, which lets you close {EARNING}": Position.top_closes,
    "you (?:get|pass up|give away) a wild card.*": lambda p: p.is_wild(p.card),
    f"you meld {CARD} with (.*)": lambda p, card, cards: (
        card == p.card and p.melds_with(named(cards)) and {*named(cards)} <= {*p.hand}
    ),
    f"you add {CARD} to what you have melded": lambda p, card: (
        card == p.card and p.top_gain() > 0 < p.melded(p.hand)
    ),
    f"you pass up {CARD}, which melds with your cards": lambda p, card: (
        card == p.card and p.top_gain() > 0
    ),
    f"{CARD} will meld (?:only )?if {AWAITED} comes {LEFT}": lambda p, card, cards, left: (
        card == p.card and named_once(p.top_outs()) == named(cards) and p.are_left(cards, left)
    ),
    rf"{CARD} gives you half a meld, which (\d+) cards would complete": lambda p, card, n: (
        card == p.card and len(p.top_outs()) == int(n)
    ),
    f"you pass up {CARD}, which leaves you one card from a meld": (
        lambda p, card: card == p.card and p.top_outs() and p.top_gain() <= 0
    ),
    rf"{CARD} does not meld yet: it needs another card \((\d+) would do\)": lambda p, card, n: (
        card == p.card and len(p.top_outs()) == int(n) and p.top_gain() <= 0
    ),
    f"{CARD} melds only if you break what you have melded": lambda p, card: (
        card == p.card and p.top_is_in_a_meld() and p.top_gain() <= 0
    ),
    f"{CARD} does not meld with your cards": lambda p, card: (
        card == p.card and not p.top_is_in_a_meld()
    ),
    r"you go down from (\d+) loose to (\d+) points?": lambda p, now, then: (
        p.points_before_and_after() == (int(now), int(then))
    ),
    rf"you pass up {CARD}, which saves you (\d+) points?": lambda p, card, n: (
        card == p.card and sub(*p.points_before_and_after()) == int(n)
    ),
    f"you (?:may|miss the chance to) draw {AWAITED} and {GOAL} {LEFT}": (
        lambda p, cards, goal, left: p.waits_for(goal, cards, left)
    ),
    rf"there are (\d+) cards left that let you {GOAL}": Position.counts,
    rf"you (?:may|miss the chance to) draw one of the (\d+) cards that let you {GOAL}": (
        Position.counts
    ),
    rf"you lose all (\d+) cards that let you {GOAL}": lambda p, n, goal: (
        p.other.counts(n, goal) and not p.outs(goal)
    ),
    "a rival may close before you": lambda p: p.kind == "discard" and p.other.kind == "close",
    f"you meld now only with {AWAITED} {LEFT}": lambda p, *said: p.waits_for("meld", *said),
    r"there (?:is no|are only (\d+)) cards? that lets? you meld now": lambda p, n: p.counts(
        n or 0, "meld"
    ),
    "the rival does not see the card that you draw": lambda p: p.kind == "draw",
    f"you close (?:with everything melded, )?{EARNING}(?:, which wins the match)?": Position.closes,
    f"you miss the chance to close (now )?{EARNING}": lambda p, now, earning: (
        p.other.closes(earning) and not p.closes(earning) and bool(now) == (p.kind == "discard")
    ),
    "a rival may end with fewer points than you": lambda p: closing(p.kept, p.rules)[0] > 0,
    f"you can {GOAL} if {AWAITED} comes {LEFT}": Position.waits_for,
    f"you can no longer {GOAL} with {AWAITED} {LEFT}": lambda p, *said: p.other.waits_alone(*said),
    rf"fewer cards let you {GOAL}: (\d+), not (\d+)": lambda p, goal, n, more: (
        len(p.outs(goal)) == int(n) < int(more) == len(p.other.outs(goal))
    ),
    "for a chinchón you lack only (.*)": lambda p, cards: named(cards) in p.chinchon_gaps(),
    "you break up a chinchón that lacks only two cards": lambda p: (
        p.other.chinchon_gaps() and (p.kind == "close" or not p.chinchon_gaps())
    ),
    "you break a meld": lambda p: p.melded(p.kept) < p.melded(p.hand) - 1,
    "you throw a card that was melded": lambda p: p.melded(p.kept) < p.melded(p.hand),
    r"you get rid of a card worth (\d+) points? that helps no meld": lambda p, n: (
        cost([p.card], p.rules) == int(n) and not p.awaited()
    ),
    r"you get rid of a loose card worth (\d+) points?": lambda p, n: (
        cost([p.card], p.rules) == int(n) and p.melded(p.kept) == p.melded(p.hand)
    ),
    "you throw a card that was waiting for (.*), already seen": lambda p, cards: (
        named(cards) == sorted(p.awaited()) and not p.awaited() & {*p.unseen, *p.hand}
    ),
    r"you keep fewer loose points: (\d+)": lambda p, n: p.loose() == int(n) < p.other.loose(),
    r"you keep (\d+) points? loose, not (\d+)": lambda p, n, fewer: (
        p.other.loose() == int(fewer) < int(n) == p.loose()
    ),
    r"with (\d+) points? loose you may go over (\d+)": Position.is_over,
    r"you go down to (\d+) points? loose, so you cannot go over (\d+)": lambda p, *said: (
        not p.is_over(*said)
    ),
    f"{RIVAL} took (.*) from the discards, and can meld it": lambda p, cards: (
        p.melds_with(named(cards)) and {*named(cards)} <= {*p.known}
    ),
    f"{RIVAL} may want that card, having taken {CARD}": lambda p, card: (
        card in p.known and p.thirds([card]) & {*p.unseen}
    ),
    f"{RIVAL} let {CARD} go, so does not seem to want that number": lambda p, card: (
        rank(card) == rank(p.card)
        and card in texts(p.view.thrown[p.rival] + p.view.passed[p.rival])
    ),
    f"{RIVAL} is more likely to use that card": lambda p: p.kind == "discard",
}

# The fault of the other move may be told in few words, which lean on the merit before it. Each
# pattern matches the two clauses, joined by "; ", and its template says the fault in full.
SHORT_FORMS = {
    "you may (draw .*); you miss that chance": r"you miss the chance to \1",
    rf"there are (\d+) cards left that let you {GOAL}; it is (\d+)": (
        r"fewer cards let you \2: \3, not \1"
    ),
    rf"there are (\d+) cards left that let you {GOAL}; there are none": (
        r"you lose all \1 cards that let you \2"
    ),
    r"you keep fewer loose points: (\d+); it is (\d+)": r"you keep \2 points loose, not \1",
    rf"you can {GOAL} if (.*) comes (.*); th(?:at|ose) cards? no longer helps?": (
        r"you can no longer \1 with \2 \3"
    ),
    f"you (?:meld|add) {CARD} .*; you pass up that card": (
        r"you pass up the \1, which melds with your cards"
    ),
    f"{CARD} .*; you pass up that card": (
        r"you pass up the \1, which leaves you one card from a meld"
    ),
    f"with {CARD} you can close now (.*); you pass up that card": (
        r"you pass up the \1, which lets you close \2"
    ),
}

# A forecast is about the hidden cards, so it can only be right on average. Each function gives a
# number from how the round really goes on, whose mean must be above zero.
FORECASTS = {
    "does not seem to want": lambda p: p.other.is_taken() - p.is_taken(),
    "more likely to use|from the discards|may want": lambda p: p.is_taken() - p.other.is_taken(),
}
