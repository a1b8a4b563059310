"""The first screen: which game, and against whom."""

import re
from typing import TYPE_CHECKING

from rich.text import Text

from naipes_fast import Card, NaipesError, chinchon, escoba
from naipes_fast.cli.game.seating import (
    DEFAULT_LEVEL,
    MAX_NAME_LENGTH,
    Seat,
    find_level,
    seats_named,
)
from naipes_fast.cli.games import GAMES
from naipes_fast.cli.i18n.language import LANGUAGES, find_language
from naipes_fast.cli.i18n.manual import level_name, show_rules
from naipes_fast.cli.input.dialogue import Dialogue
from naipes_fast.cli.input.typed import Refusal
from naipes_fast.cli.render.layout import beside
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.saves.file import saved_paths

if TYPE_CHECKING:
    from naipes_fast.cli.saves.reader import Opened

_LEVELS = ("easy", "normal", "hard", "expert")
_COVER = ("7o", "11c", "1e", "12b")
_AND = re.compile(r"\s(?:y|e|and)\s", re.IGNORECASE)
_WORDS = {
    **dict.fromkeys(["practicar", "practica", "practise", "practice", "drill", "sumas"], "drill"),
    **dict.fromkeys(["seguir", "continuar", "resume", "continue"], "resume"),
    **{game: game for game in GAMES},
}


def choose_activity(dialogue: Dialogue, *, can_resume: bool) -> "str | Opened":
    """A game's name, "drill", or the saved game to carry on with."""
    screen = dialogue.screen
    saved = _saved_game(screen) if can_resume else None

    def rules() -> None:
        show_rules(screen, escoba.Rules())
        show_rules(screen, chinchon.Rules())

    with dialogue.offering(rules=rules):
        while (chosen := _ask_activity(dialogue, saved)) in LANGUAGES:
            screen.choose_language(chosen)
    return saved if saved and chosen == "resume" else chosen


def choose_rivals(dialogue: Dialogue, game: str) -> str | list[Seat]:
    """The level of the bots, or the people who share the keyboard."""
    screen = dialogue.screen
    options = [
        screen.text(f"menu.{level}", level=level_name(screen, level).plain.capitalize())
        for level in _LEVELS
    ]

    def in_words(entry: str) -> int | None:
        level = find_level(entry)
        return _LEVELS.index(level) if level in _LEVELS else None

    def read_names(line: str) -> list[Seat]:
        try:
            seats = seats_named(_AND.sub(",", line), DEFAULT_LEVEL) or [Seat(), Seat()]
        except NaipesError as error:
            raise Refusal(f"wrong.{error.code}", n=MAX_NAME_LENGTH) from None
        most = next(option.span[-1] for option in GAMES[game].options() if option.name == "players")
        if not 2 <= len(seats) <= most:
            raise Refusal("wrong.names", n=most)
        return seats

    with dialogue.offering(rules=lambda: show_rules(screen, GAMES[game]())):
        screen.skip_line()
        options.append(screen.text("menu.people"))
        default = _LEVELS.index(DEFAULT_LEVEL)
        chosen = dialogue.choose("ask.level", options, default=default, otherwise=in_words)
        if chosen < len(_LEVELS):
            return _LEVELS[chosen]
        return dialogue.ask(screen.text("ask.names"), read_names, verbatim=True)


def _ask_activity(dialogue: Dialogue, saved: "Opened | None") -> str:
    screen = dialogue.screen
    options = {name: screen.text(f"menu.{name}") for name in (*GAMES, "drill")}
    if saved:
        from naipes_fast.cli.saves.past_games import summary

        options["resume"] = screen.text("menu.resume", game=summary(screen, saved.game))
    for code, name in LANGUAGES.items():
        if code != screen.words.language:
            options[code] = Text(screen.words.spelt(name.capitalize()), "dim")
    names = list(options)

    def in_words(entry: str) -> int | None:
        name = _WORDS.get(entry) or find_language(entry)
        return names.index(name) if name in options else None

    _show_cover(screen)
    default = names.index("resume") if saved else 0
    lines = list(options.values())
    return names[dialogue.choose("ask.game", lines, default=default, otherwise=in_words)]


def _saved_game(screen: Screen) -> "Opened | None":
    latest = next(saved_paths(), None)
    if latest is None:
        return None
    # A newcomer's first screen does not wait for the reader of saves.
    from naipes_fast.cli.saves.past_games import latest_unfinished

    return latest_unfinished(screen, latest)


def _show_cover(screen: Screen) -> None:
    screen.section(screen.text("menu.title"))
    cards = beside([screen.cards.face(Card(card)) for card in _COVER])
    if screen.fits([Text("  ") + line for line in cards], spare_lines=12):
        screen.show(cards, indent=2)
