"""`naipes-fast review`: the moves that cost most, judged on what their player could see."""

import argparse

from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.game.review import PIPED_SLIPS, show_review
from naipes_fast.cli.game.seating import Seating, level_named
from naipes_fast.cli.i18n.complaints import Complaint
from naipes_fast.cli.i18n.names import find_name
from naipes_fast.cli.input.dialogue import dialogue_on
from naipes_fast.cli.render.advice import ADVISER
from naipes_fast.cli.saves.past_games import add_file_argument, past_game


def add_arguments(parser: Parser) -> None:
    add_file_argument(parser)
    say, add = parser.say, parser.options.add_argument
    add("--seat", metavar="NAME|N", help=say("flag-seat"))
    parser.add_number("--top", 1, 1000, help=say("flag-slips", default=PIPED_SLIPS))
    add("--level", default=ADVISER, help=say("flag-judge", default=ADVISER))
    add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    screen, level = screen_from(args), level_named(args.level)
    game = past_game(args, screen)
    seating = Seating(game.seats, game.match.rules, screen.messages)
    seats = [] if args.seat is None else [_seat(args.seat, seating)]
    with dialogue_on(screen) as dialogue:
        show_review(dialogue, game, seats, level, args.top)
    return 0


def _seat(name: str, seating: Seating) -> int:
    numbers = [str(number) for number in range(1, len(seating.seats) + 1)]
    for known in (seating.names, numbers):
        if found := find_name(name, known):
            return known.index(found)
    raise Complaint(
        "bad-seat", "--seat", given=name, n=len(numbers), names=", ".join(seating.names)
    )
