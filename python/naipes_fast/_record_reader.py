"""Reading a record: nothing in it is believed until the engine has replayed it."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec

from naipes_fast._errors import NaipesError, RecordError, shown
from naipes_fast._games import RULES, game_named
from naipes_fast._match import Match
from naipes_fast._record import FORMAT
from naipes_fast._rules import BaseRules
from naipes_fast._support import MAX_RECORD_SIZE, MAX_ROUNDS, find_name, known_name

_RECORD_FIELDS = ("format", "game", "rules", "seed", "decks", "rounds", "scores")
_ROUND_FIELDS = ("moves", "points")
_MAX_KEYS = 100


def parse(text: object) -> object:
    """The data in a record's JSON."""
    if not isinstance(text, str | bytes | bytearray):
        raise RecordError(f"expected a record's text or bytes, not {shown(text)}", "wrong_type")
    if len(text) > MAX_RECORD_SIZE:
        message = f"the record is too large: the limit is {MAX_RECORD_SIZE // 2**20} MiB"
        raise RecordError(message, "too_large")
    unmarked = text.removeprefix("\ufeff") if isinstance(text, str) else text
    try:
        # Not msgspec's parser, which lets the later of two equal keys win in silence.
        return json.loads(unmarked, object_pairs_hook=_object)
    except RecordError:
        raise
    except RecursionError:
        raise RecordError("the record is nested too deeply", "too_large") from None
    except ValueError as error:
        message = f"the record is not valid JSON: {_cause(error)}"
        raise RecordError(message, "invalid_json") from None


def _cause(error: ValueError) -> str:
    if isinstance(error, UnicodeDecodeError):
        return "it is not UTF-8"
    if not isinstance(error, json.JSONDecodeError):
        return "a number in it is far too long"
    if not error.doc.strip():
        return "it is empty"
    if error.pos == 0 and error.doc.lower().endswith(".json"):
        return "give the file's contents, not its name"
    return f"{error.msg.removesuffix(' at')} at line {error.lineno} column {error.colno}"


def replay(record: object, match_type: type[Match[Any]] = Match) -> Match[Any]:
    """The match that a record, as plain data, tells of."""
    _check_format(record)
    fields = _fields(record, _RECORD_FIELDS, None)
    with _blaming("game"):
        rules_type = RULES[game_named(fields["game"])]
    options = _fields(
        fields["rules"], [option.name for option in rules_type.options()], "rules", False
    )
    with _blaming("rules"):
        rules: BaseRules[Any] = rules_type.from_dict(options)
    seed = _typed(fields["seed"], str | int, "seed")
    with _blaming(None):
        match = match_type(rules, seed, decks=_typed(fields["decks"], list, "decks"))
    rounds = _typed(fields["rounds"], list, "rounds")
    if len(rounds) > MAX_ROUNDS:
        raise RecordError(f"no match has more than {MAX_ROUNDS} rounds", "too_large", "rounds")
    for index, recorded in enumerate(rounds):
        _replay_round(match, index, recorded)
    _check_agrees(_typed(fields["scores"], list[int], "scores"), match.scores, "scores")
    return match


def _replay_round(match: Match[Any], index: int, recorded: object) -> None:
    where, results = f"rounds[{index}]", match.rounds
    if match.over or len(results) < index:
        why = "the match is over" if match.over else f"round {index} is not finished"
        raise RecordError(f"there can be no round {index + 1}: {why}", "record_mismatch", where)
    fields = _fields(recorded, _ROUND_FIELDS, where)
    for number, move in enumerate(_typed(fields["moves"], list[str], f"{where}.moves")):
        try:
            if len(match.rounds) > index:
                raise NaipesError("the round is already over")
            match.play(move)
        except NaipesError as error:
            message = f"move {number + 1} of round {index + 1}: {error.message}"
            if error.code in ("not_in_hand", "not_on_table"):
                message += ". Was this move changed, or an earlier one, the seed or the decks?"
            raise RecordError(message, "illegal_move", f"{where}.moves[{number}]") from None
    results = match.rounds
    points = _typed(fields["points"], list[int] | None, f"{where}.points")
    _check_agrees(
        points, results[index].points if len(results) > index else None, f"{where}.points"
    )


def _check_agrees(recorded: list[int] | None, replayed: Sequence[int] | None, field: str) -> None:
    if recorded == (None if replayed is None else list(replayed)):
        return
    claimed = "null" if recorded is None else f"[{', '.join(map(shown, recorded[:9]))}]"
    found = "leave the round unfinished" if replayed is None else f"give {list(replayed)}"
    raise RecordError(f"the record says {claimed}, but the moves {found}", "record_mismatch", field)


def _check_format(record: object) -> None:
    """This comes first, since a newer format may differ in any other way."""
    mapping = _mapping(record, None)
    key = next((key for key in mapping if find_name(key, ["format"])), None)
    if key is None and "save_format" in mapping:
        message = 'it is missing: this is a save of the terminal game; load its field "record"'
        raise RecordError(message, "missing_field", "format")
    if key is None:
        raise RecordError("it is missing: is this a match record?", "missing_field", "format")
    version = _typed(mapping[key], int, "format")
    if version > FORMAT:
        message = (
            f"the record is in format {shown(version)}, and this version of naipes-fast reads "
            f"only format {FORMAT}: upgrade it"
        )
        raise RecordError(message, "newer_format", "format")
    if version < 1:
        raise RecordError(f"there is no format {shown(version)}", "invalid_value", "format")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise RecordError(f"{shown(repeated)} is given twice", "duplicate_field")
    return fields


def _mapping(value: object, field: str | None) -> Mapping[object, object]:
    if not isinstance(value, Mapping):
        whole = "" if field else "a match record, which is "
        raise RecordError(f"expected {whole}a JSON object, not {shown(value)}", "wrong_type", field)
    if len(value) > _MAX_KEYS:
        raise RecordError(f"the object has more than {_MAX_KEYS} fields", "too_large", field)
    return value


def _fields(
    value: object, names: Sequence[str], field: str | None, needed: bool = True
) -> dict[str, object]:
    """An object that has each of `names` once, in any letter case, and nothing else."""
    fields: dict[str, object] = {}
    with _blaming(field):
        for key, item in _mapping(value, field).items():
            name = known_name(key, names, "field")
            if name in fields:
                raise NaipesError("it is given twice", "duplicate_field", name)
            fields[name] = item
        for name in names:
            if needed and name not in fields:
                raise NaipesError("it is missing", "missing_field", name)
    return fields


def _typed(value: object, wanted: Any, field: str) -> Any:
    try:
        # Not strict: some JSON libraries write 6 back as 6.0.
        return msgspec.convert(value, wanted, strict=False)
    except msgspec.ValidationError as error:
        message, _, place = str(error).replace("`", "").partition(" - at $")
        raise RecordError(message.lower(), "wrong_type", field + place) from None
    except UnicodeEncodeError:
        raise RecordError("it holds text that is not Unicode", "wrong_type", field) from None


@contextmanager
def _blaming(field: str | None) -> Iterator[None]:
    """Turns any refusal into a `RecordError` about `field`, or about a part of it."""
    try:
        yield
    except RecordError:
        raise
    except NaipesError as error:
        path = ".".join(filter(None, [field, error.field]))
        raise RecordError(error.message, error.code, path or None) from None
