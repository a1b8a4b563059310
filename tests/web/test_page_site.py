"""The static site: whole matches with its server gone, updates, and browsers that are too old.

WebKit is not part of CI. To try it: WEBKIT=1 xvfb-run pytest tests/web/test_page_site.py -k webkit
"""

import json
import os
import shutil
from contextlib import nullcontext

import naipes_fast as nf
import pytest
from browser import PHONE, ChromiumPage, Page, firefox, hosting, webkit
from frontends import ESCOBA
from naipes_fast.protocol import handle
from packaged import built

from tools.static_site import SITE

IS_CACHED = "return probes.until(() => navigator.serviceWorker.controller)"
COUNT_CACHED = """caches.keys().then(async (names) =>
  names.length === 1 && (await (await caches.open(names[0])).keys()).length)"""
SWAP_THE_BOTS_REQUEST = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  const isBots = message.includes?.('"level":"expert"');
  if (isBots) document.body.id = "thinking";
  postMessage.call(this, isBots ? search : message);
};
const [search] = arguments;
"""


def offline(kind, driver):
    """The site after one visit, with its server gone. It is not at the root, as on GitHub Pages."""
    with hosting(built(SITE).parent) as url:
        page = kind(driver, f"{url}/{SITE.name}")
        assert page.visit() == "setup"
        page.run(IS_CACHED)
    return page


@pytest.fixture(scope="module")
def page(driver):
    page = offline(ChromiumPage, driver)
    page.command("Network.clearBrowserCache")
    return page


def test_it_can_be_installed(page):
    page.open()
    assert page.command("Page.getInstallabilityErrors")["installabilityErrors"] == []


def play_a_whole_match(page, game):
    assert page.visit(f"game={game}&length=short&seed=53&level=easy&lang=gl") == "setup"
    state, turns = page.go("#deal"), 0
    while not page.match().over:
        if state == "result":
            state = page.go("#result .primary")
            continue
        assert state == "turn", page.texts("#notice")
        assert [int(total) for total in page.texts("#own .score")] == [page.match().scores[0]]
        state, turns = page.play_a_move(), turns + 1
        if turns == 7:
            assert page.flaws() == []
            page.photograph(f"offline-{page.driver.name}-{game}")
            before = (state, page.match().moves, page.hand())
            assert page.visit() == "setup"
            assert (page.go("#unfinished .game"), page.match().moves, page.hand()) == before
    assert (state, turns > 7, page.flaws()) == ("result", True, [])


@pytest.mark.parametrize("browser", ["chromium", "firefox", *["webkit"] * ("WEBKIT" in os.environ)])
def test_whole_matches_of_both_games_are_played_offline(driver, browser):
    start = {"chromium": lambda: nullcontext(driver), "firefox": firefox, "webkit": webkit}[browser]
    with start() as started:
        page = offline(ChromiumPage if browser == "chromium" else Page, started)
        if browser == "chromium":
            page.resize(PHONE)
        for game in ("chinchon", "escoba"):
            play_a_whole_match(page, game)


def test_the_page_answers_while_a_bot_thinks(page):
    """The bot's request becomes a search of ten seconds, which the page must not wait for."""
    match = nf.Match(nf.escoba.Rules(), seed=1)
    page.resume(match, level="expert")
    search = {"op": "analyse", **ESCOBA, "level": "expert", "time_ms": 10_000}
    page.run(SWAP_THE_BOTS_REQUEST, json.dumps(search))
    page.click_move(next(move for move in match.view().legal_moves if move.kind == "capture"))
    page.wait_for("#thinking")
    page.click("#rules")
    assert page.wait() == "manual"
    page.click("#manual .primary")
    assert len(page.match().moves) == 1
    page.click("#menu")
    assert page.wait(beyond="manual") == "setup"
    assert page.go("#deal") == "turn"


def test_a_cache_that_was_evicted_fills_again(driver):
    with hosting(built(SITE)) as url:
        page = ChromiumPage(driver, url)
        page.visit()
        page.run(IS_CACHED)
        count = page.run(f"return {COUNT_CACHED}")
        page.run("return caches.keys().then(([name]) => caches.delete(name))")
        assert page.reload() == "setup"
        page.run(f"return probes.until(async () => await {COUNT_CACHED} === {count})")
    page.command("Network.clearBrowserCache")
    assert (count > 20, page.visit(), page.go("#deal")) == (True, "setup", "turn")


def test_one_reload_picks_up_a_new_build_which_then_works_offline(driver, tmp_path):
    site = shutil.copytree(built(SITE), tmp_path / "site")
    (old,) = site.glob("app-*")
    with hosting(site) as url:
        page = ChromiumPage(driver, url)
        page.visit()
        page.run(IS_CACHED)
        page.go("#deal")
        hand = page.hand()
        new = old.rename(site / "app-new")
        for file in (site / "index.html", site / "offline.js"):
            file.write_bytes(file.read_bytes().replace(old.name.encode(), b"app-new"))
        with (new / "main.js").open("a") as script:
            script.write('document.title = "New";')
        assert (page.reload(), driver.title, page.hand()) == ("turn", "New", hand)
        page.run("""return probes.until(async () => {
          const names = await caches.keys();
          return names.length === 1 && names[0].endsWith("app-new");
        })""")
    page.command("Network.clearBrowserCache")
    assert (page.reload(), driver.title, page.hand()) == ("turn", "New", hand)


def test_two_copies_on_one_origin_keep_their_caches_and_share_their_games(driver, tmp_path):
    for name in ("one", "two"):
        shutil.copytree(built(SITE), tmp_path / name)
    with hosting(tmp_path) as url:
        copies = [ChromiumPage(driver, f"{url}/{name}") for name in ("one", "two")]
        for copy in copies:
            copy.visit()
            copy.run(IS_CACHED)
            assert copy.go("#deal") == "turn"
    for copy in copies:
        assert (copy.visit(), len(copy.texts("#unfinished .game"))) == ("setup", 2)


NO_SIMD = """WebAssembly.validate = () => false;
WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid value type"));"""


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (NO_SIMD, "page-too-old"),
        ("delete globalThis.WebAssembly", "page-too-old"),
        ("fetch = () => Promise.reject(new TypeError('Failed to fetch'))", "page-not-loaded"),
    ],
    ids=["no-simd", "no-webassembly", "no-network"],
)
def test_an_engine_that_cannot_start_is_explained_in_the_players_language(page, script, message):
    assert page.open("lang=ca-ES", script=script) == "failed"
    said = handle({"op": "say", "lang": "es", "messages": [{"id": message}]})
    assert page.texts("#notice") == said["texts"]
