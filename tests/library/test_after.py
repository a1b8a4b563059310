"""A view kept up to date with `after`, from the moves and one's own new cards."""

import random
from dataclasses import replace

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba, events, protocol
from tables import GREEDY, plain, random_rules, text

SEVEN = "1o 2o 3o 7c 7e 11b 12b"
GAMES = pytest.mark.parametrize("game", [escoba, chinchon], ids=["escoba", "chinchon"])


def shown_to(seat, match, happened):
    """What a person in `seat` is shown by a move, besides the move."""
    view, shown = match.view(seat), {}
    for event in happened:
        match event:
            case events.Drew(seat=drawer) if drawer == seat:
                shown["cards"] = [view.drawn]
            case events.Dealt():
                shown["cards"] = [*view.hand]
            case events.RoundEnded(result=result):
                shown["points"] = result.points
    if "points" in shown and not match.over:
        is_escoba = match.rules.game == "escoba"
        shown["cards"] += (view.table or sum(view.piles, ())) if is_escoba else view.discards
    return shown


def short_match(game, chance):
    rules = random_rules(game.Rules, chance)
    short = {"target": 5} if game is escoba else {"limit": 25, "reentries": rules.reentries % 2}
    return nf.Match(replace(rules, **short), seed=chance.randrange(1000))


def play(match, chance):
    view = match.view()
    move = chance.choice(view.legal_moves) if chance.random() < 0.2 else GREEDY.choose(view)
    return move, match.play(move)


@GAMES
@pytest.mark.parametrize("number", range(15))
def test_every_seat_follows_a_match_under_random_rules(game, number):
    chance = random.Random(number)
    match = short_match(game, chance)
    views = [match.view(seat) for seat in range(match.rules.players)]
    while not match.over:
        move, happened = play(match, chance)
        views = [view.after(move, **shown_to(view.seat, match, happened)) for view in views]
        assert views == [match.view(view.seat) for view in views]


def forgetful(view):
    """What a frontend has at hand in the middle of a round."""
    data = view.to_dict()
    for name in ("piles", "history", "known", "thrown", "passed", "recycled"):
        data.pop(name, None)
    if "discards" in data:
        data["discards"] = data["discards"][-2:]
    return type(view).from_dict(data)


@GAMES
@pytest.mark.parametrize("number", range(15))
def test_a_partial_view_stays_true_and_is_whole_from_the_next_round(game, number):
    chance = random.Random(number)
    match = short_match(game, chance)
    for _ in range(chance.randrange(5, 30)):
        if not match.over:
            play(match, chance)
    view, joined = forgetful(match.view(0)), len(match.rounds)
    while not match.over and len(match.rounds) == joined:
        move, happened = play(match, chance)
        view, truth = view.after(move, **shown_to(0, match, happened)), match.view(0)
        assert type(view).from_dict(view.to_dict()) == view
        for name in ("hand", "turn", "legal_moves", "stock_size", "scores"):
            assert getattr(view, name) == getattr(truth, name)
        if game is escoba:
            assert all(
                {*ours} <= {*real} for ours, real in zip(view.piles, truth.piles, strict=True)
            )
        else:
            assert view.discards == truth.discards[len(truth.discards) - len(view.discards) :]
            assert view.recycled in ((), truth.recycled)
    assert match.over or view == match.view(0)


def test_at_a_real_table():
    view = escoba.View(hand="7o 3c 12b", table="5e 3b 1o 4c", seat=1, turn=0)
    view = view.after("rey de copas: 5e").after("7o: 3b + 1o + 4c")
    assert (text(view.hand), view.table, view.escobas) == ("3c 12b", (), (0, 1))
    assert [text(pile) for pile in view.piles] == ["12c 5e", "1o 7o 4c 3b"]
    view = (
        view.after("1c")
        .after("3c")
        .after("2c")
        .after("12b", cards="")
        .after("pass", cards="4o 5o 6o")
    )
    assert (text(view.hand), view.stock_size, view.turn) == ("4o 5o 6o", 24, 0)


ESCOBA = escoba.View(hand="7o 3c 12b", table="5e 3b 1o 4c", seat=1, turn=0)
BEFORE_A_DEAL = escoba.View(hand="1c", table="5e", dealer=0, stock_size=12)
LAST_CARD = escoba.View(hand="1c", table="5e", dealer=0, stock_size=0)
TO_DRAW = chinchon.View(hand=SEVEN, discards="5c")
RIVAL = chinchon.View(hand=SEVEN, discards="5c", turn=1).after("take")
RECYCLED = chinchon.View(hand=SEVEN, discards="5c", recycled="4b 5b")


def rival(**fields):
    return chinchon.View(hand=SEVEN, discards="5c", turn=1, phase="discard", **fields)


@pytest.mark.parametrize(
    ("view", "move", "code", "words"),
    [
        (ESCOBA, "7o", "not_in_hand", "seat 0 cannot hold 7o"),
        (ESCOBA, "5e", "not_in_hand", "elsewhere"),
        (ESCOBA, "12c:5o", "not_on_table", "5o"),
        (ESCOBA, "12c:3b", "not_fifteen", "13"),
        (ESCOBA, "pass", "wrong_phase", "nobody has missed"),
        (ESCOBA, "draw", "unreadable_move", "not an Escoba move"),
        (BEFORE_A_DEAL, "2c", "not_in_hand", "not in the hand"),
        (LAST_CARD.after("1c", points=[20, 0]), "2c", "match_over", "too late"),
        (TO_DRAW, "discard 1o", "wrong_phase", "first draw"),
        (RIVAL, "discard 1o", "not_in_hand", "seat 1 cannot hold 1o"),
        (RIVAL, "discard *", "not_in_hand", "no such card"),
        (rival(first_turn=True), "close 4b", "first_turn", "first turn"),
        (rival(known=["", "1c 2c 4e 6e 1b 4b 6b 10o"]), "discard 5b", "not_in_hand", "all its"),
        (rival(known=["", "1c 2c 4e 6e 1b 4b 6b"]), "close 5b", "cannot_close", "loose"),
        (rival(recycled="4b 5b"), "discard 4b", "not_in_hand", "still there"),
        (rival(recycled="4b 5b"), "close 4b", "not_in_hand", "still there"),
        (
            rival(rules=chinchon.Rules(jokers=2, discard_wild=False)),
            "discard *",
            "wild_card",
            "kept",
        ),
    ],
)
def test_a_move_that_cannot_have_happened(view, move, code, words):
    with pytest.raises(nf.IllegalMoveError, match=words) as refusal:
        view.after(move)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("view", "move", "given", "field", "words"),
    [
        (TO_DRAW, "draw", {}, "cards", "needs the card that this seat drew"),
        (TO_DRAW, "draw", {"cards": "4b 5b"}, "cards", "give 1, not 2"),
        (TO_DRAW, "draw", {"cards": "5c"}, "cards", "5c is not new"),
        (TO_DRAW, "draw", {"cards": "8c"}, "cards", "no 8 or 9"),
        (TO_DRAW, "draw", {"cards": "4x"}, "cards", "'4x' is not a card"),
        (TO_DRAW, "take", {"cards": "5c"}, "cards", "no card"),
        (TO_DRAW, "take", {"points": [0, 0]}, "points", "does not end the round"),
        (RECYCLED, "draw", {"cards": "6b"}, "cards", "not among the discards"),
        (RIVAL, "close 4b", {"cards": f"{SEVEN} 4e"}, "points", "has not seen the other hands"),
        (RIVAL, "close 4b", {"points": [30]}, "points", "2 entries"),
        (RIVAL, "close 4b", {"points": [30, 2]}, "cards", "7 new cards, then the first discard"),
        (RIVAL, "close 4b", {"points": [101, 2], "cards": SEVEN}, "cards", "ends the match"),
        (RIVAL, "close 4b", {"points": [3, 2], "cards": f"{SEVEN} 1o"}, "cards", "twice"),
        (BEFORE_A_DEAL, "1c", {}, "cards", "3 new cards"),
        (BEFORE_A_DEAL, "1c", {"cards": "1c 2c 3c"}, "cards", "1c is not new"),
        (
            LAST_CARD,
            "1c",
            {"cards": "1o 2o 3o 4o 5o 6o 7o"},
            "points",
            "lacks some of the captured cards",
        ),
        (LAST_CARD, "1c", {"points": [-1, 0]}, "points", "out of range"),
        (LAST_CARD, "1c", {"points": [1, 3], "cards": "1o 2o 3o"}, "cards", "give 7, not 3"),
    ],
)
def test_cards_or_points_that_are_missing_or_wrong(view, move, given, field, words):
    with pytest.raises(nf.NaipesError, match=words) as refusal:
        view.after(move, **given)
    assert refusal.value.field == field


def test_a_rivals_close_for_nothing_with_no_new_deal_is_a_chinchon():
    view = RIVAL.after("close 4b", points=[40, 0])
    assert (view.phase, view.scores) == ("over", (40, 0))


@pytest.mark.parametrize(("view", "move"), [(RIVAL, "close 4b"), (LAST_CARD, "1c")])
def test_a_last_move_with_no_points_gives_the_finished_round(view, move):
    finished = view.after(move)
    assert (finished.phase, finished.turn, finished.legal_moves) == ("over", None, ())
    assert (finished.round, finished.scores) == (1, (0, 0))
    assert type(view).from_dict(finished.to_dict()) == finished


def test_the_points_counted_at_the_table_stand():
    view = RIVAL.after("close 4b", points=[47, -10], cards=f"{SEVEN} 4e")
    assert view == chinchon.View(
        hand=SEVEN, discards="4e", scores=[47, -10], round=2, dealer=0, turn=1, first_turn=True
    )


@pytest.mark.parametrize("told", [{"stock_size": 0}, {}], ids=["told", "worked out"])
def test_an_empty_stock_is_reshuffled_for_the_draw(told):
    rest = [card for card in chinchon.Rules().cards if card not in nf.cards(SEVEN)]
    view = chinchon.View(hand=SEVEN, discards=rest[7:], **told)
    assert (view.discards, view.recycled) == ((rest[-1],), tuple(rest[7:-1]))
    assert (view.stock_size, view.reshuffles) == (25, 1)
    assert chinchon.View.from_dict(view.to_dict()) == view
    assert view.after("draw", cards=rest[9]).drawn == rest[9]
    for level in nf.LEVELS:
        assert nf.Bot(level, playouts=8).choose(view) in view.legal_moves


def test_an_empty_stock_with_only_the_top_discard_given():
    view = chinchon.View(hand=SEVEN, discards="5c", stock_size=0)
    assert (view.stock_size, view.reshuffles, view.recycled) == (25, 1, ())
    with pytest.raises(nf.PositionError, match="no reshuffle left"):
        chinchon.View(hand=SEVEN, discards="5c", stock_size=0, reshuffles=3)


@GAMES
def test_the_protocol_follows_a_whole_match_in_one_request(game):
    chance = random.Random(1)
    match = short_match(game, chance)
    request = {
        "op": "after",
        "game": match.rules.game,
        "view": match.view(1).to_dict(),
        "moves": [],
    }
    while not match.over:
        move, happened = play(match, chance)
        shown = {name: plain(value) for name, value in shown_to(1, match, happened).items()}
        request["moves"].append({"move": str(move), **shown} if shown else str(move))
        if len(match.moves) % 10 == 0 or match.over:
            reply, truth = protocol.handle(request), match.view(1)
            assert reply["view"] == truth.to_dict()
            assert [each["move"] for each in reply["moves"]] == plain(truth.legal_moves)


@pytest.mark.parametrize(
    ("moves", "code", "field"),
    [
        (["take", "take"], "wrong_phase", "moves[1]"),
        (["draw"], "missing_field", "moves[0].cards"),
        ([{"move": "draw", "cards": "5c"}], "impossible_position", "moves[0].cards"),
        ([{"cards": "4b"}], "missing_field", "moves[0].move"),
        ([{"move": "draw", "card": "4b"}], "unknown_field", "moves[0]"),
        (["take", 7], "wrong_type", "moves[1]"),
        ("take", "wrong_type", "moves"),
    ],
)
def test_the_protocol_says_which_move_is_at_fault(moves, code, field):
    request = {"op": "after", "game": "chinchon", "view": TO_DRAW.to_dict(), "moves": moves}
    error = protocol.handle(request)["error"]
    assert (error["code"], error["field"]) == (code, field)
