"""Being forgotten."""

import json

import pytest

from americards.players import forgetting
from americards.scorepad import new_pad
from americards.scorepad.keeper import open_pad
from americards.store.schema import metadata
from tests.history.stored import contract, keep_pad, known, played, store
from tests.players.people import forget, get, key_of, post, second_device
from tests.rooms import Person, play_until, present, refusal, sql

NAME, LINE = "Ingebjørg", "my number is 55 12"


def traces(room, person):
    """The tables of the store that hold their name, their line or their identity."""
    signs = NAME, json.dumps(NAME)[1:-1], LINE, person
    texts = {name: str(sql(room.folder, f"SELECT * FROM {name}")) for name in metadata.tables}
    texts = {name: text.replace("\\\\", "\\") for name, text in texts.items()}
    return [name for name, text in texts.items() if any(sign in text for sign in signs)]


def as_seen_by(person, tables):
    paths = ["/api/history", f"/api/history/groups/{tables[0].id}", "/api/history/players.csv"]
    paths += [f"/api/tables/{each.id}/{part}" for each in tables for part in ("record", "deals")]
    return [person.http.get(path).raise_for_status().text for path in paths]


def test_others_results_groups_and_replays_change_only_by_the_name(room):
    gone, east = known(room, NAME), known(room, "East")
    short = {"rules": {"max_deals": 2}}
    tables = [store(room, played([gone, east], "americana", 2, seed, **short)) for seed in (0, 1)]
    before, identity = as_seen_by(east, tables), gone.identity
    gone.http.get("/api/history")
    forget(gone).raise_for_status()
    assert traces(room, identity) == ["devices"]  # where it marks a token as void
    renamed = [text.replace(NAME, "Former player") for text in before]
    after = as_seen_by(east, tables)
    assert [each.replace('"East","Former player"', '"Former player","East"') for each in after] == [
        each.replace('"East","Former player"', '"Former player","East"') for each in renamed
    ]
    assert gone.http.get("/api/history").json()["total"] == 0


def test_a_match_in_progress_goes_on_without_their_name_or_lines(room):
    gone = Person(room.url, NAME).open()
    east = Person(room.url, "East").join(gone)
    gone.start().do("chat", text=LINE), east.do("chat", text="hello")
    key = key_of(gone)
    phone, identity, before = second_device(gone, key=key), gone.identity, east.view()
    with present(east) as socket:
        forget(phone).raise_for_status()
        until_closed(socket)
    view = east.view()
    assert (view["hand"], view["host"], view["names"][0]) == (before["hand"], 2, "Former player")
    assert view["players"][0]["bot"]
    assert [line["text"] for line in east.get("log").json() if line["text"]] == ["hello"]
    assert NAME not in east.get("log").text + east.http.get("/api/tables").text
    assert [(each.view()["seat"], get(each)["name"]) for each in (gone, phone)] == [
        (None, None)
    ] * 2
    assert refusal(post(phone, "/recover", key=key)) == (404, "no-key")
    play_until([east], lambda view: view["deal"]["number"] > 1)
    assert traces(room, identity) == ["devices"]
    room.restart()
    assert east.get("deals").json()[0]["names"][0] == "Former player"


def until_closed(socket):
    with pytest.raises(Exception, match=r"close|received|sent"):
        list(iter(lambda: socket.recv(20), None))


def test_they_are_found_where_they_were_never_dealt_in_or_only_barred(room, monkeypatch):
    monkeypatch.setattr(forgetting.forgetting, "_ROWS_A_SCAN", 2)
    north = Person(room.url).open()
    gone = Person(room.url, NAME).join(north)
    gone.do("chat", text=LINE), north.do("remove", seat=2)
    Person(room.url, "East").join(north).do("chat", text="the same seat")
    lobby, identity = north.table, gone.identity
    gone.join(north.open()), north.do("remove", seat=2), north.do("rematch")
    forget(gone).raise_for_status()
    assert traces(room, identity) == ["devices"]
    north.table = lobby
    assert [line["text"] for line in north.get("log").json() if line["text"]] == ["the same seat"]


def test_what_was_theirs_alone_is_deleted_and_a_shared_pad_stays(room):
    gone, east = Person(room.url, NAME).open("americana", 2).start(), known(room, "East")
    play_until([gone], lambda view: view["deal"]["number"] > 1 or view["winners"])
    record, identity = gone.do("share")["id"], gone.identity
    own, shared = (keep_pad(room, gone, list("NESW"), [contract(0, 2, 7, 3)]) for _ in range(2))
    sql(room.folder, "INSERT INTO pad_followers VALUES (?, ?, '{}')", shared.id, east.identity)
    post(gone, name=NAME), gone.http.post("/api/device-links")
    forget(gone).raise_for_status()
    assert traces(room, identity) == ["devices"]
    paths = (
        f"tables/{gone.table}",
        f"records/{record}/replay",
        f"pads/{own.id}",
        f"pads/{shared.id}",
    )
    assert [east.http.get(f"/api/{path}").status_code for path in paths] == [404, 404, 404, 200]
    assert east.http.get("/api/history").json()["total"] == 1


def test_after_a_failure_half_way_it_can_be_asked_for_again(room, monkeypatch):
    gone, east = known(room, NAME), known(room, "East")
    for seed in range(2):
        store(room, played([gone, east], "americana", 1, seed))
    erase, identity = forgetting.erase, gone.identity

    def once(*args):
        monkeypatch.setattr(forgetting, "erase", None)
        erase(*args)

    monkeypatch.setattr(forgetting, "erase", once)
    assert forget(gone).status_code == 500
    monkeypatch.setattr(forgetting, "erase", erase)
    room.restart()
    forget(gone).raise_for_status()
    assert traces(room, identity) == ["devices"]
    [group] = east.http.get("/api/history").json()["groups"]
    assert (group["names"], group["matches"]) == (["East", "Former player"], 2)


def test_a_damaged_table_keeps_neither_their_name_nor_their_identity(room):
    gone, east = known(room, NAME), known(room, "East")
    store(room, played([gone, east], "americana", 1))
    sql(room.folder, "UPDATE events SET data = '{' WHERE kind = 'CardsDealt'")
    identity = gone.identity
    forget(gone).raise_for_status()
    assert traces(room, identity) == ["devices"]


def test_nobody_is_forgotten_under_another_id(room):
    north, east = Person(room.url).open(), Person(room.url)
    assert refusal(post(north, "/forget", id=get(east)["id"])) == (422, "wrong-player")
    assert north.view()["seat"] == 1


def test_a_clubs_table_and_pad_stay_without_their_name(room):
    gone = Person(room.url, NAME)
    names = [NAME, "East", "South", "West"]
    club = gone.http.post("/api/clubs", json={"name": "Tuesday", "members": names}).json()["id"]
    pad = open_pad(room.room.database, gone.identity, new_pad(names), club=club)
    gone.open("americana", 2, club=club, rules={"max_deals": 1}).start()
    play_until([gone], lambda view: view["status"] == "over")
    post(gone, name=NAME)
    identity = gone.identity
    forget(gone).raise_for_status()
    assert traces(room, identity) == ["devices"]
    assert sql(room.folder, "SELECT table_id FROM listings") == [(gone.table,)]
    assert sql(room.folder, "SELECT pad_id FROM pads") == [(pad.id,)]
