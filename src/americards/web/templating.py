"""Rendering pages."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse

from americards.core.cards import parse_cards
from americards.games import GAMES

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

_environment = Environment(
    loader=PackageLoader("americards.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    extensions=["jinja2.ext.i18n"],
)
_environment.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
_environment.policies["ext.i18n.trimmed"] = True
_environment.globals.update(games=GAMES, parse_cards=parse_cards)


def render(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    page = _environment.get_template(template).render(path=request.url.path, **context)
    return HTMLResponse(page, status, _HEADERS)
