"""`naipes-fast play`, and the menu that a bare `naipes-fast` opens."""

import argparse
import contextlib
import dataclasses

import naipes_fast as nf
from naipes_fast.cli.flags.match import add_match_flags, new_game
from naipes_fast.cli.flags.rules import add_rule_flags
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.game.seating import DEFAULT_LEVEL, Seat, level_named, seats_named
from naipes_fast.cli.input.dialogue import Dialogue, Quit
from naipes_fast.cli.input.typed import Refusal, yes_or_no
from naipes_fast.cli.menu import start
from naipes_fast.cli.saves.file import Game, SaveFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rule_flags(parser, game_required=False)
    add_match_flags(parser)
    parser.add_argument(
        "--seats",
        metavar="NAME,...",
        help="who sits where: people's names, 'bot', or levels, as in Ana,bot,Luis,expert",
    )
    parser.add_argument(
        "--mental", action="store_true", help="Escoba: find the captures yourself, or lose them"
    )
    add_screen_flags(parser, paced=True)


def run(args: argparse.Namespace) -> int:
    dialogue = Dialogue(screen_from(args))
    level = level_named(args.level or DEFAULT_LEVEL)
    seats = seats_named(args.seats or "", level)
    with contextlib.suppress(Quit):
        if args.game is None:
            _from_menu(dialogue, args, level, seats)
        else:
            play(dialogue, new_game(args, seats or [Seat()], level, mental=args.mental), SaveFile())
    return 0


def play(dialogue: Dialogue, game: Game, file: SaveFile) -> None:
    # Imported here, since the menu should not wait for it.
    from naipes_fast.cli.game.session import GameSession

    dialogue.screen.suggest_language(game.language)
    game.language = dialogue.screen.chosen_language or game.language
    session = GameSession(dialogue, game, file)
    session.run()
    if session.is_saved and any(seat.level is None for seat in game.seats):
        dialogue.screen.show([dialogue.screen.naming_command("welcome.review")])


def _from_menu(dialogue: Dialogue, args: argparse.Namespace, level: str, seats: list[Seat]) -> None:
    flags = (args.rules, args.set, args.players, args.seats, args.level, args.rounds, args.mental)
    while True:
        activity = start.choose_activity(dialogue, can_resume=not any(flags) and args.seed is None)
        if activity == "drill":
            from naipes_fast.cli.drills.questions import FifteenDrill

            FifteenDrill(dialogue, args.seed).run()
            continue
        if not isinstance(activity, str):
            game, file = activity.game, activity.file
            break
        args.game = activity
        with dialogue.follow_up():
            if not (args.level or args.seats):
                rivals = start.choose_rivals(dialogue, activity)
                level, seats = (rivals, []) if isinstance(rivals, str) else (level, rivals)
            game, file = new_game(args, seats or [Seat()], level, mental=args.mental), SaveFile()
            break
    play(dialogue, game, file)
    while dialogue.screen.interactive and dialogue.ask(dialogue.screen.text("ask.again"), _again):
        game = dataclasses.replace(game, match=nf.Match(game.match.rules))
        play(dialogue, game, SaveFile())


def _again(entry: str) -> bool:
    answer = yes_or_no(entry) if entry else True
    if answer is None:
        raise Refusal("wrong.yes_or_no")
    return answer
