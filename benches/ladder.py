"""The ladder: levels against greedy, and against the level below them.

Run `python benches/ladder.py`, or name the rows wanted by words in them: `chinchon hard`.
"""

import argparse
from collections.abc import Iterator
from typing import Any, NamedTuple

import naipes_fast as nf
from naipes_fast import chinchon, escoba

SEED = "ladder"
SKILLS = (0.25, 0.5, 0.75)
"""Of `normal`, between `easy`, which is 0, and the level itself, which is 1."""

TABLES: dict[str, escoba.Rules | chinchon.Rules] = {
    "escoba": escoba.Rules(),
    "chinchon": chinchon.Rules(),
    "escoba-argentina": escoba.Rules.preset("argentina"),
    "chinchon-argentina": chinchon.Rules.preset("argentina"),
    "teams": escoba.Rules(players=4, teams=2),
    "desescoba": escoba.Rules(desescoba=True),
    "comodines": chinchon.Rules.preset("comodines", players=4),
    "escoba-quick": escoba.Rules(rounds=1),
    "chinchon-quick": chinchon.Rules(rounds=1),
}


class Row(NamedTuple):
    table: str
    player: str
    rival: str
    matches: int


class Forgetful:
    """`hard`, told only the hand and the table or the discards."""

    def __init__(self) -> None:
        self.bot = nf.Bot("hard", seed=SEED)

    def choose(self, view: Any) -> Any:
        if isinstance(view, escoba.View):
            return self.bot.choose(
                escoba.View(hand=view.hand, table=view.table, missed=view.missed)
            )
        move = self.bot.choose(chinchon.View(hand=view.hand, discards=view.discards))
        # It cannot know that this is its first turn, or that closing would put it over the limit.
        return move if move in view.legal_moves else f"discard {move.card}"


class Unaware:
    """`normal`, told that the match has no set number of rounds."""

    def __init__(self, rules: escoba.Rules | chinchon.Rules) -> None:
        self.bot = nf.Bot("normal")
        self.rules = type(rules).from_dict(rules.to_dict() | {"rounds": None})

    def choose(self, view: Any) -> Any:
        return self.bot.choose(view.from_dict(view.to_dict() | {"rules": self.rules}))


def rows() -> Iterator[Row]:
    for table, rules in TABLES.items():
        if rules.rounds:
            yield Row(table, "normal", "unaware", 20_000)
            yield Row(table, "hard", "normal", 4000)
            continue
        is_main = table in ("escoba", "chinchon")
        yield Row(table, "easy", "greedy", 4000)
        if is_main:
            yield from (Row(table, f"skill={skill}", "greedy", 4000) for skill in SKILLS)
        yield Row(table, "normal", "greedy", 4000)
        yield Row(table, "hard", "greedy", 400)
        yield Row(table, "hard", "normal", 400)
        if is_main:
            yield Row(table, "forgetful", "greedy", 400)
            yield Row(table, "expert", "hard", 400)


def player_named(name: str, table: str) -> nf.Player:
    if name == "unaware":
        return Unaware(TABLES[table])
    if name.startswith("skill="):
        return nf.Bot("normal", skill=float(name.removeprefix("skill=")))
    return Forgetful() if name == "forgetful" else name


def measure(row: Row, scale: float, workers: int | None) -> str:
    players = [player_named(name, row.table) for name in (row.player, row.rival)]
    matches = max(1, round(row.matches * scale))
    result = nf.arena(TABLES[row.table], players, matches=matches, seed=SEED, workers=workers)
    (low, high), (gap, (least, most)) = result.intervals[0], result.point_difference()
    cells = (
        *row[:3],
        f"{result.matches:,}",
        f"{100 * result.win_rates[0]:.1f} ({100 * low:.1f} to {100 * high:.1f})",
        f"{gap:+.2f} ± {(most - least) / 2:.2f}",
        f"{result.ms_per_move[0]:.2g}",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows that have all of these")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the matches")
    parser.add_argument("--workers", type=int, help="default: every core")
    args = parser.parse_args()
    print("| Table | Player | Against | Matches | Won, % | Points less the rival's | ms a move |")
    print("|---|---|---|--:|---|--:|--:|")
    for row in rows():
        if set(args.words) <= set(row[:3]):
            print(measure(row, args.scale, args.workers), flush=True)


if __name__ == "__main__":
    main()
