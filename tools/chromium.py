"""Where this machine's Chromium is."""

import os
import shutil

BROWSERS = (
    "chromium-headless-shell",  # the same engine, at half the cost
    *("chromium", "chromium-browser", "google-chrome", "microsoft-edge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
MISSING = "install Chromium, or set CHROMIUM to its path"


def find_chromium() -> str | None:
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else BROWSERS
    return next(filter(None, map(shutil.which, names)), None)
