"""The menu, line by line, and the names of commands and games."""

import json
import os

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.cli.game.seating import Seat
from naipes_fast.cli.saves.choices import CHOICES_FILE, Choices
from naipes_fast.cli.saves.file import Game
from tables import play_match

MORE = "6"


def test_the_quick_game_is_one_round(run, last_game):
    run("", "partida rápida", "chinchón")
    assert last_game().match.rules == chinchon.Rules(rounds=1)


def test_every_flag_has_its_choice(run, last_game):
    typed = ["mesa", "4", "equipos", "2", "variante", "argentina", "duración", "4"]
    typed += ["sumas", "de cabeza", "rivales", "difícil", "ritmo", "sin pausas", ""]
    assert run("--lang es", "escoba", MORE, *typed).status == 0
    game = last_game()
    assert game.match.rules == escoba.Rules.preset("argentina", players=4, teams=2, target=21)
    assert game.mental
    assert game.seats == [Seat(), *[Seat(level="hard")] * 3]


def test_teams_go_when_the_players_no_longer_make_them(run, last_game):
    run("", "escoba", MORE, "table", "6", "teams", "3", "table", "4", "length", "1", "")
    assert last_game().match.rules == escoba.Rules(players=4, rounds=1)


def test_people_sit_first_and_bots_fill_the_table(run, last_game):
    run("", "chinchon", MORE, "rivals", "6", "Ana y Luis", "table", "3", "")
    assert last_game().seats == [Seat("Ana"), Seat("Luis"), Seat(level="normal")]


def test_a_casual_rival_keeps_its_skill_in_the_save(run, last_game):
    assert (
        "Fox (bot, normal at 50%)" in run("", "escoba", MORE, "rivals", "casual", "", "1", "").said
    )
    assert last_game().seats == [Seat(), Seat(level="normal", skill=0.5)]


def test_skill_changes_how_the_bots_play(run):
    def moves(flags):
        return run(f"watch escoba --seed 1 --rounds 1 {flags}").out.partition("Round 1")[2]

    assert moves("") == moves("--skill 1") != moves("--skill 0,1")
    assert "give 0 to 1" in run("play escoba --skill 2").err


def test_the_menu_has_the_other_drill_and_the_review(run):
    assert "Which cards do you meld?" in run("", "melds").out
    run("play escoba --seed 4 --rounds 1", *["1"] * 60)
    assert "clear slip" in run("", "review").said


def test_a_pipe_neither_keeps_nor_follows_choices(run, saves):
    run("", "galego")
    assert not saves.exists()
    Choices(language="gl").remember()
    assert "What shall we play?" in run("").out


@pytest.mark.parametrize(
    "text", ["", "[]", "null", "{", "[" * 3000, "x" * 9000, '{"players": true, "pace": [], "x": 1}']
)
def test_damaged_choices_are_the_defaults(saves, text):
    saves.mkdir()
    (saves / CHOICES_FILE).write_text(text, encoding="utf-8")
    assert Choices.remembered() == Choices()


def test_one_bad_choice_spares_the_others(saves):
    saves.mkdir()
    kept = {"language": "gl", "escoba": "conga", "chinchon": "conga", "players": 99}
    (saves / CHOICES_FILE).write_text(json.dumps(kept), encoding="utf-8")
    assert Choices.remembered() == Choices(language="gl", chinchon="conga")


@pytest.mark.parametrize(
    ("command", "typed"),
    [("conga", []), ("jugar Conga", []), ("--lang es xogar conga", []), ("", ["conga", ""])],
)
def test_conga_names_a_game(run, last_game, command, typed):
    run(command, *typed)
    assert last_game().match.rules == chinchon.Rules.preset("conga")


@pytest.mark.parametrize(
    ("word", "command"),
    [
        ("Seguir", "resume"),
        ("ver", "watch"),
        ("repetir", "replay"),
        ("repasar", "review"),
        ("práctica", "drill"),
        ("regras", "rules"),
        ("pista", "hint"),
    ],
)
def test_commands_in_spanish_and_galician(run, word, command):
    assert run(f"ayuda {word}").out.startswith(f"usage: naipes-fast {command}")


def test_the_menu_counts_wins_and_losses_and_offers_the_next_level(run, saves, last_game):
    rules, bot = escoba.Rules(rounds=1), nf.Bot("random", seed=1)
    matches = [play_match(nf.Match(rules, seed), bot.choose) for seed in range(20)]
    won, lost = ([match for match in matches if match.winner == side] for side in (0, 1))
    saves.mkdir()

    def save(match, *seats):
        number = len(list(saves.iterdir()))
        path = saves / f"{number}.json"
        path.write_text(Game(match, list(seats)).to_json(), encoding="utf-8")
        os.utime(path, (number, number))

    save(won[0], Seat(level="hard"), Seat())
    save(won[0], Seat("Ana"), Seat("Luis"))
    save(nf.Match(rules, 1), Seat(), Seat(level="easy"))
    for match in [lost[0], *won[:3]]:
        save(match, Seat(), Seat(level="normal"))
    said = run("").said
    assert "Escoba, won-lost: normal 3-1 · hard 0-1 " in said
    assert "beating" not in said

    save(won[3], Seat(), Seat(level="normal"))
    assert "[3] You are beating normal: a round of Escoba against hard?" in run("", "3").said
    assert (last_game().match.rules, last_game().seats[1]) == (rules, Seat(level="hard"))
