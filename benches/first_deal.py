"""How long a first visit to the static site takes to show a hand. Run `python dev.py js` first."""

import statistics
import sys
from pathlib import Path

from timing import print_table

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "tests" / "support")]

from browser import ChromiumPage, chromium, hosting  # noqa: E402

from tools.static_site import SITE  # noqa: E402

VISITS = 5
NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1e5}
PRESS_DEAL_AT_ONCE = """
window.times = new Promise((resolve) => {
  let menu;
  new MutationObserver(() => {
    if (!menu && document.querySelector("#setup:not([hidden])")) {
      menu = performance.now();
      document.querySelector("#deal").click();
    }
    if (document.querySelector("#hand .card")) {
      requestAnimationFrame(() => resolve([menu, performance.now()]));
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
});
"""


def first_visit(page: ChromiumPage) -> list[float]:
    """Milliseconds from asking for the page to its menu, and to the cards."""
    page.driver.get("about:blank")
    page.command("Storage.clearDataForOrigin", origin=page.url, storageTypes="all")
    page.command("Network.clearBrowserCache")
    page.driver.get(page.url)
    times: list[float] = page.run("return times")
    page.run("return probes.until(() => navigator.serviceWorker.controller)")
    return times


def main() -> None:
    print("## The page\n")
    print(
        f"The median of {VISITS} first visits in headless Chromium, held to 10 Mbit/s and 40 ms "
        "of latency, from a host that gzips, with Deal pressed as soon as it is there."
    )
    with hosting(SITE) as url, chromium() as driver:
        page = ChromiumPage(driver, url)
        page.command("Network.enable")
        page.command("Network.emulateNetworkConditions", **NETWORK)
        page.command("Page.addScriptToEvaluateOnNewDocument", source=PRESS_DEAL_AT_ONCE)
        visits = [first_visit(page) for _ in range(VISITS)]
    medians = [f"{statistics.median(times) / 1000:.2f} s" for times in zip(*visits, strict=True)]
    print_table(("To the menu", "To the first deal"), [medians])


if __name__ == "__main__":
    main()
