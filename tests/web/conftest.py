import pytest
from browser import ChromiumPage, chromium
from frontends import serving


@pytest.fixture(scope="session")
def driver():
    with chromium() as driver:
        yield driver


@pytest.fixture(scope="module")
def page(driver):
    """The page as `serve` has it."""
    with serving() as server:
        yield ChromiumPage(driver, server.url)
