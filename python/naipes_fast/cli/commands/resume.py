"""`naipes-fast resume`: carry on with a saved game."""

import argparse
import contextlib
import time
from itertools import islice

from rich.text import Text

from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.game.seating import DEFAULT_LEVEL, Seat
from naipes_fast.cli.game.series import play
from naipes_fast.cli.i18n.complaints import Complaint
from naipes_fast.cli.input.dialogue import Dialogue, dialogue_on
from naipes_fast.cli.render.screen import DEFAULT_PACE
from naipes_fast.cli.saves.file import SaveFile
from naipes_fast.cli.saves.past_games import add_file_argument, report_damage, summary
from naipes_fast.cli.saves.reader import Opened, open_game, saved_games
from naipes_fast.cli.system.own_command import own_command

_MOST_OFFERED = 9


def add_arguments(parser: Parser) -> None:
    add_file_argument(parser)
    add_screen_flags(parser, pace=DEFAULT_PACE)


def run(args: argparse.Namespace) -> int:
    with dialogue_on(screen_from(args)) as dialogue:
        game, file, is_bare = open_game(args.file) if args.file else _chosen(dialogue)
        if is_bare:
            # The person takes the seat that is to move, and bots the others.
            game.seats = [Seat(level=DEFAULT_LEVEL)] * len(game.seats)
            game.seats[game.match.turn or 0] = Seat()
        play(dialogue, game, file)
    return 0


def _chosen(dialogue: Dialogue) -> Opened:
    screen = dialogue.screen
    found = saved_games(lambda path, error: report_damage(screen, error), unfinished=True)
    # A game in which nobody has moved is offered only if it is the latest.
    begun = (each for place, each in enumerate(found) if each.game.match.moves or not place)
    games = list(islice(begun, _MOST_OFFERED))
    if not games:
        raise Complaint("save-none", program=own_command())
    if len(games) == 1:
        return games[0]
    options = [
        Text.assemble((_last_played(each.file), "dim"), "  ", summary(screen, each.game))
        for each in games
    ]
    return games[dialogue.choose("ask-saved", options)]


def _last_played(file: SaveFile) -> str:
    with contextlib.suppress(OSError):
        if file.path:
            return time.strftime("%Y-%m-%d %H:%M", time.localtime(file.path.stat().st_mtime))
    return ""
