"""What a reply about a refereed match shows, and to whom."""

import json
import re

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.protocol import handle
from tables import GREEDY

RULES = pytest.mark.parametrize(
    "rules", [escoba.Rules(players=3, target=5), chinchon.Rules(limit=30)], ids=lambda r: r.game
)


def stages(rules):
    """The match after each number of moves, from 0 to its end."""
    match = nf.Match(rules, seed=4)
    yield match.copy()
    while not match.over:
        match.play(GREEDY.choose(match.view()))
        yield match.copy()


def assert_fit_for(seat, reply):
    match = nf.Match.from_json(json.dumps(reply.pop("record")))
    view = match.view(seat)
    assert reply["view"] == view.to_dict()
    assert [move["move"] for move in reply["moves"]] == list(map(str, view.legal_moves))
    # A move that ends a round tells of that round's cards, which have since been shuffled.
    if not any(event["type"] == "round_ended" for event in reply["events"]):
        named = set(re.findall(r"\b\d+[oceb]\b", json.dumps(reply["events"])))
        assert named.isdisjoint(map(str, view.unseen)) or view.reshuffles


@RULES
def test_with_by_and_no_seat_the_reply_is_for_by(rules):
    for match in list(stages(rules))[:-1]:
        by, move = match.turn, str(GREEDY.choose(match.view()))
        asked = {"by": by, "lang": "en", "card_format": "{code}"}
        played = handle({"op": "play", "record": match.to_json(), "move": move, **asked})
        undone = handle({"op": "undo", "record": played["record"], **asked})
        assert_fit_for(by, played)
        assert_fit_for(by, undone)


def test_seat_wins_over_by():
    record = nf.Match(escoba.Rules(), seed=1).to_json()
    reply = handle({"op": "play", "record": record, "level": "greedy", "by": 0, "seat": 1})
    assert_fit_for(1, reply)


@RULES
def test_show_steps_through_a_match(rules):
    matches = list(stages(rules))
    show = {"op": "show", "seat": 0, "record": matches[-1].to_json()}
    for at, match in enumerate(matches):
        assert handle({**show, "at": at}) == handle({**show, "record": match.to_json()})
    for at in (-1, len(matches)):
        assert handle({**show, "at": at})["error"]["field"] == "at"


def test_the_score_sheet_has_the_totals_after_reentries():
    match = list(stages(chinchon.Rules(players=4, limit=50, reentries=1)))[-1]
    assert any(result.reentered for result in match.rounds)
    sheet = [{"points": list(each.points), "totals": list(each.totals)} for each in match.rounds]
    assert handle({"op": "show", "record": match.to_json()})["rounds"] == sheet
