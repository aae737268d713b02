"""A player's one name."""

import pytest

from americards.players import name_of
from americards.players.names import GUEST
from americards.store.schema import metadata
from americards.web.http.language import LANGUAGES, browser_words, translations
from tests.players.people import get, post, second_device
from tests.rooms import Person, refusal, sql


def test_a_passing_visitor_has_a_lasting_id_and_costs_no_row(room):
    north = Person(room.url)
    for path in "/healthz", "/", "/me", "/recover", "/api/me/devices", "/api/me/belongings", "/":
        north.http.get(path).raise_for_status()
    me = get(north)
    assert (me, me["id"] in north.identity) == ({"id": get(north)["id"], "name": None}, False)
    assert me["id"] != get(Person(room.url))["id"]
    assert [name for name in metadata.tables if sql(room.folder, f"SELECT * FROM {name}")] == []


def test_a_name_is_the_same_on_every_device_and_stays_text(room):
    north = Person(room.url)
    phone, name = second_device(north), '<b>"Åse"'
    assert post(north, name=f" {name} ").json() == get(phone) == get(north) | {"name": name}
    page = phone.http.get("/").text
    assert ("&lt;b&gt;&#34;Åse&#34;" in page, name in page) == (True, False)
    for bad in "", " ", "x" * 41, "a\nb":
        assert refusal(post(phone, name=bad)) == (422, "bad-name")
    assert name_of(room.room.database, north.identity) == name


def test_a_player_with_no_name_gets_the_last_that_they_gave_and_keeps_it(room):
    north = Person(room.url, "Gjest").open()
    assert get(north)["name"] is None
    for north.name in "Kari", "Kari N", "Guest":
        north.open()
    assert name_of(room.room.database, north.identity) == get(north)["name"] == "Kari N"
    north.name = "Bestemor"
    north.open()
    assert get(north)["name"] == "Kari N"


def test_the_name_in_the_settings_cookie_moves_to_the_room(room):
    north = Person(room.url, "Guest").open()
    north.http.post("/api/preferences", json={"settings": {"name": "Kari", "deck": "four"}})
    assert 'data-name="Kari"' in north.http.get("/").text
    assert north.http.cookies["americards-settings"].strip('"') == "deck=four"
    assert get(north)["name"] == "Kari"


@pytest.mark.sqlite
def test_a_lesson_seats_the_player_by_name_and_no_bot_shares_it(room):
    north = Person(room.url)
    post(north, name="Fox")
    north.table = north.http.post("/learn/amerikaner").headers["location"].rpartition("/")[2]
    assert north.view()["names"] == ["Fox", "Fox 2", "Otter", "Lynx"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_stands_for_no_name_is_never_taken_for_one(language):
    assert GUEST.fullmatch(translations(language).gettext("Guest"))
    assert GUEST.fullmatch(browser_words(language).get("Guest", "Guest"))


@pytest.mark.sqlite
def test_a_nickname_seats_a_player_and_never_becomes_their_name(room):
    north = Person(room.url)
    north.table = north.http.post("/learn/amerikaner").headers["location"].rpartition("/")[2]
    nickname = north.view()["names"][0]
    assert f'data-name="" data-nickname="{nickname}"' in north.http.get("/").text
    north.name = f"{nickname} 2"
    assert get(north.open())["name"] is None
    assert post(north, name=nickname).json()["name"] == nickname
