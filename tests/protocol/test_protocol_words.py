"""`lang`, `rules` and `review` in the protocol give the library's own sentences and figures."""

import json

import naipes_fast as nf
import pytest
from frontends import CHINCHON, ESCOBA
from naipes_fast import chinchon, escoba
from naipes_fast.protocol import handle
from tables import GREEDY, play_match, throw_back
from test_protocol import REQUESTS, validator

WORDS = nf.Words("gl", card_format="<{code}>")
SPOKEN = {"lang": "gl", "card_format": "<{code}>"}
ADDED = {"text", "notes", "reason", "terms", "titles", "descriptions"}
ADDED |= {"title", "description", "choice_titles"}
PLAYED = play_match(nf.Match(escoba.Rules(target=5), seed=2), nf.Bot("easy", seed=1).choose)


def unspoken(reply):
    if isinstance(reply, dict):
        return {key: unspoken(value) for key, value in reply.items() if key not in ADDED}
    return [*map(unspoken, reply)] if isinstance(reply, list) else reply


@pytest.mark.parametrize("op", sorted(REQUESTS.keys() - {"rules", "say", "hint", "review"}))
def test_a_language_only_adds_to_a_reply(op):
    request = {"op": op, **REQUESTS[op]}
    if op in ("choose", "analyse"):
        request |= {"seed": 1, "time_ms": None, "playouts": 20}
    spoken = request | SPOKEN | {"names": [None, "Ana"]}
    assert validator("Request").is_valid(spoken)
    assert validator("Reply").is_valid(handle(spoken))
    assert unspoken(handle(spoken)) == handle(request)


@pytest.mark.parametrize(
    "rules",
    [escoba.Rules(players=4, teams=2, target=5), chinchon.Rules(players=3, limit=15, reentries=1)],
    ids=["escoba", "chinchon"],
)
def test_a_whole_match_is_told_as_the_library_tells_it(rules):
    match, names = nf.Match(rules, seed=4), ["Antón", None]
    while not match.over:
        move = GREEDY.choose(match.view())
        request = {"op": "play", "record": match.to_json(), "move": str(move), "names": names}
        reply, happened = handle(request | SPOKEN), match.play(move)
        told = [WORDS.event(event, names, view=match.view(0)) for event in happened]
        assert [event["text"] for event in reply["events"]] == told
        assert all(each["text"] == WORDS.move(each["move"]) for each in reply["moves"])
        for event in reply["events"]:
            if event["type"] == "round_ended":
                assert event["notes"] == [*WORDS.notes(match.rounds[-1], names)]


@pytest.mark.parametrize(("game", "position"), [(escoba, ESCOBA), (chinchon, CHINCHON)])
def test_each_rated_move_has_the_librarys_reason(game, position):
    view = game.View(**position["view"])
    analysis = nf.Bot("hard", seed=1).analyse(view)
    reply = handle({"op": "analyse", "seed": 1} | position | SPOKEN)
    reasons = [WORDS.reason(view, rated.move, analysis) for rated in analysis]
    assert [move["reason"] for move in reply["moves"]] == reasons


def test_a_refusal_is_told_whatever_stage_it_comes_from():
    record = nf.Match(chinchon.Rules(), seed=1).to_json()
    for request, code, text in [
        ({"op": "play", "record": record, "move": "close 7o"}, "wrong_phase", "Primero roba del"),
        ({"op": "deadwood", "hand": "8o"}, "card_not_in_deck", "Con estas reglas el 8 de oros"),
        ({"op": "legal", "game": "escoba"}, "missing_field", "Falta un dato: view."),
        ({"op": "bailar"}, "unknown_operation", "No conozco esa operación."),
        ({"op": "info", "names": ["x" * 101]}, "too_large", "Es demasiado grande: names."),
        ({"op": "info", "names": "Ana"}, "wrong_type", "Un dato no es del tipo esperado: names."),
        ({"op": "info", "card_format": "x"}, "invalid_value", "Ese valor no sirve: card_format."),
    ]:
        error = handle(request | {"Lang": "es-ES"})["error"]
        assert (error["code"], error["text"][: len(text)]) == (code, text)
    error = handle({"op": "info", "lang": "fr"})["error"]
    assert (error["code"], error["field"]) == ("unknown_language", "lang")


def test_info_has_words_for_a_frontends_menus():
    info = handle({"op": "info", "lang": "es"})
    for game in info["games"].values():
        assert [*game["titles"]] == [*game["descriptions"]] == [*game["presets"]]
    assert [*info["terms"]["level"]] == info["levels"]
    assert info["terms"]["card"]["10c"] == "sota de copas"
    assert handle({"op": "closing", "hand": "1c 2c 3c 4o 4e 4b 4c", "lang": "es"})["closing"][
        "text"
    ] == ("restando 10 puntos")


def test_the_rules_page_is_the_librarys_and_english_by_default():
    reply = handle({"op": "rules", "game": "escoba", "rules": "desescoba"})
    page = nf.Words("en").rules(escoba.Rules(desescoba=True))
    assert reply["title"] == "Desescoba"
    assert tuple((each["heading"], each["text"]) for each in reply["sections"]) == page


def test_a_review_is_the_librarys():
    reply = handle(
        {"op": "review", "record": PLAYED.to_json(), "seat": 1, "level": "hard"} | SPOKEN
    )
    review = nf.review(PLAYED, 1, level="hard")
    assert validator("ReviewReply").is_valid(reply)
    assert (reply["chances"], reply["complete"]) == ([*review.chances], True)
    assert review.slips
    for got, choice in zip(reply["choices"], review.choices, strict=True):
        fields = ("number", "round", "loss", "slip")
        assert [got[name] for name in fields] == [getattr(choice, name) for name in fields]
        assert got["best"]["text"] == WORDS.move(choice.best.move)


def test_a_review_that_runs_out_of_time_says_so_and_blames_nothing():
    reply = handle({"op": "review", "record": PLAYED.to_json(), "seat": 1, "time_ms": 1e-6})
    assert reply["complete"] is False
    unsearched = nf.review(PLAYED, 1, level="normal").chances
    assert (len(reply["chances"]), reply["chances"][0]) == (len(unsearched), unsearched[0])
    assert not any(choice["slip"] for choice in reply["choices"])


def test_an_endless_match_is_not_reviewed():
    match = nf.Match(chinchon.Rules(limit=1000), seed=1)
    while len(match.rounds) < 13:
        match.play(throw_back(match.view()))
    error = handle({"op": "review", "record": json.loads(match.to_json()), "seat": 0})["error"]
    assert (error["code"], error["field"]) == ("too_large", "record")
