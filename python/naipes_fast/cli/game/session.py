"""A game session: from the first deal, or a save, to the end or until the player leaves."""

import time
from collections.abc import Sequence
from math import inf
from typing import Any

from rich.text import Text

from naipes_fast import AnyMove, AnyView, Bot, chinchon, escoba, events
from naipes_fast.cli.game.history import steps
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.i18n.complaints import os_error
from naipes_fast.cli.input.chinchon_turn import ChinchonTurn
from naipes_fast.cli.input.dialogue import Dialogue, Quit
from naipes_fast.cli.input.escoba_turn import EscobaTurn, forced_move
from naipes_fast.cli.render import manual
from naipes_fast.cli.render.advice import show_hint
from naipes_fast.cli.render.board import Board, show_glance, totals
from naipes_fast.cli.render.results import show_round, show_score
from naipes_fast.cli.render.story import missed_fifteen, outcome, story
from naipes_fast.cli.saves.file import Game, SaveFile
from naipes_fast.cli.saves.folder import folder


class _Undone(Exception):
    """Raised by the command undo, to leave the question that is being asked."""


def _choice(bot: Bot, view: Any) -> AnyMove:
    move: AnyMove = bot.choose(view)
    return move


class GameSession:
    def __init__(self, dialogue: Dialogue, game: Game, file: SaveFile | None) -> None:
        self._dialogue = dialogue
        self._screen = dialogue.screen
        self._game = game
        self._file = file
        self._seating = Seating(game.seats, game.match.rules, self._screen.messages)
        # The bots' seeds come from the match's, so --seed repeats their moves too.
        self._bots = {
            number: Bot(
                seat.level,
                seed=f"{number}/{game.match.seed[:900]}",
                skill=1 if seat.skill is None else seat.skill,
            )
            for number, seat in enumerate(game.seats)
            if seat.level
        }
        self._news: dict[int, list[Text]] = {seat: [] for seat in self._seating.people}
        """For each person, what has happened in this round since they last chose a move."""
        self._news_start = 0
        """The written line at which the news begins."""
        self._hand_on_screen: int | None = None
        self.is_saved = False
        self._has_warned = False

    def run(self) -> None:
        """Plays to the end. If the player leaves, it says how to come back and raises `Quit`."""
        commands = {"help": self._help, "rules": self._rules, "score": self._score}
        try:
            with self._dialogue.offering(**commands, undo=self._undo):
                self._open()
                while not self._game.finished:
                    self._next_move()
        except (Quit, KeyboardInterrupt) as reason:
            self._screen.erase_sketch()
            if isinstance(reason, KeyboardInterrupt):
                # Ctrl-C may have come halfway through a move, so do not save again.
                self._screen.skip_line()
            elif not self.is_saved:
                self._save()
            self._hide_hand()
            if self._file:
                self._screen.show_whole(
                    self._screen.naming_command("save-kept", self._file.unlisted_path)
                    if self.is_saved
                    else self._screen.text("save-lost")
                )
            raise
        self._screen.skip_line()
        self._screen.show([outcome(self._screen, self._seating, self._game.match)])

    def _open(self) -> None:
        match, screen = self._game.match, self._screen
        screen.skip_line()
        if self._game.finished:
            self.is_saved = True
            self._score()
            return
        self._save()
        screen.show(manual.welcome(screen, self._seating, self._game))
        self._news_start = screen.lines_written
        if not match.moves:
            self._tell(match.last_events, None)
            return
        for step in steps(match, max(len(match.moves) - 2 * len(self._game.seats), 0)):
            if self._is_asked(step.view):
                self._news[step.view.seat].clear()
            for event, sentence in story(screen, self._seating, step.events, step.view, step.after):
                self._remember(event, sentence)
        self._show_news()

    def _next_move(self) -> None:
        match = self._game.match
        view: AnyView = match.view()
        try:
            move = self._persons_move(view) if self._is_asked(view) else self._unasked_move(view)
            if self._is_asked(view):
                self._news[view.seat].clear()
                self._news_start = self._screen.lines_written
            happened = match.play(move)
            self._save()
            if match.turn != view.seat or isinstance(happened[-1], events.Dealt):
                self._hide_hand()
            self._tell(happened, view)
        except _Undone:
            self._save()
            self._forget_news()
            self._hide_hand()
            self._screen.say("turn-undone")

    def _is_asked(self, view: AnyView) -> bool:
        return view.seat not in self._bots and self._forced(view) is None

    def _forced(self, view: AnyView) -> AnyMove | None:
        """A person's move that leaves nothing to decide."""
        if view.phase == "give" and len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if isinstance(view, escoba.View):
            return forced_move(view, mental=self._game.mental)
        return None

    def _unasked_move(self, view: AnyView) -> AnyMove:
        seating, started = self._seating, time.monotonic()
        if seating.you is not None and self._screen.live and self._somebody_is_looking():
            self._dialogue.keep_in_sight(self._news_start)
            self._dialogue.sketch(self._board(self._game.match.view(seating.you)).lines)
        bot = self._bots.get(view.seat)
        move = _choice(bot, view) if bot else self._forced(view)
        assert move
        if move.kind == "pass" and self._game.mental:
            # With mental sums every bot claims a missed fifteen, so that the player sees it.
            move = _choice(Bot("greedy", seed=0), view)
        if move.kind not in ("draw", "take"):
            if not seating.people:
                show_glance(self._screen, seating, view)
            if self._somebody_is_looking():
                self._dialogue.pause(spent=time.monotonic() - started)
        return move

    def _persons_move(self, view: AnyView) -> AnyMove:
        dialogue = self._dialogue
        if len(self._seating.people) > 1 and self._hand_on_screen != view.seat:
            who = self._seating.who(view.seat)
            dialogue.wait_for_other_player(self._screen.text("ask-handover", who=who))
            self._hand_on_screen = view.seat
        dialogue.keep_in_sight(self._news_start)
        board = dialogue.showing(self._board(view).lines)
        with board, dialogue.offering(hint=lambda: show_hint(self._screen, view)):
            if isinstance(view, escoba.View):
                return EscobaTurn(dialogue, view, mental=self._game.mental).ask()
            return ChinchonTurn(dialogue, view).ask()

    def _board(self, view: AnyView) -> Board:
        return Board(self._screen, self._seating, view, sums=not self._game.mental)

    def _tell(self, happened: Sequence[events.Event], before: AnyView | None) -> None:
        screen, seating, match = self._screen, self._seating, self._game.match
        for event, sentence in story(screen, seating, happened, before, match.view(0)):
            self._remember(event, sentence)
            if sentence:
                self._dialogue.tell(sentence)
            if isinstance(before, escoba.View) and self._went_unclaimed(event, before):
                self._dialogue.tell(missed_fifteen(screen, event, before))
            if isinstance(event, events.RoundEnded):
                screen.erase_sketch()
                self._dialogue.keep_in_sight(None)
                show_round(screen, seating, match.rules, event.result, len(match.rounds))
                if self._game.finished:
                    return
                if len(match.rounds) >= (match.rules.rounds or inf):
                    screen.say("told-play-on")
                self._between_rounds()

    def _went_unclaimed(self, event: events.Event, before: escoba.View) -> bool:
        """With mental sums: whether a person has just missed a fifteen that nobody claims."""
        missed = isinstance(event, events.Laid) and event.missed
        unclaimed = isinstance(event, events.Passed) and not self._game.match.view(0).missed
        allowed = missed and before.rules.missed_capture == "allowed"
        return self._game.mental and before.seat not in self._bots and (allowed or unclaimed)

    def _remember(self, event: events.Event, sentence: Text) -> None:
        if isinstance(event, events.RoundStarted):
            self._forget_news()
        for news in self._news.values() if sentence else ():
            news.append(sentence)

    def _forget_news(self) -> None:
        for news in self._news.values():
            news.clear()
        self._news_start = self._screen.lines_written

    def _show_news(self) -> None:
        """Tells again all that has happened since the move of whoever has waited longest."""
        self._news_start = self._screen.lines_written
        longest: list[Text] = max(self._news.values(), key=len, default=[])
        self._screen.show(longest)

    def _between_rounds(self) -> None:
        if not self._seating.people:
            self._dialogue.pause(4)
        elif self._screen.interactive and self._somebody_is_looking():
            self._dialogue.wait(self._screen.text("ask-next-round"))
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
                self._show_news()

    def _save(self) -> None:
        if self._file is None:
            return
        screen, before = self._screen, self._file.path
        try:
            self._file.write(self._game)
            self.is_saved = True
        except OSError as problem:
            self.is_saved = False
            if not self._has_warned:
                self._has_warned = True
                path = screen.name(str(problem.filename or before or folder()))
                screen.show_whole(screen.text("save-failed", path=path, **os_error(problem)))
        if before and self._file.path != before:
            screen.show_whole(screen.text("save-moved", path=screen.name(str(self._file.path))))

    def _undo(self) -> None:
        earlier = self._game.match.copy()
        for _ in self._game.match.moves:
            earlier.undo()
            if self._is_asked(earlier.view()):
                self._game.match = earlier
                raise _Undone
        self._dialogue.notify(self._screen.text("idle-undo"))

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
