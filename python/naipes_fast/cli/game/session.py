"""A game session: from the first deal, or a save, to the end or until the player leaves."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from rich.text import Text

from naipes_fast import Bot, chinchon, escoba, events
from naipes_fast.cli.game.history import rewound, steps
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.i18n import manual
from naipes_fast.cli.i18n.advice import AnyMove, show_hint
from naipes_fast.cli.i18n.narration import missed_told, outcome_told, told
from naipes_fast.cli.input.chinchon_turn import ChinchonTurn
from naipes_fast.cli.input.dialogue import Dialogue, Quit
from naipes_fast.cli.input.escoba_turn import EscobaTurn
from naipes_fast.cli.render.board import AnyView, show_board, show_glance, totals
from naipes_fast.cli.render.results import show_round, show_score
from naipes_fast.cli.saves.file import Game, SaveFile
from naipes_fast.cli.system.safe_text import printable


class _Undone(Exception):
    """The match has been taken back, so the question being asked no longer stands."""


def _choice(bot: Bot, view: Any) -> AnyMove:
    move: AnyMove = bot.choose(view)
    return move


class GameSession:
    def __init__(self, dialogue: Dialogue, game: Game, file: SaveFile | None) -> None:
        self._dialogue = dialogue
        self._screen = dialogue.screen
        self._game = game
        self._file = file
        self._seating = Seating(game.seats, game.match.rules, self._screen.words)
        # From the match's seed, so that it repeats the bots' choices along with the deals.
        self._bots = {
            number: Bot(seat.level, seed=f"{number}/{game.match.seed[:900]}")
            for number, seat in enumerate(game.seats)
            if seat.level
        }
        self._recent: deque[Text] = deque(maxlen=len(game.seats))
        self._hand_on_screen: int | None = None
        self.is_saved = False
        self._has_warned = False

    def run(self) -> None:
        """Plays to the end. If the player leaves, it says how to come back and raises `Quit`."""
        commands = {"help": self._help, "rules": self._rules, "score": self._score}
        try:
            with self._dialogue.offering(**commands, undo=self._undo):
                self._save()
                self._open()
                while not self._game.finished:
                    self._next_move()
        except (Quit, KeyboardInterrupt) as reason:
            if isinstance(reason, KeyboardInterrupt):
                # It may have struck inside a move, so the last save is the one to keep.
                self._screen.skip_line()
            elif not self.is_saved:
                self._save()
            self._hide_hand()
            if self._file:
                farewell = "save.kept" if self.is_saved else "save.lost"
                self._screen.show([self._screen.naming_command(farewell)])
            raise
        self._screen.skip_line()
        self._screen.show([outcome_told(self._screen, self._seating, self._game.match)])

    def _open(self) -> None:
        match, screen = self._game.match, self._screen
        screen.skip_line()
        if self._game.finished:
            self._score()
            return
        screen.show(manual.welcome(screen, self._seating, self._game))
        if not match.moves:
            self._tell(match.last_events, None)
            return
        latest = deque(steps(match), maxlen=2 * len(self._game.seats))
        for step in latest:
            for event in step.events:
                self._remember(event, told(screen, self._seating, event, step.view))
        screen.show(self._recent)

    def _next_move(self) -> None:
        match = self._game.match
        view: AnyView = match.view()
        try:
            move = self._persons_move(view) if self._is_asked(view) else self._unasked_move(view)
            happened = match.play(move)
            self._save()
            if match.turn != view.seat or isinstance(happened[-1], events.Dealt):
                self._hide_hand()
            self._tell(happened, view)
        except _Undone:
            self._save()
            self._recent.clear()
            self._hide_hand()
            self._screen.say("turn.undone")

    def _is_asked(self, view: AnyView) -> bool:
        """Whether a person decides this move. There is no deciding which of one capture to give."""
        is_forced = view.phase == "give" and len(view.legal_moves) == 1
        return not (is_forced or view.seat in self._bots)

    def _unasked_move(self, view: AnyView) -> AnyMove:
        if view.seat not in self._bots:
            return view.legal_moves[0]
        move = _choice(self._bots[view.seat], view)
        if move.kind == "pass" and self._game.mental:
            # The claim is how the player learns of the fifteen, so no level lets it go by.
            move = _choice(Bot("greedy", seed=0), view)
        if move.kind not in ("draw", "take"):
            if not self._seating.people:
                show_glance(self._screen, self._seating, view)
            if self._somebody_is_looking():
                self._screen.pause()
        return move

    def _persons_move(self, view: AnyView) -> AnyMove:
        dialogue, mental = self._dialogue, self._game.mental
        if len(self._seating.people) > 1 and self._hand_on_screen != view.seat:
            dialogue.wait(self._screen.text("ask.handover", who=self._seating.who(view.seat)))
            self._hand_on_screen = view.seat
        elif len(self._seating.people) == 1 and self._game.match.moves and view.phase != "discard":
            self._screen.pause(0.5)

        def draw() -> None:
            number = len(self._game.match.rounds) + 1
            show_board(self._screen, self._seating, view, number, sums=not mental)

        draw()
        with dialogue.offering(hint=lambda: show_hint(self._screen, view)):
            if isinstance(view, escoba.View):
                return EscobaTurn(dialogue, view, draw, mental=mental).ask()
            return ChinchonTurn(dialogue, view, draw).ask()

    def _tell(self, happened: Iterable[events.Event], before: AnyView | None) -> None:
        screen, seating, match = self._screen, self._seating, self._game.match
        for event in happened:
            if sentence := told(screen, seating, event, before):
                screen.show([sentence])
            self._remember(event, sentence)
            if isinstance(before, escoba.View) and self._went_unclaimed(event, before):
                screen.show([missed_told(screen, event, before)])
            if isinstance(event, events.RoundEnded):
                show_round(screen, seating, match.rules, event.result, len(match.rounds))
                if self._game.finished:
                    return
                self._between_rounds()

    def _went_unclaimed(self, event: events.Event, before: escoba.View) -> bool:
        """Whether a person who is finding the fifteens missed one that no bot will point out."""
        missed = isinstance(event, events.Laid) and event.missed
        unclaimed = isinstance(event, events.Passed) and not self._game.match.view(0).missed
        allowed = missed and before.rules.missed_capture == "allowed"
        return self._game.mental and before.seat not in self._bots and (allowed or unclaimed)

    def _remember(self, event: events.Event, sentence: Text) -> None:
        if isinstance(event, events.RoundStarted):
            self._recent.clear()
        if sentence:
            self._recent.append(sentence)

    def _between_rounds(self) -> None:
        if not self._seating.people:
            self._screen.pause(4)
        elif self._screen.interactive and self._somebody_is_looking():
            self._dialogue.wait(self._screen.text("ask.next_round"))
        self._screen.skip_line()

    def _somebody_is_looking(self) -> bool:
        """False once every person is out, when the bots may as well finish at once."""
        match, people = self._game.match, self._seating.people
        if isinstance(match.rules, chinchon.Rules) and people:
            return not all(match.out[seat] for seat in people)
        return True

    def _hide_hand(self) -> None:
        if self._hand_on_screen is not None:
            self._hand_on_screen = None
            if self._screen.hide():
                self._screen.show(self._recent)

    def _save(self) -> None:
        if self._file is None:
            return
        try:
            self._file.write(self._game)
            self.is_saved = True
        except OSError as problem:
            self.is_saved = False
            if not self._has_warned:
                self._has_warned = True
                why = printable(f"{problem.strerror}: {problem.filename or self._file.path}")
                self._screen.say_whole("save.failed", why=self._screen.words.spelt(why))

    def _undo(self) -> None:
        match = self._game.match
        own = [n for n, step in enumerate(steps(match)) if self._is_asked(step.view)]
        if not own:
            self._screen.say("idle.undo")
            return
        self._game.match = rewound(match, own[-1])
        raise _Undone

    def _help(self) -> None:
        manual.show_help(self._screen, self._game)

    def _rules(self) -> None:
        manual.show_rules(self._screen, self._game.match.rules)

    def _score(self) -> None:
        match, screen = self._game.match, self._screen
        if match.rounds:
            show_score(screen, self._seating, match.rounds, match.scores)
        else:
            screen.show([Text(screen.separator).join(totals(screen, self._seating, match.view()))])
