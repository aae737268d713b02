"""Scorepads over HTTP: who may write, and that nothing is lost or written twice."""

import asyncio
import json
import time

import pytest

from americards.room.room import DAY, Room
from americards.scorepad import find_pad, keeper, pads_of
from americards.store.backup import back_up
from americards.store.opening import FILE_NAME, open_database
from americards.web.features.scorepad import routes
from tests.rooms import NAMES, ThreadedRoom, at_once, database_in, refusal, sql, until
from tests.scorepad.phones import FAILED, MADE, Phone


@pytest.fixture
def north(room):
    return Phone(room.url).start_pad()


def test_deals_are_added_corrected_and_removed(north):
    north.write("deals", **MADE), north.write("deals", kind="thrown-in")
    pad = north.write("deals/1", **FAILED)
    assert pad["deals"][0] == FAILED | {
        "number": 1,
        "kind": "contract",
        "dealer": 1,
        "taken": 8,
        "made": False,
        "points": [-9, 2, -9, 3],
        "totals": [-9, 2, -9, 3],
        "counted": True,
    }
    assert (pad["dealer"], north.view(seen=4), north.view(seen=3)) == (2, None, pad)
    assert refusal(north.post("deals/3", version=4, **MADE)) == (404, "no-deal-yet")
    assert refusal(north.post("deals/0/remove", version=4)) == (404, "no-deal-yet")
    assert refusal(north.post("deals", version=4, **MADE | {"caller": 0})) == (422, "bad-seat")
    assert north.write("deals/1/remove")["totals"] == [0, 0, 0, 0]
    pad = north.write("players", names=["Nord", *NAMES[1:4]], dealer=4)
    assert (pad["names"][0], pad["dealer"]) == ("Nord", 4)


def test_a_change_that_is_sent_again_is_made_once_even_after_a_restart(room, north):
    answers = at_once(*[lambda: north.do("deals", version=1, **MADE)] * 6)
    assert {len(answer["deals"]) for answer in answers} == {1}
    north.write("deals", **MADE), north.write("deals", **FAILED)
    north.do("deals/1/remove", version=4)
    room.restart()
    assert [deal["bid"] for deal in north.do("deals/1/remove", version=4)["deals"]] == [8, 9]
    assert refusal(north.post("deals", version=1, **FAILED)) == (409, "stale-version")


def test_two_servers_on_one_database_store_one_of_two_rival_changes(room, north):
    second = ThreadedRoom(room.folder)
    second.start()
    try:
        twin = Phone(second.url).follow(north)
        twin.http.cookies = north.http.cookies
        for version in range(1, 6):
            answers = at_once(
                lambda at=version: north.post("deals", version=at, **FAILED),
                lambda at=version: twin.post("deals", version=at, kind="thrown-in"),
            )
            assert sorted(answer.status_code for answer in answers) == [200, 409]
        assert twin.view() == north.view()
        assert len(twin.view()["deals"]) == 5
    finally:
        second.stop()


def test_the_live_link_only_reads(room, north):
    before = north.write("deals", **MADE)
    east = Phone(room.url).follow(north)
    assert east.view() == before | {"keeper": False, "kept": False}
    assert north.identity not in east.http.get(f"/pad/{north.pad}").text
    for route, body in {
        "deals": {"version": 1, **MADE},
        "deals/1": {"version": 2, **FAILED},
        "deals/1/remove": {"version": 2},
        "players": {"version": 2, "names": NAMES[1:5]},
        "adjustments": {"version": 2, "points": [1, 0, 0, 0], "note": "Why"},
        "changes/1": {"version": 2, "points": [1, 0, 0, 0], "note": "Why"},
        "changes/1/remove": {"version": 2},
        "join": {"version": 2, "name": "Fifth"},
        "leave": {"version": 2, "seat": 1},
        "link": {},
        "again": {},
        "remove": {"version": 2},
        "pen": {},
    }.items():
        assert refusal(east.post(route, **body)) == (403, "not-keeper")
    assert refusal(east.post("pen/take", key="")) == (404, "no-link")
    assert north.view() == before


def test_the_pen_is_handed_over_once_and_only_for_ten_minutes(room, north, monkeypatch):
    east, south = (Phone(room.url).follow(north) for _ in range(2))
    replaced, key = (north.do("pen")["url"].partition("#pen=")[2] for _ in range(2))
    assert key.encode() not in room.stored_bytes()
    assert refusal(east.post("pen/take", key=replaced)) == (404, "no-link")
    assert east.do("pen/take", key=key) == east.do("pen/take", key=key)
    assert refusal(south.post("pen/take", key=key)) == (404, "no-link")
    assert [each.view()["keeper"] for each in (north, east, south)] == [False, True, False]
    kept = [len(pads_of(room.room.database, each.identity)) for each in (north, east, south)]
    assert kept == [1, 1, 0]
    monkeypatch.setattr(keeper, "PEN_SECONDS", -1)
    late = east.do("pen")["url"].partition("#pen=")[2]
    assert refusal(north.post("pen/take", key=late)) == (404, "no-link")


def test_playing_again_opens_one_pad_with_the_same_names_and_rules(room):
    north = Phone(room.url).start_pad(rules={"target": 8}, dealer=4)
    assert north.write("deals", **MADE)["winners"] == [1, 3]
    assert north.pad not in north.http.get("/pad").text
    first, *others = at_once(*[lambda: north.do("again")] * 4)
    assert others == [first] * 3
    assert (first["names"], first["rules"]) == (list(NAMES[:4]), {"target": 8})
    assert (first["deals"], first["dealer"], north.view()["next"]) == ([], 1, first["id"])
    assert sql(room.folder, "SELECT count(*) FROM pads") == [(2,)]
    form = north.http.get("/pad").text
    assert (first["id"] in form, north.pad in form) == (True, False)


def test_a_deleted_pad_leaves_every_history_and_its_names_are_gone(room):
    north = Phone(room.url).start_pad(["Zebulon", *NAMES[1:4]])
    north.write("deals", **MADE)
    east = Phone(room.url).follow(north)
    version = east.do("pen/take", key=north.do("pen")["url"].partition("#pen=")[2])["version"]
    assert [each.http.get("/api/history").json()["total"] for each in (north, east)] == [1, 1]
    assert refusal(east.post("remove", version=version - 1)) == (409, "stale-version")
    assert east.do("remove", version=version) == {"id": north.pad}
    room.restart()
    for person in north, east:
        history = person.http.get("/api/history").json()
        assert (history["total"], history["unreadable"]) == (0, 0)
        assert north.pad not in person.http.get("/pad").text
    answer = north.http.get(f"/api/pads/{north.pad}?seen={version}")
    assert refusal(answer) == (404, "no-pad")
    assert answer.json()["message"] == "this scorepad has been deleted by its keeper"
    assert refusal(east.post("deals", version=version + 1, **MADE)) == (404, "no-pad")
    assert "Zebulon" not in repr(sql(room.folder, "SELECT * FROM pads"))


def test_a_chain_of_pads_outlives_those_deleted_from_it(room, north):
    ids = [north.pad]
    for _ in range(3):
        north.pad = north.do("again")["id"]
        ids.append(north.pad)

    def after_deleting(place):
        north.pad = ids[place]
        north.write("remove")
        north.pad = ids[0]
        return north.view()["next"], north.view()["latest"]

    assert after_deleting(1) == (ids[2], ids[3])
    assert north.do("again")["id"] == ids[2]
    page = north.http.get(f"/pad/{ids[1]}")
    assert (page.status_code, f'href="/pad/{ids[3]}"' in page.text) == (404, True)
    assert after_deleting(3) == (ids[2], ids[2])
    assert after_deleting(2) == (None, None)
    fresh = north.do("again")["id"]
    assert (fresh in ids, north.view()["next"]) == (False, fresh)


def test_a_damaged_pad_says_so_and_hides_no_other(room, north, caplog):
    damaged = north.do("again")["id"]
    sql(room.folder, "UPDATE pads SET data = '{' WHERE pad_id = ?", damaged)
    assert refusal(north.http.get(f"/api/pads/{damaged}"))[1] == "store-damaged"
    assert "unreadable pad" in caplog.text
    assert north.view()["next"] == damaged
    assert north.start_pad().pad in north.http.get("/pad").text


def test_new_names_follow_the_one_rule_and_stored_ones_stay(room, north):
    for name in "\u3164", "no\u200brth":
        answer = north.post("players", version=1, names=["North", name, "South", "West"])
        assert refusal(answer) == (422, "bad-name")
    earlier = ["Ola", "O\u200bla", "\u3164", "West"]
    stored = [json.dumps(each, separators=(",", ":")) for each in (NAMES[:4], earlier)]
    sql(room.folder, "UPDATE pads SET data = replace(data, ?, ?)", *stored)
    north.write("deals", **MADE)
    assert north.write("players", names=[*earlier[:3], "Vest"], dealer=1)["names"][3] == "Vest"
    assert refusal(north.post("players", version=3, names=[*earlier[:3], "ola"]))[1] == "bad-name"
    _, *rows = north.http.get("/api/history/players.csv").text.splitlines()
    assert sorted(row.split(",")[2] for row in rows) == ["Ola", "O\u200bla 2", "Vest", "\u3164"]


@pytest.mark.sqlite
def test_pads_are_backed_up(room, north, tmp_path):
    north.write("deals", **MADE)
    back_up(room.folder / FILE_NAME, tmp_path / "copy")
    copy = open_database(f"sqlite:///{tmp_path / 'copy'}")
    assert find_pad(copy, north.pad).pad.totals == (8, 2, 8, 3)
    copy.close()


def test_pads_and_records_follow_the_retention_setting(room, north):
    recent = Phone(room.url).start_pad()
    north.do("keep"), recent.do("keep")
    room.stop()
    old = time.time() - 8 * DAY
    sql(room.folder, "UPDATE pads SET at = ? WHERE pad_id = ?", old, north.pad)
    sql(room.folder, "INSERT INTO records VALUES ('a', '', ?, ''), ('b', '', 9e9, '')", old)

    async def run_for_a_while():
        database = database_in(room.folder)
        async with Room(database, keep_days=7, bot_effort=0).running():
            purged = lambda: sql(room.folder, "SELECT record_id FROM records") == [("b",)]  # noqa: E731
            await asyncio.to_thread(until, purged)
        database.close()

    asyncio.run(run_for_a_while())
    for table in ("pads", "pad_keepers", "pad_followers"):
        assert sql(room.folder, f"SELECT pad_id FROM {table}") == [(recent.pad,)]


def test_no_odd_value_breaks_a_route_and_names_stay_text(room, north):
    odd = ["\ud800", "{0}\0", -1, 10**30, 1e999, None, True, ["\ud800"] * 4, [10**30] * 4]
    odd += [{"\ud800": 1}, {"target": "\ud800"}]
    for path, plain in {
        "/api/pads": {"names": NAMES[:4], "rules": {}, "dealer": 1, "start": None},
        f"/api/pads/{north.pad}/adjustments": {"version": 1, "points": [0] * 4, "note": ""},
        f"/api/pads/{north.pad}/join": {"version": 1, "name": "", "follows": 9, "total": 0},
        f"/api/pads/{north.pad}/keep": {"seat": 1},
        f"/api/pads/{north.pad}/deals": {"version": 1, "kind": "contract", **MADE},
        f"/api/pads/{north.pad}/players": {"version": 1, "names": NAMES[:4], "dealer": 9},
    }.items():
        for change in ({key: value} for key in plain for value in odd):
            headers = {"content-type": "application/json"}
            answer = north.http.post(path, content=json.dumps(plain | change), headers=headers)
            assert answer.status_code < 500, (path, change)
    for path in ("/api/pads/%00", "/api/pads/none?seen=1", "/pad/none", "/pad/none/qr.svg"):
        assert refusal(north.http.get(path)) == (404, "no-pad")
    name = "</script><b>{0}"
    north.start_pad([name, "East", "South"])
    assert north.view()["names"][0] == name
    assert not any(name in north.http.get(path).text for path in ("/pad", f"/pad/{north.pad}"))


def test_new_pads_and_changes_are_limited_by_address(room):
    far = Phone(room.url, address="192.0.2.1").start_pad()
    room.limits.bucket(routes.NEW_PADS).use("192.0.2.1", 10 * routes.NEW_PADS.burst)
    assert refusal(far.post("again")) == (429, "too-many-pads")
    room.limits.bucket(routes.CHANGES).use("192.0.2.1", 10 * routes.CHANGES.burst)
    assert refusal(far.http.post("/api/pads", json={"names": NAMES})) == (429, "too-many-pads")
    assert refusal(far.post("deals", version=1, **MADE)) == (429, "too-many-changes")
    assert far.view()["version"] == 1
