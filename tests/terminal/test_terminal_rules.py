"""--rules, --set and `naipes-fast rules`."""

import contextlib
import dataclasses

import pytest
from naipes_fast import RulesError, Words, chinchon, escoba
from naipes_fast.cli.flags.parser import Parser
from naipes_fast.cli.flags.rules import add_rule_flags, rules_from
from naipes_fast.cli.render.manual import show_rules
from naipes_fast.cli.render.screen import Screen

HOUSE = '# La casa de la abuela\npreset = "argentina"\nlimit = 70\nseven_run = ["win", -20, -10]\n'
HOUSE_RULES = chinchon.Rules.preset("argentina", limit=70, seven_run=("win", -20, -10))


def rules_of(*words):
    parser = Parser("test", "en")
    add_rule_flags(parser)
    return rules_from(parser.read(list(map(str, words))))


@pytest.mark.parametrize(
    "text",
    [
        HOUSE,
        "\ufeff" + HOUSE.replace("\n", "\r\n"),
        HOUSE.replace("\n", "\r"),
        HOUSE.replace("\n", "  \n\n\t").replace(" = ", "="),
        HOUSE.upper(),
        HOUSE.replace(" ", "\N{NO-BREAK SPACE}"),
        'Game = "Chinchón"\npreset = " Argentina "\nlimit = "70"\nseven-run = "win, -20, -10"',
    ],
)
def test_a_rules_file_as_people_save_it(tmp_path, text):
    (tmp_path / "house.toml").write_bytes(text.encode())
    assert rules_of("chinchon", "--rules", tmp_path / "house.toml") == HOUSE_RULES


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "it is empty"),
        (b"limt = 70", "did you mean 'limit'?"),
        (b"limit = 70\nLimit = 80", "'limit' is given twice"),
        (b"limit = 70\nlimit = 80", "'limit = 80', is not TOML"),
        (b"limit = 70\nwild_ace = True\n", "'wild_ace = True', is not TOML"),
        (b"preset = argentina\nlimit = 70", "line 1"),
        (b"limit = 0", "limit: '0' will not do"),
        (b"limit = " + b"9" * 5000, "not TOML"),
        (b'preset = "argentino"', "did you mean 'argentina'?"),
        (b'game = "escoba"', "rules of escoba, not of chinchon"),
        (b"[chinchon]\nlimit = 70", "no sections"),
        (HOUSE.encode("utf-16"), "save it as UTF-8"),
        (b"limit = " + b"[" * 5000, "nested too deeply"),
        (b"#" * 70_000, "too large"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_rules_file_is_named_with_its_fault(run, tmp_path, data, why):
    (tmp_path / "house.toml").write_bytes(data)
    result = run(["rules", "chinchon", "--rules", tmp_path / "house.toml"])
    assert result.status == 2
    assert "house.toml" in result.err
    assert why in result.err
    assert result.err.count("\n") == 1


def test_later_flags_override_earlier_ones(tmp_path):
    (tmp_path / "house.toml").write_text(f"{HOUSE}players = 5\n", encoding="utf-8")
    flags = ["--set", "Limit=50", "--set", "players = 4", "--players", "3"]
    rules = rules_of("Chinchón", "--rules", tmp_path / "house.toml", *flags)
    assert rules == dataclasses.replace(HOUSE_RULES, limit=50, players=3)


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("escova", "did you mean 'escoba'?"),
        ("escoba --rules setena", "did you mean 'setenta'?"),
        ("escoba --rules absent.toml", "absent.toml: cannot be read"),
        ("escoba --set target", "write KEY=VALUE"),
        ("escoba --set taget=21", "did you mean 'target'?"),
        ("escoba --set teams=2", "teams=2 and players=2"),
        ("escoba --players 7", "2..6"),
        ("escoba --lang fr", ", ".join(Words.languages())),
    ],
)
@pytest.mark.parametrize("command", ["rules", "play", "watch"])
def test_a_bad_flag_says_what_would_do(run, command, flags, why):
    result = run(f"{command} {flags}")
    assert (result.status, result.out) == (2, "")
    assert why in result.err


@pytest.mark.parametrize("language", Words.languages())
@pytest.mark.parametrize(
    "base",
    [escoba.Rules(players=6, setenta="pile"), chinchon.Rules(jokers=2)],
    ids=["escoba", "chinchon"],
)
def test_every_value_of_every_option_changes_the_explanation(capsys, base, language):
    def explained(rules):
        show_rules(Screen(language), rules)
        return capsys.readouterr().out

    usual = explained(base)
    for option in base.options():
        values = [*option.choices, *option.span[:2], *option.span[-1:]]
        for value in [(value,) * 3 for value in values] if option.entries else values:
            with contextlib.suppress(RulesError):
                rules = dataclasses.replace(base, **{option.name: value})
                # One pack is what two players have anyway.
                if rules != base and (option.name, value) != ("packs", 1):
                    assert explained(rules) != usual, rules


@pytest.mark.parametrize("rules_type", [escoba.Rules, chinchon.Rules])
def test_what_rules_lists_can_be_given_back_to_set(run, rules_type):
    for preset in rules_type.presets():
        out = run(f"rules {rules_type.game} --rules {preset} --lang es").out
        lines = out.split("Opciones en vigor")[1].splitlines()[1:]
        settings = [line.split()[0] for line in lines if not line.startswith(" ") and "=" in line]
        assert len(settings) == len(rules_type.options())
        flags = [word for setting in settings for word in ("--set", setting)]
        assert rules_of(rules_type.game, *flags) == rules_type.preset(preset)
        assert all(f"\n{name}\n" in out for name in rules_type.presets())
