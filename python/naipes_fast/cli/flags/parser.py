"""argparse, with its help and its errors in the player's language."""

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NoReturn

from naipes_fast import Words
from naipes_fast.cli.i18n.complaints import Complaint
from naipes_fast.cli.i18n.language import find_language, system_language


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, language: str) -> None:
        self.say = say = Words(language).say

        class Formatter(argparse.RawDescriptionHelpFormatter):
            def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
                super().add_usage(usage, actions, groups, f"{say('usage-label')} ")

        super().__init__(prog, formatter_class=Formatter, add_help=False, allow_abbrev=False)
        self.arguments = self.add_argument_group(say("usage-arguments"))
        self.options = self.add_argument_group(say("usage-options"))
        self.options.add_argument("-h", "--help", action="help", help=say("flag-help"))

    def add_number(
        self,
        flag: str,
        low: float,
        high: float,
        add: Callable[..., object] | None = None,
        **settings: Any,
    ) -> None:
        """Adds a flag that takes a number in a range: a whole one, unless `low` is a float."""

        def number(text: str) -> float:
            try:
                if low <= (value := type(low)(text.replace(",", "."))) <= high:
                    return value
            except ValueError:
                pass
            # argparse would catch a ValueError, as a Complaint is, and word it by itself.
            raise _Refused(Complaint("bad-range", flag, given=text, low=low, high=high))

        (add or self.options.add_argument)(flag, type=number, **{"metavar": "N", **settings})

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        try:
            flags, unknown = self.parse_known_args(words)
        except _Refused as refused:
            raise refused.args[0] from None
        if unknown:
            raise Complaint("bad-arguments", given=" ".join(unknown), program=self.prog)
        return flags

    def error(self, message: str) -> NoReturn:
        if about := re.match(r"argument (\S+): (expected)?", message):
            raise _Refused(Complaint("bad-no-value" if about[2] else "bad-value", about[1]))
        names = message.rpartition(": ")[2]  # "the following arguments are required: GAME"
        raise _Refused(Complaint("bad-required", names=names, program=self.prog))


class _Refused(Exception):
    """Carries a `Complaint` out through argparse."""


def spoken_language(words: Sequence[str]) -> str:
    """The language for help and errors, found before the flags are read and may be refused."""
    split = [part for word in words for part in word.split("=", 1)]
    asked = [find_language(value) for flag, value in pairwise(split) if flag == "--lang"]
    if asked and asked[-1]:
        return asked[-1]
    if sys.stdin.isatty() and sys.stdout.isatty():
        from naipes_fast.cli.saves.choices import Choices

        return Choices.remembered().language or system_language()
    return system_language()
