"""Draw the app's icons from the favicon, and the picture of a link's preview from the deck.

Run it from the top of the repository: python -m tools.icons
"""

import io
import re
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from americards.games import GAMES
from americards.web.http.deck import with_drawings
from americards.web.http.templating import environment_for
from tools.chromium import MISSING, find_chromium

STATIC = Path(__file__).resolve().parents[1] / "src" / "americards" / "web" / "static"
FAVICON = (STATIC / "favicon.svg").read_text("utf-8")
# Each one's size, and the share of it that the favicon takes on a square of its own colour.
# A maskable icon may be cut to a circle of 80%, and Apple rounds the corners itself.
ICONS = {
    "icon-192": (192, None),
    "icon-512": (512, None),
    "maskable-512": (512, 0.76),
    "apple-180": (180, 0.9),
}
HAND = "Th", "Jc", "Qd", "Ks", "Ah"
PREVIEW = """
body { display: grid; justify-items: center; align-content: start; height: 630px; overflow: hidden;
  background: radial-gradient(circle at 50% 60%, var(--felt-light), var(--night) 90%) }
h1 { display: flex; gap: 20px; align-items: center; margin-top: 56px; color: var(--cream);
  font-size: 80px }
h1 svg { width: 84px }
p { margin-top: 12px; color: var(--gold); font-size: 31px }
.face { position: absolute; top: 262px; left: 490px; width: 220px; transform-origin: 50% 250%;
  box-shadow: 0 4px 18px rgb(0 0 0 / 45%) }
"""


def _picture(page: Page, html: str, width: int, height: int) -> Image.Image:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f"<!doctype html>{html}")
    return Image.open(io.BytesIO(page.screenshot(omit_background=True)))


def _icon(page: Page, size: int, share: float | None) -> Image.Image:
    ground = re.findall(r'<rect[^>]* fill="([^"]+)"', FAVICON)[0] if share else "none"
    style = f"body {{ display: grid; margin: 0; height: 100vh; background: {ground} }}"
    style += f"svg {{ margin: auto; width: {share or 1:.0%} }}"
    picture = _picture(page, f"<style>{style}</style>{FAVICON}", size, size)
    return picture.convert("RGBA" if share is None else "RGB").quantize(32)


def _preview(page: Page) -> Image.Image:
    sheets = "".join((STATIC / f"css/{name}.css").read_text("utf-8") for name in ("base", "deck"))
    deck = environment_for("en").get_template("deck/deck.svg").render()
    titles = " · ".join(game.title for game in GAMES.values())
    cards = "".join(
        f'<svg class="face" style="rotate: {9 * at}deg" viewBox="0 0 100 140">'
        f'<use href="#card-{card}"/></svg>'
        for at, card in enumerate(HAND, -2)
    )
    body = f"{deck}<h1>{FAVICON}Americards</h1><p>{titles}</p>{cards}"
    html = with_drawings(f"<style>{sheets}{PREVIEW}</style>{body}")
    return _picture(page, html, 1200, 630).convert("RGB")


def main() -> None:
    program, folder = find_chromium() or sys.exit(MISSING), STATIC / "icons"
    with sync_playwright() as tools, tools.chromium.launch(executable_path=program) as browser:
        page = browser.new_page()
        for name, (size, share) in ICONS.items():
            _icon(page, size, share).save(folder / f"{name}.png", optimize=True)
        _preview(page).save(folder / "preview.jpg", quality=80, optimize=True)
    for path in sorted(folder.iterdir()):
        print(f"{path.name}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
