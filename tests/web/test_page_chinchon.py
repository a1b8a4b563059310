"""Playing Chinchón on the page."""

import naipes_fast as nf
import pytest
from browser import PHONE, SMALL, key, played
from frontends import module
from naipes_fast import chinchon


def may_close(match):
    return match.turn == 0 and any(move.kind == "close" for move in match.view().legal_moves)


@pytest.mark.parametrize("gesture", ["drag", "twice", "pile"])
def test_a_discard_needs_no_button(page, gesture):
    page.resume(nf.Match(chinchon.Rules(), seed=5), size=SMALL)
    page.drag(key("draw"), "#hand")
    assert page.wait() == "turn"
    card = page.hand()[2]
    if gesture == "drag":
        page.drag(key(f"hand-{card}"), key("take"))
    else:
        page.click(key(f"hand-{card}"))
        page.click(key(f"hand-{card}" if gesture == "twice" else "take"))
    assert page.wait() == "turn"
    assert [str(move) for move in page.match().moves[:2]] == ["draw", f"discard {card}"]


def test_a_card_that_could_close_asks_first(page):
    match = played(chinchon.Rules(), 1, may_close)
    close = next(move for move in match.view().legal_moves if move.kind == "close")
    page.resume(match, "lang=es", SMALL)
    page.drag(key(f"hand-{close.card}"), key("take"))
    assert (page.wait(), page.match().moves) == ("turn", match.moves)
    page.check_looks("closing")
    page.audit("closing")
    assert page.go(key(f"move-{close}")) == "result"
    assert [int(n) for n in page.texts('[data-total="0"]')] == [page.match().scores[0]]
    page.check_looks("chinchon-result")
    page.audit("chinchon-result")


def test_half_made_melds_stand_side_by_side_until_the_player_gives_another_order(page):
    keys = module("selenium.webdriver").Keys
    match = nf.Match(chinchon.Rules(), seed=5)
    groups = chinchon.sort(match.view().hand)
    page.resume(match, size=PHONE)
    first, *others = usual = page.hand()
    assert usual == [str(card) for group in groups for card in group.cards]
    half_made = [str(card) for g in groups if g.kind == "half_made" for card in g.cards]
    assert page.cards("#hand .half_made") == half_made != []
    page.drag(key(f"hand-{first}"), key(f"hand-{others[2]}"))
    assert page.hand() == [*others[:3], first, *others[3:]]
    page.find(key(f"hand-{first}")).send_keys(keys.SHIFT, keys.LEFT, keys.LEFT)
    wanted = [others[0], first, *others[1:]]
    assert page.hand() == wanted
    assert (page.reload(), page.hand()) == ("turn", wanted)
    page.click("#sort")
    assert (page.hand(), page.match().moves) == (usual, ())


def test_a_card_that_may_not_be_thrown_says_why(page):
    match = nf.Match(chinchon.Rules(rediscard=False), seed=5)
    match.play("take")
    page.resume(match, "lang=gl", PHONE)
    page.drag(key(f"hand-{match.view().taken}"), key("take"))
    assert (page.wait(), page.match().moves) == ("turn", match.moves)
    assert len(page.texts("#prompt.note .chip")) == 1


def test_the_score_sheet_has_every_round_and_the_cards_that_rivals_took(page):
    def is_ready(match):
        return len(match.rounds) >= 2 and match.turn == 0 and len(match.view().known[1]) > 1

    match = played(chinchon.Rules(players=3, limit=1000), 2, is_ready)
    page.resume(match, "lang=es")
    known = match.view().known
    assert len(page.texts("#seat-1 .known .chip")) == len(known[1])
    page.check_looks("known")
    assert page.go("#scores") == "standings"
    cells = [
        cell.replace("\N{MINUS SIGN}", "-").split() for cell in page.texts("#score-sheet tbody td")
    ]
    rounds = [pair for each in match.rounds for pair in zip(each.points, each.totals, strict=True)]
    assert [(int(points), int(total)) for points, total in cells] == rounds
    assert len(page.texts("#taken .card")) == sum(map(len, known))
    page.check_looks("score-sheet")
    page.audit("score-sheet")


def test_the_fullest_table_fits(page):
    rules = chinchon.Rules(players=8, jokers=4)
    match = played(rules, 1, lambda match: len(match.moves) > 48 and match.turn == 0)
    assert page.resume(match, "lang=es") == "turn"
    page.check_looks("eight")
    assert page.resume(played(rules, 1, lambda m: len(m.rounds) == 2), "lang=es") == "result"
    page.check_looks("count-of-eight")
