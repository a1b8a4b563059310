"""The `naipes-fast` command. Its flags are public; the modules of this package are not."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise

from naipes_fast import NaipesError, __version__
from naipes_fast._support import find_name, known_name
from naipes_fast.cli.flags import GAME_NAMES
from naipes_fast.cli.system import PROGRAM, streams

__all__ = ["main"]

COMMANDS = {
    "play": "play a match against bots or other people",
    "watch": "watch bots play a match",
    "resume": "carry on with a saved match",
    "replay": "step through a saved match or a record",
    "review": "find the moves that cost most in a match",
    "drill": "practise finding fifteens or melds",
    "rules": "explain the rules, and list presets and options",
    "hint": "rank the moves of a position",
    "arena": "play bots against each other, and report win rates",
    "engine": "answer JSON requests, one a line, on standard input",
    "serve": "answer the same requests over HTTP",
}
# What the commands are called in Spanish and in Galician.
_TRANSLATIONS = {
    "help": "ayuda axuda",
    "play": "jugar xogar",
    "watch": "ver mirar",
    "resume": "seguir continuar reanudar retomar",
    "replay": "repetir reproducir",
    "review": "repasar repaso revisar",
    "drill": "practicar practica",
    "rules": "reglas regras",
    "hint": "pista consejo consello",
    "engine": "motor",
    "serve": "servir",
}
_ALIASES = {word: name for name, words in _TRANSLATIONS.items() for word in words.split()}
_OWN_FLAGS = ("-h", "--help", "--version")
_FLAGS_OF_FREE_TEXT = ("--seed", "--seats", "--seat", "--rules")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command with these arguments, or the process's, and gives its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    streams.prepare()
    try:
        try:
            return _run(words)
        finally:
            sys.stdout.flush()
    except NaipesError as error:
        streams.complain(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        streams.report(error)
        return 1


def _run(words: list[str]) -> int:
    if words and _in_english(words[0]) == "help":
        words = [*words[1:2], "--help"]
    if words and words[0] in _OWN_FLAGS:
        _overview().parse_args(words[:1])
    words = _command_first(words)
    name = known_name(_in_english(words[0]), COMMANDS, "command")
    command = import_module(f"naipes_fast.cli.commands.{name}")
    summary = COMMANDS[name]
    parser = argparse.ArgumentParser(
        prog=f"{PROGRAM} {name}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        allow_abbrev=False,
    )
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words[1:]))
    return status


def _in_english(word: str) -> str:
    return _ALIASES.get(find_name(word, _ALIASES) or "", word)


def _command_first(words: list[str]) -> list[str]:
    """Reads `--lang es resume` as `resume --lang es`; with no command, the command is `play`."""
    if not words or find_name(words[0], GAME_NAMES):
        return ["play", *words]
    if not words[0].startswith("-"):
        return words
    for place, (before, word) in enumerate(pairwise(words), 1):
        if _in_english(word) in COMMANDS and before not in _FLAGS_OF_FREE_TEXT:
            return [word, *words[:place], *words[place + 1 :]]
    return ["play", *words]


def _overview() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:<8}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog=PROGRAM,
        usage=f"{PROGRAM} [COMMAND] [options]",
        description=f"Escoba and Chinchon. With no command, a menu.\n\ncommands:\n{listing}",
        epilog=(
            f"'{PROGRAM} COMMAND --help' lists the options of a command.\n"
            "In Spanish or Galician: jugar/xogar, ver, seguir, repetir, repasar, practicar,\n"
            "reglas/regras, pista."
        ),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser
