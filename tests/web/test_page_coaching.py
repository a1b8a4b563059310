"""The lesson, hints, and the review."""

import re
from pathlib import Path

import naipes_fast as nf
import pytest
from browser import SMALL, played
from naipes_fast.protocol import handle

WEB = Path(nf.__file__).with_name("web")
LABELS = handle({"op": "say", "prefix": "page-", "lang": "es"})["labels"]


def test_every_message_that_the_page_names_exists():
    source = "".join(file.read_text("utf-8") for file in WEB.rglob("*.*"))
    named = re.findall(r'(?:\blabel\(|data-text=|data-label=)"([\w-]+)"', source)
    assert len(named) > 50
    assert {f"page-{name}" for name in named} <= set(LABELS)


def test_the_lessons_give_every_tip_on_the_way_to_a_win(page):
    told = []
    for game in ("escoba", "chinchon"):
        page.open(f"game={game}&lang=es", SMALL)
        state = page.go("#learn.primary")
        page.check_looks(f"lesson-{game}")
        page.audit(f"lesson-{game}")
        while state == "turn":
            told += page.texts("#tip span")[:1]
            assert page.cards(".lit")
            assert page.flaws() == []
            page.click("#actions .primary")
            state = page.wait()
        assert page.texts("#result .note")[0] == LABELS[f"page-lesson-end-{game}"]
        totals = [int(n) for n in page.texts("#result :is(.totals td, [data-total])")]
        assert totals[0] > totals[1] if game == "escoba" else totals[0] < totals[1]
        assert not [name for name in page.stored() if ".game." in name]
    assert sorted(told) == sorted(text for id, text in LABELS.items() if id.startswith("page-tip-"))


def test_the_lesson_can_be_skipped_and_is_then_no_longer_the_first_offer(page):
    page.open()
    page.go("#learn")
    page.click("#skip")
    page.wait_for("#hint")
    assert (page.wait(), page.texts("#tip")) == ("turn", [""])
    assert page.match().rules.rounds == 1
    page.go("#menu")
    assert page.texts("#setup footer .primary") == ["Deal"]


@pytest.mark.parametrize("rules", [nf.escoba.Rules(), nf.chinchon.Rules()], ids=lambda r: r.game)
def test_a_position_gets_one_hint_which_gives_its_reason_and_can_be_played(page, rules):
    match = played(rules, 3, lambda match: len(match.moves) > 4 and match.turn == 0)
    page.resume(match, "lang=es")
    hints = set()
    for _ in range(2):
        page.reload()
        page.click("#hint")
        page.wait_for("#actions .primary")
        hints.add(page.texts("#talk")[0])
    assert len(hints) == 1
    assert len(page.texts("#prompt.note")[0].split()) > 3
    chance = round(100 * nf.hint(match.view())[0].value)
    assert page.texts("#prompt.note")[0].endswith(f"({chance} % de ganar)")
    page.check_looks(f"hint-{rules.game}")
    page.click("#actions .primary")
    page.wait()
    assert page.match().moves[len(match.moves)] == nf.hint(match.view())[0].move


def one_round(game, choose):
    match = nf.Match(game.Rules(rounds=1), seed=2)
    rival = nf.Bot("greedy", seed=1)
    while not match.over:
        match.play((rival.choose if match.turn else choose)(match.view()))
    return match


def test_a_finished_game_is_stepped_through_from_its_graph(page):
    match = one_round(nf.escoba, nf.Bot("easy", seed=1).choose)
    assert page.resume(match, "lang=es", SMALL) == "result"
    result = match.rounds[-1]
    totals = page.texts("#result table:first-of-type tfoot td")
    assert [int(n) for n in totals] == [*result.points, *result.totals]
    page.check_looks("over")
    assert page.go('#result [value="0"]') == "review"
    review = nf.review(match, 0)
    assert page.texts("#review .note")[0] == nf.Words("es").luck(review)
    assert len(page.texts("#graph .slip")) == len(review.slips) > 0
    page.click("#graph .slip:last-of-type")
    page.wait_for("#step .better")
    number = int(page.find("#step").get_attribute("data-number"))
    assert number in [slip.number for slip in review.slips]
    page.check_looks("review")
    page.audit("review")
    page.click("#move-on")
    page.wait_for(f'#step[data-number="{number + 1}"]')
    then = nf.Match(match.rules, seed=2)
    for move in match.moves[:number]:
        then.play(move)
    script = "return [...step.querySelectorAll('figure .card')].map((card) => card.ariaLabel)"
    seen = [name.split(",")[0] for name in page.run(script)]
    assert seen == [nf.Words("es").card(card) for card in (*then.view().hand, *then.view().table)]
    assert page.go('#review [value="done"]') == "result"
    assert page.go("#result .primary") == "turn"
    assert (page.match().rules, page.match().moves) == (match.rules, ())


@pytest.mark.parametrize("game", [nf.escoba, nf.chinchon], ids=["escoba", "chinchon"])
def test_each_slip_comes_back_as_a_puzzle(page, game):
    match = one_round(game, nf.Bot("random", seed=1).choose)
    first, second, *_ = sorted(nf.review(match, 0).slips, key=lambda slip: slip.number)
    page.resume(match, "lang=es", SMALL)
    page.go('#result [value="0"]')
    assert page.go('#review [value="puzzles"]') == "turn"
    assert sorted(page.hand()) == sorted(map(str, first.view.hand))
    page.click_move(first.played.move)
    assert (page.wait(), page.texts("#prompt")) == ("turn", [LABELS["page-puzzle-wrong"]])
    page.check_looks(f"puzzle-{game.Rules().game}")
    page.click_move(first.accepted[-1])
    assert (page.wait(), page.texts("#answer h2")) == ("answer", [LABELS["page-puzzle-right"]])
    assert len(page.texts("#answer .reason")[0].split()) > 3
    page.check_looks(f"answer-{game.Rules().game}", [SMALL])
    assert page.go("#answer .primary") == "turn"
    assert sorted(page.hand()) == sorted(map(str, second.view.hand))
    assert page.go("#solve") == "answer"
    assert page.go('#answer [value="done"]') == "review"
    assert page.match().moves == match.moves


def test_a_game_with_no_slip_says_what_the_player_did_best(page):
    page.resume(one_round(nf.escoba, lambda view: nf.hint(view)[0].move), "lang=es", SMALL)
    page.go('#result [value="0"]')
    assert page.texts('#review [value="puzzles"]') == []
    assert len(page.texts("#highlight .reason")[0].split()) > 3
    page.check_looks("highlight", [SMALL])
