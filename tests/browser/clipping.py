"""The text on a page that cannot be read whole."""

from pathlib import Path

LANGUAGES = ("en", "nb", "it")
NARROW = {"width": 320, "height": 640}
_FIND = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def clipped(page, *, names=None, sideways=None, in_sight=None):
    """A line for each text that is cut, off the screen, covered, overlapped or broken mid-word.

    Where a dialog or a panel is open, only that is read. Each option is a selector:
    `names` may be shortened, as long as different ones look different; `sideways` may scroll
    sideways; `in_sight` must be wholly on the screen without any scrolling.
    """
    return page.evaluate(_FIND, {"names": names, "sideways": sideways, "inSight": in_sight})


def sizes_in(language, sizes):
    """Every language is read at the first size, and the longest at the others too."""
    return sizes if language == "it" else sizes[:1]


def speak(visitor, language):
    """Have the pages that are loaded from now on come in this language."""
    cookie = {"name": "americards-language", "value": language, "url": visitor.url}
    visitor.page.context.add_cookies([cookie])
