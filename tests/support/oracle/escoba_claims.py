"""What a reason may say of a move of Escoba, in English, and whether it is so."""

import re
from itertools import chain

from oracle.cards import rank, suit, without
from oracle.escoba import VALUES, captures, deck, total

KINDS = {
    "seven": lambda card: rank(card) == 7,
    "oro": lambda card: suit(card) == "o",
    "card": lambda card: True,
    "figure": lambda card: rank(card) >= 10,
}
RANKS = {"ace": 1, "sota": 10, "caballo": 11, "rey": 12}
PLAYS = ("lay", "capture")
TAKES = "(takes|is stuck with|gives the rival)"


def named(text):
    return sorted(re.findall(r"\d+[oceb]", text))


class Position:
    def __init__(self, view, move, future):
        self.rules, self.kind, self.future = view.rules, move.kind, future
        self.seat = view.seat
        self.side = view.seat % (view.rules.teams or view.rules.players)
        self.piles = [[*map(str, pile)] for pile in view.piles]
        self.before, hand = [*map(str, view.table)], [*map(str, view.hand)]
        self.unseen = without(deck(view.rules), [*hand, *self.before, *chain(*self.piles)])
        self.rivals_hand = self.unseen if view.rules.players == 2 and not view.stock_size else None
        self.card = str(move.card)
        self.haul = [self.card, *map(str, move.captured)] if move.captured else []
        self.kept = [card for card in hand if card != self.card]
        laid = [self.card] * (move.kind == "lay")
        self.table = [card for card in self.before + laid if card not in self.haul]

    def verb(self):
        if self.kind == "give":
            return "gives the rival"
        return "is stuck with" if self.rules.desescoba else "takes"

    def sweeps(self):
        return self.haul and not self.table

    def misses(self, *, desescoba):
        claimed = self.rules.missed_capture == "claim" and self.rules.desescoba == desescoba
        return claimed and self.kind == "lay" and captures(self.card, self.before)

    def takers(self, wanted):
        by_value = {VALUES[card]: card for card in self.unseen}
        able = {
            value: any(any(map(wanted, cards)) for cards in captures(card, self.table))
            for value, card in by_value.items()
        }
        return sum(able[VALUES[card]] for card in self.unseen)

    def sweepers(self, name, table_total):
        """The unseen cards of the rank `name`, if that is the rank that would sweep the table."""
        wanted = RANKS.get(name) or int(name)
        if total(self.table) == int(table_total) == 15 - VALUES[f"{wanted}o"]:
            return [card for card in self.unseen if rank(card) == wanted]
        return None

    def secures(self, kind):
        def count(cards):
            return sum(map(KINDS[kind], cards))

        def is_secure(own):
            others = [pile for side, pile in enumerate(self.piles) if side != self.side]
            free = without(deck(self.rules), chain(own, *others))
            return all(count(pile + free) < count(own) for pile in others)

        pile = self.piles[self.side]
        return self.verb() == "takes" and is_secure(pile + self.haul) and not is_secure(pile)

    def ends(self, own, other):
        points = self.future().result.points
        return self.rivals_hand is not None and (points[self.side], points[1 - self.side]) == (
            int(own),
            int(other),
        )

    def wins(self, name):
        name = name.removeprefix("point for ").replace(" ", "_").replace("figures", "most_figures")
        return getattr(self.future().result.scores[self.side], name)

    def sweeps_next(self):
        later = self.future().moves[1:]
        own = (events for seat, move, events in later if seat == self.seat and move.kind in PLAYS)
        return any(getattr(event, "escobas", 0) for event in next(own, ())[:1])


CLAIMS = {
    "makes an escoba(, which hurts here)?": lambda p, hurts: (
        p.sweeps() and p.kind != "give" and bool(hurts) == p.rules.desescoba
    ),
    "passes up a 15 that a rival may claim": lambda p: p.misses(desescoba=False),
    "passes up a 15, so the rival chooses .*": lambda p: p.misses(desescoba=True),
    rf"{TAKES} (the .*), worth (a|\d) points?": lambda p, verb, cards, n: (
        verb == p.verb()
        and named(cards) == sorted({f"{n}o" for n in p.rules.point_oros.split("-")} & {*p.haul})
        and len(named(cards)) == int(n.replace("a", "1"))
    ),
    rf"{TAKES} (\d+) (seven|oro|card|figure)s?": lambda p, verb, n, kind: (
        verb == p.verb() and sum(map(KINDS[kind], p.haul)) == int(n)
    ),
    "secures the point for (seven|oro|card|figure)s": Position.secures,
    r"leaves the (\d+o) within reach of (\d+) unseen cards?": lambda p, card, n: (
        p.takers(card.__eq__) == int(n)
    ),
    r"leaves an? (seven|oro) within reach of (\d+) unseen cards?": lambda p, kind, n: (
        p.takers(KINDS[kind]) == int(n)
    ),
    r"leaves (?:a|no) 15 for (\d+|any) unseen cards?": lambda p, n: (
        p.takers(KINDS["card"]) == int(n.replace("any", "0"))
    ),
    r"keeps the (\w+), which makes 15 with (.*) on the table": lambda p, card, cards: (
        card in p.kept and named(cards) in map(sorted, captures(card, p.table))
    ),
    r"leaves the table at (\d+), an escoba for any (\w+) \((\d) unseen\)": lambda p, at, name, n: (
        len(p.sweepers(name, at)) == int(n)
    ),
    r"leaves the table at (\d+), with no (\w+) unseen to make an escoba": lambda p, at, name: (
        p.sweepers(name, at) == []
    ),
    r"leaves the table at (\d+), with no escoba possible": lambda p, at: (
        total(p.table) == int(at) and all(value + int(at) != 15 for value in VALUES.values())
    ),
    r"leaves an escoba to the rival, who holds the (\w+)": lambda p, card: (
        card in p.rivals_hand and total([card, *p.table]) == 15
    ),
    r"ends the round (\d+) to (\d+)(?: with best play, as the rival can hold (.*))?": (
        lambda p, own, other, cards: (
            p.ends(own, other) and (not cards or named(cards) == sorted(p.rivals_hand))
        )
    ),
    "ends with the ([a-z ]+)": lambda p, name: p.rivals_hand is not None and p.wins(name),
    "leads to an escoba of its own on the next turn": lambda p: (
        p.rivals_hand is not None and p.sweeps_next()
    ),
}

# What an estimate says will happen in some share of the rounds.
ESTIMATES = {
    "ends with the ([a-z ]+)": Position.wins,
    "leads to an escoba of its own on the next turn": Position.sweeps_next,
}
