"""How soon a slow phone on slow 4G can play, beside an earlier commit.

Chromium runs at a quarter of its speed, behind `rig/slow_link.py`, on HTTP/1.1. The tap on Play
comes as soon as the home page has loaded, so nothing is gained by reading it. The clock stops when
the player's first turn has been painted. A later visit is a new tab with the first one's cache, and
no open connection. Bots move without a search.
"""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx
from playwright.async_api import Browser, BrowserContext, async_playwright

from americards.games import GAMES
from benchmarks.markdown import print_table
from benchmarks.old_bot import source_of
from benchmarks.rig.process import ROOM, ServerProcess
from benchmarks.rig.slow_link import SlowLink
from benchmarks.rig.wire import HOST
from tools.chromium import MISSING, find_chromium

PEER = "8b3ece3"
SLOWDOWN = 4
CASES = (*((game, "en") for game in GAMES), (next(iter(GAMES)), "it"))

_TIMING = """{
  const since1970 = (time) => performance.timeOrigin + time;
  addEventListener("click", (tap) => (sessionStorage.tap = since1970(tap.timeStamp)), true);
  window.playable = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (![".prompt.yours", "#table .card"].every((part) => document.querySelector(part))) return;
      watcher.disconnect();
      const painted = () => resolve(since1970(performance.now()) - sessionStorage.tap);
      requestAnimationFrame(() => setTimeout(painted));
    });
    watcher.observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });
  });
}"""
_HOME = """(selector) => {
  const button = document.querySelector(selector);
  button.scrollIntoView({ block: "center" });
  const { x, y } = button.getBoundingClientRect();
  return [x + 20, y + 20, performance.getEntriesByType("navigation")[0].loadEventStart];
}"""


class Visit(NamedTuple):
    home: float  # seconds from asking for the home page until its buttons work
    play: float  # and from the tap
    home_bytes: float
    play_bytes: float


async def visit(context: BrowserContext, link: SlowLink, game: str, reading: float) -> Visit:
    page, before = await context.new_page(), link.down.carried
    processor = await context.new_cdp_session(page)
    await processor.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await page.goto(link.url)
    home_bytes = link.down.carried - before
    await asyncio.sleep(reading)
    x, y, loaded = await page.evaluate(_HOME, f".game-{game} .primary")
    await page.touchscreen.tap(x, y)
    await page.wait_for_url("**/t/*", wait_until="commit")
    playable = await asyncio.wait_for(page.evaluate("playable"), 60)
    play_bytes = link.down.carried - before - home_bytes
    await page.close()
    return Visit(loaded / 1000, playable / 1000, home_bytes, play_bytes)


async def two_visits(
    browser: Browser, port: int, game: str, language: str, reading: float
) -> tuple[Visit, Visit]:
    context = await browser.new_context(
        viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True, locale=language
    )
    await context.add_init_script(_TIMING)
    async with context, SlowLink(port).open() as link:
        first = await visit(context, link, game, reading)
        link.hang_up()
        return first, await visit(context, link, game, reading)


def figures(runs: Sequence[tuple[Visit, Visit]]) -> list[str]:
    first, later = (
        Visit(*map(median, zip(*each, strict=True))) for each in zip(*runs, strict=True)
    )
    return [
        f"{first.home:.2f} s, {first.home_bytes / 1000:.0f} kB",
        f"{first.play:.2f} s, {first.play_bytes / 1000:.0f} kB",
        f"{later.home:.2f} s",
        f"{later.play:.2f} s, {later.play_bytes / 1000:.0f} kB",
    ]


async def measure(options: argparse.Namespace) -> None:
    program = find_chromium() or sys.exit(MISSING)
    versions: list[tuple[str, Path | None, int]] = [("This one", None, options.runs)]
    if options.peer:
        versions.append((options.peer, source_of(options.peer), 1))
    heading = "Home, first", "Tap to cards, first", "Home, later", "Tap to cards, later"
    rows: list[Sequence[str]] = [("Version", "Game", "Language", *heading)]
    async with async_playwright() as tools:
        flags = ["--no-proxy-server", "--disable-gpu"]
        browser = await tools.chromium.launch(executable_path=program, args=flags)
        for name, source, runs in versions:
            with TemporaryDirectory() as folder:
                async with ServerProcess(ROOM, Path(folder), source) as room:
                    await asyncio.to_thread(warm_up, room.port)
                    for game, language in CASES:
                        case = browser, room.port, game, language, options.reading
                        visits = [await two_visits(*case) for _ in range(runs)]
                        rows.append((name, GAMES[game].title, language, *figures(visits)))
        await browser.close()
    print_table(rows)


def warm_up(port: int) -> None:
    """A room compiles its templates and reads its translations for its first visitor only."""
    with httpx.Client(base_url=f"http://{HOST}:{port}", timeout=60, trust_env=False) as http:
        for game, language in CASES:
            body = {"game": game, "seats": 4, "name": "North"}
            table = http.post("/api/tables", json=body).json()["id"]
            http.post(f"/api/tables/{table}/start", json={})
            for path in "/", f"/t/{table}", f"/static/words/{language}.js":
                http.get(path, headers={"Accept-Language": language})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1, help="of this version, for medians")
    parser.add_argument("--reading", type=float, default=0, help="seconds before the tap")
    parser.add_argument("--peer", default=PEER, help="a commit, or nothing to leave it out")
    asyncio.run(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
