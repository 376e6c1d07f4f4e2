import os

import pytest
from browser_driver import BrowserPhone, chromium_path, launch
from playwright.sync_api import sync_playwright

NO_BROWSER = "The browser tests were skipped, because there is no chromium on PATH."


def pytest_terminal_summary(terminalreporter):
    if any(NO_BROWSER in str(report.longrepr) for report in terminalreporter.stats.get("skipped", [])):
        terminalreporter.write_line(NO_BROWSER, yellow=True)


@pytest.fixture(scope="module")
def browser():
    """Not kept for the session, as Playwright's event loop would be in the way of other tests."""
    if chromium_path() is None:
        (pytest.fail if os.environ.get("REFEREE_REQUIRE_BROWSER") else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture
def scan(browser):
    """Opens a join link on another phone. No script may fail on it, or break the content security policy."""
    phones = []

    def scan(url, **options):
        phones.append(BrowserPhone(browser, url, **options))
        return phones[-1]

    yield scan
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []
