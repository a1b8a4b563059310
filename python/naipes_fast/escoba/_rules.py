"""The options and presets of Escoba."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal

from naipes_fast._options import option
from naipes_fast._rules import BaseRules

if TYPE_CHECKING:
    from naipes_fast.escoba._view import View  # noqa: F401


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(BaseRules["View"]):
    """The rules of a match of Escoba. `Rules.options()` describes each field.

    >>> escoba.Rules(players=4, teams=2).sides
    2
    >>> escoba.Rules.preset("setenta", rounds=1)
    escoba.Rules(rounds=1, setenta='pile')
    """

    __module__ = "naipes_fast.escoba"
    game: ClassVar[str] = "escoba"

    players: int = option(2, range(2, 7), doc="How many play. Five leave out the 2b.")
    teams: int | None = option(
        None, None, 2, 3,
        doc="2 teams (four or six players) or 3 (six). Seat s is on side s % teams.",
    )  # fmt: skip
    target: int = option(15, range(1, 1001), doc="The total that ends the match.")
    rounds: int | None = option(
        None, None, range(1, 1001),
        doc="The match ends after this many rounds, if it has not ended sooner, and the best "
        "total wins. While that total is shared, everyone plays another round.",
    )  # fmt: skip
    win_by: int = option(
        1, range(1, 3), doc="By how much the best total must lead the next, or everyone plays on."
    )
    missed_capture: Literal["claim", "forbidden", "allowed"] = option(
        "claim", "claim", "forbidden", "allowed",
        doc="When a card that could capture is laid: an opponent may claim the capture; "
        "it is forbidden; or it is allowed, and the card just stays.",
    )  # fmt: skip
    desescoba: bool = option(
        False,
        doc="The lowest total wins, and the next opponent gives a missed capture to the offender.",
    )
    opening_escobas: int = option(
        2, range(3),
        doc="The most escobas that the first four table cards give the dealer: "
        "one if they total 15, two if they split into two fifteens.",
    )  # fmt: skip
    opening_thirty: Literal["split", "any"] = option(
        "split", "split", "any",
        doc="An opening total of 30 is two escobas only if it splits in two, or in any case.",
    )  # fmt: skip
    point_oros: Literal["7", "7-12", "1-7-12", "1-7-10-12"] = option(
        "7", "7", "7-12", "1-7-12", "1-7-10-12", doc="The oros that are each worth a point."
    )
    sevens: Literal["most", "sixes", "off", "cascade"] = option(
        "most", "most", "sixes", "off", "cascade",
        doc="A point for most sevens; the same, with a tie going to most sixes; no such point; "
        "or a tie going to most sixes, then aces, fives, fours, threes and twos.",
    )  # fmt: skip
    ties: Literal["nobody", "each"] = option(
        "nobody", "nobody", "each", doc="Who scores a tied category: nobody, or each tied side."
    )
    setenta: Literal["off", "pile", "suits"] = option(
        "off", "off", "pile", "suits",
        doc="A point for the best setenta: the sum of the whole pile, "
        "or of the best card of each suit (a side that lacks a suit is out of it).",
    )  # fmt: skip
    setenta_scale: Literal["ace-high", "ace-low", "primiera"] = option(
        "ace-high", "ace-high", "ace-low", "primiera",
        doc="What cards add to a setenta: 2 to 7 as printed, figures 0, and the ace 5.5 (high) or "
        "1 (low); or primiera: 7=21, 6=18, 1=16, 5=15, 4=14, 3=13, 2=12, figures 10.",
    )  # fmt: skip
    setenta_needs_seven: bool = option(False, doc="A side with no seven is out of the setenta.")
    most_figures: bool = option(False, doc="A point for most sotas, caballos and reyes.")
    all_oros: bool = option(False, doc="A point for all ten oros.")
    all_sevens: bool = option(False, doc="A point for all four sevens.")
    under_ten: bool = option(False, doc="A point for the only side with ten cards or more.")

    _presets: ClassVar[dict[str, dict[str, object]]] = {
        "classic": {},
        "setenta": {"setenta": "pile"},
        "completa": {
            "setenta": "pile",
            "sevens": "sixes",
            "most_figures": True,
            "all_oros": True,
            "all_sevens": True,
        },
        "desescoba": {"desescoba": True},
        "argentina": {
            "sevens": "off",
            "setenta": "suits",
            "setenta_scale": "primiera",
            "missed_capture": "forbidden",
        },
        "fournier": {"target": 21, "all_oros": True, "all_sevens": True, "under_ten": True},
    }

    @property
    def categories(self) -> tuple[str, ...]:
        """The fields of `Score` in which these rules award points."""
        return tuple(self._native.categories)
