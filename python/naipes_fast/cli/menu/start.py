"""The first screen: what to play."""

import argparse
import copy
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text

from naipes_fast import Card, NaipesError
from naipes_fast.cli.flags import find_game
from naipes_fast.cli.games import GAMES
from naipes_fast.cli.i18n.keywords import keyword
from naipes_fast.cli.i18n.language import LANGUAGES, find_language
from naipes_fast.cli.input.dialogue import Dialogue
from naipes_fast.cli.render.layout import Block, Marks, beside
from naipes_fast.cli.render.manual import show_rules
from naipes_fast.cli.saves.choices import PACES, RIVALS, Choices
from naipes_fast.cli.saves.folder import saved_paths

if TYPE_CHECKING:
    from naipes_fast.cli.saves.reader import Opened
    from naipes_fast.cli.saves.results import Results

_COVER = ("7o", "11c", "1e", "12b")


class Menu:
    """Each activity imports what it needs, so that the first screen waits for none of them."""

    def __init__(self, dialogue: Dialogue, flags: argparse.Namespace) -> None:
        self._dialogue = dialogue
        self._screen = dialogue.screen
        self._flags = flags
        # Piped input does not use the remembered choices, so that it repeats.
        self._choices = Choices.remembered() if self._screen.interactive else Choices()
        given = (flags.rules, flags.set, flags.players, flags.seats, flags.level, flags.rounds)
        self._has_flags = any(given) or flags.mental or flags.skill is not None
        self._paths: list[Path] = []
        self._results: Results = {}
        self._step_up: tuple[str, str, str] | None = None

    def run(self) -> None:
        def rules() -> None:
            for rules_type in GAMES.values():
                show_rules(self._screen, rules_type())

        while True:
            saved = self._read_saves()
            with self._dialogue.offering(rules=rules):
                activity, entry = self._ask(saved)
                if activity in LANGUAGES:
                    self._screen.choose_language(activity)
                    self._remember()
                elif activity in ("drill", "melds"):
                    self._drill(activity)
                elif activity == "review":
                    self._review()
                elif saved and activity == "resume":
                    self._play(saved)
                elif opened := self._set_up(activity, entry):
                    self._play(opened)

    def _ask(self, saved: "Opened | None") -> tuple[str, str]:
        """The activity, and the word that it was asked for by, if any."""
        screen, typed = self._screen, []
        resume = ["resume"] * bool(saved)
        review = ["review"] * bool(self._paths)
        languages = [code for code in LANGUAGES if code != screen.messages.language]
        step_up = ["next"] * bool(self._step_up)
        names = ["quick", *resume, *step_up, *GAMES, "drill", "melds", *review, *languages]

        def in_words(entry: str) -> int | None:
            typed.append(entry)
            game, _ = find_game(entry) or (None, None)
            name = game or keyword(entry.split()[-1], "activity") or find_language(entry)
            return names.index(name) if name in names else None

        options = [self._label(name, saved) for name in names]
        default = names.index("resume") if saved else 0
        with self._dialogue.showing(self._cover):
            index = self._dialogue.choose("ask-game", options, default=default, otherwise=in_words)
        return names[index], typed[-1] if typed else ""

    def _label(self, name: str, saved: "Opened | None") -> Text:
        screen = self._screen
        if name in LANGUAGES:
            return Text(screen.messages.spelt(LANGUAGES[name]), "dim")
        if saved and name == "resume":
            from naipes_fast.cli.saves.past_games import summary

            return screen.text("menu-resume", game=summary(screen, saved.game))
        if self._step_up and name == "next":
            game, beaten, stronger = self._step_up
            names = {"beaten": self._rival(beaten), "level": self._rival(stronger)}
            return screen.text("menu-next", game=screen.term("game", game), **names)
        return screen.text(f"menu-{name}")

    def _rival(self, name: str) -> Text:
        screen = self._screen
        return screen.text("menu-casual-name") if name == "casual" else screen.term("level", name)

    def _won_and_lost(self) -> Block:
        screen, lines = self._screen, []
        for game in GAMES:
            counts = [
                Text.assemble(self._rival(rival), f" {sum(wins)}-{len(wins) - sum(wins)}")
                for rival in RIVALS
                if (wins := self._results.get((game, rival)))
            ]
            if levels := Text(screen.separator).join(counts):
                name = screen.term("game", game)
                lines.append(screen.text("menu-record", game=name, levels=levels))
        return screen.wrapped(lines)

    def _cover(self, marks: Marks, spare_lines: int) -> Block:
        screen = self._screen
        faces = beside([screen.cards.face(Card(card)) for card in _COVER])
        cards = [Text("  ") + line for line in faces]
        title = [Text(), screen.heading(screen.text("menu-title"))]
        counts = self._won_and_lost()
        return title + cards * screen.fits(cards, max(spare_lines + 3, 12) + len(counts)) + counts

    def _read_saves(self) -> "Opened | None":
        """Counts the games won and lost, and gives the latest unfinished one."""
        try:
            self._paths = saved_paths()
        except NaipesError as error:
            self._dialogue.notify(self._screen.complaint(error))
            self._paths = []
        if not self._paths or self._has_flags or self._flags.seed is not None:
            return None
        from naipes_fast.cli.saves.past_games import all_games
        from naipes_fast.cli.saves.results import next_rival, results

        saved = all_games(self._screen, self._paths[0])
        self._results = results(each.game for each in saved)
        self._step_up = next_rival(self._results)
        return next((each for each in saved if not each.game.finished), None)

    def _set_up(self, activity: str, entry: str) -> "Opened | None":
        """The game to play; None if the player goes back."""
        from naipes_fast.cli.flags.match import game_from
        from naipes_fast.cli.menu.setup import Setup
        from naipes_fast.cli.saves.file import SaveFile
        from naipes_fast.cli.saves.reader import Opened

        flags = copy.deepcopy(self._flags)
        game, preset = find_game(entry) or (None, None)
        if preset and game == activity:
            setattr(self._choices, activity, preset)
        setup = Setup(self._dialogue, self._choices, flags)
        with self._dialogue.follow_up():
            if activity == "quick":
                setup.quick()
            elif self._step_up and activity == "next":
                game, _, self._choices.rivals = self._step_up
                setup.quick(game)
            elif self._screen.live and not self._has_flags:
                setup.in_full(activity)
            else:
                setup.rivals_only(activity, preset if game == activity else None)
            self._remember()
            return Opened(game_from(flags), SaveFile())
        return None

    def _play(self, opened: "Opened") -> None:
        from naipes_fast.cli.game.series import play

        if self._flags.pace is None and self._screen.interactive:
            self._screen.pace = PACES[self._choices.pace]
        play(self._dialogue, opened.game, opened.file, from_menu=True)

    def _drill(self, name: str) -> None:
        from naipes_fast.cli.drills.questions import FifteenDrill, MeldDrill

        (FifteenDrill if name == "drill" else MeldDrill)(self._dialogue, self._flags.seed).run()
        self._linger()

    def _review(self) -> None:
        from naipes_fast.cli.game.review import show_review
        from naipes_fast.cli.saves.past_games import last_played

        try:
            game = last_played(self._screen)
        except NaipesError:
            self._dialogue.notify(self._screen.text("idle-review"))
        else:
            show_review(self._dialogue, game)
            self._linger()

    def _linger(self) -> None:
        """Waits for Enter, since the menu would push what was just written off the screen."""
        if self._screen.live:
            self._dialogue.wait(self._screen.text("ask-to-menu"))

    def _remember(self) -> None:
        self._choices.language = self._screen.chosen_language or self._choices.language
        if self._screen.interactive:
            self._choices.remember()
