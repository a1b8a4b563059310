"""The fuzz targets. Each takes any bytes, and raises only if it has found a fault."""

import copy
import json
import pickle
import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import naipes_fast as nf
from inputs import Tape, edited, sample_matches, sample_requests
from naipes_fast import chinchon, escoba
from naipes_fast._native import Request

BOTS = [nf.Bot(level, seed=1, playouts=8) for level in nf.LEVELS]


def cards(data: bytes) -> None:
    """Text is refused with a `CardError`, or gives cards whose own text reads back the same."""
    text = data.decode(errors="surrogateescape")
    try:
        read = nf.cards(text)
    except nf.CardError as error:
        _check_message(error)
        read = ()
    assert nf.cards(" ".join(map(str, read))) == read
    try:
        card = nf.Card(text)
    except nf.CardError as error:
        _check_message(error)
        assert len(read) != 1
    else:
        assert read == (card,)


def entries(data: bytes) -> None:
    """The terminal's reader quotes each thing as typed, and each card there reads alike alone."""
    text = data.decode(errors="replace")
    for typed, card, number, rank in nf.mentions(text):
        assert typed
        assert typed in text
        assert card is None or (number is rank is None)
        with suppress(nf.CardError):
            assert card is None or card in nf.cards(typed)


def moves(data: bytes) -> None:
    """A match takes text exactly when it reads as a legal move; a refusal changes nothing."""
    tape = Tape(data)
    original = tape.pick(sample_matches())
    text, view = tape.rest().decode(errors="surrogateescape"), original.view(0)
    move_type = escoba.Move if isinstance(view, escoba.View) else chinchon.Move
    move = None
    with suppress(nf.IllegalMoveError, nf.CardError):
        move = move_type(text)
    if move is not None:
        assert move_type(str(move)) == move
    if not original.over and move in original.view().legal_moves:
        match = copy.copy(original)
        match.play(text)
        assert match.moves[-1] == move
        return
    try:
        original.play(text)
    except nf.IllegalMoveError as error:
        _check_message(error)
        assert original.view(0) == view
    else:
        raise AssertionError(f"{text!r} was played, though it is not a legal move")


def views(data: bytes) -> None:
    """A real view, edited, is refused; or it survives saving, and every bot can play from it."""
    tape = Tape(data)
    match = tape.pick(sample_matches())
    real = match.view(tape.pick([match.turn or 0] * 3 + list(range(match.rules.players))))
    try:
        view = type(real).from_dict(edited(real.to_dict(), tape))
    except nf.NaipesError as error:
        _check_message(error)
        return
    assert type(view).from_dict(json.loads(json.dumps(view.to_dict()))) == view
    legal = view.legal_moves
    assert len(set(legal)) == len(legal)
    assert bool(legal) == (view.turn == view.seat)
    if not legal:
        return
    for bot in BOTS:
        assert bot.choose(view) in legal
    rated = tape.pick(BOTS).analyse(view)
    assert sorted(str(each.move) for each in rated) == sorted(map(str, legal))
    assert all(0 <= each.value <= 1 and each.error >= 0 for each in rated)


def after(data: bytes) -> None:
    """A view, however edited, follows a move or refuses it; what it becomes is a view again."""
    tape = Tape(data)
    match = tape.pick(sample_matches())
    real = match.view(tape.pick(range(match.rules.players)))
    edits = Tape(tape.take(tape.pick(range(8))))
    try:
        view = type(real).from_dict(edited(real.to_dict(), edits))
    except nf.NaipesError:
        return
    while tape and view.turn is not None:
        try:
            view = _followed(view, tape)
        except nf.NaipesError as error:
            _check_message(error)
        assert type(view).from_dict(view.to_dict()) == view
    if view.legal_moves:
        assert tape.pick(BOTS).choose(view) in view.legal_moves


def _followed(view: Any, tape: Tape) -> Any:
    """Plays a move that some hand could make, with whichever cards and points are accepted."""
    card = str(tape.pick([*view.unseen, *view.hand, "*"]))
    moves = [*view.legal_moves, card, "pass", "draw", "take", f"discard {card}", f"close {card}"]
    move, start = tape.pick(moves), tape.pick(range(40))
    for count in (0, 1, 3, 4, 7, 8):
        pool = view.unseen if count < 7 else view.rules.cards
        cards = (pool * 50)[start : start + count]
        for points in (None, [start % 9 * side for side in range(view.rules.sides)]):
            with suppress(nf.PositionError):
                return view.after(move, cards, points=points)
    return view.after(move)


def requests(data: bytes) -> None:
    """JSON, or a real request edited, gets a reply that is JSON and no `internal_error`."""
    request = data
    if not data.startswith(b"{"):
        tape = Tape(data)
        request = json.dumps(edited(copy.deepcopy(tape.pick(sample_requests())), tape)).encode()
    reply = json.loads(Request(request).answer()[0])
    if "error" in reply:
        assert reply["error"]["code"] != "internal_error", reply
        _check_message(nf.NaipesError(reply["error"]["message"]))


def records(data: bytes) -> None:
    """JSON, or a real record edited, is refused; or it loads a match that saves and loads alike."""
    text: str | bytes = data
    if not data.startswith(b"{"):
        tape = Tape(data)
        text = json.dumps(edited(json.loads(tape.pick(sample_matches()).to_json()), tape))
    try:
        match = nf.Match.from_json(text)
    except nf.RecordError as error:
        _check_message(error)
        return
    again: Any = pickle.loads(pickle.dumps(match))
    assert again.to_json() == match.to_json()
    assert again.view(0) == match.view(0)


def _check_message(error: nf.NaipesError) -> None:
    """Whatever was given, the message is one short line that cannot drive a terminal."""
    text = str(error)
    assert 0 < len(text) < 1500
    assert not any(ord(c) < 32 or 127 <= ord(c) < 160 for c in text), repr(text)


TARGETS: dict[str, Callable[[bytes], None]] = {
    target.__name__: target for target in (cards, entries, moves, views, after, records, requests)
}


def starting_inputs(name: str) -> list[bytes]:
    """Valid inputs for a target, from which the fuzzer sets out."""
    numbered = [(index.to_bytes(2), match) for index, match in enumerate(sample_matches())]
    if name == "requests":
        listed = list(enumerate(sample_requests()))
        whole = [json.dumps(request).encode() for _, request in listed]
        return [bytes([index]) for index, _ in listed] + whole
    if name in ("cards", "entries"):
        texts = ["7o", "sota de copas, as de ouros e o rei de bastos", "king of cups; * comodín"]
        texts += ["O7 copas-sota 7deOro A-O", "12●(10) siete de velo", "2 e1 y el 5"]
        return [text.encode() for text in texts]
    if name == "moves":
        playing = [(key, match.view()) for key, match in numbered if not match.over]
        return [key + str(view.legal_moves[-1]).encode() for key, view in playing]
    keys = [key for key, _ in numbered]
    if name == "views":
        return keys
    if name == "after":
        return [key + random.Random(key).randbytes(120) for key in keys]
    return keys[::5] + [match.to_json().encode() for _, match in numbered[::20]]
