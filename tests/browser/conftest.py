import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import HOST, PHONE, Visitor

BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome", "microsoft-edge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


@pytest.fixture(scope="module")
def browser():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else BROWSERS
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip("a browser test: install Chromium, or set CHROMIUM to its path")
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=Path(found), args=flags)


@pytest.fixture
def visit(browser, room):
    """Open a page in a browser of its own. A script error or a blocked resource fails the test."""
    visitors = []

    def visit(path="/", size=PHONE, **options):
        visitors.append(Visitor(browser, options.pop("port", room.port), size, **options))
        return visitors[-1].go(path)

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
