"""How the points of a round arose, and the score of the match."""

from collections.abc import Callable, Iterator, Sequence

from rich.text import Text

from naipes_fast import AnyRules, chinchon, escoba
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.render.melds import by_rank, in_order
from naipes_fast.cli.render.screen import Screen

_RECENT_ROUNDS = 12


def show_round(
    screen: Screen,
    seating: Seating,
    rules: AnyRules,
    result: escoba.RoundResult | chinchon.RoundResult,
    number: int,
) -> None:
    screen.section(screen.text("result.title", n=number))
    if isinstance(result, escoba.RoundResult) and isinstance(rules, escoba.Rules):
        _show_count(screen, seating, rules, result)
    elif isinstance(result, chinchon.RoundResult) and isinstance(rules, chinchon.Rules):
        _show_hands(screen, seating, rules, result)
    screen.show(map(screen.phrase, screen.words.notes(result, seating.marked_names)))


def show_score(
    screen: Screen,
    seating: Seating,
    rounds: Sequence[escoba.RoundResult | chinchon.RoundResult],
    scores: Sequence[int],
) -> None:
    numbered = list(enumerate(rounds, 1))[-_RECENT_ROUNDS:]
    rows = [[screen.text("result.round", n=n), *map(_signed, each.points)] for n, each in numbered]
    screen.grid([Text(), *seating.sides()], [*rows, _total_row(screen, scores)])


def _signed(points: int) -> Text:
    return Text(f"{points:+}" if points else "0")


def _total_row(screen: Screen, totals: Sequence[int]) -> list[Text]:
    return [Text(str(cell), "bold") for cell in (screen.messages["result.total"], *totals)]


def _show_count(
    screen: Screen, seating: Seating, rules: escoba.Rules, result: escoba.RoundResult
) -> None:
    def sevens(score: escoba.Score) -> str:
        sevens = [each.tally.sevens for each in result.scores]
        tied = sevens.count(max(sevens)) > 1 and score.tally.sevens == max(sevens)
        if not (tied and rules.sevens in ("sixes", "cascade")):
            return str(score.tally.sevens)
        return screen.text("result.sixes", sevens=score.tally.sevens, n=score.tally.sixes).plain

    # The name of each category in `Score`, whether it is played, and what the sides compare.
    categories: list[tuple[str, bool, Callable[[escoba.Score], object]]] = [
        ("escobas", True, lambda score: score.escobas),
        (
            "seven_of_oros",
            True,
            lambda s: screen.messages["result.yes" if s.seven_of_oros else "result.no"],
        ),
        ("point_oros", rules.point_oros != "7", lambda score: score.point_oros),
        ("sevens", rules.sevens != "off", sevens),
        ("oros", True, lambda score: score.tally.oros),
        ("cards", True, lambda score: score.tally.cards),
        ("setenta", rules.setenta != "off", lambda score: _decimal(screen, score.tally.setenta)),
        ("most_figures", rules.most_figures, lambda score: score.tally.figures),
        ("all_oros", rules.all_oros, lambda score: score.tally.oros),
        ("all_sevens", rules.all_sevens, lambda score: score.tally.sevens),
        ("under_ten", rules.under_ten, lambda score: score.tally.cards),
    ]
    rows = []
    for name, played, measure in categories:
        if not played:
            continue
        points = [getattr(score, name) for score in result.scores]
        cells = [
            Text.assemble(str(measure(score)), (f" (+{gain})" if gain else "", "bold green"))
            for score, gain in zip(result.scores, points, strict=True)
        ]
        label = screen.term("category", name)
        if not any(points) and name in ("sevens", "oros", "cards", "setenta", "most_figures"):
            label = screen.text("result.tied", category=label)
        rows.append([label, *cells])
    rows.append([screen.text("result.this_round"), *map(_signed, result.points)])
    screen.grid([Text(), *seating.sides()], [*rows, _total_row(screen, result.totals)])


def _decimal(screen: Screen, number: float) -> str:
    return f"{number:g}".replace(".", screen.messages["forms.decimal_mark"])


def _show_hands(
    screen: Screen, seating: Seating, rules: chinchon.Rules, result: chinchon.RoundResult
) -> None:
    art, rows = screen.cards, []
    hands = [(seat, hand) for seat in result.order if (hand := result.hands[seat])]
    any_laid_off = any(hand.laid_off for _, hand in hands)
    for seat, hand in hands:
        melds = Text(" / ").join(art.chips(in_order(meld, rules)) for meld in hand.melds)
        laid_off = [art.chips(by_rank(hand.laid_off))] * any_laid_off
        points, total = _signed(result.points[seat]), Text(str(result.totals[seat]), "bold")
        loose = art.chips(by_rank(hand.loose))
        rows.append([seating.who(seat).text, melds, *laid_off, loose, points, total])
    laid_off_title = ["result.laid_off"] * any_laid_off
    titles = ("result.melds", *laid_off_title, "result.loose", "result.points", "result.total")
    screen.grid([Text(), *map(screen.text, titles)], rows, may_wrap=True)
    screen.show(_lay_offs(screen, seating, rules, hands))


def _lay_offs(
    screen: Screen,
    seating: Seating,
    rules: chinchon.Rules,
    hands: Sequence[tuple[int, chinchon.Arrangement]],
) -> Iterator[Text]:
    """A line for each meld that grew: the meld as it was shown, and who added what, in turn."""
    shown = [(seat, meld) for seat, hand in hands for meld in hand.melds]
    for index, (owner, meld) in enumerate(shown):
        added = []
        for seat, hand in hands:
            laid = zip(hand.laid_off, hand.laid_on, strict=True)
            if cards := screen.cards.chips(by_rank(c for c, target in laid if target == index)):
                added.append(screen.text("result.adds", who=seating.who(seat), cards=cards))
        if added:
            yield screen.text(
                "result.grown",
                owner=seating.who(owner),
                meld=screen.cards.chips(in_order(meld, rules)),
                added=Text("; ").join(added),
            )
