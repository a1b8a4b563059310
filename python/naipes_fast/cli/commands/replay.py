"""`naipes-fast replay`: step through a game, seeing each move as its player saw it."""

import argparse
from bisect import bisect_right

from rich.text import Text

from naipes_fast import events
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.game.history import Step, rewound, steps
from naipes_fast.cli.game.review import reviews
from naipes_fast.cli.game.seating import Seating, level_named
from naipes_fast.cli.i18n.keywords import keyword
from naipes_fast.cli.input.dialogue import Dialogue, dialogue_on
from naipes_fast.cli.input.picks import Picks
from naipes_fast.cli.input.typed import Refusal
from naipes_fast.cli.render.advice import ADVISER, show_hint, show_slip
from naipes_fast.cli.render.board import Board, show_glance
from naipes_fast.cli.render.manual import show_rules
from naipes_fast.cli.render.results import show_round, show_score
from naipes_fast.cli.render.story import outcome, story
from naipes_fast.cli.saves.file import Game
from naipes_fast.cli.saves.past_games import add_file_argument, past_game

_KEYS = Picks(
    tip="keys-replay", shortcuts={"right": "", "left": "back", "down": "round", "up": "previous"}
)


def add_arguments(parser: Parser) -> None:
    add_file_argument(parser)
    summary = parser.say("flag-judge", default=ADVISER)
    parser.options.add_argument("--level", default=ADVISER, help=summary)
    add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    with dialogue_on(screen_from(args)) as dialogue:
        _Replay(dialogue, past_game(args, dialogue.screen), level_named(args.level)).run()
    return 0


class _Replay:
    def __init__(self, dialogue: Dialogue, game: Game, level: str) -> None:
        self._dialogue = dialogue
        self._screen = dialogue.screen
        self._game = game
        self._seating = Seating(game.seats, game.match.rules, self._screen.messages)
        # The round in play is left out, since its hands are still secret.
        finished = len(game.match.rounds)
        self._steps = [step for step in steps(game.match) if step.view.round <= finished]
        reviewed = reviews(self._screen, game, self._seating.reviewed, level).values()
        self._slips = {slip.number - 1: slip for each in reviewed for slip in each.slips}

    def run(self) -> None:
        screen, match = self._screen, self._game.match
        if not self._steps:
            screen.say("replay-no-round")
            return
        start = rewound(match, 0)
        opening = story(screen, self._seating, start.last_events, None, start.view(0))
        screen.show(sentence for _, sentence in opening if sentence)
        place = 0
        while place < len(self._steps):
            # With nobody to press a key, the whole game is told.
            goal = self._asked_at(place) if screen.interactive else len(self._steps)
            is_jump = goal > place + 1
            # On a live screen, all that a jump passes over would only scroll by.
            first = goal - 1 if is_jump and screen.live else place
            for index, step in enumerate(self._steps[first:goal], first):
                if is_jump and step.move.kind not in ("draw", "take"):
                    show_glance(screen, self._seating, step.view)
                if not screen.live:
                    self._show_slip(index)
                self._tell(step)
            place = goal
        screen.skip_line()
        if self._game.finished:
            screen.show([outcome(screen, self._seating, match)])
        else:
            screen.say("replay-hidden")

    def _asked_at(self, place: int) -> int:
        """Shows the position before a move, and asks which to go to next."""
        screen, dialogue, match = self._screen, self._dialogue, self._game.match
        step, count = self._steps[place], len(self._steps)

        def score() -> None:
            done = match.rounds[: step.view.round - 1]
            show_score(screen, self._seating, done, step.view.scores)

        offered = dialogue.offering(
            help=lambda: screen.say("replay-help", n=count),
            rules=lambda: show_rules(screen, match.rules),
            hint=lambda: show_hint(screen, step.view),
            score=score,
        )
        if screen.live:
            dialogue.keep_in_sight(screen.lines_written)
            self._show_slip(place)
        board = Board(screen, self._seating, step.view)
        prompt = screen.text("replay-ask", number=place + 1, n=count)
        with dialogue.showing(board.lines), offered, dialogue.follow_up():
            return dialogue.ask(prompt, lambda entry: self._goal(entry, place), _KEYS)
        return max(place - 1, 0)

    def _goal(self, entry: str, place: int) -> int:
        """The move that an entry asks for: "12", "round", "round 2", "previous round", "slip"."""
        count, rounds = len(self._steps), [step.view.round for step in self._steps]
        numbers = [int(word) for word in entry.split() if word.isdecimal()]
        jumps = {keyword(word, "jump") for word in entry.split() if not word.isdecimal()}
        match sorted(map(str, jumps)), numbers:
            case [], []:
                return place + 1
            case [], [number] if 1 <= number <= count:
                return number - 1
            case ["round"], [number] if number in rounds:
                return rounds.index(number)
            case ["round"], []:
                return bisect_right(rounds, rounds[place])
            case ["previous"] | ["previous", "round"], []:
                return rounds.index(rounds[max(place - 1, 0)])
            case ["slip"], []:
                if later := min((index for index in self._slips if index > place), default=None):
                    return later
                raise Refusal("replay-no-slip")
            case ["end"], []:
                return count
        raise Refusal("replay-help", n=count)

    def _show_slip(self, index: int) -> None:
        if slip := self._slips.get(index):
            title = self._screen.text("replay-slip", number=slip.number)
            self._screen.show([Text.assemble(title, style="bold")])
            show_slip(self._screen, slip)

    def _tell(self, step: Step) -> None:
        screen, seating = self._screen, self._seating
        for event, sentence in story(screen, seating, step.events, step.view, step.after):
            screen.show(filter(None, [sentence]))
            if isinstance(event, events.RoundEnded):
                show_round(screen, seating, step.view.rules, event.result, step.view.round)
                if step is self._steps[-1]:
                    return
                screen.skip_line()
