"""The manifest and the service worker. They are under /static, so they never touch a cookie."""

import json

from fastapi import HTTPException
from starlette.responses import JSONResponse, Response

from americards.core.words import N_
from americards.web.http import previews, static
from americards.web.http.language import LANGUAGES, translations
from americards.web.http.routing import page_router
from americards.web.http.templating import environment_for

router = page_router()

_NIGHT = "#0e2b21"
_ICONS = ("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable")
_SHORTCUTS = {"/daily": N_("Today’s deal"), "/puzzles": N_("Puzzles"), "/pad": N_("Scorepad")}


def _check(language: str) -> None:
    if language not in LANGUAGES:
        raise HTTPException(404)


@router.get("/static/app/{language}/manifest.json")
async def manifest(language: str) -> Response:
    _check(language)
    say = translations(language).gettext
    content = {
        "id": "/",
        "name": "Americards",
        "short_name": "Americards",
        "description": say(previews.ROOM.text),
        "lang": language,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": _NIGHT,
        "background_color": _NIGHT,
        "categories": ["games"],
        # Without a version, or each upgrade would look like a new icon.
        "icons": [
            {
                "src": f"/static/icons/{name}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in _ICONS
        ],
        "shortcuts": [{"name": say(name), "url": url} for url, name in _SHORTCUTS.items()],
    }
    return JSONResponse(content, media_type="application/manifest+json")


@router.get("/static/app/{language}/worker.js")
async def service_worker(language: str) -> Response:
    """The page for a room out of reach is part of the script, so the worker stores nothing."""
    _check(language)
    template = environment_for(language).get_template("installing/out_of_reach.html")
    page = template.render(logo=static.sources()["favicon.svg"].decode())
    code = static.sources()["js/installing/worker.js"].decode()
    script = f"const OUT_OF_REACH = {json.dumps(page)};\n{code}"
    return Response(script, headers={"Service-Worker-Allowed": "/"}, media_type="text/javascript")
