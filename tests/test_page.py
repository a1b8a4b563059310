"""The page, played in headless Chromium. SCREENSHOTS=FOLDER keeps pictures of it."""

import json
import os
from pathlib import Path

import naipes_fast as nf
import pytest
from frontends import module, program, serving

DESKTOP, PHONE = (1100, 800), (360, 700)
READY = """
const done = arguments[0];
const poll = () => {
  const shown = (selector) => document.querySelector(selector)?.checkVisibility();
  if (shown("#problem")) done("problem");
  else if (shown("#result")) done("result");
  else if (shown("#setup")) done("setup");
  else if (shown("#actions button")) done("turn");
  else setTimeout(poll, 5);
};
setTimeout(poll, 5);
"""


class Page:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, query, size=DESKTOP):
        screen = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.driver.get(f"{self.url}/health")
        self.driver.execute_script("sessionStorage.clear()")
        self.driver.get_log("browser")
        self.driver.get(f"{self.url}/?pace=0&level=greedy&lang=en&{query}")
        assert self.wait() == "setup"

    def wait(self, beyond=None):
        """What the page is waiting for, once that is not `beyond`."""
        for _ in range(2000):
            if (state := self.driver.execute_async_script(READY)) != beyond:
                break
        return state

    def deal(self):
        self.find("#deal").click()
        assert self.wait(beyond="setup") == "turn"

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def find_all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def press(self, *keys):
        module("selenium.webdriver").ActionChains(self.driver).send_keys(*keys).perform()

    def match(self):
        saved = json.loads(self.driver.execute_script("return sessionStorage.match"))
        return nf.Match.from_json(json.dumps(saved["record"]))

    def hand_card(self, card):
        rank = {1: "ace", 10: "sota", 11: "caballo", 12: "rey"}.get(card.rank, card.rank)
        suit = {"o": "oros", "c": "copas", "e": "espadas", "b": "bastos"}.get(card.suit)
        name = f"{rank} of {suit}" if suit else "joker"
        return self.find(f'#own button:has([aria-label="{name}"])')

    def click_move(self, move):
        """Plays by clicking cards wherever a card says enough."""
        if move.kind in ("draw", "take"):
            return self.find(f'[data-key="{"stock" if move.kind == "draw" else "top"}"]').click()
        if move.kind in ("lay", "capture", "discard", "close"):
            self.hand_card(move.card).click()
        for card in getattr(move, "captured", ()):
            self.find(f'[data-key="table-{card}"]').click()
        if not getattr(move, "captured", ()):
            self.find(f'[data-key="move-{move}"]').click()
        return None

    def check_looks(self, name):
        widths = "const e = document.documentElement; return [e.scrollWidth, e.clientWidth]"
        content, window = self.driver.execute_script(widths)
        assert content <= window
        assert self.driver.get_log("browser") == []
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(str(Path(folder) / f"{name}-{window}.png"))


@pytest.fixture(scope="module")
def page():
    browser, driver_path = program("chromium", "chromium-browser"), program("chromedriver")
    webdriver = module("selenium.webdriver")
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    for flag in (
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-component-update",
        "--force-prefers-reduced-motion",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ):
        options.add_argument(flag)
    service = webdriver.ChromeService(driver_path)
    with serving() as server, webdriver.Chrome(options, service) as driver:
        yield Page(driver, server.url)


@pytest.mark.parametrize(
    ("game", "rules", "size"), [("escoba", "completa", DESKTOP), ("chinchon", "comodines", PHONE)]
)
def test_a_round_is_played_by_clicking_cards(page, game, rules, size):
    page.open(f"game={game}&rules={rules}&seed=3", size)
    page.check_looks(f"{game}-setup")
    page.deal()
    mirror = nf.Match(getattr(nf, game).Rules.preset(rules), seed=3)
    assert page.match().view(0).hand == mirror.view(0).hand
    state, turns = "turn", 0
    while state == "turn":
        before = page.match()
        move = nf.Bot("greedy", seed=1).choose(before.view(0))
        if turns in (3, 4):
            page.check_looks(f"{game}-{turns}")
        page.click_move(move)
        state, turns = page.wait(), turns + 1
        assert page.match().moves[len(before.moves)] == move
    assert state == "result"
    page.check_looks(f"{game}-result")
    (result,) = page.match().rounds
    shown = [int(cell.text) for cell in page.find_all("#result tfoot td")]
    assert shown == [*result.points, *result.totals]
    page.find("#result > button").click()
    assert page.wait(beyond="result") == "turn"
    assert [int(total.text) for total in page.find_all("#scores b")] == list(result.totals)


def test_the_keyboard_alone_plays_and_a_reload_carries_on(page):
    keys = module("selenium.webdriver").Keys
    page.open("seed=1", PHONE)
    page.press(keys.ENTER)
    assert page.wait(beyond="setup") == "turn"
    assert [str(card) for card in page.match().view(0).hand] == ["12o", "11e", "12e"]
    page.press(keys.RIGHT, keys.RIGHT, keys.SPACE)
    assert page.driver.switch_to.active_element.accessible_name == "rey of espadas"
    page.check_looks("escoba-picked")
    page.press(keys.TAB, keys.ENTER)
    assert page.wait() == "turn"
    assert str(page.match().moves[0]) == "12e:5o"
    board = page.find("#own").get_attribute("innerHTML")
    page.driver.refresh()
    assert page.wait() == "turn"
    assert page.find("#own").get_attribute("innerHTML") == board


def test_a_missed_capture_is_claimed_by_the_bot(page):
    page.open("seed=1")
    page.deal()
    page.click_move(nf.escoba.Move("12o"))
    assert page.wait() == "turn"
    assert "miss a capture" in page.find("#log").text
    assert "The bot claims" in page.find("#log").text


def test_a_hint_plays_a_legal_move(page):
    page.open("game=chinchon&seed=5")
    page.deal()
    page.click_move(nf.chinchon.Move("draw"))
    assert page.wait() == "turn"
    page.find('[data-key="hint"]').click()
    wait = module("selenium.webdriver.support.wait").WebDriverWait(page.driver, 30, 0.02)
    (suggested,) = wait.until(lambda _: page.find_all("#actions .primary"))
    page.check_looks("chinchon-hint")
    move = suggested.get_attribute("data-key").removeprefix("move-")
    suggested.click()
    page.wait()
    assert str(page.match().moves[1]) == move


def test_the_end_of_a_match_names_the_winner_and_offers_another(page):
    match = nf.Match(nf.escoba.Rules(target=1), seed=2)
    while not match.over:
        match.play(nf.Bot("greedy", seed=1).choose(match.view()))
    page.open("")
    saved = json.dumps({"level": "greedy", "record": json.loads(match.to_json())})
    page.driver.execute_script("sessionStorage.match = arguments[0]", saved)
    page.driver.get(f"{page.url}/?lang=es")
    assert page.wait() == "result"
    assert page.find("h2").text == ["¡Ganas la partida!", "El bot gana la partida"][match.winner]
    page.find("#result > button").click()
    assert page.wait(beyond="result") == "setup"
    page.check_looks("over")


def test_a_refusal_is_shown_as_text_and_the_page_recovers(page):
    page.open("")
    saved = json.dumps({"level": "greedy", "record": {"format": 1, "<b>x</b>": 1}})
    page.driver.execute_script("sessionStorage.match = arguments[0]", saved)
    page.driver.refresh()
    assert page.wait() == "problem"
    assert "<b>x</b>" in page.find("#problem").text
    page.find("#problem button").click()
    assert page.wait(beyond="problem") == "setup"
