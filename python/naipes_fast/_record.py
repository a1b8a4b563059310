"""Writing a match as a record. Reading one is in `_record_reader`, which needs msgspec."""

import json
from itertools import accumulate, pairwise, zip_longest
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from naipes_fast._match import Match

FORMAT = 1


def record_of(match: "Match[Any]") -> dict[str, Any]:
    """The record as plain data, to be embedded in some other JSON."""
    moves = [str(move) for move in match.moves]
    bounds = pairwise(accumulate(match._native.round_lengths(), initial=0))
    points = (list(result.points) for result in match.rounds)
    return {
        "format": FORMAT,
        "game": match.rules.game,
        "rules": match.rules.to_dict(),
        "seed": match.seed,
        "decks": [" ".join(map(str, deck)) for deck in match.decks],
        "rounds": [
            {"moves": played, "points": scored}
            for played, scored in zip_longest((moves[start:end] for start, end in bounds), points)
        ],
        "scores": list(match.scores),
    }


def record_text(record: dict[str, Any]) -> str:
    """JSON with a line for each field, deck and round. It is ASCII, so any encoding will do."""
    lines = []
    for name, value in record.items():
        if name in ("decks", "rounds") and value:
            text = "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        else:
            text = json.dumps(value)
        lines.append(f'  "{name}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"
