"""Playing Escoba on the page."""

import json

import naipes_fast as nf
import pytest
from browser import PHONE, SMALL, key, played, with_deck
from frontends import module
from naipes_fast.protocol import handle

# The first seat holds 12o 2o 7c, and the table has 5e 3b 10c 11b.
DECK = "12o 1c 2o 2c 7c 3c 5e 3b 10c 11b"


def first_move(page):
    assert page.wait() == "turn"
    return str(page.match().moves[0])


def test_figures_show_their_values_and_a_capture_its_sum(page):
    page.resume(with_deck(nf.escoba.Rules(), DECK), "lang=es", SMALL)
    script = "return [...document.querySelectorAll('.slot .caption')].map((n) => n.textContent)"
    assert page.run(script) == ["sota = 8", "caballo = 9", "rey = 10"]
    assert page.find(key("table-10c")).accessible_name == "sota de copas, vale 8"
    page.click(key("hand-7c"))
    assert sorted(page.texts("#actions .sum")) == ["7+5+3 = 15", "7+8 = 15"]
    page.check_looks("sums")
    page.audit("sums")
    page.click(key("table-10c"))
    assert first_move(page) == "7c:10c"
    assert "la sota8" in " ".join(page.texts("#log li"))


@pytest.mark.parametrize(
    "taps",
    [
        "hand-7c table-5e table-3b",
        "table-3b table-5e hand-7c",
        "table-5e hand-7c table-3b",
        "table-11b table-5e hand-2o hand-7c table-3b table-11b",
    ],
)
def test_cards_are_tapped_in_any_order(page, taps):
    page.resume(with_deck(nf.escoba.Rules(), DECK))
    for tap in taps.split():
        assert page.match().moves == ()
        page.click(key(tap))
    assert first_move(page) == "7c:5e+3b"


def test_table_cards_light_the_cards_that_could_take_them(page):
    page.resume(with_deck(nf.escoba.Rules(), DECK), size=SMALL)
    page.click(key("table-5e"))
    assert page.cards("#hand .lit") == ["2o", "12o", "7c"]
    page.click(key("table-3b"))
    assert page.cards("#hand .lit") == ["7c"]
    assert page.texts("#prompt .sum") == ["5+3 = 8"]
    page.click(key("hand-12o"))
    assert page.texts("#prompt .sum") == ["10+5+3 = 18"]
    page.check_looks("wrong-sum")
    # Tapping it again must not play some other move of that card.
    page.click(key("hand-12o"))
    assert (page.wait(), page.match().moves) == ("turn", ())
    assert "18" in page.texts("#prompt.note")[0]


def test_a_card_dragged_onto_the_table_captures_what_it_is_dropped_on(page):
    page.resume(with_deck(nf.escoba.Rules(), DECK), size=PHONE)
    page.drag(key("hand-7c"), key("table-10c"))
    assert first_move(page) == "7c:10c"


def test_mental_sums_give_nothing_away_and_say_what_a_wrong_sum_makes(page):
    page.resume(with_deck(nf.escoba.Rules(), DECK), "lang=es", SMALL, mental=True)
    page.click(key("hand-7c"))
    assert (page.cards(".lit"), page.texts("#actions button")) == ([], ["Dejar"])
    page.click(key("table-11b"))
    assert page.texts("#actions button") == ["Llevarse 7+9"]
    page.check_looks("mental")
    page.click("#actions button")
    assert (page.wait(), page.match().moves) == ("turn", ())
    assert "16" in page.texts("#prompt.note")[0]
    for tap in ("table-10c", "hand-7c"):
        page.click(key(tap))
    assert (page.cards(".lit"), page.match().moves) == ([], ())
    page.click("#actions button")
    assert first_move(page) == "7c:10c"


@pytest.mark.parametrize("rule", ["claim", "allowed"])
def test_a_fifteen_missed_in_mental_sums_is_claimed_by_any_bot_or_else_shown(page, rule):
    page.resume(with_deck(nf.escoba.Rules(missed_capture=rule), DECK), level="random", mental=True)
    page.click(key("hand-12o"))
    page.click("#actions button")
    assert first_move(page) == "12o"
    if rule == "claim":
        assert str(page.match().moves[1]) == "claim 12o:5e"
    else:
        assert "There was a fifteen: 10+5 = 15" in page.texts("#log li")


def test_a_missed_capture_is_claimed_and_the_move_can_be_taken_back(page):
    page.resume(with_deck(nf.escoba.Rules(), DECK))
    hand = page.hand()
    page.click_move(nf.escoba.Move("12o"))
    assert page.wait() == "turn"
    assert page.match().moves[1].kind == "claim"
    page.click("#undo")
    assert (page.wait(), page.match().moves, page.hand()) == ("turn", (), hand)
    page.click("#undo")
    assert page.wait() == "turn"
    record = json.loads(page.match().to_json())
    refusal = handle({"op": "undo", "record": record, "by": 0, "lang": "en"})["error"]
    assert page.texts("#prompt") == [refusal["text"]]


@pytest.mark.parametrize(
    ("rules", "mental", "taps", "answer"),
    [
        ({}, False, "table-3b table-5e", "claim 7c:5e+3b"),
        ({}, False, "move-pass", "pass"),
        ({}, True, "table-10c move-claim", "claim 7c:10c"),
        ({"desescoba": True}, True, "table-10c", "give 7c:10c"),
    ],
)
def test_a_person_answers_a_rivals_missed_capture(page, rules, mental, taps, answer):
    match = with_deck(nf.escoba.Rules(**rules), DECK)
    match.play("7c")
    page.resume(match, size=SMALL, people=["Ana", "Brais"], mental=mental)
    page.go("#handover .primary")
    for tap in taps.split():
        assert page.flaws() == []
        page.click(key(tap))
    page.wait()
    assert str(page.match().moves[1]) == answer


def test_the_keyboard_alone_plays_and_a_reload_carries_on(page):
    keys = module("selenium.webdriver").Keys
    page.open("seed=1&level=greedy", PHONE)
    page.press(keys.ENTER)
    assert page.wait(beyond="setup") == "turn"
    assert page.hand() == ["12o", "11e", "12e"]
    page.press(keys.RIGHT, keys.RIGHT, keys.SPACE)
    assert page.driver.switch_to.active_element.accessible_name == "rey of espadas, worth 10"
    for _ in range(page.cards("#table .slot").index("5o") + 1):
        page.press(keys.RIGHT)
    page.press(keys.ENTER)
    assert first_move(page) == "12e:5o"
    assert (page.reload(), page.hand()) == ("turn", ["12o", "11e"])


def test_desescoba_looks_like_itself_and_has_its_own_rules(page):
    felt = "return getComputedStyle(document.body).backgroundImage"
    page.open("rules=desescoba&seed=1&lang=es", PHONE)
    usual = page.run(felt)
    page.go("#deal")
    assert page.run(felt) != usual
    assert page.texts("#title") == ["Desescoba"]
    page.check_looks("desescoba")
    assert page.go("#rules") == "manual"
    manual = handle({"op": "rules", "game": "escoba", "rules": "desescoba", "lang": "es"})
    assert page.texts("#manual h3") == [section["heading"] for section in manual["sections"]]
    page.check_looks("rules")
    page.audit("rules")


@pytest.mark.parametrize(("players", "teams", "cards"), [(6, 3, 12), (2, None, 22)])
def test_a_crowded_table_fits_with_its_captures(page, players, teams, cards):
    rules = nf.escoba.Rules(players=players, teams=teams, missed_capture="allowed")
    match = nf.Match(rules, seed=1)
    while len(match.view().table) < cards:
        match.play(next(move for move in match.view().legal_moves if move.kind == "lay"))
    names = ["Uxía", "Abuelo Manuel", "Brais"][: match.turn + 1]
    if page.resume(match, "lang=es", people=names) == "handover":
        page.go("#handover .primary")
    assert len(page.cards("#table .slot")) == cards
    for card in page.hand():
        page.click(key(f"hand-{card}"))
        page.check_looks(f"crowded-{players}-{card}")
    page.audit(f"crowded-{players}")


def test_the_count_of_six_players_fits(page):
    match = played(nf.escoba.Rules(players=6), 1, lambda match: len(match.rounds) == 2)
    assert page.resume(match, "lang=es") == "result"
    page.check_looks("count-of-six")
    page.audit("count-of-six")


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
    page.resume(with_deck(nf.escoba.Rules(missed_capture="allowed"), deck), "pace=100", PHONE)
    page.prefer(motion=motion)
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
