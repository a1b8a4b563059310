"""The line-by-line dialogue, in a pseudo-terminal."""

import re
import select
import signal

import pytest
from naipes_fast.cli.saves.folder import saved_paths

from tools.pseudo_terminal import ESCAPES, PATIENCE

pytest.importorskip("pty")


@pytest.mark.parametrize("game", ["escoba", "chinchon"])
@pytest.mark.parametrize(
    ("locale", "count", "victory"),
    [
        ("es_ES.UTF-8", "Recuento de la mano", "(gana|ganado) la partida!"),
        ("gl_ES.UTF-8", "Reconto da man", "(gaña|Gañaches) a partida!"),
        ("en_GB.UTF-8", "The count of round", "wins? the match!"),
    ],
)
def test_a_whole_match(start, last_game, game, locale, count, victory):
    terminal = start(
        f"play {game} --plain --pace 0 --level greedy --seed {locale}", LC_MESSAGES=locale
    )
    while prompt := terminal.prompt():
        terminal.type("8\n" if "1-8" in prompt else "1\n")
    assert terminal.status() == 0
    match = last_game().match
    assert match.over
    assert terminal.text.count(count) == len(match.rounds)
    assert re.search(victory, terminal.text)
    assert max(map(len, terminal.text.splitlines())) <= 80


def test_the_menu_leads_to_a_game_and_enter_to_another(start, last_game):
    terminal = start("--plain --pace 0 --rounds 1")
    terminal.answer("escoba", "")
    while "Another match?" not in terminal.prompt():
        terminal.type("1\n")
    first = last_game()
    assert (first.finished, first.match.rules.game) == (True, "escoba")
    assert [seat.level for seat in first.seats] == [None, "normal"]
    terminal.type("perhaps\n")
    terminal.answer("", "quit")
    assert terminal.status() == 0
    assert "Type 'yes' or 'no'." in terminal.text
    assert last_game().match.seed != first.match.seed


@pytest.mark.parametrize(("ending", "status"), [("kill", -9), ("interrupt", 130), ("eof", 0)])
def test_resume_goes_on_as_if_nothing_had_happened(start, run, last_game, ending, status):
    command = "play escoba --pace 0 --level random --seed 8 --rounds 1"
    run(command, *["1"] * 99)
    unbroken = last_game().match.moves

    terminal = start(command, "--plain")
    terminal.answer(*["1"] * 7)
    terminal.prompt()
    if ending == "eof":
        terminal.type("\x04")
    else:
        # Between showing a prompt and waiting for a key, readline notices no signal: repeat it.
        sign = signal.SIGKILL if ending == "kill" else signal.SIGINT
        for _ in range(PATIENCE // 2):
            terminal.process.send_signal(sign)
            if (
                select.select([terminal.master], [], [], 2)[0]
                or terminal.process.poll() is not None
            ):
                break
    assert terminal.status() == status
    assert ("naipes-fast resume" in terminal.text) == (ending != "kill")
    assert "Traceback" not in terminal.text
    assert 7 < len(last_game().match.moves) < len(unbroken)

    assert run("resume", *["1"] * 99).status == 0
    assert last_game().match.moves == unbroken
    assert len(list(saved_paths())) == 2


def test_keys_typed_while_a_bot_moves_are_kept(start, last_game):
    terminal = start("play escoba --plain --pace 0.3 --level greedy --seed 4")
    terminal.answer("1e")
    terminal.read_until(lambda new: b"You lay" in new)
    terminal.type("12e\nqu")
    terminal.read_until(lambda new: b"Everyone is dealt" in new and new.endswith(b"qu"))
    terminal.type("it\n")
    assert terminal.status() == 0
    assert [str(move) for move in last_game().match.moves[:4:2]] == ["1e", "12e"]


def test_a_hand_is_wiped_before_the_next_person_looks(start):
    terminal = start("play chinchon --seed 5 --plain --seats", "[bold]x, Abuela")
    terminal.answer("", "1", "8")
    assert terminal.prompt().startswith("Abuela is next")
    before, wipe, after = terminal.raw.decode().rpartition("\x1b[2J")
    assert wipe
    assert "\x1b[3J" in after
    assert "7 of oros" in before
    assert "7 of oros" not in after
    assert "[bold]x draws from the stock and discards the 4 of oros" in ESCAPES.sub("", after)


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_is_never_the_only_sign(start, environment, coloured):
    terminal = start("", live=True, **environment)
    terminal.prompt()
    assert bool(re.search(rb"\x1b\[[0-9;]*38;5", terminal.raw)) == coloured
    assert all(word in terminal.text for word in "● ♥ † ♣ oros copas espadas bastos".split())  # noqa: SIM905


def test_replay_steps_back_and_forth(start, run):
    run("play escoba --level greedy --seed 4 --set target=7", *["1"] * 200)
    terminal = start("replay --plain --level normal")
    places, typed = [], ["", "", "back", "nonsense", "help", "rules", "score", "20", "round", "40"]
    for entry in [*typed, "previous", "round 2", "mano anterior", "round 9", "end"]:
        places.append(int(re.match(r"Move (\d+)", terminal.prompt())[1]))
        terminal.type(f"{entry}\n")
    assert places == [1, 2, 3, 2, 2, 2, 2, 2, 20, 37, 40, 37, 37, 1, 1]
    assert terminal.status() == 0
    assert "the match!" in terminal.text
