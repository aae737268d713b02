"""The deck's drawings. A page holds only those that it shows, and its scripts add any others.

The whole deck is 1,400 elements, which a slow phone would build for every page.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from jinja2 import Environment, PackageLoader, StrictUndefined

_USED = re.compile(r'<use href="#([\w-]+)"')
_PLACE = "<defs></defs>"  # in deck/deck.svg


class _Deck(NamedTuple):
    drawings: list[str]
    places: dict[str, int]  # by any id in a drawing


@cache
def _deck() -> _Deck:
    loader = PackageLoader("americards.web")
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    deck = _Deck([], {})
    for drawing in ElementTree.fromstring(environment.get_template("deck/drawings.svg").render()):
        ids = (each.attrib["id"] for each in drawing.iter() if "id" in each.attrib)
        deck.places.update(dict.fromkeys(ids, len(deck.drawings)))
        deck.drawings.append(" ".join(ElementTree.tostring(drawing, "unicode").split()))
    return deck


def _needed(markup: str) -> Iterable[str]:
    drawings, places = _deck()
    found: dict[int, str] = {}
    waiting = _USED.findall(markup)
    while waiting:
        if (at := places.get(waiting.pop())) is not None and at not in found:
            found[at] = drawings[at]
            waiting += _USED.findall(drawings[at])
    return found.values()


def with_drawings(page: str) -> str:
    return page.replace(_PLACE, f"<defs>{''.join(_needed(page))}</defs>", 1)


def as_json() -> str:
    """For `lib/dom.js`."""
    return json.dumps(_deck()._asdict(), separators=(",", ":"))
