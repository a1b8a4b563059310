"""`naipes-fast watch`: a match between bots, with their cards face up."""

import argparse

from naipes_fast.cli.flags.match import add_match_flags, new_game
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.rules import add_rule_flags
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.game.seating import DEFAULT_LEVEL, Seat, level_named, split_list
from naipes_fast.cli.game.session import GameSession
from naipes_fast.cli.input.dialogue import dialogue_on
from naipes_fast.cli.render.screen import SLOW_PACE


def add_arguments(parser: Parser) -> None:
    add_rule_flags(parser)
    add_match_flags(parser)
    parser.options.add_argument("--seats", metavar="LEVEL,...", help=parser.say("flag-levels"))
    add_screen_flags(parser, pace=SLOW_PACE)


def run(args: argparse.Namespace) -> int:
    seats = [Seat(level=level_named(name)) for name in split_list(args.seats or "")]
    game = new_game(args, seats, level_named(args.level or DEFAULT_LEVEL))
    with dialogue_on(screen_from(args)) as dialogue:
        GameSession(dialogue, game, None).run()
    return 0
