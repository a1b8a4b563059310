"""Finding the saved game that a command is about, and telling of it."""

import argparse
from pathlib import Path

from rich.text import Text

from naipes_fast import NaipesError
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.i18n.complaints import Complaint
from naipes_fast.cli.render.board import totals
from naipes_fast.cli.render.manual import game_name
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.saves.file import Game
from naipes_fast.cli.saves.reader import Opened, open_game, saved_games
from naipes_fast.cli.system.own_command import own_command


def add_file_argument(parser: Parser) -> None:
    summary = parser.say("flag-file")
    parser.arguments.add_argument("file", metavar="FILE", nargs="?", type=Path, help=summary)


def past_game(args: argparse.Namespace, screen: Screen) -> Game:
    """The game asked for. The screen turns to its language, unless --lang names one."""
    game = open_game(args.file).game if args.file else last_played(screen)
    screen.suggest_language(game.language)
    return game


def last_played(screen: Screen) -> Game:
    for opened in saved_games(lambda path, error: report_damage(screen, error)):
        if opened.game.match.moves:
            return opened.game
    raise Complaint("save-none-played", program=own_command())


def all_games(screen: Screen, latest: Path) -> list[Opened]:
    def on_damage(path: Path, error: NaipesError) -> None:
        # Report only the latest save, or an old damaged one would be reported at every start.
        if path == latest:
            report_damage(screen, error)

    return list(saved_games(on_damage))


def report_damage(screen: Screen, error: NaipesError) -> None:
    screen.show_whole(screen.text("save-damaged", why=screen.complaint(error)))


def summary(screen: Screen, game: Game) -> Text:
    """A saved game in a line."""
    match = game.match
    view = match.view(0)
    scores = totals(screen, Seating(game.seats, match.rules, screen.messages), view)
    return screen.text(
        "menu-saved",
        game=game_name(screen, match.rules),
        n=view.round,
        scores=Text(screen.separator).join(scores),
    )
