import io
import os
import sys
import sysconfig
from typing import NamedTuple

import pytest
from naipes_fast.cli import main
from naipes_fast.cli.game.seating import Seat
from naipes_fast.cli.saves.file import Game
from naipes_fast.cli.saves.folder import saved_paths
from naipes_fast.cli.saves.reader import open_game

from tools.pseudo_terminal import LiveTerminal, Terminal

INHERITED = "NO_COLOR FORCE_COLOR COLORTERM TTY_COMPATIBLE TTY_INTERACTIVE LANGUAGE LC_ALL"


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def said(self):
        """The output on one line, whatever the wrapping."""
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """An empty data folder, and an English terminal of 80 by 24."""
    for name in INHERITED.split():
        monkeypatch.delenv(name, raising=False)
    settings = {"COLUMNS": "80", "LINES": "24", "LC_MESSAGES": "C", "TERM": "xterm-256color"}
    for name, value in {**settings, "NAIPES_FAST_SAVES": str(tmp_path / "saves")}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    # Nothing here cuts the power, and waiting for the disk is most of the time that a move takes.
    monkeypatch.setattr("os.fsync", lambda file: None)
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    return tmp_path / "saves"


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command in this process, as if `typed` were piped to it."""

    def run(command, *typed):
        words = command.split() if isinstance(command, str) else list(map(str, command))
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def play_on(run, tmp_path):
    """Plays on from a match: by default, in the first seat and against greedy bots."""

    def play_on(match, *typed, seats=None, mental=False, flags=""):
        seats = seats or [Seat(), *[Seat(level="greedy")] * (match.rules.players - 1)]
        path = tmp_path / "position.json"
        path.write_text(Game(match, seats, mental).to_json(), encoding="utf-8")
        result = run(["resume", path, *flags.split()], *typed)
        assert (result.status, result.err) == (0, "")
        moves = open_game(path).game.match.moves[len(match.moves) :]
        return result, [str(move) for move in moves]

    return play_on


@pytest.fixture
def start():
    """Starts the command in a pseudo-terminal."""
    started = []

    def start(command, *more, live=False, **environment):
        terminal_type = LiveTerminal if live else Terminal
        started.append(terminal_type([*command.split(), *map(str, more)], **environment))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close()


@pytest.fixture
def last_game():
    return lambda: open_game(saved_paths()[0]).game
