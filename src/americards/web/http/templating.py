"""Rendering pages."""

import gzip
from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse

from americards.bots import default_level
from americards.bots.titles import titles
from americards.core.cards import parse_cards
from americards.games import GAMES
from americards.players.names import nickname_of
from americards.web.games import web_of
from americards.web.http import deck, previews, static
from americards.web.http.compression import AS_IT_IS, GZIPPED, VARY, may_be_measured, takes_gzip
from americards.web.http.language import LANGUAGES, language_of, translations
from americards.web.http.preferences import renew, settings_of

FOLDERS = "templates", "features"  # what all pages share, and each feature's own


@cache
def environment_for(language: str) -> Environment:
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("americards.web", each) for each in FOLDERS]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    install = environment.install_gettext_translations  # type: ignore[attr-defined]
    install(translations(language), newstyle=True)
    environment.policies["ext.i18n.trimmed"] = True
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # and unsorted
    environment.globals.update(
        games=GAMES,
        web_of=web_of,
        levels_of=titles,
        default_level=default_level,
        parse_cards=parse_cards,
        language=language,
        languages=LANGUAGES,
        static=static.address,
        joined_sheets=static.joined_sheets,
        module_graph=static.module_graph,
        draws_cards=static.draws_cards,
    )
    return environment


def render(
    request: HTTPConnection, template: str, status: int = 200, **context: object
) -> HTMLResponse:
    """A `preview` in the context is what a chat app shows of the page."""
    scope, preview = request.scope, context.get("preview")
    shown = preview if isinstance(preview, previews.Preview) else previews.ROOM
    page = environment_for(language_of(request)).get_template(template)
    html = page.render(
        path=request.url.path,
        kept_settings={key: value for key, value in settings_of(request).items() if key != "name"},
        own_name=scope.get("name") or "",
        nickname=nickname_of(scope.get("person", "")),
        open_graph=previews.open_graph(request, shown),
        **context,
    )
    content, headers = (
        deck.with_drawings(html).encode(),
        {"Cache-Control": "private, no-cache", **VARY},
    )
    if may_be_measured(request):
        headers |= AS_IT_IS
    elif takes_gzip(request):
        content, headers = gzip.compress(content, 5), headers | GZIPPED
    response = HTMLResponse(content, status, headers)
    renew(request, response)
    return response
