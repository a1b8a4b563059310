"""Nothing is lost: saved games, several tabs, full storage, and files."""

import json
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import naipes_fast as nf
import pytest
from browser import SMALL, entry, played
from frontends import COMMAND

GOLDEN = Path(__file__).with_name("golden")
TERMINAL_SAVES = Path(__file__).parents[1] / "terminal" / "golden"
FILL_THE_STORAGE = """
for (let size = 1 << 23; size >= 1; size >>= 1) {
  try { localStorage["other" + size] = "x".repeat(size); } catch {}
}"""


def saved_moves(page):
    """How many moves each saved game has."""
    games = [json.loads(text) for name, text in page.stored().items() if ".game." in name]
    return sorted(sum(len(each["moves"]) for each in game["record"]["rounds"]) for game in games)


@contextmanager
def second_tab(page):
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    try:
        yield
    finally:
        page.driver.close()
        page.driver.switch_to.window(first)


def test_dealing_again_keeps_the_unfinished_game_and_persistent_storage_is_asked_for(page):
    page.open("seed=1", script="navigator.storage.persist = async () => (window.asked = true)")
    page.go("#deal")
    page.play_a_move()
    first = page.match()
    assert page.run("return window.asked")
    page.driver.back()
    assert page.wait(beyond="turn") == "setup"
    page.fill_in(game="chinchon")
    page.go("#deal")
    page.go("#menu")
    assert page.texts("#unfinished b") == ["Chinchón · Round 1", "Escoba · Round 1"]
    page.check_looks("unfinished")
    assert page.go("#unfinished .game:last-of-type") == "turn"
    assert page.match().to_json() == first.to_json()


def test_two_tabs_play_their_own_games(page):
    page.open("seed=1")
    page.go("#deal")
    hand = page.hand()
    with second_tab(page):
        page.visit("game=chinchon&seed=1")
        page.go("#deal")
        page.play_a_move()
    assert (page.wait(), page.reload(), page.hand()) == ("turn", "turn", hand)
    page.play_a_move()
    assert saved_moves(page) == [1, 2]


def test_a_game_that_goes_on_in_another_tab_is_left_to_that_tab(page):
    page.resume(nf.Match(nf.escoba.Rules(), seed=1))
    with second_tab(page):
        page.visit()
        page.go("#unfinished .game")
        page.play_a_move()
    assert page.wait(beyond="turn") == "setup"
    assert page.texts("#notice p") == ["That game has changed in another tab."]
    assert saved_moves(page) == [2]


def test_a_change_that_this_tab_was_not_told_of_is_not_written_over(page):
    """As when the browser had frozen the tab."""
    page.resume(nf.Match(nf.escoba.Rules(), seed=1))
    ahead = played(nf.escoba.Rules(), 1, lambda match: len(match.moves) == 6)
    move = nf.Bot("greedy").choose(page.match().view())
    page.run("localStorage['naipes-fast.game.test'] = arguments[0]", entry(ahead))
    page.click_move(move)
    assert (page.wait(), saved_moves(page), len(page.match().moves)) == ("turn", [2, 6], 2)


def download(page, selector, folder):
    page.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
    page.click(selector)
    for _ in range(600):
        if files := list(folder.glob("*.json")):
            return files[0]
        time.sleep(0.05)
    pytest.fail("nothing was downloaded")


FORBID = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"


@pytest.mark.parametrize("script", [FILL_THE_STORAGE, FORBID], ids=["full", "forbidden"])
def test_a_failed_save_is_told_and_the_game_can_be_downloaded(page, script, tmp_path):
    page.open("seed=1&lang=es", SMALL, script=script)
    page.go("#deal")
    page.click_move(nf.escoba.Move("12e:5o"))
    assert (page.wait(), page.find("#unsaved").is_displayed()) == ("turn", True)
    page.check_looks("unsaved")
    save = json.loads(download(page, "#rescue", tmp_path).read_bytes())
    assert len(save["record"]["rounds"][0]["moves"]) == 2
    page.go("#menu")
    assert page.texts("#unfinished small")[0].startswith("Sin guardar")
    assert (page.go("#unfinished .game"), len(page.hand())) == ("turn", 2)


@pytest.mark.parametrize("game", ["escoba", "chinchon"])
def test_what_the_first_release_stored_opens_whole_and_once(page, game):
    stored = json.loads((GOLDEN / f"storage-0.1-{game}.json").read_bytes())
    old = json.loads(stored["naipes-fast.match"])
    page.open(stored=stored)
    assert (page.reload(), len(page.texts("#unfinished .game"))) == ("setup", 1)
    assert stored.items() <= page.stored().items()
    if game == "chinchon":
        fields = [page.find(f'[name="{name}"]') for name in ("rules", "level", "length", "name2")]
        assert [f.get_attribute("value") for f in fields] == ["comodines", "hard", "short", "Brais"]
        assert page.go("#unfinished .game") == "handover"
        assert page.texts("#handover h2") == ["Pass it to Brais"]
        page.go("#handover .primary")
        assert page.hand() == old["orders"]["1"]
    else:
        assert page.go("#unfinished .game") == "turn"
    assert page.match().to_json() == nf.Match.from_json(json.dumps(old["record"])).to_json()
    (new,) = (json.loads(text) for name, text in page.stored().items() if ".game." in name)
    assert new["seats"][-1]["level"] == old["level"]


def test_what_cannot_be_read_is_reported_and_kept(page):
    refused = entry(nf.Match(nf.escoba.Rules(), seed=1)).replace('"moves": []', '"moves": ["<b>"]')
    stored = {
        "naipes-fast.match": '{"record": 3}',
        "naipes-fast.settings": '{"game": "mus", "names": 1, "level": "x", "pace": "slow"}',
        "naipes-fast.game.a": "{",
        "naipes-fast.game.b": '{"format": 2}',
        "naipes-fast.game.c": refused,
    }
    assert page.open(stored=stored) == "setup"
    assert page.texts("#notice p")[0].startswith("The game that you had saved could not be opened")
    page.click("#notice button")
    page.click("#unfinished .game")
    page.wait_for("#notice", "impossible move")
    page.click("#notice button")
    assert page.go("#my-games") == "saved"
    assert page.texts("#saved .problem")[1].startswith("2 saved games cannot be read")
    page.go("#saved .primary")
    assert stored.items() <= page.stored().items()
    assert page.go("#deal") == "turn"


def test_games_won_and_lost_are_counted_by_level_and_a_game_can_be_deleted(page):
    matches = [played(nf.escoba.Rules(rounds=1), seed, lambda m: m.over) for seed in range(5)]
    won = sum(match.winner == 0 for match in matches)
    entries = [entry(match, level="hard") for match in matches]
    entries += [entry(matches[0], people=["Ana", "Brais"]), entry(nf.Match(nf.escoba.Rules()))]
    page.open("level=hard", SMALL, {f"naipes-fast.game.{n}": e for n, e in enumerate(entries)})
    assert page.texts("#basics small") == [f"Won: {won}. Lost: {5 - won}."]
    page.go("#my-games")
    nothing = "0 \N{EN DASH} 0"
    counts = [cell for cell in page.texts("#tally td") if cell != nothing]
    assert (counts, 0 < won < 5) == ([f"{won} \N{EN DASH} {5 - won}"], True)
    page.check_looks("my-games")
    page.audit("my-games")
    for answer, left in (("keep", 7), ("delete", 6)):
        assert page.go("#saved .delete") == "confirm"
        page.go(f'#confirm [value="{answer}"]')
        assert len(saved_moves(page)) == left
    assert 0 not in saved_moves(page)


def open_file(page, path):
    page.open()
    page.go("#my-games")
    page.find('[type="file"]').send_keys(str(path))
    page.wait_for("#board")


@pytest.mark.parametrize("name", ["escoba-1.json", "chinchon-1.json"])
def test_the_terminals_saves_open_and_go_back_to_the_terminal(page, name, tmp_path):
    save = json.loads((TERMINAL_SAVES / name).read_bytes())
    # As Notepad may have saved it.
    (tmp_path / name).write_text(json.dumps(save, indent=1), encoding="utf-16", newline="\r\n")
    open_file(page, tmp_path / name)
    page.wait()
    moves = nf.Match.from_json(json.dumps(save["record"])).moves
    assert (page.match().moves[: len(moves)], page.match().rules.rounds) == (moves, save["rounds"])
    page.visit()
    page.go("#my-games")
    (folder := tmp_path / "downloads").mkdir()
    file = download(page, "#saved .export", folder)
    exported = json.loads(file.read_bytes())
    assert (exported["seats"], exported["mental"]) == (save["seats"], save["mental"])
    command = [*COMMAND, "resume", str(file), "--plain"]
    done = subprocess.run(command, input="quit\n", capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert all(seat["name"] in done.stdout for seat in save["seats"] if seat["name"])


@pytest.mark.parametrize(
    ("name", "winner"),
    [
        ("escoba-1-won", 0),
        ("escoba-1-won-by-one", 1),
        ("escoba-1-tied", None),
        ("chinchon-1-two-rounds", 0),
    ],
)
def test_a_short_game_saved_by_the_first_release_opens_as_it_ended(page, name, winner):
    path = TERMINAL_SAVES / f"{name}.json"
    old = nf.Match.from_json(json.dumps(json.loads(path.read_bytes())["record"]))
    open_file(page, path)
    assert page.wait() == "result"
    opened = page.match()
    assert (opened.moves, opened.scores, opened.winner) == (old.moves, old.scores, winner)


def test_a_bare_record_opens_with_the_person_to_move(page, tmp_path):
    match = played(nf.chinchon.Rules(players=3), 1, lambda match: match.turn == 2)
    (tmp_path / "record.json").write_text(match.to_json())
    open_file(page, tmp_path / "record.json")
    assert page.wait() == "turn"
    assert sorted(page.hand()) == sorted(map(str, match.view().hand))


def test_a_bad_file_is_refused_with_its_cause(page, tmp_path):
    good = (TERMINAL_SAVES / "escoba-1.json").read_text("utf-8")
    files = {
        "not valid JSON": good[:200],
        "newer version": good.replace('"save_format": 1', '"save_format": 2'),
        "seats": good.replace('"greedy"', '"<b>master</b>"'),
        "impossible move": good.replace("4b:10o+3b", "4b:10o"),
        "too large": " " * 5_000_000,
    }
    page.open()
    page.go("#my-games")
    for cause, text in files.items():
        (tmp_path / "bad.json").write_text(text, encoding="utf-8")
        page.find('[type="file"]').send_keys(str(tmp_path / "bad.json"))
        page.wait_for("#file-problem", cause)
    assert saved_moves(page) == []
