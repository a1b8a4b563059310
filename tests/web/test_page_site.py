"""The static site, with its server gone after the first load."""

import json
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import naipes_fast as nf
import pytest
from browser import DESKTOP, PHONE, SIDEWAYS, SMALL, Page, chromium
from frontends import ESCOBA
from packaged import built

from tools.static_site import SITE

IS_CACHED = "return probes.until(() => navigator.serviceWorker.controller)"
SWAP_THE_BOTS_REQUEST = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  const isBots = message.includes?.('"level":"expert"');
  if (isBots) document.body.id = "thinking";
  postMessage.call(this, isBots ? search : message);
};
const [search] = arguments;
"""


@contextmanager
def hosting(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def page():
    built(SITE)
    with chromium() as driver:
        # Not at the root, as on GitHub Pages.
        with hosting(SITE.parent) as url:
            page = Page(driver, f"{url}/{SITE.name}")
            assert page.visit() == "setup"
            page.run(IS_CACHED)
        page.command("Network.clearBrowserCache")
        yield page


def test_it_can_be_installed(page):
    page.open()
    assert page.command("Page.getInstallabilityErrors")["installabilityErrors"] == []


def reopen(page):
    old = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    new = page.driver.current_window_handle
    page.driver.switch_to.window(old)
    page.driver.close()
    page.driver.switch_to.window(new)
    page.resize(page.size)
    return page.visit()


@pytest.mark.parametrize(
    ("game", "size"),
    [
        ("escoba", DESKTOP),
        ("escoba", SMALL),
        *(("chinchon", s) for s in (DESKTOP, PHONE, SIDEWAYS)),
    ],
)
def test_a_whole_match_is_played_offline_and_survives_its_tab(page, game, size):
    assert page.open(f"game={game}&length=short&seed=53&lang=gl", size) == "setup"
    state, turns = page.deal(), 0
    while state != "setup":
        page.check_looks(f"site-{game}-{state}" if turns == 5 or state != "turn" else None)
        if state == "result":
            page.click("#result .primary")
            state = page.wait(beyond="result")
            continue
        assert [int(total) for total in page.texts("#own .score")] == [page.match().scores[0]]
        state, turns = page.play_a_move(), turns + 1
        if turns == 7:
            before = (state, page.match().moves, page.hand())
            assert (reopen(page), page.match().moves, page.hand()) == before
    assert page.match().over
    assert turns > 7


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
    page.click("#menu")
    assert (page.wait(beyond="manual"), len(page.match().moves)) == ("setup", 1)
    assert page.deal() == "turn"


def test_a_new_build_replaces_the_cached_one(page, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    with hosting(site) as url:
        visitor = Page(page.driver, url)
        visitor.visit()
        visitor.run(IS_CACHED)
        for name, old, new in (
            ("index.html", "<title>", "<title>New "),
            ("offline.js", 'hash": "', 'hash": "2'),
        ):
            (site / name).write_bytes(
                (site / name).read_bytes().replace(old.encode(), new.encode())
            )
        visitor.run("""return navigator.serviceWorker.ready.then(async (registration) => {
          await registration.update();
          await probes.until(() => registration.waiting);
        })""")
        for _ in range(50):
            if page.driver.title.startswith("New "):
                break
            page.driver.get("about:blank")
            visitor.visit()
        assert page.driver.title.startswith("New ")
        assert len(visitor.run("return caches.keys()")) == 1
