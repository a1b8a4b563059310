"""--level, --skill, --seed and --rounds, for the commands that start a match."""

import argparse

import naipes_fast as nf
from naipes_fast import LEVELS, NaipesError, escoba
from naipes_fast._support import MAX_ROUNDS
from naipes_fast.cli.flags.rules import game_and_preset, options_from
from naipes_fast.cli.flags.screen import count_up_to, number_up_to
from naipes_fast.cli.game.seating import DEFAULT_LEVEL, Seat, level_named, seats_named
from naipes_fast.cli.games import GAMES
from naipes_fast.cli.saves.file import Game


def add_match_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", help=f"the bots' level: {', '.join(LEVELS)} (default: {DEFAULT_LEVEL})"
    )
    parser.add_argument(
        "--skill",
        metavar="0..1",
        type=number_up_to(1),
        help="weakens those bots: 0 plays about as easy does, 1 as the level itself",
    )
    parser.add_argument("--seed", help="a number or text that fixes the deals and the bots' moves")
    parser.add_argument(
        "--rounds",
        metavar="N",
        type=count_up_to(MAX_ROUNDS),
        help="stop after N rounds; whoever is ahead wins",
    )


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
        message = f"it names {len(seats)} players, and the rules are for {rules.players}"
        raise NaipesError(message, "invalid_value", "--seats")
    if mental and not isinstance(rules, escoba.Rules):
        raise NaipesError("it is for Escoba, where there are sums", "invalid_value", "--mental")
    bots = [Seat(level=level, skill=args.skill)] * (rules.players - len(seats))
    return Game(nf.Match(rules, args.seed), seats + bots, mental, args.rounds)
