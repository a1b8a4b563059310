"""`naipes-fast drill`: practise finding fifteens or melds."""

import argparse

from naipes_fast.cli.drills.questions import DEFAULT_QUESTIONS, FifteenDrill, MeldDrill
from naipes_fast.cli.flags.rules import game_and_preset
from naipes_fast.cli.flags.screen import add_screen_flags, count_up_to, screen_from
from naipes_fast.cli.input.dialogue import dialogue_on
from naipes_fast.cli.render.screen import SLOW_PACE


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
    add_screen_flags(parser, pace=SLOW_PACE)


def run(args: argparse.Namespace) -> int:
    drill = FifteenDrill if game_and_preset(args.game)[0] == "escoba" else MeldDrill
    with dialogue_on(screen_from(args)) as dialogue:
        drill(dialogue, args.seed).run(args.questions)
    return 0
