"""The order in which a player would hold the cards of Chinchón."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from naipes_fast import Card, chinchon
from naipes_fast._support import wild_cards

Cards = tuple[Card, ...]


def is_wild(card: Card, rules: chinchon.Rules) -> bool:
    return card in wild_cards(rules)


def is_run(meld: Sequence[Card], rules: chinchon.Rules) -> bool:
    return len({card.rank for card in meld if not is_wild(card, rules)}) > 1


def by_rank(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank is None, card.rank, card))


def step(card: Card, rules: chinchon.Rules) -> int:
    """A card's place in its suit: with forty cards, the sota follows the 7."""
    return _suit(card, rules).index(card)


def _suit(card: Card, rules: chinchon.Rules) -> list[Card]:
    return [other for other in dict.fromkeys(rules.cards) if other.suit == card.suit]


@lru_cache(maxsize=4)
def half_made(loose: Cards, rules: chinchon.Rules) -> tuple[tuple[Cards, ...], Cards]:
    """Chains of cards, each one card short of a meld with the next; and the cards left over."""
    naturals = [card for card in dict.fromkeys(rules.cards) if not is_wild(card, rules)]

    def outs(first: Card, second: Card) -> int:
        if is_wild(first, rules) or is_wild(second, rules):
            return 0
        alike = (card for card in naturals if first.rank == card.rank or first.suit == card.suit)
        others = (card for card in alike if card not in (first, second))
        return sum(not chinchon.deadwood([first, second, card], rules) for card in others)

    left = by_rank(loose)
    pairs = {frozenset(pair): outs(*pair) for pair in combinations(left, 2)}

    def fit(cards: Iterable[Card]) -> int:
        return pairs[frozenset(cards)]

    chains = []
    while (best := max(combinations(left, 2), key=fit, default=None)) and fit(best):
        chain = list(best)
        for card in best:
            left.remove(card)
        while joining := [(c, end) for c in left for end in (-1, 0) if fit([c, chain[end]])]:
            card, end = joining[0]
            left.remove(card)
            chain.insert(len(chain) if end else 0, card)
        rises = (chain[0].rank or 0) <= (chain[-1].rank or 0)
        chains.append(tuple(chain if rises else reversed(chain)))
    return tuple(sorted(chains, key=lambda chain: chain[0].rank or 0)), tuple(left)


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
    # Below the run if there is no room above, or if a wild ace is there as itself.
    suit = _suit(run[0], rules)
    goes_below = run[-1] == suit[-1] or (suit[0] in wilds and run[0] == suit[1])
    return wilds + run if goes_below else run + wilds
