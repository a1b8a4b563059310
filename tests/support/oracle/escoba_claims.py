"""What a reason may say of a move of Escoba, in English, and whether it is so.

Each pattern's function takes the `Position` of the move, then the pattern's groups.
"""

import re
from itertools import chain

from oracle.cards import rank, suit, without
from oracle.escoba import VALUES, captures, deck, setenta, total

KINDS = {
    "seven": lambda card: rank(card) == 7,
    "oro": lambda card: suit(card) == "o",
    "card": lambda card: True,
    "figure": lambda card: rank(card) >= 10,
}
RANKS = {"ace": 1, "sota": 10, "caballo": 11, "rey": 12}
PLAYS = ("lay", "capture")
POINTS = {
    "the seven of oros": "seven_of_oros",
    "the setenta": "setenta",
    "figures": "most_figures",
    "all the oros": "all_oros",
    "all the sevens": "all_sevens",
    "reaching ten cards": "under_ten",
}
GETS = "you (win|are stuck with|give the rival)"
CARD = r"the (\d+[oceb])"
FEARED = r"(an? \w+(?: or an? \w+)?) \((\d) left\)"
FIFTEEN = "the rival (?:makes|may have to make) 15"
KIND = "(seven|oro|card|figure)s?"


def named(text):
    return sorted(re.findall(r"\d+[oceb]", text))


def number(text):
    return {"a": 1, "an": 1, "no": 0}.get(text) if text.isalpha() else int(text)


def ranks(text):
    return {RANKS.get(name) or int(name) for name in re.findall(r"\ban? (\w+)", text)}


def are(cards, names, left):
    """Whether `cards` are `left` cards, of just the ranks in `names`."""
    return {*map(rank, cards)} == ranks(names) and len(cards) == int(left)


class Position:
    """A move on its view. `other` is the same for the move that it is compared with."""

    def __init__(self, view, move, future):
        self.rules, self.kind, self.future, self.other = view.rules, move.kind, future, None
        self.seat = view.seat
        self.side = view.seat % (view.rules.teams or view.rules.players)
        self.piles = [[*map(str, pile)] for pile in view.piles]
        self.before, hand = [*map(str, view.table)], [*map(str, view.hand)]
        self.unseen = without(deck(view.rules), [*hand, *self.before, *chain(*self.piles)])
        self.is_known = view.rules.players == 2 and not view.stock_size
        self.card = str(move.card)
        self.haul = [self.card, *map(str, move.captured)] if move.captured else []
        self.kept = [card for card in hand if card != self.card]
        self.laid = [self.card] * (move.kind == "lay")
        self.table = [card for card in self.before + self.laid if card not in self.haul]
        self.prizes = {f"{n}o" for n in view.rules.point_oros.split("-")}

    def verb(self):
        if self.kind == "give":
            return "give the rival"
        return "are stuck with" if self.rules.desescoba else "win"

    def count(self, kind):
        return sum(map(KINDS[kind], self.haul))

    def gets(self, verb, *amounts):
        told = [(n, kind) for n, kind in zip(amounts[::2], amounts[1::2], strict=True) if n]
        return verb == self.verb() and all(self.count(kind) == number(n) for n, kind in told)

    def sweeps(self):
        return self.haul and not self.table

    def misses(self, *, desescoba):
        claimed = self.rules.missed_capture == "claim" and self.rules.desescoba == desescoba
        return claimed and self.laid and captures(self.card, self.before)

    def takers(self, target=None):
        """The unseen cards that could take `target`, or else anything, from the table left."""
        by_value = {VALUES[card]: card for card in self.unseen}
        able = {
            value: any(target in (None, *cards) for cards in captures(card, self.table))
            for value, card in by_value.items()
        }
        return [card for card in self.unseen if able[VALUES[card]]]

    def sweepers(self):
        return [card for card in self.unseen if total([card, *self.table]) == 15]

    def needs(self, names):
        return [total([f"{n}o", *self.table]) for n in ranks(names)] == [15]

    def secures(self, kind):
        def count(cards):
            return sum(map(KINDS[kind], cards))

        def is_secure(own):
            others = [pile for side, pile in enumerate(self.piles) if side != self.side]
            free = without(deck(self.rules), chain(own, *others))
            return all(count(pile + free) < count(own) for pile in others)

        pile = self.piles[self.side]
        return self.verb() == "win" and is_secure(pile + self.haul) and not is_secure(pile)

    def setenta(self):
        return setenta(self.piles[self.side] + self.haul, self.rules)

    def is_good(self, card):
        return KINDS["seven"](card) or KINDS["oro"](card)

    def can_take_next(self, cards, card=None):
        takers = [card] if card else self.kept
        found = (sorted(each) for taker in takers for each in captures(taker, self.table))
        return {*takers} <= {*self.kept} and named(cards) in found

    def final(self, category):
        """The points of the player and of the rival in a category, once a known deal is over."""
        scores, name = self.future().result.scores, POINTS.get(category, category)
        assert self.is_known
        return [getattr(scores[side], name) for side in (self.side, 1 - self.side)]

    def later_sweepers(self, *, own):
        assert self.is_known
        later = self.future().moves[1:]
        swept = (each for each in later if each[1].kind == "capture" and is_escoba(each[2]))
        return [str(move.card) for seat, move, _ in swept if (seat == self.seat) == own]

    def captures_last(self):
        taken = [event for *_, events in self.future().moves for event in events]
        last = [event for event in taken if getattr(event, "how", None) == "leftovers"]
        return self.is_known and last[0].seat == self.seat

    def sweeps_next(self):
        later = self.future().moves[1:]
        own = (events for seat, move, events in later if seat == self.seat and move.kind in PLAYS)
        return is_escoba(next(own, ()))

    def is_swept(self):
        return any(is_escoba(events) for *_, events in self.future().moves[1:2])


def is_escoba(events):
    return any(getattr(event, "escobas", 0) for event in events[:1])


CLAIMS = {
    "you make an escoba(, worth a| and are stuck with its) point": lambda p, how: (
        p.sweeps() and p.verb() == ("win" if "worth" in how else "are stuck with")
    ),
    "you give the rival an escoba and its point": lambda p: p.sweeps() and p.kind == "give",
    "you (miss|avoid) an escoba": lambda p, how: (
        p.other.sweeps() and not p.sweeps() and (how == "avoid") == p.rules.desescoba
    ),
    rf"{GETS} (the .*), worth (a|\d) points?": lambda p, verb, cards, n: (
        verb == p.verb()
        and named(cards) == sorted(p.prizes & {*p.haul})
        and len(named(cards)) == number(n)
    ),
    f"(?:you miss the chance to win|you avoid taking|the rival is spared) {CARD}(?: now)?": (
        lambda p, card: card in p.prizes and card in p.other.haul and card not in p.haul
    ),
    f"this capture makes the point for {KIND} yours": Position.secures,
    rf"{GETS} (an?|\d+) {KIND}(?: and (an|\d+) {KIND})?": Position.gets,
    f"{GETS} no {KIND}": lambda p, verb, kind: p.gets(verb, "no", kind) and p.other.count(kind),
    rf"{GETS} only (an?|\d+) {KIND}, not (\d+)": lambda p, verb, n, kind, more: (
        p.gets(verb, n, kind) and p.other.count(kind) == int(more) > number(n)
    ),
    "you win better cards for the setenta": lambda p: p.setenta() > p.other.setenta(),
    "you add less to your setenta": lambda p: p.setenta() < p.other.setenta(),
    f"you (?:let go of|get rid of a dangerous card,) {CARD}(?: for nothing)?": lambda p, card: (
        p.laid == [card] and p.is_good(card)
    ),
    f"you (?:save|keep a dangerous card,) {CARD}(?: for a later capture)?": lambda p, card: (
        card in p.kept and p.is_good(card)
    ),
    "you lay a card that is neither an oro nor a seven": lambda p: p.laid and not p.is_good(p.card),
    "you miss a 15, and a rival may claim it": lambda p: p.misses(desescoba=False),
    "you pass up a 15, and the rival picks .*": lambda p: p.misses(desescoba=True),
    "you pass up a free capture": lambda p: p.kind == "pass",
    r"the table adds up to (\d+), too (much|little) for the rival to make an escoba": (
        lambda p, at, how: (
            total(p.table) == int(at) and (int(at) > 14 if how == "much" else int(at) < 5)
        )
    ),
    r"an escoba needs (an? \w+), and the rival cannot have one": lambda p, names: (
        p.needs(names) and not p.sweepers()
    ),
    f"the rival (?:makes|may have to make) an escoba (?:only )?with {FEARED}": lambda p, *feared: (
        are(p.sweepers(), *feared)
    ),
    f"the rival (?:can|may have to) take {CARD} (?:only )?with {FEARED}": lambda p, card, *feared: (
        are(p.takers(card), *feared)
    ),
    rf"(\d+) cards would (?:let|make) the rival take {CARD}": lambda p, n, card: (
        len(p.takers(card)) == int(n)
    ),
    rf"fewer cards would let the rival take {CARD}: (\d+)": lambda p, card, n: (
        len(p.takers(card)) == int(n) < len(p.other.takers(card))
    ),
    f"the rival cannot take {CARD}": lambda p, card: card in p.table and not p.takers(card),
    "the rival (?:cannot make|is safe from making) 15 with any card": lambda p: not p.takers(),
    f"{FIFTEEN} (?:only )?with {FEARED}": lambda p, *feared: are(p.takers(), *feared),
    rf"{FIFTEEN} with (fewer cards: )?(\d+) of the (\d+) (?:cards )?you have not seen": (
        lambda p, fewer, n, among: (
            (len(p.takers()), len(p.unseen)) == (int(n), int(among))
            and (not fewer or int(n) < len(p.other.takers()))
        )
    ),
    f"you keep {CARD}, which may take (.*) next": lambda p, card, cards: p.can_take_next(
        cards, card
    ),
    "you may have to take (.*) next": Position.can_take_next,
    rf"you (?:keep|are left with) {CARD}, which makes 15 with (\d) cards on the table": (
        lambda p, card, n: card in p.kept and int(n) in map(len, captures(card, p.table))
    ),
    "you keep no card that makes 15 with the table": lambda p: (
        not any(captures(card, p.table) for card in p.kept)
    ),
    r"with best play you end the round with (\d+) points? and the rival with (\d+)": (
        lambda p, own, rival: p.final("total") == [int(own), int(rival)]
    ),
    "the point for (.*) will be (yours|the rival's)": lambda p, category, whose: (
        p.final(category) == ([1, 0] if whose == "yours" else [0, 1])
    ),
    "you will (?:only )?tie with the rival on the point for (.*)": lambda p, category: (
        len({*p.final(category)}) == 1
    ),
    f"(you|the rival) will make an escoba with {CARD}(?: later)?": lambda p, who, card: (
        card in p.later_sweepers(own=who == "you")
    ),
    f"(you|the rival) will (?:no longer make|not get) an escoba with {CARD}": lambda p, who, card: (
        card in p.other.later_sweepers(own=who == "you") and not p.later_sweepers(own=who == "you")
    ),
    "(you|the rival) will capture last and take what is left": lambda p, who: (
        p.captures_last() == (who == "you")
    ),
    # The rest also make a forecast, which `FORECASTS` checks.
    r"the rival has played like someone without (an? \w+) to make an escoba": Position.needs,
    f"(?:you keep )?{CARD}(?:, which may make| may force you into) an escoba on your next turn": (
        lambda p, card: card in p.kept
    ),
    "you are less likely to make an escoba on your next turn": lambda p: True,
}

# The fault of the other move may be told in few words, which lean on the merit before it. Each
# pattern matches the two clauses, joined by "; ", and its template says the fault in full.
SHORT_FORMS = {
    "this capture .*; so is (.*)": r"this capture makes \1 yours",
    r"the rival makes 15 with fewer cards: \d+ (.*); it is (\d+)": r"the rival makes 15 with \2 \1",
    r"fewer (cards would .*): \d+; it is (\d+)": r"\2 \1",
}

# A forecast is about the hidden cards, so it can only be right on average. Each function gives a
# number from how the round really goes on, whose mean must be above zero.
FORECASTS = {
    "the rival has played like someone without": lambda p: 1 / 5 - p.is_swept(),
    "(may make|may force you into) an escoba": lambda p: p.sweeps_next() - p.other.sweeps_next(),
    "less likely to make an escoba": lambda p: p.other.sweeps_next() - p.sweeps_next(),
}
