"""`naipes-fast arena`: players against each other, with a report for people or for programs."""

import argparse
import json
import re
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import reduce
from importlib import import_module
from itertools import combinations
from math import isfinite
from pathlib import Path
from typing import Any

from naipes_fast import LEVELS, ArenaResult, Bot, Engine, NaipesError, PlayerError, arena
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.rules import add_rule_flags, options_from, rules_from
from naipes_fast.cli.system.safe_text import printable

INTERRUPTED = 130


def add_arguments(parser: Parser) -> None:
    add_rule_flags(parser)
    parser.arguments.add_argument(
        "entries",
        metavar="PLAYER",
        nargs="+",
        help=f"a level ({', '.join(LEVELS)}); module:name, a class or object with choose(view); "
        "or '@COMMAND' or 'LEVEL@COMMAND', a program that answers choose in JSON Lines; "
        "give one a seat, one a team, or two: the first against the rest",
    )
    add = parser.options.add_argument
    add("--matches", metavar="N", type=int, default=1000, help="how many to play (default: 1000)")
    add(
        "--sprt",
        metavar=("LOW", "HIGH"),
        type=float,
        nargs=2,
        help="stop once a sequential test accepts one of these, such as 0.5 and 0.53, as the first "
        "player's win rate; --matches is then the most to play",
    )
    add("--seed", help="repeats an arena (default: a new one, which is reported)")
    add("--workers", metavar="N", type=int, help="how many processes (default: one a core)")
    add("--playouts", metavar="N", type=int, help="playouts a move, for the levels that search")
    add("--time-ms", metavar="MS", type=float, help="time a move for them; results then vary")
    add("--json", action="store_true", help="print the result as one JSON object")


def run(args: argparse.Namespace) -> int:
    if len(args.entries) > 2 and "players" not in options_from(args):
        args.players = str(len(args.entries))
    rules = rules_from(args)
    latest: ArenaResult | None = None
    interrupted = False

    def note(so_far: ArenaResult) -> None:
        nonlocal latest
        latest = so_far
        show_progress(so_far)

    try:
        # Whatever a player prints must not end up in the report.
        with redirect_stdout(sys.stderr):
            players = [_player(entry, args) for entry in args.entries]
            seed = secrets.token_hex(4) if args.seed is None else args.seed
            with _progress_bar(args.matches) as show_progress:
                options = {"sprt": args.sprt, "workers": args.workers, "progress": note}
                arena(rules, players, args.matches, seed, **options)
    except KeyboardInterrupt:
        interrupted = True
    except PlayerError as failure:
        if failure.view is not None:
            print(f"The player was given {failure.view!r}", file=sys.stderr)
        raise
    if latest is None:
        print("Stopped before any deal was finished.", file=sys.stderr)
    elif args.json:
        print(json.dumps({**latest.to_dict(), "interrupted": interrupted}))
    else:
        print(*map(printable, _report(latest, interrupted)), sep="\n")
    return INTERRUPTED if interrupted else 0


def _player(entry: str, args: argparse.Namespace) -> Any:
    if program := re.fullmatch(r"\s*(\w*)\s*@(.*)", entry, re.DOTALL):
        fields = {"level": program[1] or None, "playouts": args.playouts, "time_ms": args.time_ms}
        return Engine(program[2], **{k: v for k, v in fields.items() if v is not None})
    module, colon, name = (part.strip() for part in entry.rpartition(":"))
    if not colon:
        bot = Bot(entry, playouts=args.playouts, time_ms=args.time_ms)
        return bot if bot.level in ("hard", "expert") else bot.level
    # `python -m` looks in the current folder, but an installed command does not.
    sys.path.insert(0, str(Path.cwd()))
    try:
        found: Any = reduce(getattr, name.split("."), import_module(module.removesuffix(".py")))
        return found() if isinstance(found, type) else found
    except Exception as error:  # Whatever the player's own code raises.
        message = f"{entry[:40]!r} could not be loaded: {type(error).__name__}: {error}"
        raise NaipesError(message, "invalid_value", "PLAYER") from error


@contextmanager
def _progress_bar(matches: int) -> Iterator[Callable[[ArenaResult], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import (
        BarColumn,
        MofNCompleteColumn,
        Progress,
        TextColumn,
        TimeRemainingColumn,
    )

    leader = TextColumn("{task.description}", markup=False)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), leader
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=matches)

        def show(so_far: ArenaResult) -> None:
            standing = f"{printable(so_far.names[0])} wins {so_far.win_rates[0]:.1%}"
            bar.update(task, completed=so_far.matches, description=standing)

        yield show


def _report(result: ArenaResult, interrupted: bool) -> Iterator[str]:
    yield f"{result.rules!r}, seed {result.seed}"
    yield (
        f"{'Stopped after ' * interrupted}{result.matches:,} matches, {result.rounds:,} rounds: "
        f"{result.deals:,} deal{'s' * (result.deals != 1)} from every seat"
    )
    yield ""
    rows = [("Player", "Won", "95% interval", "Points a round", "95% interval", "ms a move")]
    for index, name in enumerate(result.names):
        seats = result.seats[index]
        rows.append(
            (
                f"{index + 1} {printable(name)}{f' x{seats}' * (seats > 1)}",
                f"{result.win_rates[index]:.1%}",
                _span(result.intervals[index], ".1%"),
                f"{result.points[index]:.2f}",
                _span(result.point_intervals[index], ".2f"),
                f"{result.ms_per_move[index]:.4f}",
            )
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for player, *figures in rows:
        yield "  ".join([player.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
    yield ""
    fewer = result.rules.game == "chinchon" or getattr(result.rules, "desescoba", False)
    yield f"Difference in points a round ({'fewer' if fewer else 'more'} points are better):"
    for first, second in combinations(range(len(result.names)), 2):
        value, interval = result.point_difference(first, second)
        yield f"  {first + 1} less {second + 1}: {value:+.3f} ({_span(interval, '+.3f')})"
    if result.llr is not None:
        rate = result.accepted
        verdict = f"accepts {rate:.1%} as player 1's win rate" if rate else "has not decided"
        yield ""
        yield f"The sequential test {verdict} (log-likelihood ratio {result.llr:+.2f})"


def _span(interval: tuple[float, float], style: str) -> str:
    low, high = interval
    return f"{low:{style}} to {high:{style}}" if isfinite(low) else "unknown"
