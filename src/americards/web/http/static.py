"""The browser's files.

Pages name them under `/static/VERSION/`, where the version is a hash of them all, and a browser
keeps those for good. Modules import each other by relative addresses, so a page can never get
those of two versions. The files are read once, in case an upgrade replaces them under the room.
"""

import gzip
import hashlib
import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from fastapi import APIRouter, HTTPException, Request
from starlette.responses import Response

from americards.web.http import deck
from americards.web.http.compression import GZIPPED, VARY, takes_gzip
from americards.web.http.language import LANGUAGES, browser_words

router = APIRouter(include_in_schema=False)

_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".json": "application/json",
}
_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
_FOR_GOOD = "public, max-age=31536000, immutable"
_MOST_SHEETS = 24


class _File(NamedTuple):
    content: bytes
    packed: bytes


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry.read_bytes()


@cache
def sources() -> dict[str, bytes]:
    found = _walk(files("americards.web") / "static")
    return {path: content for path, content in found if posixpath.splitext(path)[1] in _TYPES}


@cache
def version() -> str:
    catalogues = _walk(files("americards.web") / "locales")
    words = [(path, content) for path, content in catalogues if path.endswith("browser.po")]
    digest = hashlib.sha256()
    for path, content in (*sources().items(), *words, ("deck.js", _content("deck.js"))):
        digest.update(f"{path} {len(content)} ".encode() + content)
    return digest.hexdigest()[:10]


def address(path: str) -> str:
    return f"/static/{version()}/{path}"


def joined_sheets(names: Iterable[str]) -> str:
    """The path of these style sheets as one file, since a browser asks for only six at a time."""
    return f"css/{'+'.join(names)}.css"


@cache
def module_graph(*scripts: str) -> tuple[str, ...]:
    """The paths of these scripts and of all that they import, the nearest first."""
    paths = [path for script in scripts if (path := f"js/{script}.js") in sources()]
    for path in paths:
        for relative in _IMPORT.findall(sources()[path].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if imported not in paths and imported in sources():
                paths.append(imported)
    return tuple(paths)


@cache
def draws_cards(*scripts: str) -> bool:
    """Whether these scripts need `deck.js`."""
    return any(b'h("use"' in sources()[path] for path in module_graph(*scripts))


def _as_script(name: str, text: str) -> bytes:
    """A browser reads JSON faster than the same object as code."""
    return f"window.{name} = {json.dumps(text, ensure_ascii=False)};\n".encode()


def _content(path: str) -> bytes:
    if path in sources():
        return sources()[path]
    if path == "deck.js":
        return _as_script("deckDrawings", deck.as_json())
    if (words := re.fullmatch(r"words/(\w+)\.js", path)) and words[1] in LANGUAGES:
        text = json.dumps(browser_words(words[1]), ensure_ascii=False, separators=(",", ":"))
        return _as_script("translations", text)
    if joined := re.fullmatch(r"css/(.+)\.css", path):
        sheets = [f"css/{name}.css" for name in joined[1].split("+")]
        if len(sheets) <= _MOST_SHEETS and all(sheet in sources() for sheet in sheets):
            return b"\n".join(sources()[sheet] for sheet in sheets)
    raise HTTPException(404)


@lru_cache(maxsize=512)
def _file(path: str) -> _File:
    content = _content(path)
    return _File(content, gzip.compress(content, 6, mtime=0))


@router.get("/static/{path:path}")
async def static_file(path: str, request: Request) -> Response:
    """Without a version, a browser must ask each time. Another version's files are not found."""
    bare = path.removeprefix(f"{version()}/")
    content, packed = _file(bare)
    tag = f'W/"{version()}"'
    headers = {"Cache-Control": "no-cache" if bare == path else _FOR_GOOD, "ETag": tag, **VARY}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if takes_gzip(request) and len(packed) < 0.9 * len(content):
        content, headers = packed, headers | GZIPPED
    return Response(content, headers=headers, media_type=_TYPES[posixpath.splitext(bare)[1]])
