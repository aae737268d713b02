"""What a chat app is told of a link."""

import re
from html import unescape

import pytest

from tests.daily.playing import shorten
from tests.rooms import Person

pytestmark = pytest.mark.sqlite


def preview(room, path, **headers):
    page = Person(room.url).http.get(path, headers={"Accept": "text/html", **headers}).text
    found = re.findall(r'<meta property="og:(\w+)" content="([^"<]*)">', page)
    return {key: unescape(value) for key, value in found} | {"page": page}


def test_a_table_is_previewed_in_its_senders_language_and_nobody_has_come(room):
    north = Person(room.url, '<b>"{game}').open("telesina")
    before, shown = north.view(), preview(room, f"/t/{north.table}?lang=nb")
    assert shown["title"] == '<b>"{game} inviterer deg til å spille Telesina'
    assert '<html lang="en"' in shown["page"]
    assert shown["image"].startswith(f"{room.url}/static/")
    assert north.http.get(shown["image"]).headers["content-type"] == "image/jpeg"
    assert north.view() == before
    other = preview(room, f"/t/{north.table}?lang=xx", **{"Accept-Language": "it"})
    assert (other["locale"], other["description"][:12]) == ("it_IT", "Prendi posto")


def test_a_tables_page_has_only_its_readers_view(room):
    north = Person(room.url).open().start()
    hand = ",".join(f'"{card}"' for card in north.view()["hand"])
    assert hand in north.http.get(f"/t/{north.table}").text
    assert '"hand":[]' in preview(room, f"/t/{north.table}")["page"]


def test_a_club_and_its_table_are_not_named(room):
    north = Person(room.url)
    club = north.http.post("/api/clubs", json={"name": "Fredag", "members": ["North"]}).json()["id"]
    shown = preview(room, f"/clubs/{club}/join")
    assert (shown["title"], "Fredag" in shown["page"]) == ("You are invited to a card club", False)
    assert preview(room, f"/t/{north.open(club=club).table}")["title"] == "Americards"


def test_a_daily_table_tells_nothing(room, monkeypatch):
    shorten(monkeypatch)
    table = Person(room.url).http.post("/api/daily", json={"game": "americana"}).json()["table"]
    shown = preview(room, f"/t/{table}")
    assert (shown["title"], "first-view" in shown["page"]) == ("Americards", False)


def test_a_scorepad_has_a_preview(room):
    north = Person(room.url)
    pad = north.http.post("/api/pads", json={"names": list("NESW")}).json()["id"]
    assert preview(room, f"/pad/{pad}")["title"] == "A scorepad for Amerikaner"
