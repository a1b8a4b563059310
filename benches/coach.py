"""The coach: how long a hint and a review take, and how long and how empty the reasons are.

With `--sample N` it prints N positions of each game with their hints instead, to be read.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import islice
from statistics import median
from time import process_time
from typing import Any

import naipes_fast as nf
from naipes_fast import chinchon, escoba
from timing import duration, print_table

QUICK_GAMES: tuple[nf.AnyRules, ...] = escoba.Rules(rounds=1), chinchon.Rules(rounds=1)
SPANISH, ENGLISH = nf.Words("es"), nf.Words("en")
PLAYER = nf.Bot("normal", seed=0, skill=0.8)
HINTS, REASONS, REVIEWS = 40, 1000, 6
LONGEST = 160


def games(rules: nf.AnyRules, seed: int) -> Iterator[tuple[nf.Match[Any], list[nf.AnyView]]]:
    """Finished games, each with a fifth of its positions that had more than one line of advice."""
    chance = random.Random(seed)
    while True:
        match: nf.Match[Any] = nf.Match(rules, seed=chance.randrange(10**9))
        views = []
        while not match.over:
            view = match.view()
            if chance.random() < 0.2 and len(view.legal_moves) > 1:
                views.append(view)
            match.play(PLAYER.choose(view))
        yield match, views


def positions(rules: nf.AnyRules, count: int, seed: int = 0) -> list[nf.AnyView]:
    return list(islice((view for _, views in games(rules, seed) for view in views), count))


def reasons(view: nf.AnyView, words: nf.Words, bot: nf.Bot | None = None) -> list[str]:
    lines: list[nf.Advice[Any]] = nf.hint(view, bot)
    return [words.reason(view, line.move, lines) for line in lines[:3]]


def median_and_worst(seconds: list[float]) -> str:
    return ", ".join(duration(1e9 * pick(seconds)) for pick in (median, max))


def row(rules: nf.AnyRules) -> list[str]:
    views, hints, reviews = positions(rules, REASONS), [], []
    for view in views[:HINTS]:
        start = process_time()
        reasons(view, SPANISH)
        hints.append(process_time() - start)
    for match, _ in islice(games(rules, 0), REVIEWS):
        start = process_time()
        nf.review(match, 0)
        reviews.append(process_time() - start)
    told = [reason for view in views for reason in reasons(view, SPANISH, PLAYER)]
    short = sum(len(reason) <= LONGEST for reason in told) / len(told)
    empty = sum("matches in 100" in reasons(view, ENGLISH, PLAYER)[0] for view in views) / REASONS
    times = map(median_and_worst, (hints, reviews))
    return [ENGLISH.term("game", rules.game), *times, f"{short:.1%}", f"{empty:.1%}"]


def print_sample(rules: nf.AnyRules, count: int, seed: int) -> None:
    words = nf.Words("es", card_format="{code}")
    for number, view in enumerate(positions(rules, count, seed), 1):
        fields = ("hand", "table", "piles", "escobas", "discards", "known", "stock_size")
        seen = view.to_dict()
        shown = (f"{name} {seen[name]}".replace("'", "") for name in fields if name in seen)
        print(f"{number}. seat {view.seat}:", "; ".join(shown))
        lines: list[nf.Advice[Any]] = nf.hint(view)
        for line in lines[:3]:
            print(
                f"  {line.value:.1%} {words.advice(line)}: {words.reason(view, line.move, lines)}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", metavar="N", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.sample:
        for rules in QUICK_GAMES:
            print_sample(rules, args.sample, args.seed)
        return
    print("## The coach\n")
    print(
        f"CPU time (median, worst) of {HINTS} hints with reasons and of {REVIEWS} reviews, in "
        f"games of one round; and the reasons for `normal`'s ratings in {REASONS:,} positions."
    )
    heading = (
        "Game",
        "Hint",
        "Review",
        f"Within {LONGEST} characters",
        "Best move has only its rating",
    )
    print_table(heading, map(row, QUICK_GAMES))


if __name__ == "__main__":
    main()
