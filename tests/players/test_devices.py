"""A player's devices, and signing them out."""

import pytest
from websockets.exceptions import ConnectionClosed

from americards.players import devices
from americards.players.labels import label_of
from americards.store import StoreError
from tests.players import people
from tests.players.every_route import use_every_route
from tests.players.people import get, key_of, post, same_cookie, second_device, sign_out
from tests.rooms import Person, present, refusal, sql, until


def closed_with(socket):
    with pytest.raises(ConnectionClosed) as closed:
        list(iter(lambda: socket.recv(20), None))
    return closed.value.rcvd.code


@pytest.mark.parametrize("lost", ["the first", "a later one"])
def test_a_lost_phone_becomes_a_stranger_and_sees_no_more_cards(room, lost):
    north = Person(room.url).open().start()
    both = [north, second_device(north)]
    phone, kept = both if lost == "the first" else reversed(both)
    hand, thief = phone.view()["hand"], same_cookie(phone)
    link = phone.http.post("/api/device-links").json()["url"].partition("#")[2]
    with present(phone) as socket, present(kept) as other:
        sign_out(kept, phone).raise_for_status()
        assert closed_with(socket) == 4401
        assert other.ping().wait(20)
    with phone.socket() as socket:
        assert closed_with(socket) == 4401
    assert (phone.view()["hand"], kept.view()["hand"]) == ([], hand)
    assert phone.http.cookies["americards"] != thief.http.cookies["americards"]
    assert refusal(phone.http.post("/api/device-links/use", json={"key": link}))[1] == "no-link"
    room.restart()
    assert thief.view()["seat"] is None
    assert len(get(kept, "/devices")) == 1


def test_devices_are_listed_by_what_they_are_and_when_they_were_seen(room, monkeypatch):
    north = Person(room.url)
    north.http.headers["User-Agent"] = people.IPHONE
    other = second_device(north)
    own, first = get(other, "/devices")
    assert (own["current"], first["current"], first["label"]) == (True, False, "iPhone · Safari")
    assert first["id"] not in north.identity
    monkeypatch.setattr(devices, "SEEN_SECONDS", 0)
    get(north)
    until(lambda: get(other, "/devices")[1]["seen"] > first["seen"])


@pytest.mark.parametrize(
    ("agent", "label"),
    [
        (
            "Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0 Mobile Safari/537.36",
            "Android · Chrome",
        ),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0", "Windows · Edge"),
        ("Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15) Gecko/2010 Firefox/128.0", "Mac · Firefox"),
        ("<script>", ""),
    ],
)
def test_a_label_is_the_system_and_the_browser(agent, label):
    assert label_of(agent) == label


def test_only_ones_own_devices_can_be_signed_out(room):
    north, east = Person(room.url), Person(room.url)
    me, others, easts = get(north), [second_device(north) for _ in range(2)], second_device(east)
    assert refusal(sign_out(east, others[0])) == (404, "no-device")
    post(north, "/devices/sign-out-others").raise_for_status()
    assert [get(each) == me for each in (north, *others)] == [True, False, False]
    assert get(easts) == get(east)


def test_a_device_can_sign_itself_out_and_come_back_by_the_key(room):
    north = Person(room.url).open()
    me, key, copy = get(north), key_of(north), same_cookie(north)
    sign_out(north, north).raise_for_status()
    assert me["id"] not in (get(north)["id"], get(copy)["id"])
    assert post(north, "/recover", key=key).json() == me


def test_a_device_that_becomes_another_player_leaves_the_list_of_the_first(room):
    north, east = Person(room.url), Person(room.url)
    phone = second_device(north)
    post(phone, "/recover", key=key_of(east)).raise_for_status()
    assert [len(get(each, "/devices")) for each in (north, east)] == [1, 2]


def test_past_the_limit_the_longest_unused_device_makes_way(room, monkeypatch):
    monkeypatch.setattr(devices, "MOST_DEVICES", 3)
    north = Person(room.url)
    me, key = get(north), key_of(north)
    later = [second_device(north, key=key) for _ in range(3)]
    assert [get(each) == me for each in (north, *later)] == [False, True, True, True]


def test_old_sign_outs_are_cleared_away_and_no_token_comes_back_to_life(room):
    north = Person(room.url)
    me, key = get(north), key_of(north)
    phone, kept = second_device(north, key=key), second_device(north, key=key)
    post(kept, "/devices/sign-out-others")
    sql(room.folder, "UPDATE devices SET signed_out = 1 WHERE signed_out IS NOT NULL")
    post(kept, "/devices/sign-out-others")
    assert len(sql(room.folder, "SELECT * FROM devices")) == 2
    assert [get(each) == me for each in (north, phone, kept)] == [False, False, True]


def test_a_store_in_trouble_makes_nobody_someone_else(room, monkeypatch):
    def fail(*_):
        raise StoreError.of("busy")

    north = Person(room.url).open()
    phone = second_device(north)
    token = phone.http.cookies["americards"]
    with monkeypatch.context() as patch:
        patch.setattr(devices.queries, "find", fail)
        for answer in phone.get("log"), phone.http.get("/api/me"), post(phone, "/recovery"):
            assert refusal(answer) == (503, "store-failed")
        for path in "/", "/rules/amerikaner", "/healthz", "/metrics", "/static/favicon.svg":
            assert phone.http.get(path).status_code == 200
    assert (phone.http.cookies["americards"], phone.view()["seat"]) == (token, 1)


@pytest.mark.sqlite
def test_a_known_device_costs_no_read(room, monkeypatch):
    phone = second_device(Person(room.url).open())
    phone.view()
    monkeypatch.setattr(devices.queries, "find", None)
    assert phone.view()["seat"] == 1


@pytest.mark.sqlite
def test_the_list_of_every_route_runs(room):
    use_every_route(room)
    assert sql(room.folder, "SELECT * FROM players") == []
