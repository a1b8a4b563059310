"""`naipes-fast review`: the moves that cost most, judged on what their player could see."""

import argparse

from naipes_fast import NaipesError
from naipes_fast._support import find_name, shown
from naipes_fast.cli.flags.screen import add_screen_flags, count_up_to, screen_from
from naipes_fast.cli.game.review import DEFAULT_SLIPS, show_review
from naipes_fast.cli.game.seating import Seating, level_named
from naipes_fast.cli.input.dialogue import dialogue_on
from naipes_fast.cli.render.advice import ADVISER
from naipes_fast.cli.saves.past_games import add_file_argument, past_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument(
        "--seat", metavar="NAME|N", help="whose moves, by name or from 1 (default: every person's)"
    )
    parser.add_argument(
        "--top",
        metavar="N",
        type=count_up_to(1000),
        default=DEFAULT_SLIPS,
        help="how many moves (default: %(default)s)",
    )
    parser.add_argument("--level", default=ADVISER, help="the judge (default: %(default)s)")
    add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    screen, level = screen_from(args), level_named(args.level)
    game = past_game(args, screen)
    seating = Seating(game.seats, game.match.rules, screen.messages)
    seats = [] if args.seat is None else [_seat(args.seat, seating)]
    with dialogue_on(screen) as dialogue:
        show_review(dialogue, game, seats, level, args.top)
    return 0


def _seat(name: str, seating: Seating) -> int:
    numbers = [str(number) for number in range(1, len(seating.seats) + 1)]
    for known in (seating.names, numbers):
        if found := find_name(name, known):
            return known.index(found)
    advice = f"give 1 to {numbers[-1]}, or one of {', '.join(seating.names)}"
    raise NaipesError(f"{shown(name)} did not play: {advice}", "invalid_value", "--seat")
