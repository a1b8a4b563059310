"""`naipes-fast rules`: the rules in force in words, then the presets and the options."""

import argparse

from rich.text import Text

from naipes_fast import AnyRules, Option
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.rules import add_rule_flags, allowed, as_typed, rules_from
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.games import GAMES
from naipes_fast.cli.render.layout import KEY_STYLE
from naipes_fast.cli.render.manual import show_rules
from naipes_fast.cli.render.screen import Screen


def add_arguments(parser: Parser) -> None:
    add_rule_flags(parser)
    add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    rules, screen = rules_from(args), screen_from(args)
    show_rules(screen, rules)
    _show_presets(screen, rules)
    screen.section(screen.text("rules-options"))
    for option in rules.options():
        _show_option(screen, rules, option)
    return 0


def _show_presets(screen: Screen, rules: AnyRules) -> None:
    screen.section(screen.text("rules-presets"))
    rules_type = GAMES[rules.game]
    for name in rules_type.presets():
        preset = rules_type.preset(name)
        values = ((option, getattr(preset, option.name)) for option in rules_type.options())
        changes = [f"{o.name}={as_typed(value)}" for o, value in values if value != o.default]
        screen.show([Text(name, KEY_STYLE)])
        about = screen.term(f"{rules.game}_about", name)
        screen.show(filter(None, [about, Text("  ".join(changes))]), indent=4)


def _show_option(screen: Screen, rules: AnyRules, option: Option) -> None:
    value = getattr(rules, option.name)
    line = screen.text(
        "rules-option" if value == option.default else "rules-option-changed",
        setting=Text(f"{option.name}={as_typed(value)}", KEY_STYLE),
        choices=allowed(option),
        default=as_typed(option.default),
    )
    screen.show([line])
    screen.show([screen.term(f"{rules.game}_option", option.name)], indent=4)
    for word in (as_typed(c) for c in option.choices if c is None or isinstance(c, str)):
        title = screen.text(f"{rules.game}-option-{option.name}.is-{word}")
        screen.show([Text.assemble((word, KEY_STYLE), ": ", title)], indent=6)
