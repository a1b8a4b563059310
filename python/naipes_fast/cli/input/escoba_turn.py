"""Asking a person for a move of Escoba."""

from collections.abc import Callable

from rich.text import Text

from naipes_fast import Card, escoba
from naipes_fast.cli.input.dialogue import Dialogue
from naipes_fast.cli.input.escoba_entry import (
    captures_of,
    read_capture,
    read_card,
    read_whole_capture,
)
from naipes_fast.cli.input.typed import Refusal, mentions, split_verb
from naipes_fast.cli.render.escoba_board import capture_line

_MOST_LISTED = 9
_PASS = escoba.Move("pass")
_DECLINING = ("pass", "lay", "throw")


class EscobaTurn:
    def __init__(
        self, dialogue: Dialogue, view: escoba.View, redraw: Callable[[], None], *, mental: bool
    ) -> None:
        self._dialogue = dialogue
        self._screen = dialogue.screen
        self._view = view
        self._redraw = redraw
        self._mental = mental

    def ask(self) -> escoba.Move:
        view = self._view
        if view.missed:
            return self._answer_missed(view.missed)
        # Enter alone plays the last card.
        key, redraw = ("ask.play", self._redraw) if view.hand[1:] else ("ask.last", None)
        prompt = self._screen.text(key, n=len(view.hand))
        while True:
            picked = self._dialogue.ask(prompt, self._read_play, redraw=redraw)
            with self._dialogue.follow_up():
                return self._play(picked) if isinstance(picked, Card) else self._one_of(picked)

    def _read_play(self, entry: str) -> Card | list[escoba.Move]:
        view = self._view
        if not entry:
            return view.hand[0]
        verb, rest = split_verb(entry)
        named = mentions(rest)
        if not named or verb in ("draw", "close", "pass"):
            raise Refusal("wrong.must_play", n=len(view.hand))
        if len(named) > 1:
            return read_whole_capture(rest, view)
        card = read_card(named[0], view)
        return [self._laid(card)] if verb == "lay" else card

    def _laid(self, card: Card) -> escoba.Move:
        move = escoba.Move(str(card))
        if move not in self._view.legal_moves:
            raise Refusal("wrong.must_capture", card=card)
        return move

    def _play(self, card: Card) -> escoba.Move:
        rules, lay = self._view.rules, escoba.Move(str(card))
        if self._mental and self._view.table:
            return self._found("ask.find", card, lambda: self._laid(card))
        moves = captures_of(card, self._view)
        worth_offering = rules.missed_capture == "allowed" or (rules.desescoba and len(moves) > 1)
        if not moves or (worth_offering and lay in self._view.legal_moves):
            moves.append(lay)
        return self._one_of(moves)

    def _answer_missed(self, card: Card) -> escoba.Move:
        moves = captures_of(card, self._view)
        if self._view.phase == "give":
            self._screen.say("turn.give", card=card)
            return self._one_of(moves, "ask.give")
        self._screen.say("turn.claim", card=card)
        if self._mental:
            return self._found("ask.find_claim", card, lambda: _PASS)
        return self._one_of([*moves, _PASS], "ask.claim")

    def _found(self, prompt: str, card: Card, nothing: Callable[[], escoba.Move]) -> escoba.Move:
        """The capture that the player finds unaided, or `nothing`."""

        def read(entry: str) -> list[escoba.Move]:
            verb, rest = split_verb(entry)
            if entry in ("", "0") or verb in _DECLINING:
                return [nothing()]
            return read_capture(rest, card, self._view)

        question = self._screen.text(prompt, n=escoba.value(card))
        return self._one_of(self._dialogue.ask(question, read))

    def _one_of(self, moves: list[escoba.Move], prompt: str = "ask.capture") -> escoba.Move:
        if len(moves) == 1:
            return moves[0]
        captures = [move for move in moves if move.captured]
        listed = captures[:_MOST_LISTED] + [move for move in moves if not move.captured]
        if unlisted := captures[_MOST_LISTED:]:
            self._screen.say("turn.unlisted", n=len(unlisted))
        known = listed + unlisted

        def typed_out(entry: str) -> int | None:
            verb, rest = split_verb(entry)
            if verb in _DECLINING or (verb and not rest):
                return next(
                    (i for i, m in enumerate(known) if bool(m.captured) == (verb == "take")), None
                )
            if entry.isdecimal() or not known[0].card:
                return None
            fitting = [
                move for move in read_capture(rest, known[0].card, self._view) if move in known
            ]
            if len(fitting) > 1:
                raise Refusal("wrong.which_capture")
            return known.index(fitting[0]) if fitting else None

        options = [self._option(move) for move in listed]
        return known[self._dialogue.choose(prompt, options, otherwise=typed_out)]

    def _option(self, move: escoba.Move) -> Text:
        if move.captured:
            return capture_line(self._screen, move, self._view)
        return self._screen.text("turn.lay" if move.card else "turn.pass")
