"""`protocol.handle`: every operation against the library, and against the published schema."""

import json
import re
from functools import cache

import naipes_fast as nf
import pytest
from frontends import CHINCHON, ESCOBA, module
from naipes_fast import chinchon, escoba
from naipes_fast.protocol import handle, schema
from tables import GREEDY, legal, plain

HAND = "4c 5c 6c 11o 11e 11b 3b"
PILES = ["7o 7c 1o", "7e 4c"]
AFTER_A_DRAW = nf.Match(chinchon.Rules(), 1)
AFTER_A_DRAW.play("draw")
REQUESTS = {
    "info": {},
    "legal": CHINCHON,
    "choose": {**ESCOBA, "rules": {"preset": "fournier", "target": 30}, "playouts": 50},
    "analyse": {**ESCOBA, "rules": "completa", "level": "expert", "seed": "x", "time_ms": 2},
    "captures": {"card": "5o", "table": "12c 3e 7b"},
    "score": {"piles": PILES, "escobas": [2, 1]},
    "deadwood": {"hand": HAND},
    "arrange": {"hand": HAND, "table": ["4b 5b 6b"]},
    "closing": {"hand": HAND},
    "sort": {"hand": HAND},
    "start": {"game": "chinchon", "seed": 1},
    "play": {"record": nf.Match(chinchon.Rules(), 1).to_json(), "move": "draw"},
    "show": {"record": json.loads(nf.Match(escoba.Rules(), 1).to_json()), "seat": 1},
    "undo": {"record": AFTER_A_DRAW.to_json(), "by": 0},
    "after": {**CHINCHON, "moves": [{"move": {"kind": "draw"}, "cards": "4e"}, "discard 12b"]},
    "say": {"lang": "es", "messages": [{"id": "language-name"}]},
    "rules": {"game": "chinchon", "rules": "conga", "lang": "gl"},
    "hint": {**ESCOBA, "lang": "es"},
    "review": {"record": AFTER_A_DRAW.to_json(), "seat": 0, "lang": "es"},
}


def ask(op, **changes):
    return handle({"op": op, **REQUESTS[op], **changes})


@cache
def validator(name):
    whole = {**schema(), "$ref": f"#/$defs/{name}"}
    return module("jsonschema_rs").Draft202012Validator(whole)


def test_the_first_examples_work_as_written():
    request = json.loads("""
        {"id": 1, "op": "choose", "game": "escoba", "rules": {"target": 21}, "level": "hard",
         "seed": 1, "view": {"hand": ["7o", "3c", "12b"], "table": ["5e", "3b", "1o"]}}""")
    fields = {"kind": "capture", "card": "7o", "captured": ["5e", "3b"]}
    assert handle(request) == {"id": 1, "move": "7o:5e+3b", **fields}
    request |= {"id": 2, "view": {"hand": ["7o", "3c", "12b"], "table": ["7o"]}}
    error = {"code": "duplicate_card", "field": "view.table", "message": "7o is also in the hand"}
    assert handle(request) == {"id": 2, "error": error}


@pytest.mark.parametrize("op", REQUESTS)
def test_requests_and_replies_fit_the_schema(op):
    request = {"id": "a", "op": op, **REQUESTS[op]}
    reply = handle(request)
    assert "error" not in reply
    assert json.loads(json.dumps(reply)) == reply
    validator("Request").validate(request)
    validator("Reply").validate(reply)
    assert not validator("Request").is_valid({**request, "extra": 1})


def as_objects(data, key):
    """A reply with an object for each card. The text of a move and of a record stays."""
    if isinstance(data, dict):
        kept = ("move", "history", "record", "games", "terms")
        return {
            name: each if name in kept else as_objects(each, key) for name, each in data.items()
        }
    if isinstance(data, list):
        return [as_objects(each, key) for each in data]
    if not (isinstance(data, str) and re.fullmatch(r"\d+[oceb]", data)):
        return data
    suit = {"o": "oros", "c": "copas", "e": "espadas", "b": "bastos"}[data[-1]]
    return {"suit": suit, key: int(data[:-1]) if key == "rank" else escoba.value(data)}


@pytest.mark.parametrize("key", ["rank", "value"])
@pytest.mark.parametrize("op", sorted(REQUESTS.keys() - {"rules", "analyse"}))
def test_a_request_may_ask_for_cards_as_objects(op, key):
    seeded = {"seed": 1} if op == "choose" else {}
    reply = ask(op, cards_as=key, **seeded)
    assert reply == as_objects(ask(op, **seeded), key)
    assert "error" not in reply
    validator("Reply").validate(reply)


@pytest.mark.parametrize("key", ["rank", "value"])
def test_cards_as_objects_go_back_in(key):
    request = {"op": "arrange", "hand": "* 12o", "rules": {"jokers": 1}, "cards_as": key}
    loose = handle(request)["arrangement"]["loose"]
    assert loose == [as_objects("12o", key), {"suit": "joker", key: 0}]
    assert handle({**request, "hand": loose}) == handle(request)


def test_with_48_cards_no_reply_is_by_value():
    assert ask("start", rules="conga", cards_as="value")["error"]["field"] == "cards_as"
    assert ask("start", cards_as="object")["error"]["field"] == "cards_as"


def test_the_schema_knows_every_option_and_field():
    assert module("jsonschema_rs").meta.is_valid(schema())
    request = {"op": "legal", **ESCOBA}
    for rules, is_valid in [({"target": 1000}, True), ({"target": 1001}, False), ("nope", False)]:
        assert validator("Request").is_valid({**request, "rules": rules}) is is_valid
    assert not validator("Request").is_valid({**request, "view": {"hand": "7o", "seat": "x"}})


def test_info_tells_all_that_a_menu_needs():
    info = ask("info")
    assert (info["version"], info["levels"]) == (nf.__version__, list(nf.LEVELS))
    assert sorted(info["operations"]) == sorted(REQUESTS)
    values = {str(card): escoba.value(card) for card in escoba.Rules().cards}
    assert info["games"]["escoba"]["values"] == values
    for game in (escoba, chinchon):
        told = info["games"][game.Rules.game]
        assert {o["name"]: o["default"] for o in told["options"]} == game.Rules().to_dict()
        for name in game.Rules.presets():
            assert game.Rules.from_dict(told["presets"][name]) == game.Rules.preset(name)
    players = info["games"]["chinchon"]["options"][0]
    assert (players["name"], players["min"], players["max"]) == ("players", 2, 8)


def test_moves_come_as_text_and_as_fields():
    assert ask("legal")["moves"] == [
        {"move": "draw", "kind": "draw", "card": None},
        {"move": "take", "kind": "take", "card": None},
    ]
    missed = {"hand": "3c", "table": "5e 3b", "missed": "7o"}
    assert ask("legal", game="escoba", view=missed)["moves"] == [
        {"move": "claim 7o:5e+3b", "kind": "claim", "card": "7o", "captured": ["5e", "3b"]},
        {"move": "pass", "kind": "pass", "card": None, "captured": []},
    ]


@pytest.mark.parametrize("level", nf.LEVELS)
def test_the_bots_are_those_of_the_library(level):
    view = chinchon.View(hand=f"{HAND} 2e", discards="5e", rules=chinchon.Rules(limit=50))
    request = {"game": "chinchon", "view": view.to_dict(), "level": level, "playouts": 80}
    for seed in (1, "two"):
        bot = nf.Bot(level, seed, playouts=80)
        assert handle({"op": "choose", "seed": seed, **request})["move"] == str(bot.choose(view))
        rated = handle({"op": "analyse", "seed": seed, **request})["moves"]
        told = [{name: move[name] for name in ("move", "value", "error")} for move in rated]
        assert told == plain(bot.analyse(view))


def test_without_a_seed_the_choice_is_not_fixed():
    assert len({ask("choose", level="random")["move"] for _ in range(60)}) > 1


def test_the_solvers_are_those_of_the_library():
    assert ask("captures") == {"captures": plain(escoba.captures("5o", "12c 3e 7b"))}
    rules = escoba.Rules.preset("completa")
    assert ask("score", rules="completa") == {"scores": plain(escoba.score(PILES, [2, 1], rules))}
    assert ask("deadwood") == {"points": 3}
    assert ask("deadwood", hand="12o *", rules={"jokers": 1, "wild_points": 7}) == {"points": 17}
    assert ask("arrange") == {"arrangement": plain(chinchon.arrange(HAND, table=["4b 5b 6b"]))}
    assert ask("closing") == {"closing": plain(chinchon.closing(HAND))}
    assert ask("closing", hand="3o 4o 5o 6o 7o 1c 1e") == {"closing": None}


@pytest.mark.parametrize(
    "rules",
    [escoba.Rules(players=4, teams=2, target=5), chinchon.Rules(players=3, jokers=2, limit=25)],
    ids=repr,
)
def test_a_refereed_match_is_the_librarys_match(rules):
    match = nf.Match(rules, seed=4)
    state = handle({"op": "start", "game": rules.game, "rules": rules.to_dict(), "seed": 4})
    while True:
        validator("MatchReply").validate(state)
        standing = [match.turn, match.over, match.winner, plain(match.scores), plain(match.out)]
        assert [state[name] for name in ("turn", "over", "winner", "scores", "out")] == standing
        types = [event.pop("type").title().replace("_", "") for event in state["events"]]
        assert types == [type(event).__name__ for event in match.last_events]
        assert state["events"] == plain(match.last_events)
        if match.over:
            break
        view = match.view()
        assert (state["view"], state["round"]) == (view.to_dict(), len(match.rounds) + 1)
        assert {move["move"] for move in state["moves"]} == legal(view)
        move = GREEDY.choose(view)
        by_bot = {"level": "greedy", "seed": GREEDY.seed}
        mover = by_bot if view.seat else {"move": str(move)}
        state = handle({"op": "play", "record": state["record"], **mover})
        match.play(move)
    assert (state["view"], state["moves"], state["round"]) == (None, [], len(match.rounds))
    assert nf.Match.from_json(json.dumps(state["record"])).moves == match.moves
    assert ask("play", record=state["record"])["error"]["code"] == "match_over"
    assert ask("show", record=state["record"])["view"] == match.view(1).to_dict()


def test_only_the_record_reveals_another_hand():
    match = nf.Match(chinchon.Rules(), "a secret")
    state = ask("play", record=match.to_json(), seat=1)
    match.play("draw")
    del state["record"]
    for secret in [*match.view(0).hand, "a secret"]:
        assert f'"{secret}"' not in json.dumps(state)
    assert (state["view"]["hand"], state["moves"]) == (plain(match.view(1).hand), [])


def test_decks_fix_the_deal():
    deck = [f"{rank}{suit}" for suit in "oceb" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)]
    assert ask("start", game="escoba", decks=[deck])["view"]["hand"] == ["1o", "3o", "5o"]


def test_names_and_cards_are_read_as_people_write_them():
    typed = {
        "ID": 3,
        " Op ": "Analyze",
        "GAME": "Chinchón",
        "Rules": {"Preset": "As de Oros", "LIMIT": "70"},
        "level": " Greedy",
        "seed": 1,
        "timeMs": 1000,
        "playouts": 20,
        "view": {"Hand": "as de oros, 2 oros, 3O, 7c; 7e 11b rey de bastos", "discards": "5c 7b"},
    }
    clean = {"rules": {"wild_ace": True, "limit": 70}, "level": "greedy", "seed": 1, "playouts": 20}
    assert handle(typed) == handle({"id": 3, "op": "analyse", **CHINCHON, **clean})
    assert "moves" in handle(typed)


def test_a_null_level_is_the_default():
    budget = {"seed": 1, "playouts": 50, "time_ms": None}
    assert ask("analyse", level=None, **budget) == ask("analyse", level="hard", **budget)


def test_rules_that_only_look_alike_are_not_confused():
    assert "error" not in ask("legal", rules={"jokers": 1})
    assert ask("legal", rules={"jokers": True})["error"]["field"] == "rules.jokers"
    assert ask("choose", rules={"jokers": 1})["error"]["code"] == "unknown_option"


@pytest.mark.parametrize(
    ("op", "changes", "code", "field", "words"),
    [
        ("legal", {"game": "chinchin"}, "unknown_game", "game", "did you mean 'chinchon'"),
        ("legal", {"game": 3}, "wrong_type", "game", "expected text"),
        ("legal", {"view": []}, "wrong_type", "view", "expected an object"),
        ("legal", {"veiw": {}}, "unknown_field", None, "did you mean 'view'"),
        ("legal", {"Hand": "7o"}, "unknown_field", None, '"view": {"hand": ...}'),
        ("start", {"players": 3}, "unknown_field", None, '"rules": {"players": ...}'),
        ("start", {"hand": "7o"}, "unknown_field", None, "is not a known field"),
        ("legal", {"Game": "escoba"}, "duplicate_field", "game", "twice"),
        ("legal", {"view": {"hnd": ""}}, "unknown_field", "view", "did you mean 'hand'"),
        ("legal", {"view": {"hand": "7x"}}, "unknown_card", "view.hand", "no such suit"),
        ("legal", {"view": {"hand": "7o"}}, "impossible_position", "view.hand", "holds 7"),
        ("legal", {"view": {"rules": {"deck": 5}}}, "invalid_value", "view.rules.deck", "48"),
        ("legal", {"rules": {"limit": 0}}, "invalid_value", "rules.limit", "1 to 1000"),
        ("legal", {"rules": {"limit": 10**30}}, "invalid_value", "rules.limit", "1 to 1000"),
        ("legal", {"rules": "fornier"}, "unknown_preset", "rules", "did you mean 'fournier'"),
        ("legal", {"rules": {"jokers": 3}}, "conflicting_options", "rules", "packs"),
        ("choose", {"view": {"rules": "classic"}}, "conflicting_fields", "rules", "one place"),
        ("choose", {"level": "hrad"}, "unknown_level", "level", "did you mean 'hard'"),
        ("choose", {"playouts": 10**6 + 1}, "too_large", "playouts", "1,000,000"),
        ("choose", {"playouts": 0}, "invalid_value", "playouts", "above 0"),
        ("choose", {"playouts": True}, "wrong_type", "playouts", "not a boolean"),
        ("choose", {"time_ms": 10_001}, "too_large", "time_ms", "10,000"),
        ("choose", {"time_ms": float("nan")}, "invalid_value", "time_ms", "above 0"),
        ("choose", {"seed": "x" * 1001}, "invalid_value", "seed", "1000"),
        ("choose", {"view": {"hand": "7o", "turn": 1}}, "impossible_position", "view.turn", "move"),
        ("captures", {"table": ["1o", 2]}, "wrong_type", "table[1]", "such as '7o'"),
        ("captures", {"game": "chinchon"}, "wrong_game", "game", "for escoba"),
        ("closing", {"hand": "1o"}, "impossible_position", "hand", "seven"),
        ("start", {"seat": 2}, "impossible_position", "seat", "0 to 1"),
        ("start", {"decks": ["1o"]}, "incomplete_deck", "decks", "40"),
        ("play", {"move": "discard 1o"}, "wrong_phase", "move", "draw or take"),
        ("play", {"move": None}, "missing_field", "move", "either"),
        ("play", {"level": "greedy"}, "conflicting_fields", "move", "either"),
        ("play", {"record": "{"}, "invalid_json", "record", "JSON"),
        ("play", {"by": 1}, "not_your_turn", "by", "seat 0's turn"),
        ("undo", {"by": 1}, "nothing_to_undo", "record", "no move"),
        ("undo", {"by": 2}, "impossible_position", "by", "0 to 1"),
        ("show", {"record": {"format": 99}}, "newer_format", "record.format", "upgrade"),
    ],
)
def test_a_refusal_names_the_field_and_keeps_the_id(op, changes, code, field, words):
    reply = ask(op, id=7, **changes)
    assert reply.keys() == {"id", "error"}
    assert (reply["id"], reply["error"]["code"], reply["error"]["field"]) == (7, code, field)
    assert words in reply["error"]["message"]


@pytest.mark.parametrize(
    ("request_", "code", "field"),
    [
        ([], "wrong_type", None),
        ({}, "missing_field", "op"),
        ({"op": "chose"}, "unknown_operation", "op"),
        ({"op": ["info"]}, "unknown_operation", "op"),
        ({"op": "legal", "game": "escoba"}, "missing_field", "view"),
        ({"op": "info", "id": [1]}, "invalid_value", "id"),
        ({"op": "info", "id": "\ud800"}, "invalid_value", "id"),
    ],
)
def test_what_is_no_request_is_refused(request_, code, field):
    error = handle(request_)["error"]
    assert (error["code"], error["field"]) == (code, field)


@pytest.mark.parametrize("given", [0, -1.5, "", "ñ\u2028", 2**70, None])
def test_the_id_comes_back_as_it_was_sent(given):
    assert ask("deadwood", id=given) == {"id": given, "points": 3}


def test_undo_goes_back_one_move_or_to_a_seats_last():
    states = [handle({"op": "start", "game": "escoba", "rules": {"players": 3}, "seed": 1})]
    for _ in range(3):
        states.append(handle({"op": "play", "record": states[-1]["record"], "level": "greedy"}))
    undo = {"op": "undo", "record": states[-1]["record"]}
    assert handle(undo) == states[2]
    assert [handle({**undo, "by": seat}) for seat in range(3)] == states[:3]
