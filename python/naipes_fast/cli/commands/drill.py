"""`naipes-fast drill`: practise finding fifteens or melds."""

import argparse

from naipes_fast.cli.drills.questions import DEFAULT_QUESTIONS, FifteenDrill, MeldDrill
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.rules import game_and_preset
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.input.dialogue import dialogue_on
from naipes_fast.cli.render.screen import SLOW_PACE


def add_arguments(parser: Parser) -> None:
    say = parser.say
    parser.arguments.add_argument(
        "game", metavar="GAME", nargs="?", default="escoba", help=say("flag-drill")
    )
    summary = say("flag-questions", default=DEFAULT_QUESTIONS)
    parser.add_number("--questions", 1, 1000, default=DEFAULT_QUESTIONS, help=summary)
    parser.options.add_argument("--seed", help=say("flag-drill-seed"))
    add_screen_flags(parser, pace=SLOW_PACE)


def run(args: argparse.Namespace) -> int:
    drill = FifteenDrill if game_and_preset(args.game)[0] == "escoba" else MeldDrill
    with dialogue_on(screen_from(args)) as dialogue:
        drill(dialogue, args.seed).run(args.questions)
    return 0
