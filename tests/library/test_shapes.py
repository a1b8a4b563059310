"""A value whose shape has one meaning is read, and any other is refused by its field."""

import json
from collections import Counter
from types import MappingProxyType

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.protocol import handle

HAND = ["4c", "5c", "6c", "11o", "11e", "11b", "3b"]
TWELVE = chinchon.Rules(deck=48, jokers=2)
EIGHT = {"suit": "oros", "value": 8}


def refusal(**request):
    error = handle(request)["error"]
    return error["code"], error["field"]


@pytest.mark.parametrize(
    "table", [{"5e": False}, {"5e": True}, {}, Counter(["5e"]), MappingProxyType({"5e": 0})]
)
def test_an_object_is_no_list_of_cards(table):
    assert refusal(op="captures", card="12o", table=table) == ("wrong_type", "table")
    view = {"hand": "12o", "table": table}
    assert refusal(op="legal", game="escoba", view=view) == ("wrong_type", "view.table")
    assert refusal(op="score", piles=["7o", table]) == ("wrong_type", "piles[1]")
    for call in (lambda: escoba.captures("12o", table), lambda: escoba.View(**view)):
        with pytest.raises(nf.CardError) as refused:
            call()
        assert (refused.value.code, refused.value.field) == ("wrong_type", "table")
    with pytest.raises(nf.NaipesError, match="among: expected a list"):
        nf.Bot().choose(escoba.View(hand="5e"), among=table)


def test_a_set_is_read_only_where_order_does_not_matter():
    view = escoba.View(hand={"7o"}, table=frozenset(nf.cards("5e 3b")), turn=1, stock_size=6)
    assert view == escoba.View(hand="7o", table="5e 3b", turn=1, stock_size=6)
    assert chinchon.deadwood(set(HAND)) == 3
    closing = chinchon.View(hand=[*HAND, "12o"])
    for field, call in {
        "discards": lambda: chinchon.View(hand=HAND, discards={"1o", "2o"}),
        "scores": lambda: escoba.View(hand="7o", scores={9, 3}),
        "piles": lambda: escoba.score({"7o", "7c"}),
        "decks": lambda: nf.Match(escoba.Rules(), decks=[set(escoba.Rules().cards)]),
        "cards": lambda: closing.after("close 12o", {*HAND, "1o"}, points=[3, 9]),
    }.items():
        with pytest.raises(nf.NaipesError, match="no order") as refused:
            call()
        assert refused.value.field == field


@pytest.mark.parametrize(
    ("fields", "meant"),
    [
        ({"palo": "oros", "numero": 7, "id": 31}, "7o"),
        ({"Palo": "Copas", "Número": "12", "puntos": 10}, "12c"),
        ({"suit": "oros", "number": 10, "value": 10}, "10o"),
        ({"suit": "oros", "rank": 11, "value": 0.5, "points": None}, "11o"),
        ({"suit": "oros", "rank": "sota", "number": 10}, "10o"),
        ({"suit": "oros", "rank": None, "value": 10}, "12o"),
        ({"suit": "oros", "rank": 7, "isJoker": False}, "7o"),
        ({"suit": "joker", "rank": 0}, "*"),
        ({"palo": "comodín", "value": 25}, "*"),
        ({"suit": None, "rank": "Joker"}, "*"),
        ({"isJoker": True, "id": 49}, "*"),
    ],
)
def test_an_authors_own_objects_go_in_as_they_are(fields, meant):
    assert nf.Card(fields) is nf.Card(meant)
    reply = handle({"op": "arrange", "hand": [fields], "rules": {"jokers": 2}})
    assert reply["arrangement"]["loose"] == [meant]


def test_what_else_a_card_holds_is_left_alone():
    moves = iter(range(3))
    hand = [{"suit": "oros", "rank": rank, "moves": moves} for rank in range(1, 8)]
    for card in hand:
        card.update({f"link {number}": hand for number in range(20)})
    assert (chinchon.deadwood(hand), next(moves)) == (0, 0)


def test_with_48_cards_python_refuses_a_value_alone():
    match = nf.Match(TWELVE, seed=1)
    match.play("draw")
    discard = {"kind": "discard", "card": EIGHT}
    for call in (
        lambda: chinchon.deadwood([EIGHT], TWELVE),
        lambda: chinchon.closing(iter([*HAND[1:], EIGHT]), TWELVE),
        lambda: chinchon.arrange(HAND, TWELVE, [["6o", "7o", EIGHT]]),
        lambda: chinchon.View(hand=HAND, discards=EIGHT, rules=TWELVE),
        lambda: chinchon.View(hand=HAND, discards="1o", rules=TWELVE).after("draw", EIGHT),
        lambda: match.view().after(discard),
        lambda: match.play(discard),
        lambda: match.view().sample(1).play(discard),
        lambda: nf.Bot().choose(match.view(), among=[discard]),
    ):
        with pytest.raises(nf.CardError, match="`rank`"):
            call()
    assert chinchon.deadwood([{**EIGHT, "rank": 8}, {"suit": "joker", "value": 0}], TWELVE) == 33
    assert chinchon.deadwood([EIGHT]) == 10


def test_with_48_cards_the_protocol_refuses_a_value_alone():
    record, view = nf.Match(TWELVE, seed=1).to_json(), {"hand": HAND, "discards": [EIGHT]}
    discard = {"kind": "discard", "card": EIGHT}
    for field, request in [
        ("hand[1]", {"op": "deadwood", "hand": ["1o", EIGHT], "rules": "argentina"}),
        ("view.discards[0]", {"op": "legal", "game": "chinchon", "view": view, "rules": "conga"}),
        (
            "view.discards[0]",
            {"op": "legal", "game": "chinchon", "view": {**view, "rules": "conga"}},
        ),
        ("move.card", {"op": "play", "record": record, "move": discard}),
        ("move.card", {"op": "play", "record": json.loads(record), "move": discard}),
    ]:
        error = handle(request)["error"]
        assert (error["field"], "`rank`" in error["message"]) == (field, True)
    # Escoba's preset of the same name has 40 cards.
    reply = handle({"op": "captures", "card": EIGHT, "table": "7c", "rules": "argentina"})
    assert reply == {"captures": [["7c"]]}


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"hand": ["7o", "7x"]}, "view.hand[1]"),
        ({"hand": ["7o", {"suit": "oros", "value": 11}]}, "view.hand[1]"),
        ({"table": ["1o", "2o", "9c"]}, "view.table[2]"),
        ({"piles": [["1o"], ["2o", "8o"]]}, "view.piles[1][1]"),
        ({"scores": [0, "3"]}, "view.scores[1]"),
        ({"scores": [0, -3]}, "view.scores[1]"),
        ({"escobas": [0, 21]}, "view.escobas[1]"),
        ({"history": [[1, "3c"], [1, "xyzzy"]]}, "view.history[1]"),
        ({}, "among[1]"),
    ],
)
def test_a_refusal_inside_a_list_says_which_entry(changes, field):
    view = {"hand": "7o", **changes}
    assert refusal(op="choose", game="escoba", view=view, among=["7o", "3c"])[1] == field


def test_a_bad_meld_or_deck_is_named():
    assert refusal(op="arrange", hand="7o", table=["1c 2c 3c", "1e 2e"])[1] == "table[1]"
    with pytest.raises(nf.CardError, match="the deck of round 2: "):
        nf.Match(escoba.Rules(), decks=[escoba.Rules().cards, "7o"])


def test_in_python_the_field_is_the_argument_and_the_message_has_the_entry():
    with pytest.raises(nf.CardError, match=r"\(at piles\[1\]\[0\]\)") as refused:
        escoba.View(hand="7o", piles=[[], ["7x"]])
    assert refused.value.field == "piles"


def test_each_door_names_values_in_its_own_words():
    def message(**rules):
        return handle({"op": "start", "game": "chinchon", "rules": rules})["error"]["message"]

    assert message(wilds_per_meld=True) == "true will not do. It takes null or 1"
    assert message(wild_ace=[]) == "a list will not do. It takes false or true"
    with pytest.raises(nf.RulesError, match=r"True will not do\. It takes None or 1"):
        chinchon.Rules(wilds_per_meld=True)
    with pytest.raises(nf.RulesError, match=r"'a null one' will not do\. It takes None or 1"):
        chinchon.Rules(wilds_per_meld="a null one")


@pytest.mark.parametrize("keywords", [{"table": "7o"}, {"hand": "7o", "mesa": "5e"}])
def test_a_missing_or_unknown_keyword_of_a_view_is_a_type_error(keywords):
    with pytest.raises(TypeError, match=r"'hand'|'mesa'"):
        escoba.View(**keywords)


@pytest.mark.parametrize("hand", [[*HAND[:6], "4c"], [*HAND, "8o"], [*HAND, "1o", "2o"], ["*"]])
@pytest.mark.parametrize("holder", [list, tuple])
def test_deadwood_checks_cards_as_it_checks_text(hand, holder):
    refusals = []
    for given in (" ".join(hand), holder(nf.cards(hand))):
        with pytest.raises(nf.NaipesError) as refused:
            chinchon.deadwood(given)
        refusals.append(str(refused.value))
    assert refusals[0] == refusals[1]
