"""The shape of every reply."""

import re
from dataclasses import fields
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias, get_args

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct

from naipes_fast import Card, chinchon, escoba, events

Id: TypeAlias = int | float | str | None
Cards: TypeAlias = tuple[Card, ...]
AnyMove: TypeAlias = escoba.Move | chinchon.Move
Kind: TypeAlias = Literal[
    "lay", "capture", "claim", "give", "pass", "draw", "take", "discard", "close"
]


def any_of(*names: str, nullable: bool = False) -> Meta:
    """Describes a field by other definitions, where msgspec could not tell them apart."""
    shapes = [{"$ref": f"#/$defs/{name}"} for name in names]
    return Meta(extra_json_schema={"anyOf": shapes + [{"type": "null"}] * nullable})


class Reply(Struct, kw_only=True):
    id: Id | UnsetType = UNSET


class Problem(Struct):
    """Why a request was refused: a stable `code`, the `field` at fault if one is, and words."""

    code: str
    field: str | None
    message: str


class ErrorReply(Reply, kw_only=True):
    """A refusal."""

    error: Problem


class Move(Struct, kw_only=True):
    """A move as text, to send back, and as fields, to draw. Only Escoba has `captured`."""

    move: str
    kind: Kind
    card: Card | None
    captured: Cards | UnsetType = UNSET


class RatedMove(Move, kw_only=True):
    """A move, the chance of winning the match after it, and the standard error of that."""

    value: float
    error: float


class ChooseReply(Reply, kw_only=True):
    """The move that the bot plays, with the fields of a `Move`."""

    move: str
    kind: Kind
    card: Card | None
    captured: Cards | UnsetType = UNSET


def move_fields(move: AnyMove) -> dict[str, Any]:
    captured = move.captured if isinstance(move, escoba.Move) else UNSET
    return {"move": str(move), "kind": move.kind, "card": move.card, "captured": captured}


class LegalReply(Reply, kw_only=True):
    """Every move that the seat may make; none if it is not to move."""

    moves: list[Move]


class AnalyseReply(Reply, kw_only=True):
    """Every legal move, best first."""

    moves: list[RatedMove]


class CapturesReply(Reply, kw_only=True):
    """Every choice of table cards that totals fifteen with the card."""

    captures: list[Cards]


class ScoreReply(Reply, kw_only=True):
    """The points of each side."""

    scores: tuple[escoba.Score, ...]


class DeadwoodReply(Reply, kw_only=True):
    """The fewest loose points."""

    points: int


class ArrangeReply(Reply, kw_only=True):
    """The best arrangement."""

    arrangement: chinchon.Arrangement


class ClosingReply(Reply, kw_only=True):
    """What closing earns; null if these cards may not close."""

    closing: chinchon.Closing | None


def _tagged(event_type: Any) -> type[Struct]:
    """An event class of the library, with the "type" that JSON needs to tell them apart."""
    result = Annotated[Any, any_of("EscobaRoundResult", "ChinchonRoundResult")]
    return defstruct(
        event_type.__name__,
        [(f.name, result if f.name == "result" else f.type) for f in fields(event_type)],
        namespace={"__doc__": event_type.__doc__},
        tag=re.sub(r"(?<=.)(?=[A-Z])", "_", event_type.__name__).lower(),
    )


EVENT_TYPES = {event_type: _tagged(event_type) for event_type in get_args(events.Event)}

if TYPE_CHECKING:
    Event: TypeAlias = Struct
else:
    Event = Annotated[Any, any_of(*(tagged.__name__ for tagged in EVENT_TYPES.values()))]


def tagged_event(event: events.Event) -> Event:
    tagged = EVENT_TYPES[type(event)]
    return tagged(*(getattr(event, name) for name in tagged.__struct_fields__))


class MatchReply(Reply, kw_only=True):
    """How a match stands. `record` reveals every card; the rest is fit for the seat of `view`."""

    game: str
    round: int
    turn: int | None
    over: bool
    winner: int | None
    scores: tuple[int, ...]
    out: tuple[bool, ...]
    events: list[Event]
    view: Annotated[Any, any_of("EscobaFullView", "ChinchonFullView", nullable=True)]
    moves: list[Move]
    record: dict[str, Any]


class OptionInfo(Struct):
    """One option. It takes any of `choices`, or a whole number from `min` to `max`.

    Where `entries` is not null, it takes a list of that many such values.
    """

    name: str
    default: Any
    doc: str
    choices: tuple[Any, ...]
    min: int | None
    max: int | None
    entries: int | None


class GameInfo(Struct):
    """A game's options, and what each preset changes."""

    presets: dict[str, dict[str, Any]]
    options: list[OptionInfo]


class Limits(Struct):
    """The most that one request may ask for."""

    request_bytes: int
    playouts: int
    time_ms: int


class InfoReply(Reply, kw_only=True):
    """What this engine offers."""

    version: str
    operations: list[str]
    games: dict[str, GameInfo]
    levels: tuple[str, ...]
    limits: Limits
