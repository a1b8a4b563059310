"""The welcome, the help, and the rules in force told in words."""

from collections.abc import Iterator

from rich.text import Text

from naipes_fast import chinchon, escoba
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.games import AnyRules
from naipes_fast.cli.input.typed import COMMANDS
from naipes_fast.cli.render.layout import KEY_STYLE
from naipes_fast.cli.render.screen import Screen
from naipes_fast.cli.saves.file import Game


def level_name(screen: Screen, level: str) -> Text:
    return screen.text(f"level.{level}")


def welcome(screen: Screen, seating: Seating, game: Game) -> Iterator[Text]:
    """Who plays, and the game in a sentence."""
    levels = [seat.level for seat in game.seats if seat.level]
    told_once = len(levels) > 1 and len(set(levels)) == 1
    players = [
        screen.text("welcome.bot", who=seating.who(number), level=level_name(screen, seat.level))
        if seat.level and not told_once
        else seating.who(number).text
        for number, seat in enumerate(game.seats)
    ]
    rules = game.match.rules
    if rules.sides < rules.players:
        players = [Text(" + ").join(players[side :: rules.sides]) for side in range(rules.sides)]
    key = "welcome.resumed" if game.match.moves else "welcome.players"
    names = Text(screen.separator).join(players)
    if told_once:
        names = screen.text("welcome.bots", names=names, level=level_name(screen, levels[0]))
    yield screen.text(key, names=names)
    if seating.people:
        if not game.match.moves:
            inverted = isinstance(rules, escoba.Rules) and rules.desescoba
            yield screen.text("welcome.desescoba" if inverted else f"welcome.{rules.game}")
        yield command_list(screen)


def command_list(screen: Screen) -> Text:
    words = [Text(screen.words[f"command.{name}"], KEY_STYLE) for name in COMMANDS]
    return screen.text("welcome.commands", commands=Text(", ").join(words))


def show_help(screen: Screen, game: Game) -> None:
    screen.skip_line()
    screen.show([Text(" ").join(screen.text(key) for key in _what_to_type(game))])
    for name in COMMANDS:
        word = Text(f"{screen.words[f'command.{name}']:<9}", KEY_STYLE)
        screen.show([Text.assemble(word, " ", screen.text(f"help.{name}"))], indent=2)


def _what_to_type(game: Game) -> list[str]:
    """The messages that explain the move to make, under the rules in force."""
    view = game.match.view(0)
    if not isinstance(view, escoba.View):
        return ["help.chinchon"]
    if view.missed:
        return ["help.give" if view.phase == "give" else "help.claim"]
    if game.mental:
        return ["help.mental", _missed_capture(view.rules)]
    if view.rules.missed_capture == "forbidden":
        return ["help.escoba"]
    return ["help.escoba", "help.lay", _missed_capture(view.rules)]


def _missed_capture(rules: escoba.Rules) -> str:
    given = rules.desescoba and rules.missed_capture == "claim"
    return "escoba.missed_give" if given else f"escoba.missed_{rules.missed_capture}"


def show_rules(screen: Screen, rules: AnyRules) -> None:
    screen.section(screen.text("rules.title", game=screen.text(f"game.{rules.game}")))
    if isinstance(rules, escoba.Rules):
        paragraphs = _escoba_rules(screen, rules)
    else:
        paragraphs = _chinchon_rules(screen, rules)
    for title, sentences in paragraphs:
        head = Text(screen.words[f"rules.{title}"], "bold")
        screen.show([Text(" ").join([head, *filter(None, sentences)])])


def _escoba_rules(screen: Screen, rules: escoba.Rules) -> Iterator[tuple[str, list[Text]]]:
    def say(name: str, applies: object = True, /, **values: object) -> Text:
        return screen.text(f"escoba.{name}", **values) if applies else Text()

    yield (
        "cards",
        [say("cards"), say("players", n=rules.players), say("teams", rules.teams, n=rules.teams)],
    )
    yield (
        "deal",
        [
            say("deal_five" if rules.players == 5 else "deal"),
            say(f"opening_{rules.opening_escobas}"),
        ],
    )
    yield "turn", [say("turn"), screen.text(_missed_capture(rules)), say("leftovers")]
    extras = ("most_figures", "all_oros", "all_sevens", "under_ten")
    yield (
        "points",
        [
            say("points"),
            say(f"sevens_{rules.sevens}"),
            *(say(name, getattr(rules, name)) for name in extras),
            say(f"ties_{rules.ties}"),
        ],
    )
    if rules.setenta != "off":
        yield (
            "setenta",
            [
                say(f"setenta_{rules.setenta}"),
                say(f"scale_{rules.setenta_scale}"),
                say("needs_seven", rules.setenta_needs_seven),
            ],
        )
    yield "match", [say("match_lowest" if rules.desescoba else "match", n=rules.target)]


def _chinchon_rules(screen: Screen, rules: chinchon.Rules) -> Iterator[tuple[str, list[Text]]]:
    def say(name: str, applies: object = True, /, **values: object) -> Text:
        return screen.text(f"chinchon.{name}", **values) if applies else Text()

    wilds = min(rules.jokers + rules.pack_count * rules.wild_ace, rules.wilds_per_meld or 2)
    yield (
        "cards",
        [
            say("cards", players=rules.players, packs=rules.pack_count, deck=rules.deck),
            say("jokers", rules.jokers, n=rules.jokers),
            say("wild_ace", rules.wild_ace),
        ],
    )
    yield "turn", [say("turn"), say("no_rediscard", not rules.rediscard)]
    yield (
        "melds",
        [
            say("melds"),
            say("forty", rules.deck == 40),
            say("max_set", rules.max_set, n=rules.max_set),
            say("one_wild" if rules.wilds_per_meld else "wilds", wilds),
        ],
    )
    may_keep = rules.close_max_loose and rules.close_max_points
    runs = [
        say(
            f"run_{count}", result=say("run_wins") if score == "win" else say("run_scores", n=score)
        )
        for count, score in enumerate(rules.seven_run[: wilds + 1])
    ]
    yield (
        "closing",
        [
            say(
                "close_loose" if may_keep else "close_all",
                n=rules.close_max_loose,
                points=rules.close_max_points,
            ),
            say("close_when"),
            say("all_melded", n=rules.all_melded),
            *runs,
        ],
    )
    yield (
        "points",
        [
            say(f"lay_off_{rules.lay_off}"),
            say(f"figures_{rules.figure_points}"),
            say("wild_points", wilds, n=rules.wild_points),
            say("reshuffles" if rules.reshuffles else "no_reshuffle", n=rules.reshuffles),
        ],
    )
    yield (
        "match",
        [say("match", n=rules.limit), say("reentries", rules.reentries, n=rules.reentries)],
    )
