"""Every language has every message, and every message has a use."""

import re
from pathlib import Path
from string import Formatter

import pytest
from naipes_fast import cli
from naipes_fast.cli.games import GAMES
from naipes_fast.cli.i18n.language import LANGUAGES, system_language
from naipes_fast.cli.i18n.messages import Messages, catalogue
from naipes_fast.cli.input.typed import COMMANDS, keyword, tidied
from naipes_fast.cli.saves.choices import LENGTHS, PACES, RIVALS

SOURCE = "".join(p.read_text(encoding="utf-8") for p in Path(cli.__file__).parent.rglob("*.py"))


def fields(message):
    return [(name, forms) for _, name, forms, _ in Formatter().parse(message) if name]


@pytest.mark.parametrize("language", ["es", "gl"])
def test_a_language_has_the_same_messages_and_values_as_english(language):
    english, other = catalogue("en"), catalogue(language)
    assert other.keys() == english.keys()
    for key, message in english.items():
        assert {name for name, _ in fields(other[key])} == {name for name, _ in fields(message)}, (
            key
        )


def test_the_code_and_the_catalogue_name_the_same_messages():
    known = catalogue("en")
    sections = "|".join({key.split(".")[0] for key in known})
    named = set(re.findall(rf'"((?:{sections})\.[a-z_0-9]+)"', SOURCE))
    assert len(named) > 120
    # Those whose names the code puts together.
    parts = {
        "command": COMMANDS,
        "help": COMMANDS,
        "idle": COMMANDS.keys() - {"quit"},
        "menu": [*GAMES, *RIVALS, "quick", "drill", "melds", "review"],
        "setup": ["rivals", "players", "teams", "length", "mental", "pace"],
        "length": LENGTHS,
        "pace": PACES,
        "sequel": ["again", "review", "menu", "quit"],
        "welcome": GAMES,
        "board": [f"gone_{game}" for game in GAMES],
        "drill": [f"about_{game}" for game in GAMES],
        "wrong": ["name_twice", "name_too_long"],
        "forms": ["the", "The", "points", "cards"],
    }
    named |= {f"{section}.{name}" for section, names in parts.items() for name in names}
    assert named == known.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_are_well_formed(language):
    known = catalogue(language)
    for key, message in known.items():
        for _, forms in fields(message):
            assert "|" in forms or not forms or f"forms.{forms}" in known, key
        assert Messages(language, ascii_only=True)[key].count("?") == message.count("?"), key
    for name in COMMANDS:
        assert keyword(tidied(known[f"command.{name}"]), COMMANDS) == name


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("es", ["Mazo: 0 cartas", "Mazo: 1 carta", "Mazo: 2 cartas"]),
        ("gl", ["Montón: 0 cartas", "Montón: 1 carta", "Montón: 2 cartas"]),
        ("en", ["Stock: 0 cards", "Stock: 1 card", "Stock: 2 cards"]),
    ],
)
def test_plurals(language, forms):
    assert [Messages(language).text("board.stock_size", n=n).plain for n in range(3)] == forms


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "es_AR.UTF-8"}, "es"),
        ({"LANG": "gl_ES@euro"}, "gl"),
        ({"LANG": "ca_ES.UTF-8"}, "es"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "et_EE.UTF-8"}, "en"),
        ({"LANG": "es_ES", "LC_ALL": "gl_ES"}, "gl"),
        ({"LANG": "en_GB", "LANGUAGE": "pt:gl:es"}, "gl"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, environment, language):
    monkeypatch.delenv("LC_MESSAGES")
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


def test_the_language_follows_a_windows_locale(monkeypatch):
    for name in ("LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("locale.setlocale", lambda category: "Galician_Spain.1252")
    assert system_language() == "gl"


def test_the_menu_changes_language(run):
    said = run("", "galego", "Español").said
    assert said.index("What shall we play?") < said.index("A que xogamos?") < said.index("¿A qué")
