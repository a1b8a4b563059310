"""Setting a match up by menu. The choices become the flags that `play` would have been given."""

import argparse
import contextlib
import re
from collections.abc import Callable
from typing import Any

from rich.text import Text

from naipes_fast import AnyRules, NaipesError, RulesError
from naipes_fast.cli.game.seating import (
    DEFAULT_LEVEL,
    MAX_NAME_LENGTH,
    Seat,
    find_level,
    seats_named,
)
from naipes_fast.cli.games import GAMES
from naipes_fast.cli.i18n.keywords import glue_pattern, tidied
from naipes_fast.cli.input.dialogue import Dialogue
from naipes_fast.cli.input.typed import Refusal
from naipes_fast.cli.render.board import goal
from naipes_fast.cli.render.manual import show_rules
from naipes_fast.cli.saves.choices import LENGTHS, PACES, RIVALS, Choices

_LEVELS = ("easy", "normal", "hard", "expert")
_PEOPLE = "people"

Options = dict[Any, Text]
"""The values that a choice may take, each with its line: a name, and perhaps ": " and more."""


class Setup:
    def __init__(self, dialogue: Dialogue, choices: Choices, flags: argparse.Namespace) -> None:
        self._dialogue = dialogue
        self._screen = dialogue.screen
        self._choices = choices
        self._flags = flags

    def quick(self, game: str | None = None) -> None:
        """One round against one bot. Only the game is asked, unless it is given."""
        choices, flags = self._choices, self._flags
        games = {game: self._screen.text(f"menu-{game}") for game in GAMES}
        choices.game = flags.game = game or self._one_of("ask-quick", games, choices.game)
        flags.rules = flags.rules or self._preset
        flags.rounds = flags.rounds or "1"
        flags.mental = flags.mental or (choices.mental and choices.game == "escoba")
        if not flags.level and flags.skill is None:
            flags.level, flags.skill = RIVALS[choices.rivals]

    def rivals_only(self, game: str, preset: str | None) -> None:
        """Asks only for the rivals. It is used line by line, and when flags set the rest."""
        screen, flags = self._screen, self._flags
        self._choices.game, flags.game = game, preset or game
        if flags.level or flags.seats:
            return
        rivals = self._rivals()
        options = {name: rivals[name] for name in (*_LEVELS, _PEOPLE)}
        if not screen.live:
            options["more"] = screen.text("menu-more")
            screen.skip_line()
        with self._offering_rules():
            chosen = self._one_of("ask-level", options, DEFAULT_LEVEL)
            if chosen == "more":
                self.in_full(game)
            elif chosen == _PEOPLE:
                flags.seats, flags.people = None, self._seats(self._ask_names())
            else:
                flags.level = chosen

    def in_full(self, game: str) -> None:
        """Every choice on one page, as it was left the last time, with "play" first."""
        screen, choices = self._screen, self._choices
        choices.game = game
        title = screen.heading(screen.text(f"menu-{game}"))
        with self._offering_rules(), self._dialogue.showing(lambda marks, spare: [title]):
            while True:
                rows = self._rows()
                lines = {name: self._row(name, options) for name, options in rows.items()}
                name = self._one_of("ask-setup", {None: screen.text("setup-play"), **lines}, None)
                if name is None:
                    break
                with self._dialogue.follow_up():
                    self._change(name, rows[name])
        self._to_flags()

    @property
    def _preset(self) -> str:
        preset: str = getattr(self._choices, self._choices.game)
        return preset

    def _rows(self) -> dict[str, Options]:
        """The choices that this game has. A remembered one that is not valid here is reset."""
        screen, choices = self._screen, self._choices
        try:
            seated = len(self._seats(choices.people)) if choices.people else 2
        except Refusal:
            choices.people, seated = "", 2
        counts = range(seated, self._most_players + 1)
        choices.players = min(max(choices.players, counts[0]), counts[-1])
        players = {n: screen.text("setup-count", n=n) for n in counts}
        rows = {"rivals": self._rivals(), "players": players}
        if len(teams := self._teams()) > 1:
            rows["teams"] = teams
        choices.teams = choices.teams if choices.teams in teams else None
        rows[choices.game] = {
            name: Text(": ").join(
                screen.term(f"{choices.game}_{group}", name) for group in ("preset", "about")
            )
            for name in GAMES[choices.game].presets()
        }
        rows["length"] = {
            name: screen.text(f"length-{name}", n=self._goal(name)) for name in LENGTHS
        }
        if choices.game == "escoba":
            rows["mental"] = {False: screen.text("setup-sums"), True: screen.text("setup-no-sums")}
        rows["pace"] = {name: screen.text(f"pace-{name}") for name in PACES}
        return rows

    def _rivals(self) -> Options:
        screen = self._screen
        options = {
            name: screen.text(
                f"menu-{name}", level=screen.messages.term("level", level).capitalize()
            )
            for name, (level, _) in RIVALS.items()
        }
        return options | {_PEOPLE: screen.text("menu-people")}

    def _teams(self) -> Options:
        players, rules_type = self._choices.players, GAMES[self._choices.game]
        options: Options = {None: self._screen.text("setup-no-teams")}
        for teams in range(2, players):
            with contextlib.suppress(RulesError):
                rules_type.from_dict({"players": players, "teams": teams})
                options[teams] = self._screen.text("setup-in-teams", n=teams, size=players // teams)
        return options

    def _row(self, name: str, options: Options) -> Text:
        screen, choices = self._screen, self._choices
        value = Text(options[getattr(choices, name)].plain.partition(": ")[0])
        if name == "rivals" and choices.people:
            value = screen.name(", ".join(filter(None, map(str.strip, choices.people.split(",")))))
        label = screen.text("setup-preset" if name in GAMES else f"setup-{name}")
        return Text.assemble(label, ": ", (value.plain or options[_PEOPLE].plain, "bold"))

    def _change(self, name: str, options: Options) -> None:
        choices = self._choices
        current = _PEOPLE if name == "rivals" and choices.people else getattr(choices, name)
        chosen = self._one_of(
            "setup-preset" if name in GAMES else f"setup-{name}", options, current
        )
        if chosen == _PEOPLE:
            choices.people = self._ask_names()
            choices.players = len(self._seats(choices.people))
            return
        setattr(choices, name, chosen)
        if name == "rivals":
            choices.people = ""

    def _to_flags(self) -> None:
        choices, flags = self._choices, self._flags
        flags.game = choices.game
        flags.level, flags.skill = RIVALS[choices.rivals]
        flags.people = self._seats(choices.people) if choices.people else []
        flags.rules = flags.rules or self._preset
        flags.players = flags.players or str(choices.players)
        flags.rounds = flags.rounds or ("1" if choices.length == "round" else None)
        flags.mental = flags.mental or (choices.mental and choices.game == "escoba")
        ends_at = "target" if choices.game == "escoba" else "limit"
        teams = [f"teams={choices.teams}"] * bool(choices.teams)
        flags.set = [f"{ends_at}={self._goal(choices.length)}", *teams, *flags.set]

    def _rules(self) -> AnyRules:
        return GAMES[self._choices.game].preset(self._preset)

    def _goal(self, length: str) -> int:
        usual = goal(self._rules())
        # The usual longer Escoba is played to 21.
        longer = 21 if usual == 15 else usual * 3 // 2
        return {"short": usual // 2, "long": longer}.get(length, usual)

    @property
    def _most_players(self) -> int:
        options = GAMES[self._choices.game].options()
        return next(option.span[-1] for option in options if option.name == "players")

    def _offering_rules(self) -> contextlib.AbstractContextManager[None]:
        return self._dialogue.offering(rules=lambda: show_rules(self._screen, self._rules()))

    def _ask_names(self) -> str:
        def read(line: str) -> str:
            # Two people with no names are a lone comma.
            names = re.sub(rf"(?i)\s{glue_pattern('and')}\s", ",", line).strip() or ","
            self._seats(names)
            return names

        return self._dialogue.ask(self._screen.text("ask-names"), read, verbatim=True)

    def _seats(self, names: str) -> list[Seat]:
        try:
            seats = seats_named(names, *RIVALS[self._choices.rivals]) or [Seat(), Seat()]
        except NaipesError as error:
            raise Refusal(error.code.replace("bad-", "wrong-"), n=MAX_NAME_LENGTH) from None
        if not 2 <= len(seats) <= self._most_players:
            raise Refusal("wrong-names", n=self._most_players)
        return seats

    def _one_of(self, prompt: str, options: Options, current: object) -> Any:
        values, lines = list(options), list(options.values())
        by_word = _by_word(values, lines)
        # A number of players is picked by that number.
        first = values[0] if type(values[0]) is int else 1
        index = self._dialogue.choose(
            prompt, lines, default=values.index(current), first=first, otherwise=by_word
        )
        return values[index]


def _by_word(values: list[Any], lines: list[Text]) -> Callable[[str], int | None]:
    """Finds an option by its value, or by the name that its line begins with."""
    names = [tidied(line.plain.partition(": ")[0]) for line in lines]

    def index(entry: str) -> int | None:
        value = find_level(entry) or entry
        if value in values:
            return values.index(value)
        return names.index(entry) if entry in names else None

    return index
