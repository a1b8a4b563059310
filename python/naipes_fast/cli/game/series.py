"""A game, and what may follow it: a review, or another game."""

from naipes_fast import Match
from naipes_fast.cli.game.session import GameSession
from naipes_fast.cli.i18n.keywords import keyword
from naipes_fast.cli.input.dialogue import Dialogue, Quit
from naipes_fast.cli.input.typed import Refusal, yes_or_no
from naipes_fast.cli.saves.file import Game, SaveFile


def play(dialogue: Dialogue, game: Game, file: SaveFile, *, from_menu: bool = False) -> None:
    """Plays game after game. It returns if the player asks for the menu, and else raises `Quit`."""
    screen = dialogue.screen
    screen.suggest_language(game.language)
    game.language = screen.chosen_language or game.language
    has_people = any(seat.level is None for seat in game.seats)
    while True:
        session = GameSession(dialogue, game, file)
        session.run()
        if screen.live and has_people:
            sequel = _chosen_sequel(dialogue, game, from_menu)
        else:
            if session.is_saved and has_people:
                screen.show_whole(screen.naming_command("welcome-review", file.unlisted_path))
            sequel = _typed_sequel(dialogue, game) if from_menu and screen.interactive else "quit"
        if sequel == "menu":
            return
        if sequel == "quit":
            raise Quit
        game, file = (
            Game(Match(game.match.rules), game.seats, game.mental, game.language),
            SaveFile(),
        )


def _chosen_sequel(dialogue: Dialogue, game: Game, from_menu: bool) -> str:
    sequels = ["again", "review", *["menu"] * from_menu, "quit"]

    def in_words(entry: str) -> int | None:
        name = _sequel_named(entry)
        return sequels.index(name) if name in sequels else None

    while True:
        options = [dialogue.screen.text(f"sequel-{name}") for name in sequels]
        sequel = sequels[dialogue.choose("ask-sequel", options, otherwise=in_words)]
        if sequel != "review":
            return sequel
        _review(dialogue, game)
        sequels.remove("review")


def _typed_sequel(dialogue: Dialogue, game: Game) -> str:
    def read(entry: str) -> str:
        if sequel := _sequel_named(entry) if entry else "again":
            return sequel
        raise Refusal("wrong-yes-or-no")

    while (sequel := dialogue.ask(dialogue.screen.text("ask-again"), read)) == "review":
        _review(dialogue, game)
    return sequel


def _sequel_named(entry: str) -> str | None:
    named = {True: "again", False: "quit", None: keyword(entry, "activity")}[yes_or_no(entry)]
    return named if named in ("again", "review", "menu", "quit") else None


def _review(dialogue: Dialogue, game: Game) -> None:
    from naipes_fast.cli.game.review import show_review

    show_review(dialogue, game)
