"""`naipes-fast drill`: practise finding fifteens or melds."""

import argparse
import contextlib

from naipes_fast.cli.drills.questions import DEFAULT_QUESTIONS, FifteenDrill, MeldDrill
from naipes_fast.cli.flags.screen import add_screen_flags, count_up_to, screen_from
from naipes_fast.cli.games import game_named
from naipes_fast.cli.input.dialogue import Dialogue, Quit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        metavar="GAME",
        nargs="?",
        default="escoba",
        help="escoba, for fifteens (the default), or chinchon, for melds",
    )
    parser.add_argument(
        "--questions",
        metavar="N",
        type=count_up_to(1000),
        default=DEFAULT_QUESTIONS,
        help="how many positions (default: %(default)s)",
    )
    parser.add_argument("--seed", help="a number or text that fixes the positions")
    add_screen_flags(parser, paced=True)


def run(args: argparse.Namespace) -> int:
    drill = FifteenDrill if game_named(args.game) == "escoba" else MeldDrill
    with contextlib.suppress(Quit):
        drill(Dialogue(screen_from(args)), args.seed).run(args.questions)
    return 0
