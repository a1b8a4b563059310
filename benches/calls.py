"""What it costs to reach the engine from Python, beside the work that the engine then does."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import naipes_fast as nf
from naipes_fast import chinchon, escoba, protocol
from timing import COMPARISON, Row, Work, best_times, dearer, print_table
from workloads import random_hands, views_from_play

POSITIONS = 1000
NORMAL = nf.Bot("normal", seed=1)


def on_each(call: Callable[[Any], object], inputs: list[Any]) -> Work:
    def work() -> int:
        for each in inputs:
            call(each)
        return len(inputs)

    return work


def in_sight(rules: nf.AnyRules, face_up: str) -> list[dict[str, Any]]:
    """The hand and the cards face up, as lists of text, wherever a match offers a choice."""
    views = views_from_play(rules, "normal", POSITIONS)
    seen = (view.to_dict() for view in views if len(view.legal_moves) > 1 and view.phase != "claim")
    return [{"hand": view["hand"], face_up: view[face_up]} for view in seen]


def views_from_text(positions: list[dict[str, Any]]) -> Work:
    texts = [(" ".join(each["hand"]), " ".join(each["table"])) for each in positions]

    def work() -> int:
        for hand, table in texts:
            escoba.View(hand=hand, table=table)
        return len(texts)

    return work


def rows() -> Iterator[Row]:
    beside = "`Bot.choose` on a ready view"
    for game, name, face_up in [(escoba, "Escoba", "table"), (chinchon, "Chinchón", "discards")]:
        rules, positions = game.Rules(), in_sight(game.Rules(), face_up)
        choose = on_each(NORMAL.choose, [game.View(**each) for each in positions])
        asked = {"op": "choose", "game": rules.game, "level": "normal", "seed": 1}
        handle = on_each(protocol.handle, [{**asked, "view": each} for each in positions])
        yield dearer(
            f"`protocol.handle` of a `normal` move, {name}", beside, *best_times(handle, choose)
        )
        if game is escoba:
            times = best_times(views_from_text(positions), choose)
            yield dearer("`escoba.View(hand=, table=)` from text", beside, *times)
    hands = random_hands(POSITIONS)
    fabs = on_each(math.fabs, [float(number) for number in range(POSITIONS)])
    times = best_times(on_each(chinchon.deadwood, hands), fabs)
    yield dearer("`chinchon.deadwood` of seven `Card`s", "`math.fabs`", *times)


if __name__ == "__main__":
    print("## The cost of a call\n")
    print(
        "Each call is made in a Python loop over positions from matches that offer a choice, or "
        "over random hands. A request has the hand and the cards face up. Times are processor "
        "time."
    )
    print_table(COMPARISON, rows())
