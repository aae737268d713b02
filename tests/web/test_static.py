"""A page names all its files at once, by addresses that a browser may keep for good."""

import json
import re
from urllib.parse import urljoin

import pytest

from americards.games import GAMES
from americards.web.http import deck, static
from tests.rooms import Person

pytestmark = pytest.mark.sqlite


def files_of(page):
    return set(re.findall(r'(?:href|src)="(/static/[^"]+)"', page))


@pytest.mark.parametrize("game", GAMES)
def test_a_table_names_every_module_and_home_fetches_them_ahead(room, game):
    north = Person(room.url).open(game)
    north.http.headers["Accept-Language"] = "it"
    home, named = north.http.get("/").text, files_of(north.http.get(f"/t/{north.table}").text)
    for address in named:
        answer = north.http.get(address).raise_for_status()
        assert "set-cookie" not in answer.headers
        assert ("immutable" in answer.headers["cache-control"]) != address.endswith("manifest.json")
        imports = re.findall(r'^(?:import|\}|export) .*"(\..+\.js)";$', answer.text, re.MULTILINE)
        assert {urljoin(address, path) for path in imports} <= named
    ahead = re.search(r'data-table-files="(.*?)"', home)[1].split()
    assert named <= files_of(home) | set(map(static.address, ahead))


def test_only_this_versions_files_are_served_and_bare_addresses_are_asked_after(room):
    http = Person(room.url).http
    wrong = "0123456789/js/lib/dom.js", "css/base+none.css", "words/xx.js", "js", "js/types.d.ts"
    for path in (*wrong, f"css/{'base+' * 30}base.css", "%2e%2e/app.py"):
        answer = http.get(f"/static/{path}")
        assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-cache"), path
    bare = http.get("/static/js/lib/dom.js")
    assert bare.headers["cache-control"] == "no-cache"
    assert http.get(bare.url, headers={"If-None-Match": bare.headers["etag"]}).status_code == 304


def test_any_changed_file_changes_the_version(monkeypatch):
    before = static.version()
    monkeypatch.setitem(static.sources(), "css/base.css", b"")
    assert static.version.__wrapped__() != before


@pytest.mark.parametrize(
    ("accepted", "packed"),
    [("gzip, br", True), ("gzip;q=0.5", True), ("br, gzip;q=0", False), ("identity", False)],
)
def test_pages_and_files_are_compressed_for_those_who_ask(room, accepted, packed):
    http = Person(room.url).http
    for path in "/", static.address("css/base+home.css"):
        answer = http.get(path, headers={"Accept-Encoding": accepted})
        assert (answer.num_bytes_downloaded < len(answer.content) / 2) == packed
        assert answer.headers["vary"] == "Accept-Encoding"


def test_another_site_cannot_measure_a_players_page_by_how_it_compresses(room):
    def encoding(site):
        return http.get("/", headers={"Sec-Fetch-Site": site}).headers["content-encoding"]

    http = Person(room.url).http
    assert encoding("cross-site") == "gzip"  # a first visit, which has nothing of theirs
    sites = "cross-site", "same-site", "same-origin", "none"
    assert list(map(encoding, sites)) == ["identity", "identity", "gzip", "gzip"]


def test_a_page_has_the_drawings_that_it_shows_and_the_scripts_have_all(room):
    def lacking(markup):
        return set(re.findall(r'(?:href="|url\()#((?:dk|card|mini|suit)-[\w-]+)', markup)) - set(
            re.findall(r' id="([\w-]+)"', markup)
        )

    north = Person(room.url).open("telesina")
    for path in "/", "/rules/amerikaner", f"/t/{north.table}":
        page = north.http.get(path).text
        assert (lacking(page), 'id="card-X3"' in page) == (set(), False)
    assert lacking("".join(json.loads(deck.as_json())["drawings"])) == {"dk-frame"}


def test_the_manifest_has_icons_of_the_sizes_that_it_says(room):
    http = Person(room.url).http
    manifest = http.get("/static/app/nb/manifest.json").json()
    assert (manifest["display"], manifest["description"][:12]) == ("standalone", "Tre kortspil")
    for icon in manifest["icons"]:
        width = int.from_bytes(http.get(icon["src"]).content[16:20])
        assert icon["sizes"] == f"{width}x{width}"
    assert http.get("/static/app/xx/worker.js").status_code == 404
