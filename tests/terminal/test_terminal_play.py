"""Setting a match up, and getting through it whatever is typed."""

import subprocess
import sys
from random import Random

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.cli import COMMANDS
from naipes_fast.cli.drills import puzzles
from naipes_fast.cli.game.seating import Seat
from naipes_fast.cli.render.graph import Point, graph
from naipes_fast.cli.render.screen import Screen
from tables import random_rules

NONSENSE = [
    *["", " ", "?", "??", "0", "99", "-1", "1.5", "²", "٣", "9" * 150, "x" * 300, "+", "=15", ":"],
    *["[bold]", "{x}", "%s", "\x1b[A", "\x00", "\ud800", "🂡", "y", "de", "el", "*", "8o", "7o 7o"],
    *["close", "lay", "take", "draw", "pass", "claim", "play", "tirar *", "close 1 2", "1+1+1+1+1"],
    *["help", "rules", "score", "undo", "sota", "5 3", "as", "take de", "dar ,"],
]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rules_type", [escoba.Rules, chinchon.Rules])
def test_nonsense_at_every_prompt_under_any_rules(play_on, rules_type, seed):
    chance = Random(seed)
    rules = random_rules(rules_type, chance)
    others = [chance.choice([Seat(), Seat(level="random")]) for _ in range(rules.players - 1)]
    typed = [chance.choice(chance.choice([NONSENSE, ["1", "2", "8", ""]])) for _ in range(150)]
    language = chance.choice([*nf.Words.languages()])
    flags = f"--lang {language} {chance.choice(['--plain', '--ascii', ''])}"
    result, moves = play_on(
        nf.Match(rules, seed), *typed, seats=[Seat(), *others], mental=seed < 3, flags=flags
    )
    assert moves
    assert result.out.replace("\n", "").isprintable()
    assert result.out.isascii() or "--ascii" not in flags


@pytest.mark.parametrize(
    ("command", "before", "prompt"),
    [
        ("", [], "What shall we play?"),
        ("", ["escoba"], "Against whom?"),
        ("drill --seed 1 --questions 99 --compact", [], "15 ="),
        ("drill chinchon --seed 1 --questions 99 --compact", [], "Which cards"),
    ],
)
def test_nonsense_outside_a_match(run, command, before, prompt):
    entries = [
        entry for entry in [*NONSENSE, "hint"] if entry.strip() and entry not in ("undo", "٣", "²")
    ]
    result = run(command, *before, *entries, "quit")
    assert (result.status, result.err) == (0, "")
    assert result.out.count(prompt) == len(entries) + 1


def test_the_menu_seats_people_by_name(run, last_game):
    said = run("", "chinchón", "undo", "escoba", "5", "Ana", "Ana, ana", " Ana ;Luis, difícil").said
    assert "Type 2 to 6 names" in said
    assert "A name is there twice" in said
    assert last_game().seats == [Seat("Ana"), Seat("Luis"), Seat(level="hard")]
    assert last_game().match.rules == escoba.Rules(players=3)


def test_any_mix_of_people_and_bots(run, last_game):
    result = run("play escoba --seats Fox,bot,Luis --players 4 --set teams=2 --level easy")
    assert last_game().seats == [Seat("Fox"), Seat(level="easy"), Seat("Luis"), Seat(level="easy")]
    assert "Fox + Luis · Owl + Lynx (bots: easy)" in result.out


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("escoba --seats a,b,c --players 2", "names 3 players"),
        ("escoba --seats " + "x" * 25, "up to 24"),
        ("escoba --level hrad", "did you mean 'hard'?"),
        ("escoba --rounds 0", "1..1000"),
        ("escoba --pace nan", "0 to 30"),
        ("chinchon --mental", "for Escoba"),
    ],
)
def test_a_match_that_cannot_be_set_up(run, saves, flags, why):
    result = run(f"play {flags}")
    assert result.status == 2
    assert why in result.err
    assert not saves.exists()


@pytest.mark.parametrize("command", ["chinchon --lang es", "--lang es play chinchon"])
def test_the_command_may_be_left_out_or_follow_a_flag(run, command):
    assert "Chinchón a 100" in run(command).out


def test_help_and_version(run):
    assert run("--version").out == f"naipes-fast {nf.__version__}\n"
    for name in COMMANDS:
        assert f"\n  {name} " in run("--help").out
        assert run(f"help {name}").out.startswith(f"usage: naipes-fast {name}")


@pytest.mark.parametrize("game", ["escoba", "chinchon"])
def test_a_seed_repeats_a_watched_match_and_a_pipe_gets_no_pause(run, saves, monkeypatch, game):
    monkeypatch.delattr("time.sleep")
    command = f"watch {game} --seats easy,greedy,normal --rounds 1 --seed"
    assert run(f"{command} 1") == run(f"{command} 1") != run(f"{command} 2")
    assert not saves.exists()


@pytest.mark.parametrize(
    ("flags", "pick"), [("escoba", max), ("escoba --rules desescoba", min), ("chinchon", min)]
)
def test_a_short_game_goes_to_whoever_is_ahead(run, last_game, flags, pick):
    said = run(f"play {flags} --seats greedy,random --rounds 1 --seed 1").said
    scores = last_game().match.scores
    assert len(last_game().match.rounds) == 1
    assert scores[0] != scores[1]
    assert said.endswith(f"{['Fox', 'Owl'][scores.index(pick(scores))]} wins the match!")


def test_a_tied_short_game_plays_another_round(run, last_game):
    for seed in range(40):
        said = run(f"play escoba --seats greedy,greedy --rounds 1 --seed {seed}").said
        if len((match := last_game().match).rounds) > 1:
            break
    assert match.rounds[0].totals[0] == match.rounds[0].totals[1]
    assert "so another round is played" in said
    assert said.endswith(f"{['Fox', 'Owl'][match.winner]} wins the match!")


def test_a_pipe_never_waits_for_prompt_toolkit():
    program = (
        "import sys; from naipes_fast.cli import main; main(['--seed', '1']);"
        "print('prompt_toolkit' in sys.modules, 'naipes_fast.cli.game.session' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], input=b"1\n\n1\n", capture_output=True)
    assert done.stdout.split()[-2:] == [b"False", b"True"]


def test_fifteens_get_harder():
    for seed in range(20):
        views = [puzzles.fifteen(level, Random(seed)) for level in range(1, 6)]
        assert [len(view.table) for view in views] == [3, 4, 5, 6, 7]
        fewest = [min(map(len, escoba.captures(view.hand[0], view.table))) for view in views]
        assert fewest == sorted(fewest)


def test_the_drill_of_fifteens_keeps_score(run):
    chance = Random(b"1")
    views = [puzzles.fifteen(level, chance) for level in range(1, 6)]
    taken = [escoba.captures(view.hand[0], view.table)[0] for view in views]
    right = ["+".join(str(escoba.value(card)) for card in cards) for cards in taken]
    wrong = str(views[3].table[0])
    command = "drill --seed 1 --questions 5"
    assert run(command, *right).said.endswith("Score: 10 out of 10. All right first time!")
    typed = [right[0], "hint", right[1], "pass", wrong, right[3], *[str(views[4].table[0])] * 2]
    said = run(command, *typed).said
    assert said.count("One answer") == 2
    assert said.endswith("Score: 4 out of 10.")


def test_the_drill_of_melds_wants_the_best(run):
    chance = Random(b"1")
    hands = [puzzles.melds(level, chance) for level in range(1, 6)]
    best = [chinchon.arrange(hand).melds for hand in hands]
    right = [" ".join(str(card) for meld in melds for card in meld) for melds in best]
    by_number = "".join(str(hands[0].index(card) + 1) for card in best[0][0])
    one_meld = " ".join(map(str, best[1][0]))
    said = run(
        "drill chinchon --seed 1 --questions 5", by_number, one_meld, right[1], "1 2", *right[2:]
    ).said
    assert "fewer can be left" in said
    assert "are in no run or set" in said
    assert said.endswith("Score: 8 out of 10.")


def test_a_drill_can_be_given_up_in_words_or_left_with_no_score(run):
    assert "One answer" in run("drill", "No sé").said
    assert "Score" not in run("drill", "quit").said


def test_the_menu_takes_names_joined_by_and(run, last_game):
    run("", "escoba", "5", "Ana, Luis y María José")
    assert last_game().seats == [Seat("Ana"), Seat("Luis"), Seat("María José")]


def test_a_name_that_ends_in_a_digit_stays_apart_from_its_total(run):
    assert "Player 1: 0 · Player 2: 0" in run("", "escoba", "5", "", "score").said


def test_the_graph_has_a_column_for_each_chance_and_marks_rounds_and_slips():
    points = [Point(1, 0.5), Point(1, 0.25, "A"), Point(2, 1.0), Point(2, 0.0)]
    lines = [line.plain.rstrip() for line in graph(Screen("en"), points)]
    assert lines[0] == "100% │          █████"
    assert lines[4] == " 50% │█████     █████"
    assert lines[7] == "  0% │███████████████▁▁▁▁▁"
    assert lines[8:] == ["           A", "round 1         2"]
    spoken = graph(Screen("en", plain=True), points)
    assert [line.plain for line in spoken] == ["After round 1: 25%.", "After round 2: 0%."]


def test_the_graph_of_a_long_match_fits_and_keeps_its_marks():
    points = [Point(1 + n // 7, n % 10 / 10, "A" * (n == 500)) for n in range(999)]
    lines = graph(Screen("es", ascii_only=True), points)
    assert max(line.cell_len for line in lines) == 80
    assert lines[8].plain.strip() == "A"
