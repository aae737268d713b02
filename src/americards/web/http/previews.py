"""What a chat app shows of a link.

The app's servers keep what they fetch, so a preview tells less than its page does: no cards, no
scores, and no name but that of a host who has asked friends to a table.
"""

from collections.abc import Mapping
from typing import NamedTuple

from starlette.requests import HTTPConnection

from americards.core.words import N_
from americards.room.table.state import Table
from americards.web.http.invitations import address_for_others
from americards.web.http.language import LANGUAGES, language_of, translations
from americards.web.http.static import address

_LOCALES = {"en": "en_GB", "nb": "nb_NO", "it": "it_IT"}


class Preview(NamedTuple):
    title: str
    text: str
    values: Mapping[str, str] = {}


ROOM = Preview(
    "Americards",
    N_("Three card games, with friends or against bots. No account needed."),
)
PAD = Preview(N_("A scorepad for Amerikaner"), N_("Follow the score on your own phone."))
CLUB = Preview(
    N_("You are invited to a card club"),
    N_("Evenings, results and a ladder among friends. No account needed."),
)


def of_table(table: Table) -> Preview:
    settings, values = table.settings, {"game": table.match.game.title}
    if settings.club or settings.daily or settings.practice or table.status == "over":
        return ROOM
    text = N_("Take a seat in your browser. No account needed.")
    if host := table.host is not None and table.players[table.host]:
        return Preview(N_("{name} invites you to play {game}"), text, values | {"name": host.name})
    return Preview(N_("You are invited to play {game}"), text, values)


def open_graph(request: HTTPConnection, preview: Preview) -> dict[str, str]:
    """A chat app does not say who is reading, so a link carries its sender's language as `lang`."""
    asked = request.query_params.get("lang", "")
    language = asked if asked in LANGUAGES else language_of(request)
    say = translations(language).gettext
    return {
        "type": "website",
        "site_name": "Americards",
        "locale": _LOCALES.get(language, language),
        "title": say(preview.title).format_map(preview.values),
        "description": say(preview.text),
        "image": address_for_others(request) + address("icons/preview.jpg"),
        "image:width": "1200",
        "image:height": "630",
    }
