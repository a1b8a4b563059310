"""`naipes-fast play`, and the menu that a bare `naipes-fast` opens."""

import argparse

from naipes_fast.cli.flags.match import add_match_flags, game_from
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.rules import add_rule_flags
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.game.seating import DEFAULT_LEVEL, level_named, seats_named
from naipes_fast.cli.input.dialogue import dialogue_on
from naipes_fast.cli.render.screen import DEFAULT_PACE
from naipes_fast.cli.saves.file import SaveFile


def add_arguments(parser: Parser) -> None:
    add_rule_flags(parser, game_required=False)
    add_match_flags(parser)
    parser.options.add_argument("--seats", metavar="NAME,...", help=parser.say("flag-seats"))
    parser.options.add_argument("--mental", action="store_true", help=parser.say("flag-mental"))
    add_screen_flags(parser, pace=DEFAULT_PACE)
    parser.set_defaults(people=None)


def run(args: argparse.Namespace) -> int:
    screen = screen_from(args)
    # A slip in these is told at once, and not after the menu.
    seats_named(args.seats or "", level_named(args.level or DEFAULT_LEVEL))
    with dialogue_on(screen) as dialogue:
        # Neither first screen waits for the other's imports.
        if args.game is None:
            from naipes_fast.cli.menu.start import Menu

            Menu(dialogue, args).run()
        else:
            from naipes_fast.cli.game.series import play

            play(dialogue, game_from(args), SaveFile())
    return 0
