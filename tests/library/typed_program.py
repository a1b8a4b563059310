# pyright: strict, reportUnnecessaryTypeIgnoreComment=true
# mypy: disallow-any-expr, disallow-any-explicit
"""A user's program, with no casts. It runs as a test, and is type-checked against a wheel."""

from typing import Any, Literal, assert_type

import naipes_fast as nf
from naipes_fast import chinchon, escoba, events, protocol

Cards = tuple[nf.Card, ...]
MYPY = False  # mypy takes this name as true.


def haul(move: escoba.Move) -> int:
    return len(move.captured)


class Grabber:
    def choose(self, view: escoba.View) -> escoba.Move:
        return max(view.legal_moves, key=haul)


def play_escoba(bot: nf.Bot) -> None:
    match = nf.Match(escoba.Rules(players=3, missed_capture="forbidden"), seed=7)
    assert_type(match, nf.Match[escoba.View])
    assert_type(match.rules.target, int)
    while not match.over:
        view = match.view()
        assert_type(view.table, Cards)
        assert_type(view.piles, tuple[Cards, ...])
        assert_type(view.rules, escoba.Rules)
        assert_type(view.legal_moves, tuple[escoba.Move, ...])
        move = assert_type(bot.choose(view), escoba.Move)
        for event in match.play(move if view.seat else Grabber().choose(view)):
            if isinstance(event, events.Captured):
                assert_type(event.cards, Cards)
    assert_type(match.winner, int | None)
    assert_type(match.moves[0], escoba.Move)
    assert_type(match.rounds[-1].scores[0], escoba.Score)


def play_chinchon(bot: nf.Bot) -> None:
    match = nf.Match(chinchon.Rules.preset("argentina", limit=30), seed="siete")
    match.play("draw")
    while match.turn is not None:
        view = match.view(match.turn)
        assert_type(view.discards, Cards)
        assert_type(view.phase, Literal["draw", "discard", "over"])
        match.play(assert_type(bot.choose(view), chinchon.Move))
    assert_type(match.rounds[-1].hands[0], chinchon.Arrangement | None)

    saved: nf.Match[chinchon.View] = nf.Match.from_json(match.to_json())
    assert_type(saved.view(0).discards, Cards)


class Cautious:
    def choose(self, view: nf.AnyView) -> nf.AnyMove:
        return view.legal_moves[0]


def host(rules: nf.AnyRules, players: list[nf.Player], bot: nf.Bot) -> None:
    """One loop for both games."""
    match: nf.Match[nf.AnyView] = nf.Match(rules, seed=1)
    while match.turn is not None and not match.rounds:
        view = assert_type(match.view(), nf.AnyView)
        move = assert_type(players[match.turn].choose(view), nf.AnyMove | str)
        hint = assert_type(bot.choose(view), nf.AnyMove)
        assert_type(bot.analyse(view)[0].move, nf.AnyMove)
        match.play(move if view.seat else hint)
    assert_type(match.rules, nf.AnyRules)
    assert_type(match.moves[0], nf.AnyMove)
    assert_type(match.rounds[0].points, tuple[int, ...])


def follow(view: nf.AnyView, move: nf.AnyMove | str, cards: nf.CardsLike = ()) -> nf.AnyView:
    return view.after(move, cards)


def play_both(bot: nf.Bot) -> None:
    for rules in escoba.Rules(), chinchon.Rules(reshuffles=0):
        host(rules, [bot, Cautious()], bot)
    grabber: nf.Player[escoba.View, escoba.Move] = Grabber()
    view = escoba.View(hand=[nf.Card.from_value(10, "oros"), {"suit": "copas", "rank": 3}])
    assert_type(view.after(grabber.choose(view)), escoba.View)
    follow(chinchon.View(hand="1o 2o 3o 7c 7e 11b 12b", discards="5c"), "draw", nf.Card.of(4, "o"))


def ask(bot: nf.Bot) -> None:
    assert_type(nf.Card("7o").suit, Literal["o", "c", "e", "b"] | None)
    assert_type(escoba.captures("5o", ["12c", nf.Card("3e")]), list[Cards])
    assert_type(escoba.score(["7o 7c", "7e"], escobas=[2, 1])[0].total, int)
    assert_type(chinchon.deadwood(nf.cards("1o 2o 3o")), int)
    assert_type(chinchon.arrange("1o 2o 3o", table=["4o 5o 6o"]).melds, tuple[Cards, ...])
    assert_type(chinchon.closing("1o 2o 3o 4o 5o 6o 7o"), chinchon.Closing | None)
    best = bot.analyse(escoba.View(hand="7o 3c 12b", table="5e 3b 1o"))[0]
    assert_type(best, nf.Analysis[escoba.Move])
    assert_type(best.value, float)
    result = nf.arena(escoba.Rules(), [bot, Grabber()], matches=2, seed=1, workers=1)
    assert_type(result.win_rates, tuple[float, ...])
    if not MYPY:  # JSON has no narrower type, and mypy is told to refuse Any here.
        assert_type(protocol.handle({"op": "info"}), dict[str, Any])


def mistakes(match: nf.Match[escoba.View]) -> None:
    """Never called. Both checkers complain of an ignore that hides no error."""
    print(match.view().discards)  # type: ignore[attr-defined, misc]
    match.play(chinchon.Move("draw"))  # type: ignore[arg-type]
    escoba.Rules(missed_capture="steal")  # type: ignore[arg-type]
    escoba.Rules(jokers=2)  # type: ignore[call-arg]
    chinchon.deadwood("1o", escoba.Rules())  # type: ignore[arg-type]
    print(protocol.handle({"op": "info"}).result)  # type: ignore[attr-defined, misc]
    print(nf.Macth)  # type: ignore[attr-defined, misc]


if __name__ == "__main__":
    for part in (play_escoba, play_chinchon, play_both, ask):
        part(nf.Bot("greedy"))
