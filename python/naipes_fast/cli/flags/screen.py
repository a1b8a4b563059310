"""--lang, --ascii, --compact, --plain and --pace: how every command takes its looks."""

import argparse
import contextlib
from collections.abc import Callable

from naipes_fast._support import shown
from naipes_fast.cli.i18n.language import language_named
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.saves.choices import Choices

_SLOWEST_PACE = 30


def add_screen_flags(parser: argparse.ArgumentParser, *, pace: float | None = None) -> None:
    """`pace` is the default of --pace, for a command that pauses."""
    group = parser.add_argument_group("display")
    group.add_argument("--lang", metavar="es|gl|en", help="the language (default: the system's)")
    group.add_argument("--ascii", action="store_true", help="write nothing but ASCII")
    group.add_argument("--compact", action="store_true", help="small cards, on one line")
    group.add_argument("--plain", action="store_true", help="words only, for a screen reader")
    parser.set_defaults(pace=None, usual_pace=pace or 0)
    if pace:
        group.add_argument(
            "--pace",
            metavar="SECONDS",
            type=number_up_to(_SLOWEST_PACE),
            help=f"the pause at each move of a bot (default: {pace})",
        )


def screen_from(args: argparse.Namespace) -> Screen:
    language = None if args.lang is None else language_named(args.lang)
    pace = args.usual_pace if args.pace is None else args.pace
    screen = Screen(
        language, ascii_only=args.ascii, compact=args.compact, plain=args.plain, pace=pace
    )
    if screen.interactive and language is None:
        screen.suggest_language(Choices.remembered().language)
    return screen


def count_up_to(most: int) -> Callable[[str], int]:
    """The `type` of a flag that takes a whole number from 1 to `most`."""

    def count(text: str) -> int:
        if text.strip().isdecimal() and len(text) < 10 and 1 <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{shown(text)} will not do: give 1 to {most}")

    return count


def number_up_to(most: int) -> Callable[[str], float]:
    """The `type` of a flag that takes a number from 0 to `most`, with a decimal point or comma."""

    def number(text: str) -> float:
        with contextlib.suppress(ValueError):
            if 0 <= (value := float(text.replace(",", "."))) <= most:
                return value
        raise argparse.ArgumentTypeError(f"{shown(text)} will not do: give 0 to {most}")

    return number
