"""`naipes-fast replay`: step through a game, seeing each move as its player saw it."""

import argparse
import contextlib

from naipes_fast import events
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.game.history import Step, rewound, steps
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.i18n.advice import show_hint
from naipes_fast.cli.i18n.manual import show_rules
from naipes_fast.cli.i18n.narration import outcome_told, told
from naipes_fast.cli.input.dialogue import Dialogue, Quit
from naipes_fast.cli.input.typed import Refusal, keyword
from naipes_fast.cli.render.board import show_board, show_glance
from naipes_fast.cli.render.results import show_round, show_score
from naipes_fast.cli.saves.file import Game
from naipes_fast.cli.saves.past_games import add_file_argument, past_game

_JUMPS = {"round": "round mano man ronda", "end": "end all fin final todo"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    dialogue = Dialogue(screen_from(args))
    with contextlib.suppress(Quit):
        _Replay(dialogue, past_game(args, dialogue.screen)).run()
    return 0


class _Replay:
    def __init__(self, dialogue: Dialogue, game: Game) -> None:
        self._dialogue = dialogue
        self._screen = dialogue.screen
        self._game = game
        self._seating = Seating(game.seats, game.match.rules, self._screen.words)
        self._steps = list(steps(game.match))

    def run(self) -> None:
        screen, match = self._screen, self._game.match
        for event in rewound(match, 0).last_events:
            screen.show(filter(None, [told(screen, self._seating, event, None)]))
        place = 0
        while place < len(self._steps):
            # With nobody to press a key, the whole game is told.
            goal = self._asked_at(place) if screen.interactive else len(self._steps)
            for step in self._steps[place:goal]:
                if goal > place + 1 and step.move.kind not in ("draw", "take"):
                    show_glance(screen, self._seating, step.view)
                self._tell(step)
            place = goal
        screen.skip_line()
        if self._game.finished:
            screen.show([outcome_told(screen, self._seating, match)])
        else:
            screen.say("replay.unfinished")

    def _asked_at(self, place: int) -> int:
        """Shows the position before a move, and asks which to go to next."""
        screen, dialogue, match = self._screen, self._dialogue, self._game.match
        step, count = self._steps[place], len(self._steps)

        def read(entry: str) -> int:
            jump = keyword(entry, _JUMPS)
            if not entry:
                return place + 1
            if entry.isdecimal() and 1 <= int(entry) <= count:
                return int(entry) - 1
            if jump is None:
                raise Refusal("replay.help", n=count)
            later = (n for n, s in enumerate(self._steps) if s.round_number > step.round_number)
            return next(later, count) if jump == "round" else count

        def score() -> None:
            done = match.rounds[: step.round_number - 1]
            show_score(screen, self._seating, done, step.view.scores)

        show_board(screen, self._seating, step.view, step.round_number)
        offered = dialogue.offering(
            help=lambda: screen.say("replay.help", n=count),
            rules=lambda: show_rules(screen, match.rules),
            hint=lambda: show_hint(screen, step.view),
            score=score,
        )
        with offered, dialogue.follow_up():
            return dialogue.ask(screen.text("replay.ask", number=place + 1, n=count), read)
        return max(place - 1, 0)

    def _tell(self, step: Step) -> None:
        screen, seating = self._screen, self._seating
        for event in step.events:
            screen.show(filter(None, [told(screen, seating, event, step.view)]))
            if isinstance(event, events.RoundEnded):
                show_round(screen, seating, step.view.rules, event.result, step.round_number)
                if self._game.finished and step is self._steps[-1]:
                    return
                screen.skip_line()
