"""`naipes-fast watch`: a match between bots, with their cards face up."""

import argparse

from naipes_fast.cli.flags.match import add_match_flags, new_game
from naipes_fast.cli.flags.rules import add_rule_flags
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.game.seating import DEFAULT_LEVEL, Seat, level_named, split_list
from naipes_fast.cli.game.session import GameSession
from naipes_fast.cli.input.dialogue import Dialogue


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rule_flags(parser)
    add_match_flags(parser)
    parser.add_argument("--seats", metavar="LEVEL,...", help="the level of each seat, in order")
    add_screen_flags(parser, paced=True)


def run(args: argparse.Namespace) -> int:
    seats = [Seat(level=level_named(name)) for name in split_list(args.seats or "")]
    game = new_game(args, seats, level_named(args.level or DEFAULT_LEVEL))
    GameSession(Dialogue(screen_from(args)), game, None).run()
    return 0
