"""`naipes-fast hint`: ranked moves for a position typed from a real table."""

import argparse
import re
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from naipes_fast import Advice, AnyRules, AnyView, Bot, NaipesError, chinchon, escoba, hint
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.rules import add_rule_flags, rules_from
from naipes_fast.cli.flags.screen import add_screen_flags, screen_from
from naipes_fast.cli.game.seating import level_named
from naipes_fast.cli.i18n.complaints import Complaint
from naipes_fast.cli.render.advice import ADVISER, advice_text, show_reason
from naipes_fast.cli.render.layout import width_of
from naipes_fast.cli.render.screen import Screen

_CARDS: dict[str, Any] = {"metavar": "CARD", "nargs": "*", "action": "extend"}
_CARDS_BY_SIDE: dict[str, Any] = {"metavar": "CARD", "nargs": "*", "action": "append"}
_NUMBER: dict[str, Any] = {"metavar": "N", "type": int}
_NUMBERS: dict[str, Any] = {"metavar": "N", "nargs": "+"}
_ONE_CARD: dict[str, Any] = {"metavar": "CARD", "nargs": "+"}

# By game: the fields of a view that have a flag, and how each is read.
_FLAGS: dict[str, dict[str, dict[str, Any]]] = {
    "position": {
        "hand": {**_CARDS, "required": True},
        "scores": _NUMBERS,
        "round": _NUMBER,
        "stock_size": _NUMBER,
    },
    "escoba": {"table": _CARDS, "piles": _CARDS_BY_SIDE, "escobas": _NUMBERS, "missed": _ONE_CARD},
    "chinchon": {
        "discards": _CARDS,
        "taken": _ONE_CARD,
        "known": _CARDS_BY_SIDE,
        "first_turn": {"action": "store_true", "default": None},
    },
}
_MOST_LINES = 20


def add_arguments(parser: Parser) -> None:
    say, example = parser.say, "naipes-fast hint escoba --hand 7o 3c 12b --table 5e 3b 1o"
    parser.usage = "%(prog)s GAME --hand CARD ... (--table | --discards) CARD ..."
    parser.epilog = say("usage-example", command=example)
    add_rule_flags(parser)
    for title, flags in _FLAGS.items():
        add = parser.add_argument_group(say(f"flags-{title}")).add_argument
        for field, reading in flags.items():
            add(_flag(field), help=say(f"flag-{field.replace('_', '-')}"), **reading)
    add = parser.add_argument_group(say("flags-search")).add_argument
    add("--level", default=ADVISER, help=say("flag-judge", default=ADVISER))
    add("--playouts", metavar="N", type=int, help=say("flag-playouts"))
    add("--time-ms", metavar="MS", type=float, help=say("flag-time-ms"))
    add("--seed", default="0", help=say("flag-search-seed"))
    summary = say("flag-top", default=_MOST_LINES)
    parser.add_number("--top", 1, 100_000, add, default=_MOST_LINES, help=summary)
    add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    rules, screen = rules_from(args), screen_from(args)
    try:
        view = _view(args, rules)
        bot = Bot(level_named(args.level), args.seed, playouts=args.playouts, time_ms=args.time_ms)
    except NaipesError as error:
        if error.field in vars(args):
            error.field = _flag(error.field)
        raise
    # With no search flag, it is the hint that a game would give.
    is_usual = bot == Bot(ADVISER, "0")
    _show(screen, view, hint(view, None if is_usual else bot), args.top)
    return 0


def _flag(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def _view(args: argparse.Namespace, rules: AnyRules) -> AnyView:
    fields: dict[str, object] = {"rules": rules}
    for game, flags in _FLAGS.items():
        for field in (field for field in flags if getattr(args, field) is not None):
            if game not in ("position", rules.game):
                own = ", ".join(map(_flag, _FLAGS[rules.game]))
                raise Complaint("bad-other-game", field, game=game, own=rules.game, flags=own)
            fields[field] = _value(field, getattr(args, field), rules.sides)
    view_type = escoba.View if rules.game == "escoba" else chinchon.View
    return view_type.from_dict(fields)


def _value(field: str, typed: Any, sides: int) -> object:
    if field in ("scores", "escobas"):
        return [_number(field, word) for word in re.findall(r"[^\s,;]+", " ".join(typed))]
    if field in ("piles", "known"):
        lists = [""] * (field == "known") + [" ".join(words) for words in typed]
        return lists + [""] * (sides - len(lists))
    return " ".join(typed) if isinstance(typed, list) else typed


def _number(field: str, word: str) -> int:
    try:
        return int(word.replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        raise Complaint("bad-number", field, given=word) from None


def _show(screen: Screen, view: AnyView, ranked: Sequence[Advice[Any]], top: int) -> None:
    # The notation is English already, and is what the library and the protocol take.
    is_english = screen.messages.language == "en"
    moves = [
        Text(" or ".join(map(str, (line.move, *line.twins))))
        if is_english
        else advice_text(screen, line)
        for line in ranked[:top]
    ]
    widest = min(width_of(moves), screen.width - len("10.   100.0% +/- 10.0"))
    plus_minus = "+/-" if screen.ascii_only else "±"
    for place, (move, rated) in enumerate(zip(moves, ranked, strict=False), 1):
        move.stylize("bold")
        gap = " " * (widest - move.cell_len)
        doubt = f" {plus_minus} {100 * rated.error:.1f}" if rated.error else ""
        screen.show([Text.assemble(f"{place:>2}. ", move, f"{gap}  {rated.value:6.1%}{doubt}")])
        show_reason(screen, view, rated.move, ranked)
    screen.say("hint-chance")
