"""The page, as `serve` has it. test_page_site.py plays whole matches on the static site."""

import json

import naipes_fast as nf
import pytest
from browser import PHONE, SIZES, SMALL, Page, chromium, key
from frontends import module, serving
from naipes_fast.protocol import handle


@pytest.fixture(scope="module")
def page():
    with serving() as server, chromium() as driver:
        yield Page(driver, server.url)


def played(rules, seed, until):
    match, bot = nf.Match(rules, seed=seed), nf.Bot("greedy", seed=1)
    while not until(match):
        match.play(bot.choose(match.view()))
    return match


def with_deck(rules, first):
    """A match whose deck starts with these cards."""
    cards = [nf.Card(card) for card in first.split()]
    return nf.Match(rules, seed=1, decks=[[*cards, *(c for c in rules.cards if c not in cards)]])


def may_close(match):
    return match.turn == 0 and any(move.kind == "close" for move in match.view().legal_moves)


@pytest.mark.parametrize("lang", ["es", "gl", "en"])
def test_the_first_form_fits_and_describes_each_preset(page, lang):
    assert page.open(f"game=chinchon&rules=conga&lang={lang}") == "setup"
    game = handle({"op": "info", "lang": lang})["games"]["chinchon"]
    assert page.texts('[name="rules"] option') == list(game["titles"].values())
    assert page.texts("#about") == [game["descriptions"]["conga"]]
    page.check_looks(f"setup-{lang}", SIZES)


def test_the_form_sets_the_table_and_is_remembered(page):
    select = module("selenium.webdriver.support.select").Select
    page.open("seed=2")
    for name, value in {
        "rules": "fournier",
        "seats": "4/2",
        "length": "long",
        "lang": "gl",
    }.items():
        select(page.find(f'[name="{name}"]')).select_by_value(value)
    page.wait_for('html[lang="gl"]')
    assert page.deal() == "turn"
    assert page.match().rules == nf.escoba.Rules.preset("fournier", players=4, teams=2, target=31)
    page.check_looks("teams", SIZES)
    page.driver.get(page.url)
    assert page.wait() == "turn"
    assert page.texts("#undo") == ["Desfacer"]
    page.click("#menu")
    assert page.find('[name="seats"]').get_attribute("value") == "4/2"
    page.check_looks("menu", SIZES)
    page.click("#back")
    assert page.wait(beyond="setup") == "turn"


def test_desescoba_looks_like_itself_and_has_its_own_rules(page):
    felt = "return getComputedStyle(document.body).backgroundImage"
    page.open("rules=desescoba&seed=1&lang=es", PHONE)
    usual = page.run(felt)
    page.deal()
    assert page.run(felt) != usual
    assert page.texts("h1")[0].startswith("Desescoba")
    page.check_looks("desescoba")
    page.click("#rules")
    assert page.wait(beyond="turn") == "manual"
    manual = handle({"op": "rules", "game": "escoba", "rules": "desescoba", "lang": "es"})
    assert page.texts("#manual h3") == [section["heading"] for section in manual["sections"]]
    page.check_looks("rules", SIZES)


@pytest.mark.parametrize(
    "rules", [nf.escoba.Rules(players=6), nf.chinchon.Rules(players=8, jokers=4)], ids=["6", "8"]
)
def test_the_fullest_table_fits(page, rules):
    match = played(rules, 1, lambda match: len(match.moves) > 25 and match.turn == 0)
    assert page.resume(match, "lang=es") == "turn"
    page.check_looks(f"full-{rules.game}", SIZES)
    match = played(rules, 1, lambda match: match.rounds)
    assert page.resume(match, "lang=es") == "result"
    page.check_looks(f"full-{rules.game}-result", SIZES)


def test_a_crowded_table_fits_with_its_captures(page):
    match = nf.Match(nf.escoba.Rules(missed_capture="allowed"), seed=1)
    for _ in range(18):
        match.play(next(move for move in match.view().legal_moves if move.kind == "lay"))
    page.resume(match, "lang=es")
    page.click(key(f"hand-{min(match.view().hand, key=lambda card: card.rank)}"))
    assert len(page.texts("#table .slot")) == 22
    page.check_looks("crowded", SIZES)
    page.click(key(f"hand-{max(match.view().hand, key=lambda card: card.rank)}"))
    page.check_looks("crowded-captures", SIZES)


def test_the_keyboard_alone_plays_and_a_reload_carries_on(page):
    keys = module("selenium.webdriver").Keys
    page.open("seed=1", PHONE)
    page.press(keys.ENTER)
    assert page.wait(beyond="setup") == "turn"
    assert page.hand() == ["12o", "11e", "12e"]
    page.press(keys.RIGHT, keys.RIGHT, keys.SPACE)
    assert page.driver.switch_to.active_element.accessible_name == "rey of espadas"
    page.check_looks("picked", SIZES)
    page.press(keys.RIGHT, keys.ENTER)
    assert page.wait() == "turn"
    assert str(page.match().moves[0]) == "12e:5o"
    page.driver.refresh()
    assert page.wait() == "turn"
    assert page.hand() == ["12o", "11e"]


def test_a_missed_capture_is_claimed_and_the_move_can_be_taken_back(page):
    page.open("seed=1")
    page.deal()
    page.click_move(nf.escoba.Move("12o"))
    assert page.wait() == "turn"
    assert page.match().moves[1].kind == "claim"
    page.click("#undo")
    assert page.wait() == "turn"
    assert (len(page.match().moves), page.hand()) == (0, ["12o", "11e", "12e"])
    page.click("#undo")
    assert page.wait() == "turn"
    record = json.loads(page.match().to_json())
    refusal = handle({"op": "undo", "record": record, "by": 0, "lang": "en"})["error"]
    assert page.texts("#prompt") == [refusal["text"]]


def test_a_card_dragged_onto_the_table_captures_what_it_is_dropped_on(page):
    page.resume(with_deck(nf.escoba.Rules(), "12o 1c 2o 2c 3o 3c 5e 5b 6e 7b"), size=PHONE)
    page.drag(key("hand-12o"), key("table-5b"))
    assert page.wait() == "turn"
    assert str(page.match().moves[0]) == "12o:5b"


@pytest.mark.parametrize("gesture", ["drag", "twice", "pile"])
def test_a_discard_needs_no_button(page, gesture):
    page.resume(nf.Match(nf.chinchon.Rules(), seed=5), size=SMALL)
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
    match = played(nf.chinchon.Rules(), 1, may_close)
    close = next(move for move in match.view().legal_moves if move.kind == "close")
    page.resume(match, "lang=es", SMALL)
    page.drag(key(f"hand-{close.card}"), key("take"))
    assert (page.wait(), page.match().moves) == ("turn", match.moves)
    page.check_looks("closing", SIZES)
    page.click(key(f"move-{close}"))
    assert page.wait() == "result"
    assert [int(n) for n in page.texts('[data-total="0"]')] == [page.match().scores[0]]
    page.check_looks("chinchon-result", SIZES)


def test_a_hand_keeps_the_order_that_it_is_given(page):
    page.resume(nf.Match(nf.chinchon.Rules(), seed=5), size=PHONE)
    first, *others = usual = page.hand()
    page.drag(key(f"hand-{first}"), key(f"hand-{others[2]}"))
    wanted = [*others[:3], first, *others[3:]]
    assert page.hand() == wanted
    assert page.visit() == "turn"
    assert page.hand() == wanted
    page.click("#sort")
    assert (page.hand(), len(page.match().moves)) == (usual, 0)


def test_a_card_that_may_not_be_thrown_says_why(page):
    match = nf.Match(nf.chinchon.Rules(rediscard=False), seed=5)
    match.play("take")
    page.resume(match, "lang=gl", PHONE)
    page.drag(key(f"hand-{match.view().taken}"), key("take"))
    assert (page.wait(), page.match().moves) == ("turn", match.moves)
    assert len(page.texts("#prompt.note .chip")) == 1
    page.driver.get_log("browser")  # It has the refusal's status.
    page.check_looks("refused")


@pytest.mark.parametrize("rules", [nf.escoba.Rules(), nf.chinchon.Rules()], ids=lambda r: r.game)
def test_a_hint_gives_its_reason_and_can_be_played(page, rules):
    match = played(rules, 3, lambda match: len(match.moves) > 4 and match.turn == 0)
    page.resume(match, "lang=es")
    page.click("#hint")
    page.wait_for("#actions .primary")
    assert len(page.texts("#prompt.note")[0].split()) > 3
    page.check_looks(f"hint-{rules.game}", SIZES)
    move = page.find("#actions .primary").get_attribute("data-key").removeprefix("move-")
    page.click("#actions .primary")
    page.wait()
    assert str(page.match().moves[len(match.moves)]) == move


WATCH = """
window.seen = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  const card = this.matches(".card") ? this : this.matches(".ghost") && this.firstChild;
  if (card) seen.push(`${card === this ? "lands" : "leaves"} ${card.ariaLabel}`);
  return animate.apply(this, how);
};
new MutationObserver(() => window.cheer && seen.push(cheer.querySelector("strong").textContent))
  .observe(centre, { childList: true });
"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_bots_card_is_seen_to_land_and_its_escoba_to_leave(page, motion):
    deck = "1o 4c 12o 12c 11o 11c 1c 2e 3b 4b"
    match = with_deck(nf.escoba.Rules(missed_capture="allowed"), deck)
    page.resume(match, "pace=100", PHONE, motion)
    page.run(WATCH)
    page.click_move(nf.escoba.Move("1o"))
    assert page.wait() == "turn"
    swept = [
        "4 of copas",
        "ace of oros",
        "ace of copas",
        "2 of espadas",
        "3 of bastos",
        "4 of bastos",
    ]
    flights = ["lands ace of oros", "lands 4 of copas", *(f"leaves {card}" for card in swept)]
    assert page.run("return seen") == [*(flights if motion != "reduce" else []), "¡Escoba!"]


def test_people_who_share_a_phone_never_see_each_others_cards(page):
    names = ["Ana", "<b>Brais</b>"]
    state = page.resume(nf.Match(nf.chinchon.Rules(players=3), seed=1), size=PHONE, people=names)
    for seat in (0, 1, 0):
        assert (state, set(page.hand())) == ("handover", {"back"})
        assert names[seat] in page.texts("#handover h2")[0]
        page.check_looks("handover")
        page.click("#handover .primary")
        assert page.wait(beyond="handover") == "turn"
        assert sorted(page.hand()) == sorted(map(str, page.match().view(seat).hand))
        page.play_a_move()
        state = page.play_a_move()


def test_a_finished_match_is_reviewed(page):
    match = nf.Match(nf.escoba.Rules(target=1), seed=2)
    while not match.over:
        match.play(nf.Bot("greedy" if match.turn else "random", seed=1).choose(match.view()))
    assert page.resume(match, "lang=es") == "result"
    (result,) = match.rounds
    assert [int(n) for n in page.texts("#result tfoot td")] == [*result.points, *result.totals]
    page.check_looks("over", SIZES)
    page.click('#result [value="0"]')
    page.wait_for("#graph")
    slips = len(page.texts("#slips li"))
    assert 0 < slips == len(page.texts("#graph .slip")) == len(page.texts("#slips .shown"))
    assert all(page.texts("#slips .reason"))
    page.check_looks("review", SIZES)
    page.click("#review .primary")
    assert page.wait(beyond="review") == "result"
    page.click("#result .primary")
    assert page.wait(beyond="result") == "setup"


def test_a_match_saved_by_the_first_release_carries_on(page):
    match = played(nf.escoba.Rules(), 1, lambda match: len(match.moves) == 4)
    page.open()
    saved = json.dumps({"level": "greedy", "record": json.loads(match.to_json())})
    page.run("sessionStorage.match = arguments[0]", saved)
    assert page.visit() == "turn"
    assert page.match().moves == match.moves


@pytest.mark.parametrize("saved", [{"record": {"format": 1, "<b>x</b>": 1}}, {"record": 3}, [1]])
def test_a_damaged_match_is_reported_and_another_can_be_dealt(page, saved):
    assert page.open("seed=1", saved=saved) == "problem"
    assert page.texts("#problem b") == []
    assert json.loads(page.run("return localStorage['naipes-fast.match']")) == saved
    assert page.deal() == "turn"
