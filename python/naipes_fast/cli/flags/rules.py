"""GAME, --rules, --set, --players and --rounds: how every command takes the rules."""

import argparse
import re
import unicodedata
from pathlib import Path
from typing import Any

from naipes_fast import AnyRules, Option, RulesError
from naipes_fast.cli.flags import find_game
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.games import GAMES, game_named
from naipes_fast.cli.i18n.complaints import Complaint, blaming
from naipes_fast.cli.i18n.names import by_name, find_name, known_name
from naipes_fast.cli.system import PROGRAM
from naipes_fast.cli.system.files import read_bytes

MAX_RULES_BYTES = 65_536


def add_rule_flags(parser: Parser, *, game_required: bool = True) -> None:
    say, nargs = parser.say, None if game_required else "?"
    parser.arguments.add_argument("game", metavar="GAME", nargs=nargs, help=say("flag-game"))
    add = parser.add_argument_group(say("flags-rules", program=PROGRAM)).add_argument
    add("--rules", metavar="PRESET|FILE", help=say("flag-rules"))
    add("--set", metavar="KEY=VALUE", action="append", default=[], help=say("flag-set"))
    add("--players", metavar="N", help=say("flag-players"))
    add("--rounds", metavar="N", help=say("flag-rounds"))


def game_and_preset(name: str) -> tuple[str, str | None]:
    return find_game(name) or (game_named(name), None)


def rules_from(args: argparse.Namespace) -> AnyRules:
    """The rules asked for. --players and --rounds override --set, which overrides --rules."""
    return GAMES[game_and_preset(args.game)[0]].from_dict(options_from(args))


def options_from(args: argparse.Namespace) -> dict[str, Any]:
    """The preset and the options that the flags name, not yet checked against each other."""
    game, preset = game_and_preset(args.game)
    rules_type = GAMES[game]
    options: dict[str, Any] = {"preset": preset} if preset else {}
    if args.rules is not None:
        options |= _preset_or_file(args.rules, rules_type)
    for setting in args.set:
        key, equals, value = setting.partition("=")
        if not equals:
            raise Complaint("bad-setting", "--set", given=setting)
        options[known_name(key, _names(rules_type), "option")] = value
    flags = {"players": args.players, "rounds": args.rounds}
    return _checked(options | {name: v for name, v in flags.items() if v is not None}, rules_type)


def as_typed(value: object) -> str:
    """An option's value as --set takes it."""
    if isinstance(value, tuple | list):
        return ",".join(map(as_typed, value))
    return str(value).lower()


def allowed(option: Option) -> str:
    """The values that an option takes: "none | 1..1000"."""
    span = [f"{option.span[0]}..{option.span[-1]}"] if option.span else []
    return " | ".join([*map(as_typed, option.choices), *span])


def _names(rules_type: type[AnyRules]) -> list[str]:
    return ["preset", *(option.name for option in rules_type.options())]


def _checked(options: dict[str, Any], rules_type: type[AnyRules]) -> dict[str, Any]:
    """The options, if each will do by itself. The library would say why not only in English."""
    if "preset" in options:
        known_name(options["preset"], rules_type.presets(), "preset")
    for option in (option for option in rules_type.options() if option.name in options):
        try:
            option.read(options[option.name])
        except RulesError:
            values = {"given": as_typed(options[option.name]), "allowed": allowed(option)}
            message = "bad-option-values" if option.entries else "bad-option-value"
            raise Complaint(message, option.name, n=option.entries, **values) from None
    return options


def _preset_or_file(given: str, rules_type: type[AnyRules]) -> dict[str, Any]:
    path = Path(given)
    names_a_file = bool(path.suffix) or path.name != given
    if find_name(given, rules_type.presets()) or not (names_a_file or _exists(path)):
        return {"preset": given}
    with blaming(given):
        return _file_options(_parsed(read_bytes(path, MAX_RULES_BYTES)), rules_type)


def _exists(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _parsed(data: bytes) -> dict[str, Any]:
    import tomllib

    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Complaint("bad-encoding") from None
    # Text pasted from a page may have no-break spaces, which TOML does not allow.
    lines = unicodedata.normalize("NFKC", text).splitlines()
    try:
        return tomllib.loads("\n".join(lines))
    except RecursionError:
        raise Complaint("bad-nesting") from None
    except ValueError as problem:
        place = re.search(r"at line (\d+)", str(problem))
        number = int(place[1]) if place else len(lines)
        raise Complaint("bad-toml", n=number, given=lines[number - 1].strip()) from None


def _file_options(data: dict[str, Any], rules_type: type[AnyRules]) -> dict[str, Any]:
    if not data:
        raise Complaint("bad-empty")
    if heading := next((key for key, value in data.items() if isinstance(value, dict)), None):
        raise Complaint("bad-section", given=heading)
    options = by_name(data.items(), ["game", *_names(rules_type)], "option")
    if (game := game_named(options.pop("game", rules_type.game))) != rules_type.game:
        raise Complaint("bad-game", game=game, own=rules_type.game)
    return _checked(options, rules_type)
