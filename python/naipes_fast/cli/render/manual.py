"""The welcome, the help, and the page of the rules in force."""

from collections.abc import Iterator

from rich.text import Text

from naipes_fast import AnyRules, escoba
from naipes_fast.cli.game.seating import Seat, Seating
from naipes_fast.cli.i18n.keywords import COMMANDS
from naipes_fast.cli.render.layout import KEY_STYLE
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.saves.file import Game


def welcome(screen: Screen, seating: Seating, game: Game) -> Iterator[Text]:
    """Who plays, and the game in a sentence."""
    bots = [seat for seat in game.seats if seat.level]
    told_once = len(bots) > 1 and len({(bot.level, bot.skill) for bot in bots}) == 1
    players = [
        screen.text("welcome-bot", who=seating.who(number), level=_strength(screen, seat))
        if seat.level and not told_once
        else seating.who(number).text
        for number, seat in enumerate(game.seats)
    ]
    rules = game.match.rules
    if rules.sides < rules.players:
        players = [Text(" + ").join(players[side :: rules.sides]) for side in range(rules.sides)]
    key = "welcome-resumed" if game.match.moves else "welcome-players"
    names = Text(screen.separator).join(players)
    if told_once:
        names = screen.text("welcome-bots", names=names, level=_strength(screen, bots[0]))
    yield screen.text(key, names=names)
    if seating.people:
        if not game.match.moves:
            inverted = isinstance(rules, escoba.Rules) and rules.desescoba
            yield screen.text("welcome-desescoba" if inverted else f"welcome-{rules.game}")
        yield command_list(screen)


def _strength(screen: Screen, bot: Seat) -> Text:
    level = screen.term("level", bot.level or "")
    if bot.skill is None:
        return level
    return screen.text("welcome-skill", level=level, n=round(100 * bot.skill))


def command_list(screen: Screen) -> Text:
    words = [Text(screen.command(name), KEY_STYLE) for name in COMMANDS]
    return screen.text("welcome-commands", commands=Text(", ").join(words))


def show_help(screen: Screen, game: Game) -> None:
    screen.skip_line()
    screen.show([Text(" ").join(_what_to_type(screen, game))])
    for name in COMMANDS:
        word = Text(f"{screen.command(name):<9}", KEY_STYLE)
        screen.show([Text.assemble(word, " ", screen.text(f"help-{name}"))], indent=2)


def _what_to_type(screen: Screen, game: Game) -> Iterator[Text]:
    """How to make the move, under the rules in force."""
    view = game.match.view(0)
    if not isinstance(view, escoba.View):
        yield screen.text("help-chinchon")
    elif view.missed:
        yield screen.text("help-give" if view.phase == "give" else "help-claim")
    else:
        rule: str = view.rules.missed_capture
        yield screen.text("help-mental" if game.mental else "help-escoba")
        if not game.mental and rule != "forbidden":
            yield screen.text("help-lay")
        if game.mental or rule != "forbidden":
            yield screen.term(
                "missed", "give" if view.rules.desescoba and rule == "claim" else rule
            )


def show_rules(screen: Screen, rules: AnyRules) -> None:
    screen.section(screen.text("rules-title", game=game_name(screen, rules)))
    for heading, paragraph in screen.words.rules(rules):
        head = screen.phrase(f"{heading}.")
        head.stylize("bold")
        screen.show([Text.assemble(head, " ", screen.phrase(paragraph))])


def game_name(screen: Screen, rules: AnyRules) -> Text:
    inverted = isinstance(rules, escoba.Rules) and rules.desescoba
    return screen.term("game", "desescoba" if inverted else rules.game)
