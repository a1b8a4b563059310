"""Rules: their defaults and presets, and what they refuse."""

import dataclasses
import json
import random

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from tables import random_rules

E, C = escoba.Rules, chinchon.Rules
both_games = pytest.mark.parametrize("rules_type", [E, C], ids=["escoba", "chinchon"])


def test_the_presets():
    closing = {"close_max_loose": 4, "close_max_points": 5}
    bonuses = {"all_oros": True, "all_sevens": True}
    assert {name: E.preset(name) for name in E.presets()} == {
        "classic": E(),
        "setenta": E(setenta="pile"),
        "completa": E(setenta="pile", sevens="sixes", most_figures=True, **bonuses),
        "desescoba": E(desescoba=True),
        "argentina": E(
            sevens="off", setenta="suits", setenta_scale="primiera", missed_capture="forbidden"
        ),
        "fournier": E(target=21, under_ten=True, **bonuses),
    }
    assert {name: C.preset(name) for name in C.presets()} == {
        "classic": C(),
        "comodines": C(deck=48, jokers=2),
        "as-de-oros": C(wild_ace=True),
        "argentina": C(
            deck=48, jokers=2, figure_points="rank", wilds_per_meld=1, max_set=4,
            seven_run=("win", -10, -10), **closing,
        ),
        "fournier": C(figure_points="8-9-10", seven_run=(-10, -10, -10), **closing),
        "conga": C(
            deck=48, jokers=2, wild_points=50, figure_points="rank", max_set=4, close_max_loose=3,
            close_max_points=5, close_max_wilds=1, seven_run=("win", -25, -25),
        ),
    }  # fmt: skip


def test_a_preset_takes_overrides():
    assert C.preset("Comodines", jokers=1, limit=70) == C(deck=48, jokers=1, limit=70)


@pytest.mark.parametrize(
    ("rules", "option", "lowest", "highest"),
    [
        (E(), "players", 2, 6),
        (E(), "target", 1, 1000),
        (E(), "opening_escobas", 0, 2),
        (C(), "players", 2, 8),
        (C(packs=2), "jokers", 0, 4),
        (C(), "wild_points", 0, 100),
        (C(), "close_max_loose", 0, 4),
        (C(), "close_max_points", 0, 20),
        (C(), "all_melded", -100, 0),
        (C(), "reshuffles", 0, 10),
        (C(), "limit", 1, 1000),
        (C(), "reentries", 0, 10),
    ],
)
def test_the_ends_of_each_range(rules, option, lowest, highest):
    for value in (lowest, highest):
        assert nf.Match(dataclasses.replace(rules, **{option: value})).view().legal_moves
    for value in (lowest - 1, highest + 1):
        with pytest.raises(nf.RulesError, match=f"^{option}: {value} .* {lowest} to {highest}$"):
            dataclasses.replace(rules, **{option: value})


@both_games
def test_a_misspelt_option_gets_the_nearest(rules_type):
    for option in rules_type.options():
        typo = {option.name[:2] + option.name[3:]: option.default}
        for build in (lambda typo: rules_type(**typo), rules_type.from_dict):
            with pytest.raises(nf.RulesError, match=f"did you mean '{option.name}'"):
                build(typo)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: E(setenta="piles"), "did you mean 'pile'"),
        (lambda: C(lay_off="alwys"), "did you mean 'always'"),
        (lambda: C(seven_run=("wim", 0, 0)), "did you mean 'win'"),
        (lambda: E.preset("argentna"), "did you mean 'argentina'"),
        (lambda: E(Target=21), "'Target' is spelt 'target'"),
        (lambda: E(jokers=2), r"not a known option\. The options are players, teams"),
        (lambda: C(seven_run="win"), r"'win' will not do\. It takes 3 values"),
        (lambda: C(seven_run=["win", -5]), "a list of 2 will not do"),
        (lambda: E.from_dict({"target": 21, "Target": 15}), "target: it is given twice"),
        (lambda: E.from_dict(["target"]), "expected options by name"),
    ],
)
def test_a_refusal_says_what_would_do(build, message):
    with pytest.raises(nf.RulesError, match=message):
        build()


@both_games
def test_a_value_of_another_type_is_refused(rules_type):
    for option in rules_type.options():
        lookalike = 1 if isinstance(option.default, bool) else True
        for value in (lookalike, 2.5, "2", [], {}, b"off", 10**5000):
            with pytest.raises(nf.RulesError) as refusal:
                rules_type(**{option.name: value})
            assert refusal.value.field == option.name


@pytest.mark.parametrize(
    ("rules_type", "options"),
    [
        *((E, {"teams": 2, "players": players}) for players in (2, 3, 5)),
        *((E, {"teams": 3, "players": players}) for players in (2, 3, 4, 5)),
        (E, {"desescoba": True, "missed_capture": "allowed"}),
        (C, {"packs": 1, "players": 6}),
        (C, {"packs": 1, "jokers": 3}),
        (C, {"packs": None, "jokers": 3}),
        (C, {"deck": 48, "figure_points": "8-9-10"}),
    ],
)
def test_an_impossible_combination_names_both_options(rules_type, options):
    with pytest.raises(nf.RulesError) as refusal:
        rules_type(**options)
    assert refusal.value.code == "conflicting_options"
    assert all(f"{name}={value!r}" in str(refusal.value) for name, value in options.items())


def test_an_idle_option_is_accepted():
    assert E(setenta_scale="primiera", setenta_needs_seven=True).setenta == "off"
    assert C(wild_points=50, wilds_per_meld=1, reentries=3).jokers == 0


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (
            {" Target ": " 21", "Missed Capture": "FORBIDDEN"},
            E(target=21, missed_capture="forbidden"),
        ),
        ({"Preset": "Desescoba", "all-oros": "Sí"}, E(desescoba=True, all_oros=True)),
        (
            {"preset": "completa", "setenta": False, "sevens": "no"},
            E.preset("completa", setenta="off", sevens="off"),
        ),
        ({"teams": False, "desescoba": "1", "under_ten": 0}, E(desescoba=True)),
        ({"preset": "argentina", "max_set": "none"}, C.preset("argentina", max_set=None)),
        ({"preset": "As de oros", "all_melded": "\N{EN DASH}20"}, C(wild_ace=True, all_melded=-20)),
        ({"seven_run": "(Win, \N{MINUS SIGN}30; -5)"}, C(seven_run=("win", -30, -5))),
        ({"seven_run": ["win", "-30", -5]}, C(seven_run=("win", -30, -5))),
    ],
)
def test_options_as_people_write_them(written, meant):
    assert type(meant).from_dict(written) == meant


@both_games
def test_rules_are_values(rules_type):
    for number in range(30):
        rules = random_rules(rules_type, random.Random(number))
        again = rules_type.from_dict(json.loads(json.dumps(rules.to_dict())))
        assert (again, hash(again)) == (rules, hash(rules))
        assert eval(repr(rules)) == rules
    with pytest.raises(dataclasses.FrozenInstanceError):
        rules.players = 3
