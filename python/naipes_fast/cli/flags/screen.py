"""--lang, --ascii, --compact, --plain and --pace: how every command takes its looks."""

import argparse
from collections.abc import Callable

from naipes_fast._support import shown
from naipes_fast.cli.i18n.language import language_named
from naipes_fast.cli.render.screen import DEFAULT_PACE, Screen

_SLOWEST_PACE = 30


def add_screen_flags(parser: argparse.ArgumentParser, *, paced: bool = False) -> None:
    group = parser.add_argument_group("display")
    group.add_argument("--lang", metavar="es|gl|en", help="the language (default: the system's)")
    group.add_argument("--ascii", action="store_true", help="write nothing but ASCII")
    group.add_argument("--compact", action="store_true", help="small cards, on one line")
    group.add_argument("--plain", action="store_true", help="words only, for a screen reader")
    parser.set_defaults(pace=DEFAULT_PACE)
    if paced:
        group.add_argument(
            "--pace",
            metavar="SECONDS",
            type=_seconds,
            default=DEFAULT_PACE,
            help="the pause at each move of a bot (default: %(default)s)",
        )


def screen_from(args: argparse.Namespace) -> Screen:
    language = None if args.lang is None else language_named(args.lang)
    return Screen(
        language, ascii_only=args.ascii, compact=args.compact, plain=args.plain, pace=args.pace
    )


def count_up_to(most: int) -> Callable[[str], int]:
    """The `type` of a flag that takes a whole number from 1 to `most`."""

    def count(text: str) -> int:
        if text.strip().isdecimal() and len(text) < 10 and 1 <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{shown(text)} will not do: give 1 to {most}")

    return count


def _seconds(text: str) -> float:
    try:
        if 0 <= (seconds := float(text.replace(",", "."))) <= _SLOWEST_PACE:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{shown(text)} will not do: give 0 to {_SLOWEST_PACE}")
