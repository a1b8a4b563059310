"""The menu: the form of rules, links, and who sits where."""

import json

import naipes_fast as nf
import pytest
from browser import PHONE, SMALL, entry, key
from frontends import module
from naipes_fast.protocol import handle


@pytest.mark.parametrize("lang", nf.Words.languages())
def test_the_form_has_every_option_in_the_players_language(page, lang):
    assert page.open(f"lang={lang}", SMALL) == "setup"
    page.check_looks(f"menu-{lang}")
    for name, game in handle({"op": "info", "lang": lang})["games"].items():
        page.fill_in(game=name, rules="fournier")
        assert page.texts('[name="rules"] option') == list(game["titles"].values())
        assert game["descriptions"]["fournier"] in page.texts("#house-rules small")
        titles = page.texts("#house-rules :is(label > span, legend)")
        assert {option["title"] for option in game["options"]} <= set(titles)
        # An entry of a list that has no message would show its id, such as "seven-run-0".
        assert not [title for title in titles if title.endswith("-0")]
        page.check_looks(f"options-{name}-{lang}", [SMALL])


def test_the_quick_game_comes_first(page):
    page.open()
    assert page.texts('[name="length"] option')[0] == "One round"
    page.audit("menu")
    assert page.go("#deal") == "turn"
    assert page.match().rules == nf.escoba.Rules(rounds=1)
    assert page.texts("#subtitle")[0].startswith("Round 1 of 1")


def test_the_form_sets_the_table_and_is_remembered(page):
    page.open("seed=2")
    page.fill_in(rules="fournier", seats="4/2", length="long", lang="gl", level="easy")
    page.fill_in(**{"rules.setenta": "suits", "rules.all_oros": False, "seed": "2"})
    page.audit("menu-open")
    assert page.go("#deal") == "turn"
    changes = {"players": 4, "teams": 2, "target": 31, "setenta": "suits", "all_oros": False}
    assert page.match().rules == nf.escoba.Rules.preset("fournier", **changes)
    page.check_looks("teams")
    page.driver.get(page.url)
    assert page.wait() == "setup"
    assert page.texts("#deal") == ["Repartir"]
    assert page.find('[name="seats"]').get_attribute("value") == "4/2"
    assert page.texts("#house-rules summary span") == ["As da túa casa"]


def test_a_bad_combination_says_why_and_is_not_dealt(page):
    page.open("game=chinchon&lang=es", SMALL)
    page.fill_in(**{"rules.figure_points": "8-9-10", "rules.deck": 48})
    rules = {"figure_points": "8-9-10", "deck": 48}
    error = handle({"op": "start", "game": "chinchon", "rules": rules, "lang": "es"})["error"]
    assert page.texts("#conflict") == [error["text"]]
    assert "figure_points" not in error["text"]
    page.check_looks("conflict")
    page.click("#deal")
    assert page.wait() == "setup"
    page.click("#reset")
    page.wait_for("#deal:not([aria-disabled=true])")
    assert page.go("#deal") == "turn"


def test_a_link_deals_the_same_cards_under_the_same_rules_whatever_was_remembered(page):
    page.open("game=chinchon")
    seed = "clase de 4.º <b>B</b> & más"
    options = {"rules.seven_run.1": "win", "rules.limit": 77, "rules.max_set": "null"}
    page.fill_in(rules="conga", seats="3", level="easy", **options, seed=seed)
    link = page.find('[name="link"]').get_attribute("value")
    page.check_looks("link", [SMALL])
    page.go("#deal")
    page.play_a_move()
    page.play_a_move()
    first = page.match()
    assert (first.rules.limit, first.rules.seven_run[1], first.rules.max_set) == (77, "win", None)
    assert json.loads(first.to_json())["seed"] == seed

    remembered = {"game": "escoba", "chinchon": {"preset": "classic", "reentries": 2}}
    page.open(link.partition("?")[2], stored={"naipes-fast.settings": json.dumps(remembered)})
    assert page.texts("#sharing summary span") == [seed]
    page.go("#deal")
    page.play_a_move()
    page.play_a_move()
    assert page.match().to_json() == first.to_json()
    assert json.loads(page.stored()["naipes-fast.settings"])["chinchon"] == remembered["chinchon"]


def test_a_link_is_read_as_people_type_it(page):
    page.open("game=Chinchón&rules=Conga&rules.Limit=50&level=Easy&seed=7&utm_source=chat")
    assert page.texts("#house-rules summary span") == ["Conga"]
    assert page.find('[name="level"]').get_attribute("value") == "easy"
    page.go("#deal")
    assert page.match().rules == nf.chinchon.Rules.preset("conga", limit=50)


@pytest.mark.parametrize(
    "query",
    [
        "game=<img src=x>",
        "rules=<b>x</b>",
        "rules.targte=21",
        "rules.target=0",
        "rules.__proto__=1",
        "seats=3/2",
        "level=master",
        "length=<i>",
        "seed=" + "x" * 2000,
    ],
    ids=lambda query: query[:20],
)
def test_a_bad_link_gets_a_message_and_costs_no_saved_game(page, query):
    stored = {"naipes-fast.game.a": entry(nf.Match(nf.escoba.Rules(), seed=1))}
    assert page.open(query, SMALL, stored) == "setup"
    assert page.texts("#notice p")[0].startswith("This link does not work.")
    assert (page.texts("#notice :is(b, i, img)"), page.stored()) == ([], stored)
    page.click("#notice button")
    assert page.go("#unfinished .game") == "turn"


def test_two_people_can_be_partners(page):
    page.open("seed=1", PHONE)
    page.fill_in(seats="4/2", name1="Ana", seat3="person", name3="Brais")
    assert page.texts("#seating summary span") == ["Ana + Brais · Fox + Owl"]
    page.check_looks("seating")
    assert page.go("#deal") == "handover"
    page.go("#handover .primary")
    assert page.play_a_move() == "handover"
    assert (page.match().turn, page.texts("#handover h2")) == (2, ["Pass it to Brais"])


def cards_in_page(page, cards):
    """Those that the board names anywhere: on the screen, to a screen reader or in an attribute."""
    markup = page.run("return board.outerHTML + document.querySelector('dialog').outerHTML")
    words = nf.Words("en")
    return [c for c in cards if f'"{c}"' in markup or f'"{words.card(c)}' in markup]


@pytest.mark.parametrize("game", [nf.escoba, nf.chinchon], ids=["escoba", "chinchon"])
def test_people_who_share_a_phone_never_see_each_others_cards(page, game):
    names = ["Ana", "<b>Brais</b>"]
    state = page.resume(nf.Match(game.Rules(players=3), seed=1), size=PHONE, people=names)
    for seat in (0, 1, 0):
        match = page.match()
        hands = [match.view(each).hand for each in range(3)]
        public = {card for known in getattr(match.view(), "known", ()) for card in known}
        assert (state, set(page.hand())) == ("handover", {"back"})
        assert cards_in_page(page, {card for hand in hands for card in hand} - public) == []
        assert "Loose" not in page.texts("#own")[0]
        assert names[seat] in page.texts("#handover h2")[0]
        assert page.go("#handover .primary") == "turn"
        assert sorted(page.hand()) == sorted(map(str, hands[seat]))
        while (state := page.play_a_move()) == "turn":
            pass
    page.check_looks("handover")
    page.audit("handover")


def test_a_stray_tap_or_key_does_not_pass_the_hand_over(page):
    page.resume(nf.Match(nf.escoba.Rules(), seed=1), people=["Ana", "Brais"])
    page.go("#handover .primary")
    page.run("""new MutationObserver(() => document.querySelector("#handover .primary")?.click())
      .observe(document.body, { childList: true })""")
    page.click(key("hand-12e"))
    page.click(key("table-5o"))
    assert (page.wait(), set(page.hand())) == ("handover", {"back"})
    page.press(module("selenium.webdriver").Keys.ESCAPE)
    assert (page.wait(beyond="handover"), set(page.hand())) == ("setup", {"back"})
