"""Finding a table, taking a seat, and being the same person on another device."""

from americards.web.features.devices import routes as devices
from tests.rooms import Person, at_once, gather, refusal, sql


def names(view):
    return [player["name"] for player in view["players"]]


def test_a_code_finds_its_table_however_it_is_typed(room):
    north = Person(room.url).open()
    code, guest = north.view()["code"], Person(room.url).http
    for typed in code, f" {code[:3]}-{code[3:]}".lower():
        assert guest.get(f"/api/codes/{typed}").json() == {"id": north.table}
    assert refusal(guest.get("/api/codes/AAAAAAA")) == (404, "no-code")


def test_a_guest_picks_a_seat_and_gets_a_name_of_their_own(room):
    north = Person(room.url).open()
    twin, east = Person(room.url).watch(north), Person(room.url).watch(north)
    assert names(twin.do("seats", name="North", seat=3)) == ["North", None, "North 2", None]
    assert refusal(east.post("seats", name="East", seat=3)) == (409, "seat-taken")
    assert refusal(east.post("seats", name="East", seat=0)) == (422, "bad-seat")
    assert names(twin.do("leave")) == ["North", None, None, None]


def test_of_those_who_want_the_last_seat_at_once_one_gets_it(room):
    north = Person(room.url).open("americana", 2)
    guests = [Person(room.url).watch(north) for _ in range(4)]
    answers = at_once(*(lambda g=guest: g.post("seats", name="East") for guest in guests))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


def test_the_host_chooses_the_bot_for_each_seat(room):
    north, east = gather(room, 2, seats=4, bots=["casual", "random", "casual"])
    assert refusal(east.post("bots", seat=4, level="random")) == (403, "not-host")
    assert refusal(north.post("bots", seat=4, level=None)) == (422, "not-home-game")
    assert refusal(north.post("bots", seat=4, level="wizard")) == (422, "unknown-level")
    north.do("bots", seat=4, level="random")
    players = north.do("start")["players"]
    assert [p["level"] if p["bot"] else None for p in players] == [None, None, "random", "random"]


def test_your_tables_are_those_where_you_sit_with_the_latest_first(room):
    north, east = gather(room, 2, seats=3)
    first = north.table
    north.open("americana", 2)
    listed = north.http.get("/api/tables").json()
    assert [(each["id"], each["status"], each["players"]) for each in listed] == [
        (north.table, "waiting", ["North"]),
        (first, "waiting", ["North", "East"]),
    ]
    east.do("leave")
    assert east.http.get("/api/tables").json() == []


def make_link(person):
    return person.http.post("/api/device-links").json()["url"].partition("#")[2]


def use_link(person, key):
    return person.http.post("/api/device-links/use", json={"key": key})


def test_a_device_link_moves_an_identity_once(room):
    north = Person(room.url).open().start()
    key = make_link(north)
    phones = [Person(room.url).watch(north) for _ in range(3)]
    answers = at_once(*(lambda p=phone: use_link(p, key) for phone in phones))
    assert sorted(answer.status_code for answer in answers) == [200, 404, 404]
    assert sorted(phone.view()["hand"] for phone in phones) == [[], [], north.view()["hand"]]


def test_a_device_link_expires(room, monkeypatch):
    monkeypatch.setattr(devices, "LINK_SECONDS", -1)
    north = Person(room.url).open()
    phone = Person(room.url).watch(north)
    assert refusal(use_link(phone, make_link(north))) == (404, "no-link")
    assert phone.view()["seat"] is None


def test_the_database_holds_nothing_that_works_as_a_token_or_a_link(room):
    north = Person(room.url).open()
    key, token = make_link(north), north.http.cookies["americards"]
    stored, hashed = room.stored_bytes(), north.identity
    assert hashed.encode() in stored
    assert [text for text in (token, token.encode().hex(), key) if text.encode() in stored] == []
    [found] = sql(room.folder, "SELECT key_hash, person FROM device_links")
    for text in *found, hashed:
        reader = Person(room.url).watch(north)
        reader.http.cookies["americards"] = text
        assert refusal(use_link(reader, text)) == (404, "no-link")
        assert reader.view()["seat"] is None
