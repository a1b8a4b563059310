"""Every language has every message, and every message has a use."""

import re
from pathlib import Path
from string import Formatter

import pytest
from naipes_fast import LEVELS, chinchon, cli, escoba
from naipes_fast.cli.i18n.language import LANGUAGES, system_language
from naipes_fast.cli.i18n.words import Words, catalogue
from naipes_fast.cli.input.typed import COMMANDS, keyword, tidied

SOURCE = "".join(p.read_text(encoding="utf-8") for p in Path(cli.__file__).parent.rglob("*.py"))


def messages(language):
    return catalogue(language, "game") | catalogue(language, "rules")


def fields(message):
    return [(name, forms) for _, name, forms, _ in Formatter().parse(message) if name]


@pytest.mark.parametrize("language", ["es", "gl"])
def test_a_language_has_the_same_messages_and_values_as_english(language):
    english, other = messages("en"), messages(language)
    options = {
        f"{rules.game}_option.{option.name}"
        for rules in (escoba.Rules, chinchon.Rules)
        for option in rules.options()
    }
    assert other.keys() == english.keys() | options
    for key, message in english.items():
        assert {name for name, _ in fields(other[key])} == {name for name, _ in fields(message)}, (
            key
        )


def test_every_message_that_the_code_names_exists():
    known = messages("en")
    sections = "|".join({key.split(".")[0] for key in known})
    named = set(re.findall(rf'"((?:{sections})\.[a-z_0-9]+)"', SOURCE))
    assert len(named) > 150
    made_up = {f"level.{level}" for level in LEVELS}
    made_up |= {f"{section}.{name}" for section in ("command", "help") for name in COMMANDS}
    made_up |= {f"idle.{name}" for name in COMMANDS if name != "quit"}
    assert (named | made_up) - known.keys() <= {"escoba.Rules", "chinchon.Rules"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_are_well_formed(language):
    known = messages(language)
    for key, message in known.items():
        for _, forms in fields(message):
            assert "|" in forms or not forms or f"forms.{forms}" in known, key
        assert Words(language, ascii_only=True)[key].count("?") == message.count("?"), key
    for name in COMMANDS:
        assert keyword(tidied(known[f"command.{name}"]), COMMANDS) == name


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("es", ["Hay 1 comodín.", "Hay 2 comodines.", "con 0 puntos", "con -1 punto"]),
        ("gl", ["Hai 1 comodín.", "Hai 2 comodíns.", "con 0 puntos", "con -1 punto"]),
        ("en", ["There is 1 joker.", "There are 2 jokers.", "for 0 points", "for -1 point"]),
    ],
)
def test_plurals(language, forms):
    asked = [
        ("chinchon.jokers", 1),
        ("chinchon.jokers", 2),
        ("reward.points", 0),
        ("reward.points", -1),
    ]
    assert [Words(language).text(key, n=n).plain for key, n in asked] == forms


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
