"""`naipes-fast hint`: ranked moves for a position typed from a real table."""

import argparse
import re
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from naipes_fast import (
    Analysis,
    AnyRules,
    AnyView,
    Bot,
    NaipesError,
    PositionError,
    chinchon,
    escoba,
)
from naipes_fast._support import shown
from naipes_fast.cli.flags.rules import add_rule_flags, rules_from
from naipes_fast.cli.flags.screen import add_screen_flags, count_up_to, screen_from
from naipes_fast.cli.render.advice import ADVISER, show_reason
from naipes_fast.cli.render.layout import width_of
from naipes_fast.cli.render.screen import Screen

_CARDS: dict[str, Any] = {"metavar": "CARD", "nargs": "*", "action": "extend"}
_CARDS_BY_SIDE: dict[str, Any] = {"metavar": "CARD", "nargs": "*", "action": "append"}
_NUMBERS: dict[str, Any] = {"metavar": "N", "nargs": "+"}
_ONE_CARD: dict[str, Any] = {"metavar": "CARD", "nargs": "+"}

# By group of the help: the fields of a view that have a flag, how it is read, and its help.
_FLAGS: dict[str, dict[str, tuple[dict[str, Any], str]]] = {
    "either game": {
        "hand": ({**_CARDS, "required": True}, "your cards: 7o 3c, or 'sota de copas, joker'"),
        "scores": (_NUMBERS, "the match totals: yours, then the others' in playing order"),
        "stock_size": ({"metavar": "N", "type": int}, "how many cards the stock has"),
    },
    "escoba": {
        "table": (_CARDS, "the cards on the table"),
        "piles": (_CARDS_BY_SIDE, "cards that you have captured; repeat it for each other side"),
        "escobas": (_NUMBERS, "this round's escobas: yours, then the others'"),
        "missed": (_ONE_CARD, "the card just laid that could have captured"),
    },
    "chinchon": {
        "discards": (_CARDS, "the discard pile, or its top few; the top card goes last"),
        "taken": (_ONE_CARD, "with eight cards in hand, the discard that you have just taken"),
        "known": (_CARDS_BY_SIDE, "discards that the next player holds; repeat it for each other"),
        "first_turn": (
            {"action": "store_true", "default": None},
            "it is your first turn, so you may not close",
        ),
    },
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s GAME --hand CARD ... (--table | --discards) CARD ... [options]"
    parser.epilog = "Example: naipes-fast hint escoba --hand 7o 3c 12b --table 5e 3b 1o"
    add_rule_flags(parser)
    for title, flags in _FLAGS.items():
        group = parser.add_argument_group(f"position, {title}")
        for field, (reading, summary) in flags.items():
            group.add_argument(_flag(field), help=summary, **reading)
    group = parser.add_argument_group("search")
    group.add_argument("--level", default=ADVISER, help="the bot to ask (default: %(default)s)")
    group.add_argument("--playouts", metavar="N", type=int, help="how many playouts it may spend")
    group.add_argument("--time-ms", metavar="MS", type=float, help="how long it may search")
    group.add_argument("--seed", default="0", help="its seed (default: 0)")
    group.add_argument(
        "--top",
        metavar="N",
        type=count_up_to(100_000),
        default=20,
        help="the most moves to list (default: %(default)s)",
    )
    add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    rules, screen = rules_from(args), screen_from(args)
    try:
        view = _view(args, rules)
        bot = Bot(args.level, args.seed, playouts=args.playouts, time_ms=args.time_ms)
    except NaipesError as error:
        if error.field in vars(args):
            error.field = _flag(error.field)
        raise
    ranked: list[Analysis[Any]] = bot.analyse(view)
    _show(screen, view, ranked, args.top)
    return 0


def _flag(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def _view(args: argparse.Namespace, rules: AnyRules) -> AnyView:
    fields: dict[str, object] = {"rules": rules}
    for game, flags in _FLAGS.items():
        for field in (field for field in flags if getattr(args, field) is not None):
            if game not in ("either game", rules.game):
                own = ", ".join(map(_flag, _FLAGS[rules.game]))
                raise PositionError(f"it is for {game}; {rules.game} has {own}", field=field)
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
        message = f"{shown(word)} is not a whole number; write one for each side, like 12 7"
        raise PositionError(message, "invalid_value", field) from None


def _show(screen: Screen, view: AnyView, ranked: Sequence[Analysis[Any]], top: int) -> None:
    # The notation is English already, and is what the library and the protocol take.
    is_english = screen.messages.language == "en"
    moves = [Text(str(r.move)) if is_english else screen.move(r.move) for r in ranked[:top]]
    widest = min(width_of(moves), screen.width - len("10.   100.0% +/- 10.0"))
    plus_minus = "+/-" if screen.ascii_only else "±"
    for place, (move, rated) in enumerate(zip(moves, ranked, strict=False), 1):
        move.stylize("bold")
        gap = " " * (widest - move.cell_len)
        doubt = f" {plus_minus} {100 * rated.error:.1f}" if rated.error else ""
        screen.show([Text.assemble(f"{place:>2}. ", move, f"{gap}  {rated.value:6.1%}{doubt}")])
        show_reason(screen, view, rated.move, ranked)
    screen.say("hint.chance")
