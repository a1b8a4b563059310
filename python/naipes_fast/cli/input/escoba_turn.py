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
    table_picks,
)
from naipes_fast.cli.input.picks import Picks, Preview, with_rank_note
from naipes_fast.cli.input.typed import Refusal, mentions, split_verb, why_illegal
from naipes_fast.cli.render.escoba_board import capture_line

_MOST_LISTED = 9
_PASS = escoba.Move("pass")
_DECLINING = ("pass", "lay", "throw")


def offered(card: Card, view: escoba.View) -> list[escoba.Move]:
    """The moves with `card` that are worth choosing among."""
    rules, lay, moves = view.rules, escoba.Move(str(card)), captures_of(card, view)
    worth_laying = rules.missed_capture == "allowed" or (rules.desescoba and len(moves) > 1)
    return moves + [lay] * (not moves or (worth_laying and lay in view.legal_moves))


def forced_move(view: escoba.View, *, mental: bool) -> escoba.Move | None:
    """The move of a last card that has only one. With mental sums the player is still asked."""
    if view.missed or view.hand[1:] or (mental and view.table):
        return None
    moves = offered(view.hand[0], view)
    return None if moves[1:] else moves[0]


class EscobaTurn:
    def __init__(self, dialogue: Dialogue, view: escoba.View, *, mental: bool) -> None:
        self._dialogue = dialogue
        self._screen = dialogue.screen
        self._view = view
        self._mental = mental

    def ask(self) -> escoba.Move:
        view, is_last = self._view, len(self._view.hand) == 1
        if view.missed:
            return self._answer_missed(view.missed)
        if is_last and not forced_move(view, mental=self._mental):
            return self._play(view.hand[0])
        prompt = self._screen.text("ask-play", n=len(view.hand))
        picks = Picks([self._column(card) for card in view.hand], self._preview, "keys-card")
        while True:
            picked = self._dialogue.ask(prompt, self._read_play, picks, redraws=True)
            with self._dialogue.follow_up():
                return self._play(picked) if isinstance(picked, Card) else self._one_of(picked)

    def _column(self, card: Card) -> list[str]:
        if self._mental or len(moves := offered(card, self._view)) == 1:
            return [str(self._view.hand.index(card) + 1)]
        return [str(move) if move.captured else f"lay {card}" for move in moves]

    def _preview(self, entry: str) -> Preview:
        view, picked = self._view, self._read_play(entry)
        if isinstance(picked, Card):
            moves = [] if self._mental else offered(picked, view)
            cards = {picked}
        else:
            moves, cards = picked, {move.card for move in picked if move.card}
        if len(moves) == 1:
            caption, marks = self._described(moves[0])
        else:
            message = "turn-then-choose" if moves else "turn-then-find"
            names = self._screen.cards.chips(sorted(cards))
            caption, marks = self._screen.text(message, cards=names, n=len(moves)), cards
        return Preview(with_rank_note(self._screen, caption, entry, view.hand), marks)

    def _described(self, move: escoba.Move) -> Preview:
        return Preview(self._screen.move(move), {move, move.card, *move.captured})

    def _read_play(self, entry: str) -> Card | list[escoba.Move]:
        view = self._view
        verb, rest = split_verb(entry)
        named = mentions(rest)
        if not named or verb in ("draw", "close", "pass"):
            raise Refusal("wrong-must-play", n=len(view.hand))
        if len(named) > 1:
            return read_whole_capture(rest, view)
        card = read_card(named[0], view)
        return [self._laid(card)] if verb == "lay" else card

    def _laid(self, card: Card) -> escoba.Move:
        move = escoba.Move(str(card))
        if move not in self._view.legal_moves:
            raise why_illegal(self._view, str(move))
        return move

    def _play(self, card: Card) -> escoba.Move:
        if self._mental and self._view.table:
            return self._found("ask-find", card, lambda: self._laid(card))
        return self._one_of(offered(card, self._view))

    def _answer_missed(self, card: Card) -> escoba.Move:
        moves = captures_of(card, self._view)
        if self._view.phase == "give":
            self._screen.say("turn-give", card=card)
            return self._one_of(moves, "ask-give")
        self._screen.say("turn-claim", card=card)
        if self._mental:
            return self._found("ask-find-claim", card, lambda: _PASS)
        return self._one_of([*moves, _PASS], "ask-claim")

    def _found(self, prompt: str, card: Card, nothing: Callable[[], escoba.Move]) -> escoba.Move:
        """Asks for a capture without listing any. If the player finds none, `nothing` is played."""

        def read(entry: str) -> list[escoba.Move]:
            verb, rest = split_verb(entry)
            if entry in ("", "0") or verb in _DECLINING:
                return [nothing()]
            return read_capture(rest, card, self._view)

        question = self._screen.text(prompt, n=escoba.value(card))
        picks = table_picks(self._screen, card, self._view)
        return self._one_of(self._dialogue.ask(question, read, picks))

    def _one_of(self, moves: list[escoba.Move], prompt: str = "ask-capture") -> escoba.Move:
        if len(moves) == 1:
            return moves[0]
        captures = [move for move in moves if move.captured]
        listed = captures[:_MOST_LISTED] + [move for move in moves if not move.captured]
        if unlisted := captures[_MOST_LISTED:]:
            self._screen.say("turn-unlisted", n=len(unlisted))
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
                raise Refusal("wrong-which-capture")
            return known.index(fitting[0]) if fitting else None

        options = [self._option(move) for move in listed]
        index = self._dialogue.choose(
            prompt, options, otherwise=typed_out, describe=lambda n: self._described(known[n])
        )
        return known[index]

    def _option(self, move: escoba.Move) -> Text:
        if move.captured:
            return capture_line(self._screen, move, self._view)
        return self._screen.text("turn-lay" if move.card else "turn-pass")
