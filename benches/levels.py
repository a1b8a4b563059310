"""How long each level takes over a move: python benches/levels.py."""

import time
from typing import Any

import naipes_fast as nf
from naipes_fast import chinchon, escoba
from timing import duration, print_table

POSITIONS = {"greedy": 20_000, "normal": 20_000, "hard": 2000, "expert": 240}
"""How many are timed. A level that takes longer gets fewer."""


def positions(rules: Any, count: int) -> list[Any]:
    """The views of whole matches that `normal` plays against itself."""
    views: list[Any] = []
    bot = nf.Bot("normal")
    while len(views) < count:
        match: nf.Match[Any] = nf.Match(rules, f"levels {len(views)}")
        while not match.over:
            views.append(match.view())
            match.play(bot.choose(views[-1]))
    return views[:count]


def nanoseconds_a_move(level: str, views: list[Any]) -> float:
    bot = nf.Bot(level, seed=1)
    # A prime step meets every turn of a deal equally often.
    sample = [views[83 * place % len(views)] for place in range(POSITIONS[level])]
    start = time.process_time()
    for view in sample:
        bot.choose(view)
    return (time.process_time() - start) * 1e9 / len(sample)


def main() -> None:
    print("## The bots' time for a move\n")
    print("Mean CPU time of `Bot.choose` in matches for two, with forced moves included.")
    games = [positions(game.Rules(), POSITIONS["normal"]) for game in (escoba, chinchon)]
    rows = (
        (f"`{level}`", *(duration(nanoseconds_a_move(level, views)) for views in games))
        for level in POSITIONS
    )
    print_table(("Level", "Escoba", "Chinchón"), rows)


if __name__ == "__main__":
    main()
