"""--lang, --ascii, --compact, --plain and --pace: the flags for how a command looks."""

import argparse

from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.i18n.language import LANGUAGES, language_named
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.saves.choices import Choices

_SLOWEST_PACE = 30


def add_language_flag(parser: Parser) -> None:
    parser.options.add_argument("--lang", metavar="|".join(LANGUAGES), help=parser.say("flag-lang"))


def add_screen_flags(parser: Parser, *, pace: float | None = None) -> None:
    """`pace` is the default of --pace, for a command that pauses."""
    add_language_flag(parser)
    add = parser.add_argument_group(parser.say("flags-display")).add_argument
    for name in ("ascii", "compact", "plain"):
        add(f"--{name}", action="store_true", help=parser.say(f"flag-{name}"))
    parser.set_defaults(pace=None, usual_pace=pace or 0)
    if pace:
        summary = parser.say("flag-pace", default=pace)
        parser.add_number("--pace", 0.0, _SLOWEST_PACE, add, metavar="SECONDS", help=summary)


def screen_from(args: argparse.Namespace) -> Screen:
    language = None if args.lang is None else language_named(args.lang)
    pace = args.usual_pace if args.pace is None else args.pace
    screen = Screen(
        language, ascii_only=args.ascii, compact=args.compact, plain=args.plain, pace=pace
    )
    if screen.interactive and language is None:
        screen.suggest_language(Choices.remembered().language)
    return screen
