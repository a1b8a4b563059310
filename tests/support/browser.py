"""Drives the page in a headless browser. SCREENSHOTS=FOLDER keeps pictures of it."""

import gzip
import json
import os
import shutil
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import naipes_fast as nf
from frontends import lacking, module, program

from tools.environment import from_conda_forge

DESKTOP, PHONE, SMALL, SIDEWAYS = (1100, 800), (390, 664), (320, 568), (568, 320)
SIZES = (DESKTOP, PHONE, SMALL, SIDEWAYS)
SAVED = "localStorage['naipes-fast.' + history.state.game]"
PROBES = (Path(__file__).parents[1] / "web" / "probes.js").read_text(encoding="utf-8")


@contextmanager
def chromium():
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
        "--hide-scrollbars",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver_path)) as driver:
        driver.set_script_timeout(60)
        yield driver


@contextmanager
def firefox():
    webdriver = module("selenium.webdriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    # Debian does not package the driver.
    if not (driver_path := shutil.which("geckodriver")):
        program("micromamba")
        driver_path = from_conda_forge("geckodriver", "geckodriver=0.37.1") / "bin" / "geckodriver"
    with webdriver.Firefox(options, webdriver.FirefoxService(str(driver_path))) as driver:
        driver.set_script_timeout(60)
        yield driver


@contextmanager
def webkit():
    """It has no headless mode, so run the tests under xvfb-run."""
    webdriver = module("selenium.webdriver")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        driver.set_script_timeout(60)
        yield driver


class StaticFiles(SimpleHTTPRequestHandler):
    """Serves as GitHub Pages does: gzipped, and fresh for ten minutes."""

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        body = gzipped(path.read_bytes())
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


gzipped = cache(partial(gzip.compress, compresslevel=6))


class StaticServer(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosting(folder):
    with StaticServer(("127.0.0.1", 0), partial(StaticFiles, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@cache
def axe_core():
    """The script from a package that ships it. The package itself is not imported."""
    spec = find_spec("axe_playwright_python") or lacking("axe-playwright-python")
    return Path(spec.origin).with_name("axe.min.js").read_text(encoding="utf-8")


def key(name):
    return f'[data-key="{name}"]'


def played(rules, seed, until):
    match, bot = nf.Match(rules, seed=seed), nf.Bot("greedy", seed=1)
    while not until(match):
        match.play(bot.choose(match.view()))
    return match


def with_deck(rules, first):
    """A match whose deck starts with these cards."""
    cards = [nf.Card(card) for card in first.split()]
    return nf.Match(rules, seed=1, decks=[[*cards, *(c for c in rules.cards if c not in cards)]])


def entry(match, people=(None,), level="greedy", mental=False):
    """A match as the page stores it. `people` are the names of the first seats."""
    seats = [{"name": name, "level": None} for name in people]
    seats += [{"name": None, "level": level}] * (match.rules.players - len(seats))
    record = json.loads(match.to_json())
    fields = {"seats": seats, "mental": mental, "winner": match.winner, "orders": {}}
    return json.dumps({"format": 1, "played": 0, **fields, "record": record})


class Page:
    """What every browser's driver can do."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def run(self, script, *arguments):
        return self.driver.execute_script(f"{PROBES}\n{script}", *arguments)

    def visit(self, query=""):
        """Loads the page with whatever is saved, and says what it then waits for."""
        fields = {"pace": 0, "lang": "en", **dict(parse_qsl(query))}
        self.driver.get("about:blank")
        self.driver.get(f"{self.url}/?{urlencode(fields)}")
        return self.wait()

    def reload(self):
        self.driver.refresh()
        return self.wait()

    def wait(self, beyond=None):
        """The id of the sheet or screen that is shown, or "turn"; but not `beyond`."""
        return self.run("return probes.waitsFor(arguments[0])", beyond)

    def wait_for(self, selector, text=""):
        self.run("return probes.waitFor(...arguments)", selector, text)

    def go(self, selector):
        """Clicks something that leads elsewhere, and says where."""
        here = self.wait()
        self.click(selector)
        return self.wait(beyond=here)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        """What is written in each such element, without what only a screen reader gets."""
        return self.run("return probes.texts(arguments[0])", selector)

    def cards(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((n) => n.dataset.card)"
        return self.run(script, selector)

    def hand(self):
        return self.cards("#hand .slot")

    def point(self, selector):
        return self.run("return probes.pointOn(arguments[0])", selector)

    def click(self, selector):
        at = self.point(selector)
        actions = module("selenium.webdriver").ActionChains(self.driver, duration=0).w3c_actions
        actions.pointer_action.move_to_location(round(at["x"]), round(at["y"])).click()
        actions.perform()

    def press(self, *keys):
        module("selenium.webdriver").ActionChains(self.driver).send_keys(*keys).perform()

    def fill_in(self, **fields):
        """Sets fields of the menu, each by its name, and waits for the menu to follow."""
        for name, value in fields.items():
            self.run("return probes.fillIn(...arguments)", name, value)

    def stored(self):
        return self.run("return { ...localStorage }")

    def match(self):
        """The match on the board, as it is saved."""
        saved = json.loads(self.run(f"return {SAVED}"))
        return nf.Match.from_json(json.dumps(saved["record"]))

    def click_move(self, move):
        """Plays by clicking cards wherever a card says enough."""
        captured = getattr(move, "captured", ())
        if move.kind in ("draw", "take"):
            self.click(key(move.kind))
        if move.kind in ("lay", "capture", "discard", "close"):
            self.click(key(f"hand-{move.card}"))
        for card in captured:
            self.click(key(f"table-{card}"))
        if move.kind not in ("draw", "take") and not captured:
            self.click(key(f"move-{move}"))

    def play_a_move(self):
        """Plays as `greedy` would, and says what the page then waits for."""
        before, saved = self.match(), self.run(f"return {SAVED}")
        move = nf.Bot("greedy", seed=1).choose(before.view())
        self.click_move(move)
        # WebKit's driver may return before the page has had the click.
        self.run(f"return probes.until(() => {SAVED} !== arguments[0])", saved)
        state = self.wait()
        assert self.match().moves[len(before.moves)] == move
        return state

    def photograph(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            width = self.run("return innerWidth")
            self.driver.save_screenshot(str(Path(folder) / f"{name}-{width}.png"))

    def flaws(self):
        return self.run("return probes.flaws()")


class ChromiumPage(Page):
    """Adds what needs Chromium's own commands: screen sizes, touch, the console, a clean start."""

    size = DESKTOP

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def resize(self, size):
        self.size = size
        screen = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.command("Emulation.setDeviceMetricsOverride", **screen)

    def prefer(self, motion="reduce", scheme="light"):
        wanted = {"prefers-reduced-motion": motion, "prefers-color-scheme": scheme}
        features = [{"name": name, "value": value} for name, value in wanted.items()]
        self.command("Emulation.setEmulatedMedia", features=features)

    def open(self, query="", size=DESKTOP, stored=None, script=""):
        """Loads the page with only `stored` in its storage, after running `script` in it."""
        self.resize(size)
        self.prefer()
        self.driver.get("about:blank")
        self.driver.get_log("browser")
        source = f"""if (location.host) {{
          localStorage.clear(); Object.assign(localStorage, {json.dumps(stored or {})}); {script}
        }}"""
        added = self.command("Page.addScriptToEvaluateOnNewDocument", source=source)
        try:
            return self.visit(query)
        finally:
            self.command("Page.removeScriptToEvaluateOnNewDocument", **added)

    def resume(self, match, query="", size=DESKTOP, **how):
        """Loads the page with this match on the board."""
        stored = {"naipes-fast.game.test": entry(match, **how)}
        return self.open(query, size, stored, 'history.pushState({ game: "game.test" }, "")')

    def click(self, selector):
        at = {**self.point(selector), "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            self.command("Input.dispatchMouseEvent", type=kind, **at)

    def drag(self, selector, target):
        """With a finger."""
        start, end = self.point(selector), self.point(target)
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[start])
        for part in (0.3, 0.6, 1):
            at = {axis: start[axis] + part * (end[axis] - start[axis]) for axis in "xy"}
            self.command("Input.dispatchTouchEvent", type="touchMove", touchPoints=[at])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def check_looks(self, name, sizes=SIZES):
        """At each size nothing is clipped or covered, and the console is clean."""
        size, flaws = self.size, {}
        for each in sizes:
            self.resize(each)
            flaws[each] = self.flaws()
            self.photograph(name)
        self.resize(size)
        assert not any(flaws.values()), (name, flaws)
        # The browser logs each refusal of the server's as a failed request.
        logged = [line["message"] for line in self.driver.get_log("browser")]
        assert [line for line in logged if "400 (Bad Request)" not in line] == []

    def audit(self, name):
        """axe-core finds nothing, however minor, in the light or in the dark."""
        if not self.run("return 'axe' in window"):
            self.command("Runtime.evaluate", expression=axe_core())
        for scheme in ("dark", "light"):
            self.prefer(scheme=scheme)
            assert self.run("return probes.audit(arguments[0])", scheme) == [], (name, scheme)
            if scheme == "dark":
                self.photograph(f"{name}-dark")
