"""What may be typed in Escoba, and what the game answers."""

import re

import pytest
from naipes_fast import escoba
from naipes_fast.cli.game.seating import Seat
from tables import dealt

TWO_PEOPLE = [Seat("Ana"), Seat("Luis")]


def position(table="5c 3b 4e 12c", moves=(), **rules):
    """The first seat holds [1] 7o [2] 10e [3] 2b."""
    return dealt(escoba.Rules(**rules), ["7o 10e 2b", "1o 1c 1e"], table, moves)


@pytest.mark.parametrize(
    "entry",
    [
        *["1", "[1]", " 1. ", "7o", "7O", "7 oros", "Siete de Oros", "sete de ouros", "7●"],
        *["seven of coins", "el siete", "juego el 7 de oros", "\ufeff7o\r", "7o:5c+3b", "7o 3b 5c"],
        *["7+5+3", "7 + 3 + 5 = 15", "3+5+7", "1 5 3", "1: 5c, 3b", "7● + 5♥ + 3♣ = 15"],
        *["siete de oros con cinco y tres", "tiro el siete", "echo el 7", "bota o 7", "throw 1"],
        *["juega 1", "el 7 con el 5 y el 3", "O7", "oros_7", "7deOro", "el velo", "levanto el 7"],
    ],
)
def test_a_capture_as_people_type_it(play_on, entry):
    result, moves = play_on(position(), entry)
    assert moves[0] == "7o:5c+3b"
    assert "You take the 5♥ and the 3♣ with the 7● (7 + 5 + 3 = 15)." in result.said


@pytest.mark.parametrize(
    "entry", ["2", "sota", "10e", "8+4+3", "el 10 + 4 + 3", "sota†(8) + 4† + 3♣"]
)
def test_a_figure_by_its_name_its_rank_or_its_value(play_on, entry):
    assert play_on(position(), entry)[1][0] == "10e:4e+3b"


@pytest.mark.parametrize("typed", [["1", "10"], ["1", "7+10"], ["7+10"], ["10+7"], ["3", "4+11"]])
def test_a_number_in_a_sum_is_never_the_one_printed_on_a_figure(play_on, typed):
    result, moves = play_on(position("7c 10b 11e 4e"), *typed, mental=True)
    assert moves == []
    assert re.search(r"is worth (8, not 10|9, not 11)\.", result.said)


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("7+5+4", "7 + 5 + 4 is 16, not 15."),
        ("7o:5c+4e", "7 + 5 + 4 is 16, not 15."),
        ("2+5", "2 + 5 is 7, not 15."),
        ("7+rey", "7 + 10 is 17, not 15. The sota adds 8"),
        ("7o 4e 4e", "The 4 of espadas can be counted only once."),
        ("7+6+2", "There is no '6' on the table."),
        ("7o 5e 3b", "The 5 of espadas is not on the table."),
        ("5c", "The 5 of copas is on the table."),
        ("6b", "You don't have the 6 of bastos."),
        ("caballo", "You have no 'caballo'."),
        ("7", "For the 7 of oros type 1, its number in brackets."),
        ("10", "For the sota of espadas type 2"),
        ("6", "Type the number in brackets (1 to 3)"),
        ("6+2+7", "You have no '6'."),
        ("0", "Type the number in brackets (1 to 3)"),
        ("-1", "I don't understand '-1'"),
        ("pass", "You must play a card"),
        ("banana", "I don't understand 'banana'"),
        ("1" * 5000, "the limit is 200"),
    ],
)
def test_a_wrong_entry_says_why_and_asks_again(play_on, entry, why):
    result, moves = play_on(position(), entry, "1")
    assert why in result.said
    assert moves[0] == "7o:5c+3b"


def test_the_board_lists_the_captures_unless_the_player_is_to_find_them(play_on):
    line = "[1] 7● + 5♥ + 3♣ = 15"
    assert line in play_on(position())[0].out
    assert "= 15" not in play_on(position(), mental=True)[0].out


@pytest.mark.parametrize(
    ("entries", "move"),
    [
        (["1", "2"], "7o:5e+3b"),
        (["1", ""], "7o:5c+3b"),
        (["1", "9", "5 3", "5e 3b"], "7o:5e+3b"),
        (["7+5+3", "2"], "7o:5e+3b"),
        (["1", "undo", "2"], "10e"),
    ],
)
def test_choosing_among_several_captures(play_on, entries, move):
    assert play_on(position("5c 5e 3b 11c"), *entries)[1][0] == move


@pytest.mark.parametrize(
    "answer", ["5+3", "3 5", "5c 3b", "7+5+3", "cinco y tres", "tomo 5, 3", "me llevo el 5 y el 3"]
)
def test_mental_capture(play_on, answer):
    result, moves = play_on(position(), "1", "5+4", answer, mental=True)
    assert "7 + 5 + 4 is 16" in result.said
    assert moves[0] == "7o:5c+3b"


@pytest.mark.parametrize("level", ["random", "easy", "greedy"])
def test_a_missed_capture_is_claimed_at_any_level_with_its_sum(play_on, level):
    for table in ("5c 3b 4e 12c", "5c 3b 4e 12e", "5c 3b 4e 12b", "5c 3b 4e 11b"):
        seats = [Seat(), Seat(level=level)]
        result, moves = play_on(position(table), "1", "", seats=seats, mental=True)
        assert moves[:2] == ["7o", "claim 7o:5c+3b"]
        assert re.search(r"Fox .* the 7●, the 5♥ and the 3♣ \(7 \+ 5 \+ 3 = 15\)", result.said)


def test_a_missed_capture_that_nobody_claims_is_still_shown(play_on):
    shown = "There was a 15: 7● + 5♥ + 3♣."
    assert shown in play_on(position(missed_capture="allowed"), "1", "", mental=True)[0].said
    passed, _ = play_on(position(), "", "1", "", "", "", seats=TWO_PEOPLE, mental=True)
    assert shown in passed.said


def test_laying_a_card_that_could_capture(play_on):
    assert play_on(position(), "dejar 1")[1][0] == "7o"
    assert play_on(position(missed_capture="allowed"), "1", "2")[1][0] == "7o"
    result, moves = play_on(position(missed_capture="forbidden"), "lay 7o")
    assert "under these rules it must capture" in result.said
    assert moves == []


@pytest.mark.parametrize(
    ("entry", "mental", "move"),
    [
        ("", False, "claim 7o:5c+3b"),
        ("paso", False, "pass"),
        ("2", False, "pass"),
        ("claim 7o:5c+3b", False, "claim 7o:5c+3b"),
        ("5+3", True, "claim 7o:5c+3b"),
        ("", True, "pass"),
    ],
)
def test_a_person_may_claim(play_on, entry, mental, move):
    seats = [Seat(level="greedy"), Seat()]
    assert play_on(position(moves=["7o"]), entry, seats=seats, mental=mental)[1][0] == move


def test_a_person_chooses_the_capture_to_give_in_desescoba(play_on):
    seats = [Seat(level="greedy"), Seat()]
    match = position("5c 5e 3b 11c", ["7o"], desescoba=True)
    assert play_on(match, "pass", "2", seats=seats)[1][0] == "give 7o:5e+3b"


def test_undo_goes_back_past_a_move_that_nobody_was_asked_for(play_on):
    match = position(desescoba=True)
    assert play_on(match, "", "lay 1", seats=TWO_PEOPLE)[1] == ["7o", "give 7o:5c+3b"]
    assert play_on(match, "", "lay 1", "undo", seats=TWO_PEOPLE)[1] == []


def test_undo_takes_back_the_bots_reply_too(play_on):
    result, moves = play_on(position(), "undo", "1", "undo", "2")
    assert "There is nothing to undo." in result.said
    assert moves[0] == "10e:4e+3b"
    assert len(moves) == 2


def test_an_escoba_is_cheered(play_on):
    match = dealt(escoba.Rules(), ["7o 10e 2b", "1o 1c 1e"], "1b 2c 2e 3c")
    assert "(7 + 2 + 3 + 2 + 1 = 15). ¡Escoba!" in play_on(match, "1")[0].said


def test_a_hint_gives_reasons_and_moves_nothing(play_on):
    match = dealt(escoba.Rules(), ["7o 12e 11b", "1o 1c 1e"], "1b 2c 2e 3c")
    result, moves = play_on(match, "hint")
    assert "Best: [1] take the 2♥, the 3♥, the 2† and the 1♣ with the 7●" in result.said
    assert re.search(r"%\) [^%]*escoba", result.said)
    assert "lay the 7" not in result.said, "a lay that invites a claim is never advised"
    assert moves == []


def test_a_huge_table_stays_on_one_screen_and_any_capture_can_be_typed(play_on):
    rules = escoba.Rules(missed_capture="allowed")
    match = dealt(rules, ["1o 1c 1e", "2o 2c 2e"], "3o 3c 4o 4c")
    while len(match.view().table) < 34:
        match.play(str(match.view().hand[0]))
    view = match.view()
    last = [move for move in view.legal_moves if move.card == view.hand[0] and move.captured][-1]
    board = play_on(match)[0].out.split("──", 1)[1].split(">")[0]
    assert len(board.splitlines()) < 24
    result, moves = play_on(match, "1", " ".join(map(str, last.captured)))
    assert "more captures" in result.said
    assert moves[0] == str(last)


@pytest.mark.parametrize(("entry", "move"), [("el 2", "2b"), ("la 2", "10e"), ("2", "10e")])
def test_a_number_after_its_article_is_a_rank(play_on, entry, move):
    assert play_on(position("4c 4e 4o 12c"), entry, "")[1][0].split(":")[0] == move


def test_help_fits_the_rules_and_the_question(play_on):
    assert "even if it makes 15. If you miss a 15, a rival" in play_on(position(), "?")[0].said
    assert "'lay 2'" not in play_on(position(missed_capture="forbidden"), "?")[0].said
    assert "may claim" not in play_on(position(missed_capture="allowed"), "?", mental=True)[0].said
    seats = [Seat(level="greedy"), Seat()]
    assert "without spending" in play_on(position(moves=["7o"]), "?", seats=seats)[0].said
    giving = position("5c 5e 3b 11c", ["7o"], desescoba=True)
    assert "the capture that you choose" in play_on(giving, "?", seats=seats)[0].said


def test_no_word_is_dropped_so_that_the_card_changes(run, last_game):
    run("play escoba --seed 7", "e1", "")
    assert str(last_game().match.moves[0].card) == "1e"


@pytest.mark.parametrize("entry", ["1 banana", "1 e", "o", "7o x", "1 de", "2 -3"])
def test_an_entry_with_a_word_left_over_plays_no_other_card(play_on, entry):
    assert play_on(position(), entry)[1] == []


def test_the_board_counts_oros_and_sevens_unless_the_player_is_to(play_on):
    match = position(moves=["7o:5c+3b", "1o:4e+12c"])
    counts = "7●: You · Oros: You 1, Fox 1 · Sevens: You 1, Fox 0"
    assert counts in play_on(match)[0].out
    assert "Oros:" not in play_on(match, mental=True)[0].out
    assert "Sevens:" not in play_on(position(moves=match.moves, sevens="off"))[0].out
