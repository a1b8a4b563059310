"""Everything public pickles and copies, and pickles that are already out there still load."""

import copy
import json
import pickle
from base64 import b64decode
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba, events
from tables import GREEDY, close_after_a_lap, dealt, play_round

PINNED = Path(__file__).parents[1] / "golden" / "pickles.json"


def playing(choose):
    return SimpleNamespace(choose=choose, name="mine")


def arena_of(choose):
    players = [playing(choose), playing(lambda view: max(view.legal_moves, key=str))]
    return nf.arena(escoba.Rules(target=3), players, matches=6, seed=1, workers=1)


def player_error():
    with pytest.raises(nf.PlayerError) as caught:
        arena_of(lambda view: "pass")
    return caught.value


def examples():
    card = nf.Card("7o")
    claim = dealt(escoba.Rules(), ["5o 1c 2c", "1e 2e 3e"], "12o 12c 7e 4b", ["5o"])
    hands = ["4c 5c 6c 11o 11e * 3b", "7c 1o 3e 5b 10o 12c 12e"]
    closed = dealt(chinchon.Rules.preset("argentina"), hands, "12o")
    close_after_a_lap(closed)
    closed.play("draw")
    older = closed.view().to_dict() | {"round": 1}  # The pinned view says nothing of its round.
    return {
        "cards": nf.cards("7o *"),
        "moves": [escoba.Move("claim 7o:3c+5e"), escoba.Move("pass"), chinchon.Move("close *")],
        "rules": [escoba.Rules(players=4, teams=2), closed.rules],
        "views": [claim.view(), claim.view(0), chinchon.View.from_dict(older)],
        "matches": [claim, closed],
        "bots": [GREEDY, nf.Bot("random", "x", playouts=5, time_ms=2.5)],
        "results": [
            escoba.RoundResult((1, 0), (1, 0), 1, escoba.score(["7o", "1c"]), ((card,), ())),
            closed.rounds[0],
            chinchon.closing(hands[0], closed.rules),
            nf.Analysis(chinchon.Move("draw"), 0.5, 0.25),
        ],
        "solved": [
            chinchon.arrange("2o 3o 7c 7e 7b 12b", table=["4o 5o 6o"]),
            *escoba.score(["7o 7c", "1c"], [1, 0], escoba.Rules.preset("completa")),
        ],
        "options": [escoba.Rules.options()[0], chinchon.Rules.options()[0]],
        "arenas": [arena_of(lambda view: min(view.legal_moves, key=str))],
        "player_errors": [player_error()],
        "events": [
            events.RoundStarted(1, 1),
            events.Dealt(3),
            events.Laid(0, card, True),
            events.Captured(1, None, (card,), 0, "leftovers"),
            events.Passed(1),
            events.Drew(0),
            events.Took(0, card),
            events.Discarded(0, card),
            events.Closed(0, card),
            events.Reshuffled(25),
            events.RoundEnded(closed.rounds[0]),
            events.MatchEnded(0),
        ],
        "errors": [
            kind("it will not do", "invalid_value", "hand")
            for kind in (
                nf.NaipesError,
                nf.CardError,
                nf.IllegalMoveError,
                nf.PositionError,
                nf.RecordError,
                nf.RulesError,
            )
        ],
    }


EXAMPLES = examples()


def comparable(things):
    def value(thing):
        if isinstance(thing, nf.Match):
            return thing.to_json(), thing.view(), thing.rounds, thing.last_events
        if isinstance(thing, nf.PlayerError):
            return str(thing), thing.code, thing.seed, thing.player, thing.view
        if isinstance(thing, nf.ArenaResult):
            return thing, hash(thing), thing.to_dict() | {"ms_per_move": None}
        if isinstance(thing, nf.NaipesError):
            return str(thing), thing.message, thing.code, thing.field
        return thing, hash(thing)

    return [(type(thing), value(thing)) for thing in things]


@pytest.mark.parametrize("kind", EXAMPLES)
def test_pickling_and_copying(kind):
    things = EXAMPLES[kind]
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert comparable(pickle.loads(pickle.dumps(things, protocol))) == comparable(things)
    assert comparable(copy.deepcopy(things)) == comparable(things)


@pytest.mark.parametrize("kind", EXAMPLES)
def test_pinned_pickles_still_load(kind):
    pinned = json.loads(PINNED.read_bytes())[kind]
    assert comparable(pickle.loads(b64decode(pinned))) == comparable(EXAMPLES[kind])


def test_every_event_has_an_example():
    assert {type(event) for event in EXAMPLES["events"]} == set(get_args(events.Event))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_match_goes_its_own_way(duplicate):
    match = nf.Match(chinchon.Rules(), seed=1)
    before, other = match.view(), duplicate(match)
    play_round(other)
    assert (match.view(), match.moves, match.scores) == (before, (), (0, 0))
    assert play_round(match) == other.rounds[0]
