"""How the points of a round arose, and the score of the match."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from naipes_fast import AnyRules, chinchon, escoba
from naipes_fast.cli.game.seating import Seating
from naipes_fast.cli.render.cards import by_rank
from naipes_fast.cli.render.screen import Screen

_RECENT_ROUNDS = 12
# The count to show beside a category: one that the sides compare, or one that a side must reach.
_COMPARED = {name: name for name in ("sevens", "oros", "cards", "setenta")}
_COMPARED["most_figures"] = "figures"
_REACHED = {"all_oros": "oros", "all_sevens": "sevens", "under_ten": "cards"}


def show_round(
    screen: Screen,
    seating: Seating,
    rules: AnyRules,
    result: escoba.RoundResult | chinchon.RoundResult,
    number: int,
) -> None:
    screen.section(screen.text("result-title", n=number))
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
    rows = [[screen.text("result-round", n=n), *map(_signed, each.points)] for n, each in numbered]
    screen.grid([Text(), *seating.sides()], [*rows, _total_row(screen, scores)])


def _signed(points: int) -> Text:
    return Text(f"{points:+}" if points else "0")


def _total_row(screen: Screen, totals: Sequence[int]) -> list[Text]:
    return [Text(str(cell), "bold") for cell in (screen.messages["result-total"], *totals)]


def _show_count(
    screen: Screen, seating: Seating, rules: escoba.Rules, result: escoba.RoundResult
) -> None:
    rows = []
    for name in sorted(rules.categories, key=lambda name: name in _COMPARED | _REACHED):
        points = [getattr(score, name) for score in result.scores]
        cells = [
            Text.assemble(held, (f" (+{gain})" if gain else "", "bold green"))
            for held, gain in zip(_held(screen, name, result.scores), points, strict=True)
        ]
        label = screen.term("category", name)
        if name in _COMPARED and not any(points):
            label = screen.text("result-tied", category=label)
        rows.append([label, *cells])
    rows.append([screen.text("result-this-round"), *map(_signed, result.points)])
    screen.grid([Text(), *seating.sides()], [*rows, _total_row(screen, result.totals)])


def _held(screen: Screen, category: str, scores: Sequence[escoba.Score]) -> list[str]:
    """What each side has of the thing that a category is about."""
    points = [getattr(score, category) for score in scores]
    if category == "seven_of_oros":
        return [screen.messages["result-yes" if won else "result-no"] for won in points]
    field = (_COMPARED | _REACHED).get(category)
    counts = [getattr(score.tally, field) for score in scores] if field else points
    cells = [f"{count:g}".replace(".", screen.messages["decimal-mark"]) for count in counts]
    level = [side for side, count in enumerate(counts) if count == max(counts)]
    if category == "sevens" and len({points[side] for side in level}) > 1:
        # Equal sevens that scored differently were told apart by the sixes.
        for side in level:
            sixes = scores[side].tally.sixes
            cells[side] = screen.text("result-sixes", sevens=counts[side], n=sixes).plain
    return cells


def _show_hands(
    screen: Screen, seating: Seating, rules: chinchon.Rules, result: chinchon.RoundResult
) -> None:
    art, rows = screen.cards, []
    hands = [(seat, hand) for seat in result.order if (hand := result.hands[seat])]
    any_laid_off = any(hand.laid_off for _, hand in hands)
    for seat, hand in hands:
        melds = Text(" / ").join(art.meld(meld, rules) for meld in hand.melds)
        laid_off = [art.chips(by_rank(hand.laid_off))] * any_laid_off
        points, total = _signed(result.points[seat]), Text(str(result.totals[seat]), "bold")
        loose = art.chips(by_rank(hand.loose))
        rows.append([seating.who(seat).text, melds, *laid_off, loose, points, total])
    laid_off_title = ["result-laid-off"] * any_laid_off
    titles = ("result-melds", *laid_off_title, "result-loose", "result-points", "result-total")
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
                added.append(screen.text("result-adds", who=seating.who(seat), cards=cards))
        if added:
            yield screen.text(
                "result-grown",
                owner=seating.who(owner),
                meld=screen.cards.meld(meld, rules),
                added=Text("; ").join(added),
            )
