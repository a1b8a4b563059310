"""Hints, the review and its puzzles, and the replay: what they say, and what they keep hidden."""

import re

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.cli.game.seating import Seat
from naipes_fast.cli.saves.file import Game
from tables import dealt, play_match

from tools.pseudo_terminal import ENTER

JUDGE = nf.Bot("normal", seed=0)


@pytest.fixture
def saved(saves):
    def saved(match, seats=None):
        saves.mkdir(exist_ok=True)
        game = Game(match, seats or [Seat(), Seat(level="normal")])
        (saves / "game.json").write_text(game.to_json(), encoding="utf-8")

    return saved


def escoba_thrown_away():
    """One round, in which the only slip of the first seat is to lay a 7o that swept the table."""
    played = ["7o", "claim 7o:1b+2c+2e+3c"]
    match = dealt(escoba.Rules(rounds=1), ["7o 12e 11b", "1o 1c 1e"], "1b 2c 2e 3c", played)
    return play_match(match, JUDGE.choose)


def test_the_hint_of_a_quick_game_that_is_certainly_lost_says_0(play_on):
    def is_lost(match):
        if match.rounds:
            return match.winner == 1
        ends = [(match.copy(), move) for move in match.view().legal_moves]
        return all([each.play(move), is_lost(each)][1] for each, move in ends)

    for seed in range(50):
        match = nf.Match(escoba.Rules(rounds=1), seed)
        while (view := match.view()).stock_size or len(view.hand) > 2:
            match.play(JUDGE.choose(view))
        if match.turn == 0 and is_lost(match):
            break
    result, _ = play_on(match, "hint")
    assert set(re.findall(r"\((\d+)%\)", result.said)) == {"0"}


def test_moves_that_come_to_the_same_take_one_line_of_a_hint(play_on):
    match = dealt(escoba.Rules(), ["3c 7e 7b", "1o 1c 1e"], "10b 12c 12e 12b")
    said = play_on(match, "hint")[0].said
    assert "Best: [2] [3] take the sota♣" in said


def test_review_finds_the_escoba_that_was_thrown_away(run, saved):
    saved(escoba_thrown_away())
    found = re.search(
        r"A: Round 1, move 1 · You · from (\d+)% to (\d+)% .* Table: 2♥ 3♥ 2† 1♣ .* "
        r"Played: lay the 7 of oros \(\2%\)\. Better: take [^%]* with the 7● \(\1%\)\. .*escoba",
        run("review --level normal").said,
    )
    assert int(found[1]) - int(found[2]) > 5


def test_a_game_with_no_slip_tells_the_best_move_and_the_luck(run, saved):
    match = play_match(nf.Match(chinchon.Rules(rounds=1), 1), JUDGE.choose)
    saved(match, [Seat("Ana"), Seat()])
    said = run("review --level normal --seat ana").said
    review = nf.review(match, 0, level="normal")
    assert re.search(r"Ana: \d\d? choices, 0 clear slips", said)
    assert nf.Words("en").luck(review) in said
    assert f"The best move (round 1, move {review.highlight.number})" in said
    assert "give 1 to 2, or one of Ana, Player 2" in run("review --seat Luis").err


@pytest.mark.parametrize(
    ("typed", "found"), [(["lay 1", "1"], 1), (["lay 2", "lay 3"], 0), (["hint"], 0)], ids=str
)
def test_a_slip_comes_back_as_a_puzzle(start, saved, typed, found):
    pytest.importorskip("termios")
    saved(escoba_thrown_away())
    terminal = start("review --level normal --top 1", live=True)
    assert terminal.prompt().startswith("Enter to try slip 1 of 1")
    terminal.type(ENTER)
    for entry in typed:
        assert terminal.prompt().startswith("Which card")
        assert "The move here was to lay the 7 of oros" in terminal.screen
        assert "Better" not in terminal.screen
        terminal.type(entry + ENTER)
    assert terminal.status() == 0
    assert ("better to take" if found else "Better: take") in terminal.screen
    assert f"You found {found} of 1." in terminal.screen


@pytest.mark.parametrize("command", ["review", "replay"])
@pytest.mark.parametrize("rules", [escoba.Rules(), chinchon.Rules(limit=1000)], ids=repr)
@pytest.mark.parametrize("finished", [0, 1])
def test_the_round_in_play_is_not_shown(run, saved, command, rules, finished):
    match, bot, reports = nf.Match(rules, 1), nf.Bot("easy", seed=1), []
    while len(match.rounds) < finished:
        match.play(bot.choose(match.view()))
    for _ in range(2):
        for _ in range(4):
            match.play(match.view().legal_moves[0])
        saved(match, [Seat("Ana"), Seat("Luis")])
        reports.append(run(f"{command} --level normal"))
    assert reports[0] == reports[1]
    assert "in play is not shown" in reports[0].said
    assert "Round 2" not in reports[0].said
