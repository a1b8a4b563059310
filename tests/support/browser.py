"""Drives the page in headless Chromium. SCREENSHOTS=FOLDER keeps pictures of it."""

import json
import os
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import naipes_fast as nf
from frontends import module, program

DESKTOP, PHONE, SMALL, SIDEWAYS = (1100, 800), (360, 640), (375, 553), (750, 342)
SIZES = (DESKTOP, PHONE, SMALL, SIDEWAYS)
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


class Page:
    def __init__(self, driver, url):
        self.driver, self.url, self.size = driver, url, DESKTOP

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(f"{PROBES}\n{script}", *arguments)

    def resize(self, size):
        self.size = size
        screen = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.command("Emulation.setDeviceMetricsOverride", **screen)

    def visit(self, query="", motion="reduce"):
        """Loads the page with whatever is saved, and says what it then waits for."""
        feature = {"name": "prefers-reduced-motion", "value": motion}
        self.command("Emulation.setEmulatedMedia", features=[feature])
        fields = {"pace": 0, "level": "greedy", "lang": "en", **dict(parse_qsl(query))}
        self.driver.get(f"{self.url}/?{urlencode(fields)}")
        return self.wait()

    def open(self, query="", size=DESKTOP, saved=None, motion="reduce"):
        """Loads the page with only `saved` in its storage."""
        self.resize(size)
        self.driver.get("about:blank")
        self.driver.get_log("browser")
        script = "localStorage.clear(); sessionStorage.clear();"
        if saved is not None:
            script += f"localStorage['naipes-fast.match'] = {json.dumps(json.dumps(saved))};"
        added = self.command("Page.addScriptToEvaluateOnNewDocument", source=script)
        try:
            return self.visit(query, motion)
        finally:
            self.command("Page.removeScriptToEvaluateOnNewDocument", **added)

    def resume(self, match, query="", size=DESKTOP, motion="reduce", **more):
        saved = {"level": "greedy", "record": json.loads(match.to_json()), **more}
        return self.open(query, size, saved, motion)

    def wait(self, beyond=None):
        """The id of the form, sheet or problem that is shown, or "turn"; but not `beyond`."""
        return self.run("return probes.waitsFor(arguments[0])", beyond)

    def wait_for(self, selector):
        self.run("return probes.until(() => document.querySelector(arguments[0]))", selector)

    def deal(self):
        self.click("#deal")
        return self.wait(beyond="setup")

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)"
        return self.run(script, selector)

    def hand(self):
        return self.run("return [...hand.children].map((slot) => slot.dataset.card)")

    def point(self, selector):
        return self.run("return probes.pointOn(arguments[0])", selector)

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

    def press(self, *keys):
        module("selenium.webdriver").ActionChains(self.driver).send_keys(*keys).perform()

    def match(self):
        saved = json.loads(self.run("return localStorage['naipes-fast.match']"))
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
        before = self.match()
        move = nf.Bot("greedy", seed=1).choose(before.view())
        self.click_move(move)
        state = self.wait()
        assert self.match().moves[len(before.moves)] == move
        return state

    def check_looks(self, name=None, sizes=None):
        """Nothing is clipped or covered, and the console is clean."""
        size = self.size
        for each in sizes or [size]:
            if sizes:
                self.resize(each)
            flaws = self.run("return probes.flaws()")
            if name and (folder := os.environ.get("SCREENSHOTS")):
                self.driver.save_screenshot(str(Path(folder) / f"{name}-{each[0]}.png"))
            assert not flaws, (name, each, flaws)
        if sizes:
            self.resize(size)
        assert self.find('link[rel="icon"]')
        assert self.driver.get_log("browser") == []


def key(name):
    return f'[data-key="{name}"]'
