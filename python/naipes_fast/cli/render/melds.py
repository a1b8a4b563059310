"""The order in which a player would hold the cards of Chinchón."""

from collections.abc import Iterable, Sequence

from naipes_fast import Card, chinchon

_ACE_OF_OROS = Card("1o")
_SOTA, _REY = 10, 12


def is_wild(card: Card, rules: chinchon.Rules) -> bool:
    return card.rank is None or (rules.wild_ace and card == _ACE_OF_OROS)


def is_run(meld: Sequence[Card], rules: chinchon.Rules) -> bool:
    return len({card.rank for card in meld if not is_wild(card, rules)}) > 1


def by_rank(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank or _REY + 1, card))


def step(card: Card, rules: chinchon.Rules) -> int:
    """A card's place in its suit: with forty cards, the sota follows the 7."""
    rank = card.rank or 0
    return rank - 2 if rank >= _SOTA and rules.deck == 40 else rank


def in_order(meld: Sequence[Card], rules: chinchon.Rules) -> list[Card]:
    """A meld with each wild card in the gap that it fills."""
    if not is_run(meld, rules):
        return by_rank(meld)
    wilds = by_rank(card for card in meld if is_wild(card, rules))
    run: list[Card] = []
    for card in by_rank(card for card in meld if not is_wild(card, rules)):
        missing = step(card, rules) - step(run[-1], rules) - 1 if run else 0
        run += [wilds.pop() for _ in range(min(missing, len(wilds)))]
        run.append(card)
    goes_below = run[-1].rank == _REY or (_ACE_OF_OROS in wilds and run[0] == Card("2o"))
    return wilds + run if goes_below else run + wilds
