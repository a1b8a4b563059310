"""GAME, --rules, --set and --players: how every command takes the rules."""

import argparse
import re
import unicodedata
from pathlib import Path
from typing import Any

from naipes_fast import AnyRules, RulesError
from naipes_fast._support import find_name, known_name, named_fields, shown
from naipes_fast.cli.flags import GAME_NAMES
from naipes_fast.cli.games import GAMES, game_named
from naipes_fast.cli.system.files import read_bytes

MAX_RULES_BYTES = 65_536


def add_rule_flags(parser: argparse.ArgumentParser, *, game_required: bool = True) -> None:
    parser.add_argument(
        "game", metavar="GAME", nargs=None if game_required else "?", help="escoba or chinchon"
    )
    group = parser.add_argument_group("rules", "'naipes-fast rules GAME' lists what these take.")
    group.add_argument(
        "--rules", metavar="PRESET|FILE", help="a preset, or a TOML file of a preset and options"
    )
    group.add_argument(
        "--set",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help="change one option, such as target=21; may be repeated",
    )
    group.add_argument("--players", metavar="N", help="how many play (default: 2)")


def game_and_preset(name: str) -> tuple[str, str | None]:
    return GAME_NAMES[find_name(name, GAME_NAMES) or game_named(name)]


def rules_from(args: argparse.Namespace) -> AnyRules:
    """The rules asked for. --players overrides --set, which overrides --rules."""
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
            message = f"{shown(setting)} will not do: write KEY=VALUE, such as players=3"
            raise RulesError(message, "invalid_value", "--set")
        options[known_name(key, _names(rules_type), "option", RulesError)] = value
    if args.players is not None:
        options["players"] = args.players
    return options


def _names(rules_type: type[AnyRules]) -> list[str]:
    return ["preset", *(option.name for option in rules_type.options())]


def _preset_or_file(given: str, rules_type: type[AnyRules]) -> dict[str, Any]:
    path = Path(given)
    names_a_file = bool(path.suffix) or path.name != given
    if find_name(given, rules_type.presets()) or not (names_a_file or _exists(path)):
        return {"preset": given}
    data = read_bytes(path, MAX_RULES_BYTES, RulesError)
    try:
        return _file_options(_parsed(data), rules_type)
    except RulesError as error:
        raise RulesError(str(error), error.code, given) from None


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
        raise RulesError("is not UTF-8 text; save it as UTF-8", "unreadable") from None
    # Text pasted from a page may have no-break spaces, which TOML does not allow.
    lines = unicodedata.normalize("NFKC", text).splitlines()
    try:
        return tomllib.loads("\n".join(lines))
    except RecursionError:
        raise RulesError("it is nested too deeply", "too_large") from None
    except ValueError as problem:
        advice = 'Write each option once, as name = 21, name = true or name = "word"'
        place = re.search(r"at line (\d+)", str(problem))
        line = lines[int(place[1]) - 1 if place else -1]
        message = f"{shown(line.strip())} is not TOML: {problem}. {advice}"
        raise RulesError(message, "invalid_toml") from None


def _file_options(data: dict[str, Any], rules_type: type[AnyRules]) -> dict[str, Any]:
    if not data:
        raise RulesError('it is empty: write a line such as preset = "classic"', "invalid_toml")
    if heading := next((key for key, value in data.items() if isinstance(value, dict)), None):
        message = f"a rules file has no sections; remove the heading {shown(heading)}"
        raise RulesError(message, "invalid_toml")
    options = named_fields(data.items(), ["game", *_names(rules_type)], "option", RulesError)
    if (game := game_named(options.pop("game", rules_type.game))) != rules_type.game:
        raise RulesError(f"these are rules of {game}, not of {rules_type.game}", "wrong_game")
    try:
        rules_type.from_dict(options)
    except RulesError as error:
        # A flag may yet settle a conflict, as --players does for teams.
        if error.code != "conflicting_options":
            raise
    return options
