"""A good call of everything public, for tests/library/test_junk.py to put junk in."""

import json
import sys

import naipes_fast as nf
from naipes_fast import chinchon, escoba, protocol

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


def followed(view):
    def follow(**arguments):
        later = view.after(**arguments)
        assert type(view).from_dict(later.to_dict()) == later
        return later

    return follow


def built_words(**arguments):
    return nf.Words(**arguments).move("7o:5e+3b")


def asked_engine(view):
    try:
        return ENGINE.choose(view)
    finally:
        ENGINE.close()


def small_arena(**arguments):
    return nf.arena(**{"matches": 1, "workers": 1, **arguments})


def calls_of(game, move, fields):
    name, rules = game.Rules.game, game.Rules()
    match = under_way(rules)
    view, first = match.view(), under_way(rules, 0).view()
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
        f"{name}.Move fields": arguments_of(game.Move, fields),
        f"{name}.View.sample": arguments_of(view.sample, 1),
        f"Round.view {name}": arguments_of(view.sample(1).view, 0),
        f"Round.play {name}": arguments_of(lambda move: first.sample(1).play(move), move),
        f"Round.playout {name}": arguments_of(
            lambda level: view.sample(1).playout(level), "greedy"
        ),
        f"Match.view {name}": arguments_of(match.view, 0),
        f"Match.play {name}": (
            lambda **given: under_way(rules, 0).play(**given),
            {"move": move, "seat": 0},
        ),
        f"unpickle {name}.Move": unpickler_of(game.Move(move)),
        f"unpickle {name}.Rules": unpickler_of(rules),
        f"unpickle {name}.View": unpickler_of(view),
    }


SEVEN_RUN = next(option for option in chinchon.Rules.options() if option.name == "seven_run")
RECORD = json.loads(under_way(escoba.Rules()).to_json())
CAPTURE = {"kind": "capture", "card": {"suit": "oros", "value": 7}, "captured": ["5e", "3b"]}
NEW_ROUND = {"cards": [*HAND, "4e"], "points": [9, 2]}
TO_CLOSE = {"hand": HAND, "discards": "5c", "turn": 1, "phase": "discard"}
TO_CAPTURE = escoba.View(hand="7o 3c", table="5e 3b")
ENGINE = nf.Engine([sys.executable, "-m", "naipes_fast", "engine"], level="greedy")
WORDS = nf.Words("es")
FINISHED = nf.Match(chinchon.Rules(limit=1), seed=1)
while not FINISHED.over:
    FINISHED.play(GREEDY.choose(FINISHED.view()))
CALLS = {
    "Card": arguments_of(nf.Card, "7o"),
    "Card fields": arguments_of(nf.Card, {"suit": "oros", "rank": 12, "value": 10}),
    "Card.of": arguments_of(nf.Card.of, 10, "oros"),
    "Card.from_value": arguments_of(nf.Card.from_value, 10, "oros"),
    "escoba.View.after": (
        followed(escoba.View(hand="7o", table="5e 3b", dealer=0, stock_size=0)),
        {"move": CAPTURE, "cards": HAND, "points": [3, 1]},
    ),
    "chinchon.View.after": (followed(chinchon.View(**TO_CLOSE)), {"move": "close 4b", **NEW_ROUND}),
    "Words": (built_words, {"language": "gl", "card_format": "<{code}|{name}>"}),
    "mentions": arguments_of(nf.mentions, "sota + 7 de oros"),
    "Words.say": arguments_of(WORDS.say, "language-name"),
    "Words.card": arguments_of(WORDS.card, "7o"),
    "Words.move": arguments_of(WORDS.move, "close 7o"),
    "Words.event": (
        WORDS.event,
        {
            "event": nf.events.Discarded(0, nf.Card("7o")),
            "names": ["Ana", None],
            "view": FINISHED.view(0),
            "after": nf.events.Drew(0),
        },
    ),
    "Words.notes": arguments_of(WORDS.notes, FINISHED.rounds[-1], ["Ana", None]),
    "Words.error": arguments_of(WORDS.error, nf.NaipesError("no")),
    "Words.closing": arguments_of(WORDS.closing, chinchon.closing(HAND)),
    "Words.rules": arguments_of(WORDS.rules, chinchon.Rules()),
    "Words.term": arguments_of(WORDS.term, "level", "hard"),
    "Words.reason": arguments_of(WORDS.reason, TO_CAPTURE, "3c", SEARCHING.analyse(TO_CAPTURE)),
    "Words.advice": arguments_of(WORDS.advice, nf.hint(TO_CAPTURE, SEARCHING)[0]),
    "Words.luck": arguments_of(WORDS.luck, nf.Review((), (), luck=0.5)),
    "hint": arguments_of(nf.hint, TO_CAPTURE, SEARCHING),
    "review": (
        nf.review,
        {"match": under_way(escoba.Rules()), "seat": 0, "level": "greedy"},
    ),
    # Only made, never asked: junk is not to be run as a program.
    "Engine": (nf.Engine, {"command": ["engine", "--flag"], "name": "theirs", "level": "hard"}),
    "Engine.choose": arguments_of(asked_engine, TO_CAPTURE),
    "cards": arguments_of(nf.cards, ["7o", "3c"]),
    "Bot": (built_bot, {"level": "greedy", "seed": 1, "playouts": 5, "time_ms": 5, "skill": 0.5}),
    "Bot.choose": arguments_of(SEARCHING.choose, under_way(escoba.Rules()).view()),
    "Bot.choose among": (SEARCHING.choose, {"view": TO_CAPTURE, "among": ["3c", CAPTURE]}),
    "Bot.analyse among": (SEARCHING.analyse, {"view": TO_CAPTURE, "among": ["3c", "7o"]}),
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
    "chinchon.sort": arguments_of(chinchon.sort, HAND, chinchon.Rules()),
    "Option.check": arguments_of(SEVEN_RUN.check, ["win", -50, -25]),
    "Option.read": arguments_of(SEVEN_RUN.read, ["win", "-50", -25]),
    "unpickle Card": unpickler_of(nf.Card("7o")),
    "unpickle Bot": unpickler_of(SEARCHING),
    "unpickle Match": unpickler_of(under_way(chinchon.Rules())),
    **calls_of(escoba, str(under_way(escoba.Rules(), 0).view().legal_moves[0]), CAPTURE),
    **calls_of(chinchon, "draw", {"kind": "close", "card": {"suit": "o", "rank": 7}}),
}


def answered(request):
    reply = protocol.handle(request)
    json.dumps(reply, allow_nan=False)
    if "error" in reply:
        assert reply["error"]["code"] != "internal_error", reply
        reply["error"].pop("text", None)
        raise nf.NaipesError(**reply["error"])
    return reply


SEEN = {"game": "escoba", "rules": {"target": 21}, "view": {"hand": ["7o"], "table": "5e 3b"}}
BOT = {"level": nf.LEVELS[-1], "seed": 1, "playouts": 2, "time_ms": 20, "skill": 0.9}
HELD = {"game": "chinchon", "rules": {"seven_run": ["win", -50, -25]}, "hand": HAND}
WORDED = {"lang": "es", "names": ["Ana", None], "card_format": "[{code}]"}
REQUESTS = {
    "info": {},
    "legal": SEEN,
    "choose": SEEN | BOT | {"among": ["7o", CAPTURE]},
    "analyse": SEEN | BOT,
    "hint": {"game": "escoba", "view": {"hand": "7o", "table": "5e 3b"}} | WORDED,
    "captures": {"card": "5o", "table": ["12c"], "rules": None},
    "score": {"piles": [["7o"], "7e"], "escobas": [2, 1], "rules": {"players": 2}},
    "deadwood": HELD,
    "arrange": HELD | {"table": [["4o", "5o", "6o"]]},
    "closing": HELD,
    "sort": HELD,
    "start": {"game": "escoba", "rules": {"players": 2}, "seed": 1, "decks": [DECK], "seat": 0},
    "play": {"record": json.dumps(RECORD), "seat": 0, "move": None, "by": 1} | BOT | WORDED,
    "show": {"record": RECORD, "seat": 0, "at": 0, "cards_as": "value"},
    "undo": {"record": RECORD, "seat": 0, "by": 0},
    "after": {"game": "chinchon", "view": TO_CLOSE, "moves": [{"move": "close 4b", **NEW_ROUND}]},
    "say": {"messages": [{"id": "event-discarded", "values": {"who": "Ana", "card": ["7o"]}}]},
    "rules": {"game": "chinchon", "rules": {"jokers": 2}, "lang": "gl"},
    "review": {"record": json.dumps(RECORD), "seat": 0, "level": "greedy", "time_ms": 20} | WORDED,
}
CALLS |= {
    f"protocol.handle {op}": (answered, {"request": {"id": 1, "op": op, **fields}})
    for op, fields in REQUESTS.items()
}
