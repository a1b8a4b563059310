"""Saved games: kept after every move, never lost, and readable for ever."""

import json
import os
import shlex
import shutil
from pathlib import Path

import naipes_fast as nf
import pytest
from naipes_fast import chinchon, escoba
from naipes_fast.cli.game.seating import Seat
from naipes_fast.cli.saves.file import Game, SaveFile
from naipes_fast.cli.saves.folder import folder, saved_paths
from naipes_fast.cli.saves.reader import open_game
from tables import play_match

GOLDEN = Path(__file__).with_name("golden")
PLAY = "play escoba --level greedy --seed 4"


def first_escoba():
    return open_game(GOLDEN / "escoba-1.json").game


def test_the_first_format_of_escoba_save_opens(run, tmp_path):
    game = first_escoba()
    assert game.seats == [Seat("Uxía"), Seat(None, "greedy"), Seat("[bold]x"), Seat(None, "easy")]
    assert (game.mental, game.language, game.finished) == (True, "gl", False)
    assert game.match.rules == escoba.Rules(players=4, teams=2, rounds=3)
    assert (game.match.scores, len(game.match.moves)) == ((3, 4), 45)
    assert "Segue a partida" in run(["resume", shutil.copy(GOLDEN / "escoba-1.json", tmp_path)]).out


def test_the_first_format_of_chinchon_save_opens():
    game = open_game(GOLDEN / "chinchon-1.json").game
    assert game.seats == [Seat(), Seat(None, "greedy")]
    assert (game.mental, game.language, game.finished) == (False, "es", True)
    assert (game.match.scores, game.match.winner) == ((32, 4), 1)


@pytest.mark.parametrize("name", ["escoba-1.json", "chinchon-1.json"])
def test_saves_are_still_written_in_that_format(name):
    first = json.loads((GOLDEN / name).read_bytes())
    written = json.loads(open_game(GOLDEN / name).game.to_json())
    # The rules have gained options since, and the number of rounds is now one of them.
    first["record"]["rules"]["rounds"], first["rounds"] = first["rounds"], None
    assert written["record"].pop("rules").items() >= first["record"].pop("rules").items()
    assert written == first


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent="\t", ensure_ascii=False, sort_keys=True),
        lambda text: text.replace('"seats"', '"Seats "').replace(
            '"level": "easy"', '"LEVEL": "Easy"'
        ),
    ],
)
def test_a_save_that_an_editor_has_touched_is_the_same_game(tmp_path, edit):
    text = (GOLDEN / "escoba-1.json").read_text(encoding="utf-8")
    (tmp_path / "edited.json").write_bytes(edit(text).encode())
    assert open_game(tmp_path / "edited.json").game.to_json() == first_escoba().to_json()


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"save_format": 1', '"save_format": 2, "more": 0', "upgrade it"),
        ('"save_format": 1,', "", "save_format"),
        ('"mental": true', '"mental": "maybe"', "mental"),
        ('"mental": true', '"mental": true, "Mental": false', "given twice"),
        ('"mental": true', '"mental": true, "mental": false', "given twice"),
        ('"mental": true', '"mental": true, "mentl": false', "did you mean 'mental'"),
        ('"easy"', '"easy", "skill": 2', "skill: expected 0 to 1"),
        ('"seats": [', '"seats": [3, ', "a list of seats"),
        ('"rounds": 3', '"rounds": 0', "rounds"),
        ('"easy"', '"eazy"', "did you mean 'easy'"),
        ('"gl"', '"fr"', "not a known language"),
        ('"gl"', '"\\ud800"', "language"),
        ('"[bold]x"', '"' + "x" * 99 + '"', "name"),
        ('{"name": "[bold]x", "level": null}, ', "", "it names 3 players, and the rules are for 4"),
        ('"moves": ["', '"moves": ["pass", "', "move 1 of round 1"),
        ("\n}\n", "", "not valid JSON"),
    ],
)
def test_a_damaged_save_is_reported_and_kept(run, saves, old, new, why):
    damaged = (GOLDEN / "escoba-1.json").read_text(encoding="utf-8").replace(old, new)
    saves.mkdir()
    (saves / "game.json").write_text(damaged, encoding="utf-8")
    named, found, menu = run(["resume", saves / "game.json"]), run("resume"), run("")
    assert (named.status, found.status, menu.status) == (2, 2, 0)
    for report in (named.err, found.out, menu.out):
        assert why in report.split("game.json")[1].splitlines()[0]
    assert (saves / "game.json").read_text(encoding="utf-8") == damaged


def test_a_damaged_save_does_not_hide_a_good_one(run, saves):
    run(PLAY, "1")
    (saves / "empty.json").touch()
    result = run("resume")
    assert "cannot be opened" in result.said
    assert "The match goes on" in result.said


def test_two_games_have_a_file_each_and_resume_offers_both(run, last_game):
    run(PLAY, "1")
    run("play chinchon --level greedy --seed 4", "1")
    assert "[2]" in run("resume", "2", "1").out.split(">")[0]
    assert last_game().match.rules.game == "escoba"
    assert len(list(saved_paths())) == 2


def test_one_save_resumed_twice_at_once_becomes_two(run):
    run(PLAY)
    path = saved_paths()[0]
    first, second = open_game(path), open_game(path)
    for opened, move in [(first, "1e"), (second, "12e")]:
        opened.game.match.play(move)
        opened.file.write(opened.game)
    first.file.write(first.game)
    assert {str(open_game(path).game.match.moves[0]) for path in saved_paths()} == {"1e", "12e"}


def test_a_write_that_fails_leaves_the_last_save_whole(saves, monkeypatch):
    game, file = Game(nf.Match(escoba.Rules(), 4), [Seat(), Seat()]), SaveFile()
    file.write(game)
    game.match.play("1e")

    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", disk_full)
        with pytest.raises(OSError, match="No space"):
            file.write(game)
    assert open_game(file.path).game.match.moves == ()
    file.write(game)
    assert [len(open_game(path).game.match.moves) for path in saves.iterdir()] == [1]


def test_a_folder_that_cannot_be_written_costs_one_warning(run, saves):
    saves.touch()
    result = run(f"{PLAY} --rounds 1", *["1"] * 99)
    assert result.status == 0
    assert result.out.count("Warning") == 1
    assert "The count of round 1" in result.out
    assert "naipes-fast review" not in result.out
    assert "could not be saved" in run(PLAY, "quit").out


def test_the_folder_is_the_platforms_own(monkeypatch):
    from platformdirs import user_data_path

    monkeypatch.delenv("NAIPES_FAST_SAVES")
    assert folder() == user_data_path("naipes-fast", appauthor=False) / "saves"


def test_resume_keeps_the_language_and_the_way_of_playing(run):
    run(f"{PLAY} --lang gl --mental", "1", "")
    assert "Que levas? (Intro = nada)" in run("resume", "1").out
    assert "What do you take?" in run("resume --lang en", "1").out


def test_a_language_that_nobody_asked_for_is_not_kept(run, monkeypatch):
    run(PLAY, "1")
    monkeypatch.setenv("LC_MESSAGES", "gl_ES")
    assert "Segue a partida" in run("resume").out


def test_the_menu_resumes_on_enter_but_not_a_finished_game(run):
    run(PLAY, "1")
    assert "The match goes on" in run("", "").out
    run("resume", *["1"] * 400)
    assert "Resume" not in run("").out
    assert "there is no unfinished match" in run("resume").err


def test_resuming_a_finished_game_shows_how_it_ended(run, tmp_path):
    result = run(["resume", shutil.copy(GOLDEN / "chinchon-1.json", tmp_path)])
    assert "Total" in result.out
    assert "Sigue la partida" not in result.out
    assert "la partida!" in result.out


def test_a_bare_record_is_played_on_and_left_alone(run, tmp_path, last_game):
    match = nf.Match(escoba.Rules(), 4)
    match.play("1e")
    (tmp_path / "record.json").write_text(match.to_json(), encoding="utf-8")
    run(["resume", tmp_path / "record.json"], "1", "1")
    assert [seat.level for seat in last_game().seats] == ["normal", None]
    assert len(last_game().match.moves) > 1
    assert (tmp_path / "record.json").read_text(encoding="utf-8") == match.to_json()


@pytest.mark.parametrize("rules", [escoba.Rules(target=5), chinchon.Rules(limit=20, players=3)])
def test_replay_tells_a_bare_record_and_a_save_alike(run, tmp_path, rules):
    match = play_match(nf.Match(rules, 1), nf.Bot("random", 1).choose)  # So that it has slips.
    (tmp_path / "record.json").write_text(match.to_json(), encoding="utf-8")
    save = Game(match, [Seat()] * rules.players).to_json()
    (tmp_path / "save.json").write_text(save, encoding="utf-8")
    result = run(["replay", tmp_path / "record.json", "--level", "normal"])
    assert result == run(["replay", tmp_path / "save.json", "--level", "normal"])
    assert "was a slip" in result.out
    assert result.out.count("The count of round") == len(match.rounds)
    assert result.said.endswith(f"Player {match.winner + 1} wins the match!")


@pytest.mark.parametrize("command", ["resume", "replay", "review"])
def test_a_file_that_is_no_game(run, tmp_path, command):
    (tmp_path / "list.json").write_text("[]", encoding="utf-8")
    (tmp_path / "latin.json").write_text('{"seats": "Uxía"}', encoding="cp1252")
    faults = {"none": "cannot be read", "list.json": "JSON object", "latin.json": "UTF-8"}
    for name, why in faults.items():
        result = run([command, tmp_path / name])
        assert result.status == 2
        assert why in result.err
    assert run(command).status == 2


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig"])
def test_every_reader_takes_the_encodings_of_windows(run, tmp_path, encoding):
    match = nf.Match(escoba.Rules(), 4)
    while not match.rounds:
        match.play("1e" if not match.moves else match.view().legal_moves[0])
    texts = {"record": match.to_json(), "save": Game(match, [Seat(), Seat("Uxía")]).to_json()}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding=encoding)
        assert open_game(tmp_path / name).game.match.moves == match.moves
        assert run(["resume", tmp_path / name]).status == 0
    assert run(["review", tmp_path / "save", "--level", "easy"]).status == 0
    assert "lays the ace of espadas" in run(["replay", tmp_path / "record", "--level", "easy"]).out


@pytest.mark.skipif(os.name == "nt", reason="the line is split as a POSIX shell would")
def test_the_farewell_opens_the_game_that_was_left(run, tmp_path):
    run(PLAY, "1")
    assert run("resume").out.endswith("naipes-fast resume\n")
    path = shutil.copy(GOLDEN / "escoba-1.json", tmp_path / "la de l'avia.json")
    farewell = run(["resume", path]).out.splitlines()[-1]
    words = shlex.split(farewell.partition("naipes-fast ")[2])
    assert words == ["resume", str(path)]
    assert "Uxía" in run(words).out


def test_a_save_in_a_read_only_folder_goes_on_in_the_usual_one(
    run, tmp_path, monkeypatch, last_game
):
    path = Path(shutil.copy(GOLDEN / "escoba-1.json", tmp_path))
    opening = Path.open

    # Permissions would not stop root, nor Windows.
    def refusing(self, mode="r", *arguments, **options):
        if self.parent == tmp_path and "w" in mode:
            raise PermissionError(13, "Permission denied", str(self))
        return opening(self, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", refusing)
    said = run(["resume", path, "--lang", "en"]).said
    assert "saved in another file" in said
    assert said.endswith("naipes-fast resume")
    assert last_game().match.moves[:45] == first_escoba().match.moves
    assert path.read_bytes() == (GOLDEN / "escoba-1.json").read_bytes()


def test_drafts_left_by_a_kill_are_removed_and_nothing_else(run, saves, tmp_path):
    saves.mkdir()
    path = shutil.copy(GOLDEN / "escoba-1.json", tmp_path / "mine.json")
    drafts = [saves / "escoba-1.json.4242.tmp", tmp_path / "mine.json.77.tmp"]
    others = [saves / "notes.tmp", saves / "notes.txt.1.tmp", tmp_path / "other.json.77.tmp"]
    for each in drafts + others:
        each.touch()
    run(["resume", path])
    assert [each for each in drafts + others if each.exists()] == others


def test_a_draft_that_another_terminal_removes_is_written_again(saves, monkeypatch):
    stolen = []

    def steal(descriptor):
        if not stolen and os.name != "nt":
            stolen.extend(path.unlink() for path in saves.glob("*.tmp"))

    monkeypatch.setattr("os.fsync", steal)
    file = SaveFile()
    file.write(first_escoba())
    assert list(saves.iterdir()) == [file.path]


@pytest.mark.parametrize(
    ("name", "scores", "ending"),
    [
        ("escoba-1-won", (4, 1), "You win the match!"),
        ("escoba-1-won-by-one", (2, 3), "Fox wins the match!"),
        ("escoba-1-tied", (2, 2), "The match ended in a tie: You 2 · Fox 2."),
        ("chinchon-1-two-rounds", (-9, 42), "You win the match!"),
    ],
)
def test_a_short_game_of_the_first_release_ends_as_it_did(run, saves, name, scores, ending):
    saves.mkdir()
    path = Path(shutil.copy(GOLDEN / f"{name}.json", saves))
    old, game = json.loads(path.read_bytes()), open_game(path).game
    assert (game.finished, game.match.scores) == (True, scores)
    assert game.match.rules.rounds == old["rounds"]
    moves = [move for each in old["record"]["rounds"] for move in each["moves"]]
    assert [str(move) for move in game.match.moves] == moves
    assert ending in run(["resume", path]).said
    assert run("replay --level normal").said.endswith(ending)
    assert "clear slip" in run("review --level normal").said
    assert "no unfinished match" in run("resume").err
    assert path.read_bytes() == (GOLDEN / f"{name}.json").read_bytes()


def test_a_read_only_save_is_left_as_it_is(run, tmp_path, last_game):
    path = Path(shutil.copy(GOLDEN / "escoba-1.json", tmp_path))
    path.chmod(0o444)
    assert "saved in another file" in run(["resume", path, "--lang", "en"], "1", "").said
    assert len(last_game().match.moves) > 45
    assert path.read_bytes() == (GOLDEN / "escoba-1.json").read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX's")
def test_a_save_behind_a_link_is_written_through_it_and_keeps_its_mode(run, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    target = Path(shutil.copy(GOLDEN / "escoba-1.json", tmp_path / "elsewhere"))
    target.chmod(0o600)
    link = tmp_path / "link.json"
    link.symlink_to(target)
    run(["resume", link], "1", "")
    assert link.is_symlink()
    assert len(open_game(target).game.match.moves) > 45
    assert target.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("command", ["resume", "replay", "review", ""])
def test_a_folder_that_cannot_be_read_is_not_called_empty(run, saves, monkeypatch, command):
    # Permissions would not stop root, nor Windows.
    def refusing(self):
        raise PermissionError(13, "Permission denied", str(self))

    monkeypatch.setattr(Path, "iterdir", refusing)
    result = run(command)
    assert result.status == (2 if command else 0)
    assert "the folder of saved games cannot be read: permission denied" in result.said + result.err
