"""Arrows, previews, pauses and the menu's memory, on an emulated screen of 80 by 24."""

import re
import signal

import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.cli.game.seating import Seat
from naipes_fast.cli.saves.file import Game
from tables import dealt

from tools.pseudo_terminal import DOWN, ENTER, LEFT, RIGHT, UP

termios = pytest.importorskip("termios")


@pytest.fixture
def resume(start, tmp_path):
    def resume(match, flags="--pace 0", seats=None, mental=False):
        path = tmp_path / "saves" / "position.json"
        path.parent.mkdir()
        game = Game(match, seats or [Seat(), Seat(level="greedy")], mental)
        path.write_text(game.to_json(), encoding="utf-8")
        terminal = start(f"resume {flags}", live=True)
        terminal.prompt()
        return terminal

    return resume


def two_fives():
    return dealt(escoba.Rules(), ["7o 10e 2b", "1o 1c 1e"], "5c 5e 3b 11c")


def moves_of(game):
    return [str(move) for move in game.match.moves]


def test_two_keys_start_a_quick_game_that_arrows_play_and_a_review_ends(start, last_game):
    terminal = start("--pace 0 --seed 3 --level greedy", live=True)
    for _ in range(2):
        terminal.prompt()
        terminal.type(ENTER)
    questions = []
    while not (prompt := terminal.prompt()).startswith("What next?"):
        assert terminal.screen.count("── Escoba · round 1 of 1") == 1
        questions.append(prompt)
        terminal.type(RIGHT + ENTER)
    game = last_game()
    assert (game.finished, game.match.rules.rounds, len(game.match.moves)) == (True, 1, 36)
    assert sum(question.startswith("Which card") for question in questions) == 12
    assert len(questions) < 18, "a last card with one move plays itself"
    assert "The count of round 1" in terminal.screen

    terminal.type(DOWN + ENTER)
    assert terminal.prompt().startswith("Enter to try slip 1")
    assert " 50% │" in terminal.screen
    terminal.type(ENTER)
    terminal.prompt()
    assert all(part in terminal.screen for part in ("A: Round 1", "Table:", "Find a better"))
    terminal.type("quit" + ENTER)
    assert terminal.status() == 0


def test_arrows_pick_a_capture_and_it_is_shown_before_it_is_played(resume, last_game):
    terminal = resume(two_fives())
    terminal.type(ENTER)
    terminal.prompt()
    terminal.type(RIGHT)
    assert terminal.shows("► [1] 7● + 5♥ + 3♣").count("╔") == 3
    terminal.type(DOWN)
    assert "Enter: take the 5† and the 3♣" in terminal.shows("► [1] 7● + 5† + 3♣")
    assert moves_of(last_game()) == []
    terminal.type(ENTER)
    terminal.prompt()
    assert moves_of(last_game())[0] == "7o:5e+3b"


def test_escape_leaves_a_follow_up_and_a_refusal_stays_under_the_prompt(resume, last_game):
    terminal = resume(two_fives())
    terminal.type("1" + ENTER)
    assert terminal.prompt().startswith("What do you take?")
    terminal.type("\x1b")
    assert terminal.prompt().startswith("Which card")
    terminal.type("7+5+4" + ENTER)
    terminal.prompt()
    assert ">\nThere is no '4' on the table." in terminal.screen
    terminal.type("hint" + ENTER)
    terminal.prompt()
    assert "Best:" in terminal.screen
    assert "Your cards:" in terminal.screen
    assert moves_of(last_game()) == []


def test_mental_sums_are_gathered_with_the_space_bar(resume, last_game):
    terminal = resume(two_fives(), mental=True)
    terminal.type(RIGHT + ENTER)
    terminal.prompt()
    terminal.type(RIGHT + " " + LEFT)
    assert "= 15" not in terminal.shows("Enter: 7● + 5♥ + 3♣")
    terminal.type(ENTER)
    terminal.prompt()
    assert moves_of(last_game())[0] == "7o:5c+3b"


def test_a_number_that_is_also_a_rank_shows_which_card_it_throws(resume, last_game):
    hands = ["1o 1e 4o 4b 7o 10b 11b", "1c 2e 7c 10c 5e 6e 12e"]
    terminal = resume(dealt(chinchon.Rules(), hands, "10o", ["take"]))
    terminal.type("7")
    assert "half-made" in terminal.shows("discard the sota")
    assert "oros, type 5" in terminal.screen
    terminal.type(LEFT + LEFT + LEFT + LEFT + ENTER)
    terminal.prompt()
    assert moves_of(last_game())[1] == "discard 7o"


def test_any_key_ends_a_pause_and_undo_passes_over_forced_moves(resume, last_game):
    played = ["10e", "1o"]
    match = dealt(escoba.Rules(), ["12o 10e 12b", "1o 12c 12e"], "11o 11c 11e 11b", played)
    terminal = resume(match, "--pace 30")
    terminal.type("1" + ENTER)
    # The board stays in sight through the pause.
    assert terminal.read_until(
        lambda _: "Your cards:" in terminal.screen.partition("lay the rey")[2]
    )
    terminal.type(ENTER)
    terminal.read_until(lambda _: "Fox lays the rey" in terminal.screen)
    # A key that begins an answer ends every pause up to the question.
    terminal.type("und")
    assert terminal.prompt().endswith("> und")
    assert len(last_game().match.moves) == 6
    terminal.type("o" + ENTER)
    terminal.prompt()
    assert moves_of(last_game()) == played


@pytest.mark.parametrize(
    ("ending", "status"), [("\x03", 130), ("\x04", 0), ("pause", 130), ("signal", 130)]
)
def test_leaving_restores_the_terminal(resume, ending, status):
    terminal = resume(two_fives(), "--pace 30")
    if ending == "pause":
        terminal.type("2" + ENTER)
        terminal.read_until(lambda _: "You lay" in terminal.screen)
    if ending in ("pause", "signal"):
        terminal.process.send_signal(signal.SIGINT)
    else:
        terminal.type(ending)
    assert terminal.status() == status
    assert terminal.screen.rstrip().endswith("naipes-fast resume")
    assert termios.tcgetattr(terminal.master)[3] & termios.ECHO
    assert terminal.raw.rfind(b"\x1b[?25h") > terminal.raw.rfind(b"\x1b[?25l")


def test_the_next_person_sees_nothing_of_the_last_hand(resume):
    terminal = resume(two_fives(), seats=[Seat("Ana"), Seat("Luis")])
    for keys in ("", "7o 5c", "2"):
        terminal.type(keys + ENTER)
        prompt = terminal.prompt()
    assert prompt.startswith("Luis is next")
    assert "oros" not in terminal.screen
    assert "●" not in terminal.screen


def test_the_menu_remembers_the_language_and_the_choices(start, last_game):
    first = start("", live=True)
    for keys in ("galego", "chinchon", "mesa", DOWN, "variante", UP, "", "sair"):
        first.prompt()
        first.type(keys + ENTER)
    assert first.status() == 0
    rules = chinchon.Rules.preset("conga", players=3)
    assert last_game().match.rules == rules

    second = start("", live=True)
    assert second.prompt().startswith("A que xogamos?")
    assert "► [2] Seguir a partida" in second.screen
    second.type("4" + ENTER + ENTER + "sair" + ENTER)
    assert second.status() == 0
    assert last_game().match.rules == rules


def test_replay_marks_a_slip_and_goes_by_arrows(start, tmp_path):
    played = ["7o", "claim 7o:1b+2c+2e+3c"]
    match = dealt(escoba.Rules(), ["7o 12e 11b", "1o 1c 1e"], "1b 2c 2e 3c", played)
    while not match.rounds:
        match.play(match.view().legal_moves[0])
    (tmp_path / "record.json").write_text(match.to_json(), encoding="utf-8")
    terminal = start("replay --level normal", tmp_path / "record.json", live=True)
    seen = []
    for key in (RIGHT, LEFT, RIGHT, UP, DOWN):
        seen.append(terminal.prompt()[:6])
        terminal.type(key)
    assert seen == ["Move 1", "Move 2", "Move 1", "Move 2", "Move 1"]
    assert terminal.status() == 0
    assert "Move 1 was a slip." in terminal.text
    assert "Move 2 was a slip." not in terminal.text


@pytest.mark.parametrize("flags", ["--pace 0", "--pace 0 --plain"])
def test_keys_typed_ahead_do_not_pass_the_hand_over(start, flags):
    is_live = "--plain" not in flags
    terminal = start(f"play escoba --seed 4 --seats Ana,Luis {flags}", live=is_live)
    terminal.prompt()
    terminal.type(ENTER)
    terminal.prompt()
    terminal.type("1e" + ENTER * 3 + "x")
    assert terminal.prompt().startswith("Luis is next")
    terminal.type("quit" + ENTER)
    assert terminal.status() == 0
    assert "Luis's cards" not in terminal.text
    assert "Ana's cards" in terminal.text


@pytest.mark.parametrize(
    ("columns", "lines", "flags"),
    [(80, 24, ""), (80, 24, "--players 4"), (40, 24, ""), (60, 18, "--players 3")],
)
def test_all_since_the_last_move_is_in_sight_at_the_next(start, run, columns, lines, flags):
    command = f"play escoba --seed 3 --rounds 1 --level greedy --pace 0 {flags}"
    turns = run(command, *["1"] * 99).out.partition("The count")[0].split("> 1\n")
    terminal = start(command, live=True, COLUMNS=str(columns), LINES=str(lines))
    termios.tcsetwinsize(terminal.master, (lines, columns))
    terminal.emulated.resize(lines, columns)
    for turn in turns[:-1][:8]:
        assert terminal.prompt().startswith(("Which card", "What do you take")), terminal.screen
        news = re.findall(r"^(?:Fox|Owl|Lynx|Everyone) (?:takes|lays|is) .*", turn, re.MULTILINE)
        assert all(sentence in " ".join(terminal.screen.split()) for sentence in news)
        terminal.type("1" + ENTER)
    assert "Everyone is dealt" in "".join(turns[1:8])


def test_each_capture_of_a_last_card_has_its_own_number(resume, last_game):
    played = ["12o", "12c", "12e", "12b"]
    match = dealt(escoba.Rules(), ["12o 12e 4o", "12c 12b 6c"], "1c 11c 11e 11b", played)
    terminal = resume(match)
    numbers = re.findall(r"\[(\d)\]", terminal.screen)
    assert numbers == sorted(set(numbers)) != ["1"]
    terminal.type("2" + ENTER)
    terminal.prompt()
    assert moves_of(last_game())[4] == "4o:1c+12c"
