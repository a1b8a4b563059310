"""Setting up matches for tests: random rules, stacked decks, and results as plain data."""

import dataclasses
from itertools import product

import naipes_fast as nf
from naipes_fast import chinchon, escoba
from oracle import chinchon as naive_chinchon
from oracle import escoba as naive_escoba
from oracle.cards import without

GREEDY = nf.Bot("greedy", seed=0)


def plain(value):
    """Cards and moves as text, tuples as lists, dataclasses as dicts."""
    if dataclasses.is_dataclass(value):
        return {
            field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value)
        }
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, nf.Card | escoba.Move | chinchon.Move) else value


def text(cards):
    return " ".join(map(str, cards))


def legal(view):
    return set(map(str, view.legal_moves))


def every_table():
    """(rules' class, preset, seating) for every preset and every way to seat it."""
    alone = [{"players": players} for players in range(2, 9)]
    teams = [{"players": p, "teams": t} for p, t in [(4, 2), (6, 2), (6, 3)]]
    return [
        *product([escoba.Rules], escoba.Rules.presets(), alone[:5] + teams),
        *product([chinchon.Rules], chinchon.Rules.presets(), alone),
    ]


def random_rules(rules_type, chance):
    """Legal rules, drawn from the declared values, so that a new option joins in by itself."""

    def one_value(option):
        numbers = option.span or option.choices
        # The lowest numbers are where a limit, or a wild card's cost, meets the other rules.
        return chance.choice(chance.choice([option.choices or numbers, numbers, numbers[:6]]))

    def value(option):
        if chance.random() < 0.3:
            return option.default
        if option.entries:
            return [one_value(option) for _ in range(option.entries)]
        return one_value(option)

    while True:
        try:
            return rules_type(**{option.name: value(option) for option in rules_type.options()})
        except nf.RulesError as error:
            if error.code != "conflicting_options":
                raise


def whole_deck(rules):
    return (naive_escoba if rules.game == "escoba" else naive_chinchon).deck(rules)


def stacked(rules, hands, then=""):
    """A deck that deals `hands`, the leader's first, `then` some cards, and the rest in order."""
    top = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]
    top += then.split()
    return top + without(whole_deck(rules), top)


def dealt(rules, hands, then="", moves=()):
    """A match whose first deal is `stacked`, after `moves`."""
    match = nf.Match(rules, seed=0, decks=[stacked(rules, hands, then)])
    for move in moves:
        match.play(move)
    return match


def play_round(match, choose=GREEDY.choose):
    """Finishes the round in play, and gives its result."""
    finished = len(match.rounds)
    while len(match.rounds) == finished:
        match.play(choose(match.view()))
    return match.rounds[-1]


def play_match(match, choose=GREEDY.choose):
    while not match.over:
        play_round(match, choose)
    return match


def throw_back(view):
    """Chinchón: takes the discard and throws it again."""
    return f"discard {view.taken}" if view.taken else "take"


def close_after_a_lap(match, card=None):
    """Chinchón: every hand stays as dealt until the leader closes, with `card` if it is given."""
    for _ in range(2 * match.out.count(False) + 1):
        match.play(throw_back(match.view()))
    match.play(f"close {card or match.view().taken}")
    return match.rounds[-1]
