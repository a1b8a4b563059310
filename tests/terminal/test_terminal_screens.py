"""The main screens, as snapshots. Set UPDATE_SNAPSHOTS=1 to write them again, and read the diff."""

import io
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.cli.game.seating import Seat, Seating
from naipes_fast.cli.render.board import Board
from naipes_fast.cli.render.screen import Screen
from rich.console import Console
from tables import random_rules

from tools import terminal_picture

SNAPSHOTS = Path(__file__).with_name("snapshots")
ESCOBA = "play escoba --level greedy --seed 2"
CHINCHON = "play chinchon --level greedy --seed 4"

SCREENS = {
    "menu": (80, "--lang es", ["3", "quit"]),
    "escoba": (80, f"{ESCOBA} --lang es", ["2", "ayuda"]),
    "escoba-ascii-teams": (80, f"{ESCOBA} --lang gl --ascii --players 4 --set teams=2", ["1"]),
    "escoba-plain": (80, f"{ESCOBA} --plain", ["2"]),
    "chinchon": (80, f"{CHINCHON} --lang gl --rules comodines", ["1"]),
    "chinchon-narrow": (40, f"{CHINCHON} --lang es", ["1"]),
    "chinchon-eight": (80, f"{CHINCHON} --players 8 --set jokers=4", ["1", "8"]),
    "rules": (80, "rules escoba --rules completa --lang es", []),
}
ENDINGS = {
    "escoba-count": "watch escoba --level greedy --seed 2 --rounds 1 --rules setenta --players 3",
    "chinchon-showing": "watch chinchon --level greedy --seed 6 --rounds 1 --players 4",
}


def check(name, text):
    path = SNAPSHOTS / f"{name}.txt"
    text = "".join(f"{line.rstrip()}\n" for line in text.splitlines())
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", SCREENS)
def test_screen(run, monkeypatch, name):
    columns, command, typed = SCREENS[name]
    monkeypatch.setenv("COLUMNS", str(columns))
    check(name, run(command, *typed).out)


@pytest.mark.parametrize("name", ENDINGS)
def test_end_of_round(run, name):
    out = run(f"{ENDINGS[name]} --lang es").out
    check(name, out[out.index("── Recuento") :])


@pytest.mark.parametrize("rules_type", [escoba.Rules, chinchon.Rules])
@pytest.mark.parametrize("columns", [80, 40])
def test_any_board_fits_one_screen_with_its_prompt(capsys, monkeypatch, rules_type, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    chance = Random(1)
    for seed in range(12):
        rules, screen = (
            random_rules(rules_type, chance),
            Screen(chance.choice([*nf.Words.languages()])),
        )
        seating = Seating(
            [Seat(), *[Seat(level="easy")] * (rules.players - 1)], rules, screen.messages
        )
        match = nf.Match(rules, seed)
        while not match.rounds and len(match.moves) < 60:
            view = match.view()
            if len(match.moves) % 5 == 0:
                screen.show(Board(screen, seating, view).lines())
                lines = capsys.readouterr().out.splitlines()
                assert len(lines) < 24
                assert max(map(len, lines)) <= columns
            match.play(chance.choice(view.legal_moves))


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_without_unicode_gets_ascii(encoding):
    done = subprocess.run(
        [sys.executable, "-m", "naipes_fast", *ESCOBA.split(), "--lang", "es", "--rounds", "1"],
        input=b"\xff\x81\xfe\r\nreglas\r\n" + b"1\r\n" * 60,
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": encoding},
        check=True,
    )
    assert "Mas oros" in done.stdout.decode("ascii")


@pytest.mark.parametrize("name", ["[bold]x", "[/]", "{who}#|", ":smile:", "100%s", "李雷"])
def test_a_name_stays_text(run, name):
    played = run([*ESCOBA.split(), "--rounds", "1", "--seats", name], "score", *["1"] * 60)
    assert f"At the table: {name} · Fox" in played.out
    assert f"│ {name} " in played.out
    assert f"{name}: " in run("review --level normal").out


def test_control_characters_are_spelt_out(run):
    name = "a\x1b[2J\x07\u202eb"
    results = [
        run([*ESCOBA.split(), "--seats", name], name, "\x9b31m"),
        run("resume"),
        run(["replay", os.fsdecode(name.encode())]),  # As it would come from the system.
        run(["play", name]),
    ]
    assert r"a\x1b[2J\x07\u202eb" in results[0].out
    for result in results:
        assert (result.out + result.err).replace("\n", "").isprintable()


@pytest.mark.skipif(sys.platform == "win32", reason="there is no pseudo-terminal")
def test_the_picture_shows_the_game_as_it_is():
    drawn = "".join(ElementTree.parse(terminal_picture.PICTURE).getroot().itertext())
    screen = terminal_picture.last_screen().plain
    assert "¡escoba!" in screen
    assert "".join(screen.split()) in "".join(drawn.split()), "run python -m tools.terminal_picture"


def test_the_classic_console_of_windows_is_wiped_with_its_scrollback(monkeypatch):
    commands = []
    monkeypatch.setattr("os.system", commands.append)
    screen = Screen("en")
    screen.console = Console(file=io.StringIO(), force_terminal=True, legacy_windows=True)
    assert screen.hide()
    assert commands == ["cls"]
