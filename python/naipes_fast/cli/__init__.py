"""The `naipes-fast` command. Its flags are public; the modules of this package are not."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise

from naipes_fast import NaipesError, Words, __version__
from naipes_fast.cli.flags import find_game
from naipes_fast.cli.flags.parser import Parser, spoken_language
from naipes_fast.cli.i18n.complaints import Complaint, explained, os_error
from naipes_fast.cli.i18n.keywords import GROUPS, keyword, tidied, usual_word
from naipes_fast.cli.i18n.names import known_name
from naipes_fast.cli.system import PROGRAM, streams
from naipes_fast.cli.system.safe_text import to_ascii

__all__ = ["main"]

COMMANDS = [name for name in GROUPS["program"].split() if name != "help"]
_FOR_PROGRAMMERS = ("arena", "engine")
_OWN_FLAGS = ("-h", "--help", "--version")
_FLAGS_OF_FREE_TEXT = ("--seed", "--seats", "--seat", "--rules")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command with these arguments, or the process's, and gives its exit status."""
    streams.prepare()
    words = _command_first(list(sys.argv[1:] if argv is None else argv))
    language = "en" if words[0] in _FOR_PROGRAMMERS else spoken_language(words)

    def complain(error: NaipesError) -> None:
        message = explained(error, language)
        streams.complain(to_ascii(message) if "--ascii" in words else message)

    try:
        try:
            return _run(words, language)
        finally:
            sys.stdout.flush()
    except NaipesError as error:
        complain(error)
        return 2
    except KeyboardInterrupt:
        # Ctrl-C may catch asyncio half way through starting, and it would complain as we leave.
        sys.unraisablehook = lambda _: None
        warnings.filterwarnings("ignore", "coroutine .* was never awaited")
        return 130
    except OSError as error:
        if not streams.has_no_reader(error):
            complain(Complaint("bad-stream", error.filename, **os_error(error)))
        streams.flush_or_abandon()
        return 1


def _run(words: list[str], language: str) -> int:
    if words[0] in _OWN_FLAGS:
        _overview(language).read(words[:1])
    if (name := words[0]) not in COMMANDS:
        usual = {usual_word(Words(language), "program", each): each for each in COMMANDS}
        name = usual[known_name(name, usual, "command")]
    command = import_module(f"naipes_fast.cli.commands.{name}")
    parser = Parser(f"{PROGRAM} {name}", language)
    summary = parser.say(f"usage-{name}")
    parser.description = f"{summary[0].upper()}{summary[1:]}."
    command.add_arguments(parser)
    status: int = command.run(parser.read(words[1:]))
    return status


def _in_english(word: str) -> str:
    return word if word in COMMANDS else keyword(tidied(word), "program") or word


def _command_first(words: list[str]) -> list[str]:
    """Reads `--lang es seguir` as `resume --lang es`; with no command, the command is `play`."""
    if not words:
        return ["play"]
    if words[0] in _OWN_FLAGS or words[0] in COMMANDS:
        return words
    if not words[0].startswith("-"):
        if find_game(words[0]):
            return ["play", *words]
        if (command := _in_english(words[0])) != "help":
            return [command, *words[1:]]
        about_one = words[1:] and not words[1].startswith("-")
        return _command_first([*words[1:], "--help"] if about_one else ["--help", *words[1:]])
    for place, (before, word) in enumerate(pairwise(words), 1):
        if before not in _FLAGS_OF_FREE_TEXT and _in_english(word) in COMMANDS:
            return [_in_english(word), *words[:place], *words[place + 1 :]]
    return ["play", *words]


def _overview(language: str) -> Parser:
    parser = Parser(PROGRAM, language)
    say, words = parser.say, Words(language)
    listing = (f"  {usual_word(words, 'program', n):<11}{say(f'usage-{n}')}" for n in COMMANDS)
    parser.usage = f"{PROGRAM} [COMMAND] ..."
    parser.description = "\n".join([say("usage-overview"), "", say("usage-commands"), *listing])
    parser.epilog = say("usage-more", program=PROGRAM)
    version = f"{PROGRAM} {__version__}"
    parser.options.add_argument(
        "--version", action="version", version=version, help=say("flag-version")
    )
    return parser
