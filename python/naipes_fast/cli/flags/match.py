"""--level, --skill and --seed, for the commands that start a match."""

import argparse

import naipes_fast as nf
from naipes_fast import LEVELS, escoba
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.rules import game_and_preset, options_from
from naipes_fast.cli.game.seating import DEFAULT_LEVEL, Seat, level_named, seats_named
from naipes_fast.cli.games import GAMES
from naipes_fast.cli.i18n.complaints import Complaint
from naipes_fast.cli.saves.file import Game


def add_match_flags(parser: Parser) -> None:
    say, add = parser.say, parser.options.add_argument
    add("--level", help=say("flag-level", levels=", ".join(LEVELS), default=DEFAULT_LEVEL))
    parser.add_number("--skill", 0.0, 1, metavar="0..1", help=say("flag-skill"))
    add("--seed", help=say("flag-seed"))


def game_from(args: argparse.Namespace) -> Game:
    """The game that the flags of `play` ask for. The menu puts its own seats in `args.people`."""
    level = level_named(args.level or DEFAULT_LEVEL)
    seats = args.people or seats_named(args.seats or "", level, args.skill) or [Seat()]
    return new_game(args, seats, level, mental=args.mental)


def new_game(
    args: argparse.Namespace, seats: list[Seat], level: str, *, mental: bool = False
) -> Game:
    """The game that the flags ask for, with bots of `level` in the seats after `seats`."""
    options = {"players": max(len(seats), 2)} | options_from(args)
    rules = GAMES[game_and_preset(args.game)[0]].from_dict(options)
    if len(seats) > rules.players:
        raise Complaint("bad-seats", "--seats", n=len(seats), players=rules.players)
    if mental and not isinstance(rules, escoba.Rules):
        raise Complaint("bad-mental", "--mental")
    bots = [Seat(level=level, skill=args.skill)] * (rules.players - len(seats))
    return Game(nf.Match(rules, args.seed), seats + bots, mental)
