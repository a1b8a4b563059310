"""The options and presets of Chinchón."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, TypeAlias

from naipes_fast._native import Card
from naipes_fast._options import option
from naipes_fast._rules import BaseRules

if TYPE_CHECKING:
    from naipes_fast.chinchon._view import View  # noqa: F401

RunScore: TypeAlias = int | Literal["win"]


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(BaseRules["View"]):
    """The rules of a match of Chinchón. `Rules.options()` describes each field.

    >>> chinchon.Rules.preset("comodines", limit=50)
    chinchon.Rules(deck=48, jokers=2, limit=50)
    >>> len(chinchon.Rules(deck=48, jokers=2).cards)
    50
    """

    __module__ = "naipes_fast.chinchon"
    game: ClassVar[str] = "chinchon"

    players: int = option(2, range(2, 9), doc="How many play.")
    deck: int = option(40, 40, 48, doc="The cards in a pack: 48 has the eights and nines.")
    packs: int | None = option(
        None, None, 1, 2,
        doc="How many packs; one serves up to five players. None: one up to four, else two.",
    )  # fmt: skip
    jokers: int = option(0, range(5), doc="How many jokers in all, up to two a pack.")
    wild_ace: bool = option(
        False, doc="The 1o melds as a wild card or as itself; loose, it costs as a wild card."
    )
    figure_points: Literal["ten", "rank", "8-9-10"] = option(
        "ten", "ten", "rank", "8-9-10",
        doc="What a loose sota, caballo and rey cost: 10 each; 10, 11, 12; "
        "or 8, 9, 10 (40 cards only).",
    )  # fmt: skip
    wild_points: int = option(25, range(101), doc="What a loose wild card costs.")
    wilds_per_meld: int | None = option(None, None, 1, doc="The most wild cards in one meld.")
    max_set: int | None = option(None, None, 4, doc="The most cards in one set.")
    close_max_loose: int = option(1, range(5), doc="How many loose cards a closer may keep.")
    close_max_points: int = option(4, range(21), doc="What those loose cards may cost in all.")
    close_max_wilds: int | None = option(
        None, None, 1, doc="The most wild cards that a closer may keep, a wild ace included."
    )
    close_first_turn: bool = option(False, doc="Whether one may close on one's first turn.")
    close_over_limit: bool = option(
        False, doc="Whether one may close although the points put one over the limit."
    )
    seven_run: tuple[RunScore, RunScore, RunScore] = option(
        ("win", -50, -25), "win", range(-100, 1),
        doc="The score for closing with one run of seven that has no, one and two wild cards. "
        "It stands even where all_melded would be better.",
    )  # fmt: skip
    all_melded: int | Literal["win"] = option(
        -10, "win", range(-100, 1),
        doc="The score for closing with all seven melded in any other way. With 'win', such a "
        "close wins the match, as a chinchón does.",
    )  # fmt: skip
    lay_off: Literal["loose", "always", "never"] = option(
        "loose", "loose", "always", "never",
        doc="When the others may lay cards off on shown melds: if the closer kept a loose card; "
        "always; or never.",
    )  # fmt: skip
    rediscard: bool = option(
        True, doc="Whether the card just taken, or its twin, may be discarded or closed with."
    )
    discard_wild: bool = option(
        True, doc="Whether a wild card may be discarded or closed with while another card may."
    )
    reshuffles: int = option(
        3, range(11), doc="How many times in a round the discards become a new stock."
    )
    limit: int = option(100, range(1, 1001), doc="A player whose total is over this is out.")
    rounds: int | None = option(
        None, None, range(1, 1001),
        doc="The match ends after this many rounds, if it has not ended sooner, and the best "
        "total wins. While that total is shared, everyone plays another round.",
    )  # fmt: skip
    reentries: int = option(
        0, range(11),
        doc="How many times each player comes back, with the highest total still in, "
        "provided that two others stayed within the limit.",
    )  # fmt: skip

    _presets: ClassVar[dict[str, dict[str, object]]] = {
        "classic": {},
        "comodines": {"deck": 48, "jokers": 2},
        "as-de-oros": {"wild_ace": True},
        "argentina": {
            "deck": 48,
            "jokers": 2,
            "figure_points": "rank",
            "wilds_per_meld": 1,
            "max_set": 4,
            "close_max_loose": 4,
            "close_max_points": 5,
            "seven_run": ("win", -10, -10),
        },
        "fournier": {
            "figure_points": "8-9-10",
            "close_max_loose": 4,
            "close_max_points": 5,
            "seven_run": (-10, -10, -10),
        },
        "conga": {
            "deck": 48,
            "jokers": 2,
            "wild_points": 50,
            "figure_points": "rank",
            "max_set": 4,
            "close_max_loose": 3,
            "close_max_points": 5,
            "close_max_wilds": 1,
            "seven_run": ("win", -25, -25),
        },
    }

    @property
    def pack_count(self) -> int:
        """How many packs are in play, whether `packs` says so or the players do."""
        return self._native.packs

    @property
    def wild_cards(self) -> tuple[Card, ...]:
        """The kinds of card that may stand for any other: the joker, the 1o, both or neither."""
        return self._native.wild_cards
