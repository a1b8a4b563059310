"""The terminal in every language. rust/words/tests/locales.rs compares the languages' files."""

import re
from pathlib import Path

import pytest
from naipes_fast import Words, cli
from naipes_fast.cli.i18n.keywords import COMMANDS, GROUPS, listed, tidied, usual_word
from naipes_fast.cli.i18n.language import LANGUAGES, system_language
from naipes_fast.cli.i18n.messages import Messages
from naipes_fast.cli.system.safe_text import to_ascii

LOCALES = Path(__file__).parents[2] / "locales"
SOURCE = "".join(p.read_text(encoding="utf-8") for p in Path(cli.__file__).parent.rglob("*.py"))


def terminal_file(language):
    return (LOCALES / language / "terminal.ftl").read_text(encoding="utf-8")


def test_every_message_that_the_code_names_exists_and_every_other_has_a_use():
    known = set(re.findall(r"^([a-z-]+) =", terminal_file("en"), re.MULTILINE))
    sections = "|".join({key.split("-")[0] for key in known})
    named = set(re.findall(rf"[\"']((?:{sections})-[a-z-]*[a-z])[\"']", SOURCE))
    assert len(named) > 200
    assert named - known == set()
    # The code puts some ids together, as in f"menu-{name}".
    starts = tuple(re.findall(rf"f[\"']((?:{sections})-[a-z-]*)\{{", SOURCE))
    others = {key for key in known - named if not key.startswith(starts)}
    assert others == {"bad-name-of-kind", "os-error", "wrong-name-twice", "wrong-name-too-long"}


@pytest.mark.parametrize("group", GROUPS)
def test_no_word_means_one_thing_in_one_language_and_another_in_another(group):
    meanings = {}
    for language in LANGUAGES:
        for meaning in GROUPS[group].split():
            for word in listed(language, f"keywords-{group}.{meaning}"):
                assert meanings.setdefault(word, meaning) == meaning, (language, word)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_can_be_written_in_ascii(language):
    for name in ("game", "coach", "terminal"):
        text = (LOCALES / language / f"{name}.ftl").read_text(encoding="utf-8")
        assert {letter for letter in text if "?" in to_ascii(letter)} <= {"?"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_that_the_game_shows_are_understood(run, language):
    words = Words(language)
    typed = [usual_word(words, "command", name) for name in COMMANDS]
    said = run(f"{usual_word(words, 'program', 'play')} escoba --lang {language}", *typed).said
    assert all(words.say(key) in said for key in ("help-hint", "hint-chance", "idle-undo"))
    assert said.endswith("naipes-fast resume")


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
@pytest.mark.parametrize(
    "command",
    [
        "--help",
        *(f"{name} --help" for name in cli.COMMANDS if name not in ("arena", "engine")),
        *("paly", "play mus", "play --levle hard", "play --level", "play --skill 2", "rules"),
        *("rules escoba --set target=0", "rules escoba --set teams=2", "rules escoba --rules x"),
        *("rules escoba --rules x.toml", "resume", "review x.json", "play --seats a,a"),
        *("hint escoba --hand 8o", "hint escoba --hand 7o --playouts x", "serve --port 99999"),
        "serve --allow-origin x",
    ],
)
def test_flags_and_files_are_told_in_the_language_of_the_player(
    run, monkeypatch, language, command
):
    monkeypatch.setenv("LC_MESSAGES", language)
    result = run(command)
    assert result.status == (0 if "--help" in command else 2)
    told = result.out + result.err
    assert len(told) > 20
    assert not re.search(r"\b(the|is|of|not|and|give|must|usage|options|expected)\b", told), told


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("es", ["Mazo: 0 cartas", "Mazo: 1 carta", "Mazo: 2 cartas"]),
        ("gl", ["Montón: 0 cartas", "Montón: 1 carta", "Montón: 2 cartas"]),
        ("en", ["Stock: 0 cards", "Stock: 1 card", "Stock: 2 cards"]),
    ],
)
def test_plurals(language, forms):
    assert [Messages(language).text("board-stock-size", n=n).plain for n in range(3)] == forms


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "es_AR.UTF-8"}, "es"),
        ({"LANG": "gl_ES@euro"}, "gl"),
        ({"LANG": "ca_ES.UTF-8"}, "es"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "et_EE.UTF-8"}, "en"),
        ({"LANG": "es_ES", "LC_ALL": "gl_ES"}, "gl"),
        ({"LANG": "en_GB", "LANGUAGE": "fr:gl:es"}, "gl"),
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


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["escoba", "desescoba", "chinchon"])
def test_a_game_is_known_by_its_name_in_any_language(run, language, game):
    name = Words(language).term("game", game)
    assert run(f"rules {name}").out == run(f"rules {game}").out
    assert name in run(f"{name} --lang {language}", "quit").said
    assert Words("en").say("ask-level") in run("", name).said


def test_curly_quotes_are_quotes():
    assert to_ascii("“sí”") == "'si'"
    assert tidied("“Ayuda”") == "ayuda"


def test_the_menu_changes_language(run):
    said = run("", "galego", "Español").said
    assert said.index("What shall we play?") < said.index("A que xogamos?") < said.index("¿A qué")
