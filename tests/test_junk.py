"""Junk in every argument of everything public: it is refused with one of our errors, or works."""

import dataclasses
import inspect
import json
import os
import unicodedata

import junk
import naipes_fast as nf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from naipes_fast import chinchon, escoba, protocol

# A traceback that Python prints and then ignores is a fault too.
pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")

EXAMPLES = int(os.environ.get("NAIPES_JUNK_EXAMPLES", "15"))
GREEDY = nf.Bot("greedy", seed=1)
SEARCHING = nf.Bot(nf.LEVELS[-1], seed=1, playouts=2)
HAND = ["1o", "2o", "3o", "7c", "7e", "7b", "1b"]
DECK = [f"{rank}{suit}" for suit in "oceb" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)]
RESULT = nf.arena(escoba.Rules(target=1), ["greedy", "random"], 4, 1, workers=1)


def under_way(rules, moves=3):
    match = nf.Match(rules, seed=1)
    for _ in range(moves):
        match.play(GREEDY.choose(match.view()))
    return match


def arguments_of(function, *arguments):
    return lambda **named: function(*named.values()), {str(i): a for i, a in enumerate(arguments)}


def unpickler_of(value):
    function, arguments = value.__reduce__()[:2]
    return arguments_of(function, *arguments)


def built_view(game):
    """Whatever view is accepted must also be fit to use."""

    def build(**fields):
        view = game.View(**fields)
        assert game.View.from_dict(view.to_dict()) == view
        assert not view.legal_moves or SEARCHING.choose(view) in view.legal_moves
        return view

    return build


def started_match(**arguments):
    match = nf.Match(**arguments)
    match.play(match.view().legal_moves[0])
    assert nf.Match.from_json(match.to_json()).view() == match.view()
    return match


def built_bot(**arguments):
    bot = nf.Bot(**arguments)
    assert bot.__reduce__()[0](*bot.__reduce__()[1]) == bot
    return {bot}


def small_arena(**arguments):
    return nf.arena(**{"matches": 1, "workers": 1, **arguments})


def calls_of(game, move):
    name, rules = game.Rules.game, game.Rules()
    match = under_way(rules)
    view = match.view()
    return {
        f"{name}.Move": arguments_of(game.Move, move),
        f"{name}.Rules": (game.Rules, rules.to_dict()),
        f"{name}.Rules.preset": (
            lambda name, players: game.Rules.preset(name, players=players),
            {"name": "classic", "players": 3},
        ),
        f"{name}.Rules.from_dict": arguments_of(
            game.Rules.from_dict, {"preset": "classic", **rules.to_dict()}
        ),
        f"{name}.View": (built_view(game), view.to_dict() | {"rules": rules}),
        f"{name}.View.from_dict": arguments_of(
            game.View.from_dict,
            {"hand": view.hand, "rules": {"players": 2}}
            | {
                field: getattr(view, field)
                for field in ("table", "discards")
                if hasattr(view, field)
            },
        ),
        f"Match.view {name}": arguments_of(match.view, 0),
        f"Match.play {name}": arguments_of(lambda move: under_way(rules, 0).play(move), move),
        f"unpickle {name}.Move": unpickler_of(game.Move(move)),
        f"unpickle {name}.Rules": unpickler_of(rules),
        f"unpickle {name}.View": unpickler_of(view),
    }


SEVEN_RUN = next(option for option in chinchon.Rules.options() if option.name == "seven_run")
RECORD = json.loads(under_way(escoba.Rules()).to_json())
CALLS = {
    "Card": arguments_of(nf.Card, "7o"),
    "cards": arguments_of(nf.cards, ["7o", "3c"]),
    "Bot": (built_bot, {"level": "greedy", "seed": 1, "playouts": 5, "time_ms": 5}),
    "Bot.choose": arguments_of(SEARCHING.choose, under_way(escoba.Rules()).view()),
    "Bot.analyse": arguments_of(SEARCHING.analyse, under_way(chinchon.Rules()).view()),
    "Match": (started_match, {"rules": escoba.Rules(), "seed": 1, "decks": [DECK]}),
    "Match.from_json": arguments_of(nf.Match.from_json, json.dumps(RECORD)),
    "arena": (
        small_arena,
        {"rules": RESULT.rules, "players": ["greedy", GREEDY], "seed": 1, "executor": None},
    ),
    "arena matches": (
        lambda matches: small_arena(rules=RESULT.rules, players=[GREEDY] * 2, matches=matches),
        {"matches": 2},
    ),
    "arena workers": (
        lambda workers: small_arena(rules=RESULT.rules, players=[GREEDY] * 2, workers=workers),
        {"workers": 1},
    ),
    "ArenaResult.point_difference": (RESULT.point_difference, {"first": 0, "second": 1}),
    "escoba.value": arguments_of(escoba.value, "7o"),
    "escoba.captures": arguments_of(escoba.captures, "5o", ["12c", "3e"], escoba.Rules()),
    "escoba.score": arguments_of(escoba.score, [["7o"], "7e 4c"], [2, 1], escoba.Rules()),
    "chinchon.deadwood": arguments_of(chinchon.deadwood, HAND, chinchon.Rules()),
    "chinchon.arrange": arguments_of(chinchon.arrange, HAND, None, [["4o", "5o", "6o"]]),
    "chinchon.closing": arguments_of(chinchon.closing, HAND, chinchon.Rules()),
    "Option.check": arguments_of(SEVEN_RUN.check, ["win", -50, -25]),
    "Option.read": arguments_of(SEVEN_RUN.read, ["win", "-50", -25]),
    "unpickle Card": unpickler_of(nf.Card("7o")),
    "unpickle Bot": unpickler_of(SEARCHING),
    "unpickle Match": unpickler_of(under_way(chinchon.Rules())),
    **calls_of(escoba, str(under_way(escoba.Rules(), 0).view().legal_moves[0])),
    **calls_of(chinchon, "draw"),
}


def answered(request):
    reply = protocol.handle(request)
    json.dumps(reply, allow_nan=False)
    if "error" in reply:
        assert reply["error"]["code"] != "internal_error", reply
        raise nf.NaipesError(**reply["error"])
    return reply


SEEN = {"game": "escoba", "rules": {"target": 21}, "view": {"hand": ["7o"], "table": "5e 3b"}}
BOT = {"level": nf.LEVELS[-1], "seed": 1, "playouts": 2, "time_ms": 20}
HELD = {"game": "chinchon", "rules": {"seven_run": ["win", -50, -25]}, "hand": HAND}
REQUESTS = {
    "info": {},
    "legal": SEEN,
    "choose": SEEN | BOT,
    "analyse": SEEN | BOT,
    "captures": {"card": "5o", "table": ["12c"], "rules": None},
    "score": {"piles": [["7o"], "7e"], "escobas": [2, 1], "rules": {"players": 2}},
    "deadwood": HELD,
    "arrange": HELD | {"table": [["4o", "5o", "6o"]]},
    "closing": HELD,
    "start": {"game": "escoba", "rules": {"players": 2}, "seed": 1, "decks": [DECK], "seat": 0},
    "play": {"record": json.dumps(RECORD), "seat": 0, "move": None} | BOT,
    "show": {"record": RECORD, "seat": 0},
    "undo": {"record": RECORD, "seat": 0, "by": 0},
}
CALLS |= {
    f"protocol.handle {op}": (answered, {"request": {"id": 1, "op": op, **fields}})
    for op, fields in REQUESTS.items()
}


def check(function, arguments):
    try:
        repr(function(**arguments))
    except nf.NaipesError as error:
        text, code = str(error), error.code
    else:
        return
    assert 0 < len(text) < 1500
    assert not {"Cc", "Cf", "Cs", "Zl", "Zp"} & {*map(unicodedata.category, set(text))}, ascii(text)
    assert code.isidentifier()


@pytest.mark.parametrize("name", CALLS)
def test_each_specimen_in_each_place(name):
    function, arguments = CALLS[name]
    function(**arguments)
    for path in junk.paths(arguments):
        for specimen in junk.SPECIMENS:
            try:
                check(function, junk.replaced(arguments, path, specimen))
            except BaseException as error:  # A panic is no Exception.
                error.add_note(f"with {specimen!r} at {path}")
                raise


@pytest.mark.parametrize("name", CALLS)
@settings(max_examples=EXAMPLES)
@given(data=st.data())
def test_junk_in_several_places(name, data):
    function, arguments = CALLS[name]
    places = st.sampled_from(list(junk.paths(arguments)))
    chosen = data.draw(st.dictionaries(places, junk.values, min_size=1, max_size=3))
    for path in sorted(chosen, key=len, reverse=True):
        arguments = junk.replaced(arguments, path, chosen[path])
    check(function, arguments)


any_cards = st.lists(st.sampled_from(junk.CARDS), max_size=9)
melds = st.sampled_from(
    ["4o 5o 6o", "4c 4e 4b", "* 2c 3c", "1o 11e 12e", "7o 7o 7c", "1o * 9b 10b"]
)
crowded = st.sampled_from(
    [chinchon.Rules(), chinchon.Rules(deck=48, packs=2, jokers=4, wild_ace=True)]
)


@settings(max_examples=5 * EXAMPLES)
@given(any_cards, st.lists(melds | any_cards, max_size=5), crowded)
def test_solvers_given_cards_that_no_game_could_have(hand, table, rules):
    check(chinchon.deadwood, {"hand": hand, "rules": rules})
    check(chinchon.closing, {"hand": hand[:7], "rules": rules})
    check(chinchon.arrange, {"hand": hand, "rules": rules, "table": table})
    check(escoba.captures, {"card": "1o", "table": hand})
    check(escoba.score, {"piles": [hand, *table]})


def takes_arguments(function):
    return any(name != "self" for name in inspect.signature(function).parameters)


def test_nothing_public_is_left_out():
    wanted = {f"protocol.handle {op}" for op in protocol.handle({"op": "info"})["operations"]}
    for prefix, module in {"": nf, "escoba.": escoba, "chinchon.": chinchon}.items():
        for name in module.__all__:
            value = getattr(module, name)
            if not callable(value) or (isinstance(value, type) and issubclass(value, Exception)):
                continue
            # Results are plain records of whatever they are given.
            if not dataclasses.is_dataclass(value) or hasattr(value, "__post_init__"):
                wanted.add(prefix + name)
            for member, method in inspect.getmembers(value, inspect.isroutine):
                if not member.startswith("_") and takes_arguments(method):
                    wanted.add(f"{prefix}{name}.{member}")
    assert wanted <= set(CALLS) | {name.split()[0] for name in CALLS}
