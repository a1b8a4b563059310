"""What may be typed in Chinchón, and what the game answers."""

import re

import pytest
from naipes_fast import chinchon
from tables import dealt, throw_back

RIVAL = "1e 2e 7c 10c 5e 6e 12e"


def position(hand="4c 5c 6c 11o 11e 11b 3b", *, lap=True, **rules):
    """The 7b is face up and the 12o tops the stock."""
    match = dealt(chinchon.Rules(**rules), [hand, RIVAL], "7b 12o")
    for _ in range(4 * lap):
        match.play(throw_back(match.view()))
    return match


@pytest.mark.parametrize(
    ("entries", "move"),
    [
        (["1", "draw", "Robar", "roubar", "mazo", "cojo del mazo", "draw from stock"], "draw"),
        (["roba", "rouba do montón", "baraja", "yo robo", "levanto del mazo"], "draw"),
        (
            [
                "coge",
                "toma",
                "colle",
                "cojo el 7",
                "levantar",
                "levanto el 7",
                "me llevo el 7 de bastos",
            ],
            "take",
        ),
        (
            ["2", "take", "coger", "coller", "7b", "tomo el siete de bastos", "robo del pozo"],
            "take",
        ),
    ],
)
def test_drawing_as_people_type_it(play_on, entries, move):
    for entry in entries:
        assert play_on(position(), entry)[1] == [move], entry


@pytest.mark.parametrize(
    "entry", ["8", "12o", "rey", "tirar el rei de ouros", "discard 12o", "tira el 12"]
)
def test_discarding_as_people_type_it(play_on, entry):
    assert play_on(position(lap=False), "1", entry)[1][:2] == ["draw", "discard 12o"]


def test_the_hand_is_grouped_and_the_new_card_marked(play_on):
    said = play_on(position(), "1", flags="--compact")[0].said
    assert "Your cards: 13 loose points" in said
    assert "set: [1] 11● [2] 11† [3] 11♣ run: [4] 4♥ [5] 5♥ [6] 6♥" in said
    assert "loose: [7] 3♣ [8] 12● (new)" in said
    assert "You may close for 3 points, throwing the rey of oros!" in said


@pytest.mark.parametrize(
    ("entries", "move"),
    [
        (["close"], "close 12o"),
        (["cerrar 8"], "close 12o"),
        (["cierra"], "close 12o"),
        (["¡conga!"], "close 12o"),
        (["tiro el 3"], "discard 3b"),
        (["dejar 8"], "discard 12o"),
        (["8", ""], "close 12o"),
        (["8", "sí"], "close 12o"),
        (["8", "2"], "discard 12o"),
        (["8", "non"], "discard 12o"),
        (["tirar 8"], "discard 12o"),
        (["8", "undo", "7"], "discard 3b"),
    ],
)
def test_closing_is_offered_and_never_forced(play_on, entries, move):
    assert play_on(position(), "1", *entries)[1][1] == move


def test_close_alone_picks_the_best_close(play_on):
    result, moves = play_on(position("2b 3b 4b 5b 6b 10b 1c"), "2", "close")
    assert moves == ["take", "close 1c"]
    assert "¡Chinchón! You have a run of seven cards." in result.said
    assert "You win the match!" in result.said


@pytest.mark.parametrize(
    ("match", "entries", "why"),
    [
        (position(), ["3"], "First type 1 to draw from the stock, or 2 to take the 7 of bastos."),
        (position(), ["close"], "First type 1"),
        (position(), ["1", "draw"], "You have eight cards"),
        (position(), ["1", "9"], "(1 to 8)"),
        (position(), ["1", "caballo"], "You have more than one. Give the suit too"),
        (position(), ["1", "1o"], "You don't have the ace of oros."),
        (position(), ["1", "close 3b"], "only one card may stay loose, worth 4 points at most"),
        (position(close_max_loose=0), ["1", "close"], "all seven cards must be melded"),
        (position(lap=False), ["1", "close"], "Nobody may close on their first turn."),
        (position(limit=2), ["1", "close"], "would take you over 2."),
        (position(lap=False, rediscard=False), ["2", "7b"], "You have just taken the 7 of bastos"),
    ],
)
def test_a_wrong_entry_says_why_and_changes_nothing(play_on, match, entries, why):
    result, moves = play_on(match, *entries)
    assert why in result.said
    assert len(moves) == len(entries) - 1


def test_the_showing_tells_melds_and_lay_offs(play_on):
    said = play_on(position(), "1", "close")[0].said
    assert "On your 4♥ 5♥ 6♥: Fox lays off 7♥ 10♥." in said
    assert "│ 7♥ 10♥ │ 1† 2† 5† 6† 12† │ +24 │ 24" in said


def test_a_hint_explains_a_draw_and_a_discard(play_on):
    said = play_on(position("4b 5b 6b 11o 11e 1c 12c"), "hint", "2", "hint")[0].said
    assert re.search(r"Best: \[2\] take the discard \(\d+%\) [^%]*7 of bastos", said)
    assert re.search(r"Best: \[\d\] discard the [^%]*%\) \w", said)


def test_a_bots_draw_stays_hidden(play_on):
    match = dealt(chinchon.Rules(), ["4c 5c 6c 11o 11e 11b 3b", RIVAL], "7b 12o 3e")
    result, moves = play_on(match, "1", "3b", flags="--plain")
    assert moves[2] == "draw"
    assert "3 de espadas" not in result.said


def test_melding_all_seven_to_win_is_not_called_a_chinchon(play_on):
    said = play_on(position("4b 5b 6b 11o 11e 11b 1c", all_melded="win"), "2", "close")[0].said
    assert "You may close and win the match" in said
    assert "You have melded all seven cards, which wins! You win the match!" in said
