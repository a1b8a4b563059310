"""The game that `replay` and `review` look back on."""

import argparse
from pathlib import Path

from naipes_fast import NaipesError
from naipes_fast.cli.drawing.screen import Screen
from naipes_fast.cli.menu import report_damage
from naipes_fast.cli.save_reader import open_game, saved_games
from naipes_fast.cli.saves import Game


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        type=Path,
        help="a save or a match record (default: the game played last)",
    )


def past_game(args: argparse.Namespace, screen: Screen) -> Game:
    """The game asked for. The screen turns to its language, unless --lang names one."""
    if args.file:
        game = open_game(args.file).game
    else:
        saved = saved_games(lambda error: report_damage(screen, error))
        played = next((each.game for each in saved if each.game.match.moves), None)
        if played is None:
            raise NaipesError(screen.words["save.none_played"], "no_save")
        game = played
    if game.language and not args.lang:
        screen.speak(game.language)
    return game
