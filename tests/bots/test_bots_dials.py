"""`among` and `skill`: fitting a bot to another game's rules, and to its players."""

import copy
import json
import pickle
import random

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.protocol import handle
from tables import random_rules
from test_bots import views


@pytest.mark.parametrize("game", [escoba, chinchon])
@pytest.mark.parametrize("level", nf.LEVELS)
def test_among_holds_every_level_under_any_rules(game, level):
    bot, dice = nf.Bot(level, seed=1, playouts=20), random.Random(level)
    for seed in range(4):
        for view in views(random_rules(game.Rules, dice), 30, seed):
            legal = view.legal_moves
            among = dice.sample(legal, dice.randint(1, len(legal)))
            chosen, rated = bot.choose(view, among=among), bot.analyse(view, among=among)
            assert chosen in among
            assert bot.choose(view) in legal
            assert sorted(str(each.move) for each in rated) == sorted(map(str, among))
            if level in ("normal", "hard", "expert"):
                assert rated[0].move == chosen
            if level != "random":
                assert bot.choose(view, among=legal) == bot.choose(view)


@pytest.mark.parametrize("level", nf.LEVELS[1:])
def test_a_bot_held_from_its_move_plays_the_next_best(level):
    bot = nf.Bot(level, seed=1, playouts=200)
    view = chinchon.View(hand="1c 2c 3c 5o 5e 5b 2e 12b", discards="11o")
    discards = [move for move in view.legal_moves if move.kind == "discard"]
    assert str(bot.choose(view, among=discards)) == "discard 12b"
    view = escoba.View(hand="5c 1b 12b", table="7c 3e 7o")
    assert str(bot.choose(view, among=["1B:7o+7c", "12b", "12b"])) == "1b:7o+7c"


@pytest.mark.parametrize(
    ("among", "code"),
    [
        ([], "invalid_value"),
        (["7o", "1c"], "not_in_hand"),
        (["draw"], "unreadable_move"),
        ("7o", "wrong_type"),
        ([None], "wrong_type"),
        (3, "wrong_type"),
    ],
)
def test_among_is_refused_unless_it_lists_legal_moves(among, code):
    view = escoba.View(hand="7o 3c 12b", table="5e 3b")
    for ask in (nf.Bot().choose, nf.Bot().analyse):
        with pytest.raises(nf.NaipesError) as refusal:
            ask(view, among=among)
        assert (refusal.value.code, refusal.value.field) == (code, "among")


@pytest.mark.parametrize("rules", [escoba.Rules(), chinchon.Rules()], ids=repr)
def test_skill_runs_from_easy_to_the_level_itself(rules):
    positions = [view for seed in range(4) for view in views(rules, 120, seed)]

    def choices(level, skill=1):
        return list(map(nf.Bot(level, seed=1, skill=skill).choose, positions))

    easy, normal = choices("easy"), choices("normal")
    assert choices("normal", 0) == easy
    lapses = []
    for skill in (0.25, 0.5, 0.75):
        played = choices("normal", skill)
        assert all(move in pair for move, *pair in zip(played, easy, normal, strict=True))
        lapses.append(sum(move != best for move, best in zip(played, normal, strict=True)))
    assert lapses[0] > lapses[1] > lapses[2] > 0


@pytest.mark.parametrize("skill", [0, 0.5, 1])
def test_no_skill_throws_or_leaves_a_joker(skill):
    rules = chinchon.Rules.preset("comodines")
    hands = ["1c 5c 11c 2o 7o 4e 12b *", "1c 2c 3c 4c 7o 7e 7b *", "1c 5c 11c 2o 7o 4e * *"]
    for seed in range(20):
        bot = nf.Bot("normal", seed, skill=skill)
        for hand in hands:
            view = chinchon.View(hand=hand, rules=rules, first_turn=True)
            assert str(bot.choose(view)) != "discard *"
        view = chinchon.View(hand="1c 5c 11c 2o 7o 4e 4b", discards="*", rules=rules)
        assert bot.choose(view).kind == "take"


@pytest.mark.parametrize("skill", [-0.1, 1.01, float("nan"), True, "0.5", None, 10**400])
def test_skill_is_a_number_from_0_to_1(skill):
    with pytest.raises(nf.NaipesError, match="from 0 to 1") as refusal:
        nf.Bot(skill=skill)
    assert refusal.value.field == "skill"


def test_skill_survives_copies_and_pickles():
    bot = nf.Bot("normal", seed=1, skill=0.4)
    positions = list(views(escoba.Rules(), 40))
    for other in (copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))):
        assert other == bot != nf.Bot("normal", seed=1)
        assert list(map(other.choose, positions)) == list(map(bot.choose, positions))


def test_the_protocol_takes_both():
    match = nf.Match(escoba.Rules(), 3)
    view = match.view()
    among = [str(move) for move in view.legal_moves if move != nf.Bot("normal").choose(view)]
    given = {"game": "escoba", "view": handle({"op": "show", "record": match.to_json()})["view"]}
    for seed in range(6):
        bot = {"level": "normal", "seed": seed, "skill": 0.5, "among": among}
        chosen = nf.Bot("normal", seed, skill=0.5).choose(view, among=among)
        assert handle({"op": "choose", **given, **bot})["move"] == str(chosen)
        played = handle({"op": "play", "record": match.to_json(), **bot})
        assert nf.Match.from_json(json.dumps(played["record"])).moves == (chosen,)
    rated = handle({"op": "analyse", **given, "among": among[:1], "playouts": 9, "lang": "es"})
    assert [each["move"] for each in rated["moves"]] == among[:1]
    for field, junk in [("among", []), ("among", ["pass"]), ("among", "7o"), ("skill", 2)]:
        assert handle({"op": "choose", **given, field: junk})["error"]["field"].startswith(field)
