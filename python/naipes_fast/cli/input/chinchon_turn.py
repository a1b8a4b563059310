"""Asking a person for a move of Chinchón."""

from naipes_fast import Card, chinchon
from naipes_fast.cli.game.closings import best_close, closing_with, nearest_close
from naipes_fast.cli.i18n.keywords import keyword
from naipes_fast.cli.input.dialogue import Dialogue
from naipes_fast.cli.input.picks import Picks, Preview, with_rank_note
from naipes_fast.cli.input.typed import (
    Refusal,
    card_meant,
    mentions,
    named_among,
    split_verb,
    why_illegal,
    yes_or_no,
)
from naipes_fast.cli.render.chinchon_board import hand_as_shown

_DRAW, _TAKE = chinchon.Move("draw"), chinchon.Move("take")
_DISCARDING = ("lay", "throw")


class ChinchonTurn:
    def __init__(self, dialogue: Dialogue, view: chinchon.View) -> None:
        self._dialogue = dialogue
        self._screen = dialogue.screen
        self._view = view
        self._hand = hand_as_shown(view)

    def ask(self) -> chinchon.Move:
        screen, view = self._screen, self._view
        if view.phase == "draw":
            prompt = screen.text("ask-draw", card=view.discards[-1])
            picks = Picks([["1"], ["2"]], self._preview_draw, "keys-pile")
            return self._dialogue.ask(prompt, self._read_draw, picks, redraws=True)
        prompt = screen.text("ask-discard-or-close" if best_close(view) else "ask-discard")
        # A close comes before the discard of the same card.
        moves = sorted(view.legal_moves, key=lambda move: move.kind)
        columns = [[str(m) for m in moves if m.card == card] for card in dict.fromkeys(self._hand)]
        picks = Picks(list(filter(None, columns)), self._preview_discard, "keys-card")
        while True:
            picked = self._dialogue.ask(prompt, self._read_discard, picks, redraws=True)
            with self._dialogue.follow_up():
                return self._close_or_not(picked) if isinstance(picked, Card) else picked

    def _preview_draw(self, entry: str) -> Preview:
        move = self._read_draw(entry)
        return Preview(self._screen.move(move), [move.kind])

    def _preview_discard(self, entry: str) -> Preview:
        screen, picked = self._screen, self._read_discard(entry)
        card = picked if isinstance(picked, Card) else picked.card
        if isinstance(picked, Card):
            caption = screen.text("turn-then-close", card=card)
        elif picked.kind == "close":
            reward = screen.closing(closing_with(self._view, card))
            caption = screen.text("turn-close-with", reward=reward, card=card)
        else:
            caption = screen.move(picked)
        return Preview(with_rank_note(screen, caption, entry, self._hand), [card])

    def _read_draw(self, entry: str) -> chinchon.Move:
        top = self._view.discards[-1]
        verb, rest = split_verb(entry)
        if verb in (*_DISCARDING, "close", "play"):
            raise Refusal("wrong-draw-first", card=top)
        # "Coger del mazo" draws, whatever its verb.
        last = entry.split()[-1]
        if entry == "1" or split_verb(last) == ("draw", ""):
            return _DRAW
        if entry == "2" or split_verb(last) == ("take", ""):
            return _TAKE
        named = mentions(rest)
        if len(named) == 1 and named_among(named[0], [top]):
            return _TAKE
        raise Refusal("wrong-draw-first", card=top)

    def _read_discard(self, entry: str) -> chinchon.Move | Card:
        """The move; or only the card, if it could close and the entry does not say to."""
        view = self._view
        verb, rest = split_verb(entry)
        if verb in ("draw", "take", "pass"):
            raise Refusal("wrong-discard-now")
        named = mentions(rest)
        if verb == "close" and not named:
            if move := best_close(view):
                return move
            raise why_illegal(view, f"close {nearest_close(view)}")
        if len(named) != 1:
            raise Refusal("wrong-discard-now")
        card = card_meant(named[0], self._hand)
        discard, close = chinchon.Move(f"discard {card}"), chinchon.Move(f"close {card}")
        if (meant := close if verb == "close" else discard) not in view.legal_moves:
            raise why_illegal(view, str(meant))
        if verb == "close":
            return close
        return card if close in view.legal_moves and verb not in _DISCARDING else discard

    def _close_or_not(self, card: Card) -> chinchon.Move:
        screen = self._screen
        options = [
            screen.text("turn-close", reward=screen.closing(closing_with(self._view, card))),
            screen.text("turn-play-on"),
        ]

        def in_words(entry: str) -> int | None:
            verb, _ = split_verb(entry)
            if verb == "close" or yes_or_no(entry):
                return 0
            goes_on = keyword(entry, "activity") == "resume"
            declines = verb in _DISCARDING or goes_on or yes_or_no(entry) is False
            return 1 if declines else None

        plays_on = self._dialogue.choose("ask-close", options, otherwise=in_words)
        return chinchon.Move(f"{'discard' if plays_on else 'close'} {card}")
