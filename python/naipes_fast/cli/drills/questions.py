"""Practice: find the fifteen, or the best melds."""

from random import Random
from typing import ClassVar

from rich.text import Text

from naipes_fast import AnyRules, Card, IllegalMoveError, chinchon, escoba
from naipes_fast.cli.drills import puzzles
from naipes_fast.cli.i18n.keywords import keyword
from naipes_fast.cli.input.dialogue import Dialogue, Quit
from naipes_fast.cli.input.escoba_entry import captures_of, read_capture, table_picks
from naipes_fast.cli.input.picks import Picks, Preview
from naipes_fast.cli.input.typed import Refusal, card_meant, mentions, split_verb
from naipes_fast.cli.render.cards import FACE_WIDTH
from naipes_fast.cli.render.escoba_board import table_in_line
from naipes_fast.cli.render.layout import Block, Marks, beside, centred, flowed, key
from naipes_fast.cli.render.manual import show_rules

DEFAULT_QUESTIONS = 10
_FULL_MARKS = 2


class Drill:
    """A right answer earns two points, or one after a slip or a hint. Two slips show the answer."""

    rules: ClassVar[AnyRules]

    def __init__(self, dialogue: Dialogue, seed: str | None) -> None:
        self.dialogue = dialogue
        self.screen = dialogue.screen
        self.random = Random(seed and seed.encode(errors="replace"))
        self._points = self._answered = self._worth = 0

    def deal(self, level: int) -> None:
        raise NotImplementedError

    def picture(self, marks: Marks, spare_lines: int) -> Block:
        raise NotImplementedError

    def question(self) -> tuple[Text, Picks]:
        raise NotImplementedError

    def judge(self, entry: str) -> Text | None:
        """What is wrong with an answer, if anything. A `Refusal` is no answer at all."""
        raise NotImplementedError

    def solution(self) -> Text:
        raise NotImplementedError

    def clue(self) -> Text:
        raise NotImplementedError

    def run(self, questions: int = DEFAULT_QUESTIONS) -> None:
        screen, about = self.screen, f"drill-about-{self.rules.game}"
        screen.skip_line()
        screen.say(about)
        offered = self.dialogue.offering(
            help=lambda: screen.say(about),
            rules=lambda: show_rules(screen, self.rules),
            hint=self._hint,
            score=self._score,
        )
        try:
            with offered:
                for number in range(questions):
                    level = 1 + number * puzzles.TOP_LEVEL // questions
                    screen.section(
                        screen.text("drill-title", number=number + 1, n=questions, level=level)
                    )
                    self.deal(level)
                    self._question()
        except Quit:
            if self._answered:
                self._score()
            raise
        screen.skip_line()
        self._score()
        if self._points == _FULL_MARKS * questions:
            screen.say("drill-perfect")

    def _question(self) -> None:
        screen, (prompt, picks) = self.screen, self.question()
        self._worth = _FULL_MARKS

        def read(entry: str) -> Text | None:
            if split_verb(entry) == ("pass", "") or keyword(entry, "answer") == "unknown":
                self._worth = 0
                return None
            return self.judge(entry)

        with self.dialogue.showing(self.picture):
            for worth_after in (1, 0):
                fault = self.dialogue.ask(prompt, read, picks, redraws=True)
                if not fault:
                    break
                self._worth = min(self._worth, worth_after)
                if worth_after:
                    self.dialogue.notify(fault)
                else:
                    screen.show([fault], indent=2)
        if self._worth:
            screen.say("drill-right", solution=self.solution(), n=self._worth)
        else:
            screen.say("drill-answer", solution=self.solution())
        self._points += self._worth
        self._answered += 1
        self.dialogue.pause()

    def _hint(self) -> None:
        self._worth = min(self._worth, 1)
        self.screen.show([self.clue()], indent=2)

    def _score(self) -> None:
        self.screen.say("drill-score", n=self._points, most=_FULL_MARKS * self._answered)


class FifteenDrill(Drill):
    rules = escoba.Rules()

    def deal(self, level: int) -> None:
        self._view = puzzles.fifteen(level, self.random)
        self._card = self._view.hand[0]
        self._taken = captures_of(self._card, self._view)[-1].captured

    def picture(self, marks: Marks, spare_lines: int) -> Block:
        screen, art, table = self.screen, self.screen.cards, self._view.table
        held = screen.text("drill-card")
        faces = [
            screen.text("board-table"),
            *beside([art.face(card, values=True, lit=card in marks) for card in table]),
            held,
            *art.face(self._card, values=True),
        ]
        chip = Text.assemble(held, " ", art.chip(self._card, values=True))
        fits = screen.fits(faces, max(spare_lines + 1, 4))
        return faces if fits else [*table_in_line(screen, table, marks), chip]

    def question(self) -> tuple[Text, Picks]:
        prompt = self.screen.text("drill-ask-escoba", n=escoba.value(self._card))
        return prompt, table_picks(self.screen, self._card, self._view)

    def judge(self, entry: str) -> Text | None:
        try:
            self._taken = read_capture(entry, self._card, self._view)[0].captured
        except IllegalMoveError as error:
            if error.code != "not_fifteen":
                raise
            return self.screen.error(error)
        return None

    def solution(self) -> Text:
        return self.screen.text(
            "board-sum", cards=self.screen.cards.addition([self._card, *self._taken])
        )

    def clue(self) -> Text:
        missing, card = 15 - escoba.value(self._card), max(self._taken, key=escoba.value)
        return self.screen.text("drill-clue-escoba", missing=missing, n=len(self._taken), card=card)


class MeldDrill(Drill):
    rules: ClassVar[chinchon.Rules] = chinchon.Rules()

    def deal(self, level: int) -> None:
        self._hand = puzzles.melds(level, self.random)
        self._best = chinchon.arrange(self._hand)
        self._melds = self._best.melds

    def picture(self, marks: Marks, spare_lines: int) -> Block:
        screen, art = self.screen, self.screen.cards
        numbered = [(key(n), card, card in marks) for n, card in enumerate(self._hand, 1)]
        faces = beside([[*art.face(c, lit=lit), centred(n, FACE_WIDTH)] for n, c, lit in numbered])
        chips = (Text.assemble(n, " ", art.chip(card, lit=lit)) for n, card, lit in numbered)
        return faces if screen.fits(faces, max(spare_lines + 1, 4)) else flowed(chips, screen.width)

    def question(self) -> tuple[Text, Picks]:
        def preview(entry: str) -> Preview:
            cards = self._chosen(entry)
            return Preview(self.screen.cards.chips(sorted(cards)), cards)

        picks = Picks([[str(card)] for card in self._hand], preview, "keys-gather", gather=True)
        return self.screen.text("drill-ask-chinchon"), picks

    def _chosen(self, entry: str) -> set[Card]:
        # "135" is three cards: none has a number of two digits.
        named = mentions(
            " ".join(entry) if entry.replace(" ", "").isdecimal() else entry.replace("/", ",")
        )
        if not named:
            raise Refusal("wrong-unknown", word=entry)
        chosen = {card_meant(mention, self._hand) for mention in named}
        if not chosen <= set(self._hand):
            raise IllegalMoveError("it is not in the hand", "not_in_hand")
        return chosen

    def judge(self, entry: str) -> Text | None:
        chosen = self._chosen(entry)
        arranged = chinchon.arrange(chosen)
        if arranged.loose:
            cards = self.screen.cards.chips(arranged.loose)
            return self.screen.text("drill-not-melded", cards=cards, n=len(arranged.loose))
        left = sum(chinchon.deadwood([card]) for card in self._hand if card not in chosen)
        if left > self._best.points:
            return self.screen.text("drill-not-best", n=left)
        self._melds = arranged.melds
        return None

    def solution(self) -> Text:
        melds = (self.screen.cards.meld(meld, self.rules) for meld in self._melds)
        return self.screen.text("drill-melds", melds=Text(" / ").join(melds), n=self._best.points)

    def clue(self) -> Text:
        best = self._best
        return self.screen.text("drill-clue-chinchon", n=7 - len(best.loose), card=best.melds[0][0])
