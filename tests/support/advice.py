"""Positions in which to ask the coach."""

import random

import naipes_fast as nf
from tables import random_rules

NORMAL = nf.Bot("normal", seed=0)


def positions(rules_type, count, seed, rules=None):
    """Matches at a choice, mostly from sensible play. Without `rules`, they vary."""
    chance = random.Random(seed)
    while count > 0:
        preset = rules_type.preset(chance.choice(rules_type.presets()))
        varied = chance.choice([rules_type(), preset, random_rules(rules_type, chance)])
        match = nf.Match(rules or varied, seed=chance.randrange(10**9))
        for _ in range(150):
            if match.over:
                break
            view = match.view()
            if len(view.legal_moves) > 1 and chance.random() < 0.15:
                count -= 1
                yield match
            slips = chance.random() < 0.1
            match.play(chance.choice(view.legal_moves) if slips else NORMAL.choose(view))
