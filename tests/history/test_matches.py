"""Whose history a match is in, what it says there, and what it costs the room."""

import csv
import time

import pytest

from americards.history import archive
from americards.room.table.apply_events import replay
from americards.room.table.events import CardsDealt, Closed, Moved, Seated
from americards.room.table.ledger import ledger
from americards.store import StoreError, tables
from americards.store.schema import COORDINATION_TABLES, metadata
from tests.history.stored import DAY, EVENING, contract, keep_pad, known, played, store
from tests.rooms import Person, gather, play_until, refusal, sql, until, url_in


def history(person, **query):
    return person.http.get("/api/history", params=query).raise_for_status().json()


@pytest.fixture
def replays(monkeypatch):
    """The id of each table that the history replays."""
    seen, table_from = [], archive.table_from

    def noted(rows, between):
        seen.append(rows[0].table_id)
        return table_from(rows, between)

    monkeypatch.setattr(archive, "table_from", noted)
    return seen


@pytest.mark.parametrize("game", ["amerikaner", "americana"])
def test_a_match_has_its_totals_after_each_deal_and_its_winners(room, game):
    north, east = known(room), known(room, "East")
    rules = {"target": 20} if game == "amerikaner" else {"max_deals": 8}
    table = store(room, played([north, east], game, 999, rules=rules))
    answer = east.http.get("/api/history")
    (match,) = answer.json()["matches"]
    totals = [table.match.start, *(deal.totals for deal in table.match.deals)]
    assert list(zip(*(each["totals"] for each in match["players"]), strict=True)) == totals
    assert tuple(s for s, each in enumerate(match["players"]) if each["won"]) == table.match.winners
    assert [(each["name"], each["you"], each["bot"]) for each in match["players"][:3]] == [
        ("North", False, False),
        ("East", True, False),
        ("Fox", False, True),
    ]
    assert (match["over"], match["at"], match["deals"]) == (True, EVENING, len(totals) - 1)
    assert north.identity not in answer.text
    assert history(known(room))["matches"] == []
    assert room.room._tables == {}


def test_only_finished_deals_count(room):
    north = known(room)
    store(room, played([north], deals=1)[:-1])
    assert history(north)["total"] == 0
    store(room, played([north], "americana", deals=3)[:-1])
    (match,) = history(north)["matches"]
    assert (match["deals"], match["over"], len(match["players"][0]["totals"])) == (2, False, 3)


def test_a_practice_table_stays_out(room):
    north = known(room)
    store(room, played([north], deals=1))
    practice = '{"deal": 1, "move": 1, "dealer": 3, "guided": false}'
    marked = "UPDATE events SET data = replace(data, ?, ?) WHERE sequence = 1"
    sql(room.folder, marked, '"practice":null', f'"practice":{practice}')
    assert (history(north)["total"], history(north)["unreadable"]) == (0, 0)


def test_a_home_game_follows_people_and_not_seats(room):
    def deals_done(people, deals):
        play_until(people, lambda view: view["deal"]["number"] > deals)

    north, east, south = gather(room, 3, "americana", home_game=True, stack=10**6)
    north.start()
    deals_done([north, east, south], 2)
    east.do("leave")
    west = Person(room.url, "West").join(north)
    deals_done([north, south, west], 5)
    north.do("close")
    play_until([north, south, west], lambda view: view["status"] == "over")

    accounts = ledger(room.table_of(north))
    (match,) = history(east)["matches"]
    players = {each["name"]: each for each in match["players"]}
    assert {name: each["total"] for name, each in players.items()} == {
        account.name: account.net for account in accounts
    }
    assert players["East"]["you"]
    assert (players["East"]["totals"][-1], players["West"]["totals"][0]) == (None, None)
    assert players[accounts[0].name]["won"] == (accounts[0].net > 0)

    tables.forget(room.room.database, north.table)
    assert sql(room.folder, "SELECT * FROM leavers") == []
    assert sql(room.folder, "SELECT * FROM digests") == []


def test_a_seat_without_cards_is_no_match(room):
    north, late = known(room), known(room, "Late")
    store(room, [*played([north], "americana", 1), Seated(1, "Late", late.identity)])
    assert [history(each)["total"] for each in (north, late)] == [1, 0]


def test_nobody_wins_a_level_home_game_and_a_deal_sat_out_does_not_count(room):
    north, east, south = (known(room, name) for name in ("North", "East", "South"))
    *seated, _ = played([north, east, south], "americana", 0, seats=3, home_game=True)
    high, low = "7s Ah", "7h 8d"
    store(
        room,
        [
            *seated,
            CardsDealt([high, low, ""], "", buy_in=[200] * 3, sitting_out=[2]),
            *(Moved(0, "bet 2"), Moved(1, "fold")),
            CardsDealt([low, "", high], "", sitting_out=[1]),
            *(Moved(2, "bet 2"), Moved(0, "fold")),
            CardsDealt(["", high, low], "", sitting_out=[0]),
            *(Moved(1, "bet 2"), Moved(2, "fold"), Closed()),
        ],
    )
    rows = csv.DictReader(north.http.get("/api/history/matches.csv").text.splitlines())
    results = [(row["Finished"], row["Winner"], row["Deals"], row["Result"]) for row in rows]
    assert results == [("1", "0", "2", "0")] * 3


def test_those_who_left_before_the_upgrade_keep_the_match(room):
    north, east = known(room), known(room, "East")
    store(room, played([north, east]))
    broken = store(room, played([north], deals=0))
    sql(room.folder, "UPDATE events SET data = '{' WHERE table_id = ?", broken.id)
    sql(room.folder, "DELETE FROM sitters WHERE person = ?", east.identity)
    room.stop()
    sql(
        room.folder, f"DROP TRIGGER sitters_forgotten{' ON sitters' if url_in(room.folder) else ''}"
    )
    later = metadata.tables.keys() - {"events", "listings", "sitters"}
    for table in *later, *COORDINATION_TABLES[::-1]:
        sql(room.folder, f"DROP TABLE IF EXISTS {table}")
    sql(room.folder, "CREATE TABLE handovers (key_hash TEXT)")
    sql(room.folder, "UPDATE alembic_version SET version_num = '0002'")
    room.start()
    assert history(east)["total"] == 1


def test_tables_and_pads_are_paged_together(room):
    north = known(room)
    events = played([north], "americana", 1)
    ids = [
        keep_pad(room, north, "NESW", [contract(0, 2, 7, 5)], EVENING + day * DAY).id
        if day % 3
        else store(room, events, EVENING + day * DAY).id
        for day in range(12)
    ]
    first, second = history(north), history(north, page=2)
    assert [match["id"] for match in first["matches"] + second["matches"]] == ids[::-1]
    assert (len(first["matches"]), first["pages"], first["total"]) == (10, 2, 12)
    assert history(north, page=10**30) == second
    assert refusal(north.http.get("/api/history?page=0")) == (422, "bad-request")


def dated(person):
    """The date, number and address of each match in the spreadsheet."""
    _, *rows = csv.reader(person.http.get("/api/history/matches.csv").text.splitlines())
    return sorted({(row[0], int(row[1]), row[-1]) for row in rows})


def test_nothing_done_to_last_weeks_pad_moves_it_and_an_empty_pad_is_no_match(room):
    north = known(room)
    old, newer = (
        keep_pad(room, north, "NESW", [contract(0, 2, 7, 5)], at, target=7)
        for at in (EVENING, EVENING + DAY)
    )
    sql(room.folder, "UPDATE pads SET data = replace(data, ?, '')", ',"begun":true')  # older rows
    before = [
        ("2023-11-14 22:13", 1, f"/pad/{old.id}"),
        ("2023-11-15 22:13", 2, f"/pad/{newer.id}"),
    ]
    deal = {"caller": 1, "partner": 3, "bid": 8, "tricks": [None, 2, None, 3]}
    for route, body in [
        ("again", {}),
        ("pen", {}),
        ("players", {"version": 3, "names": list("NESX")}),
        ("deals/1", {"version": 4, **deal}),
    ]:
        north.http.post(f"/api/pads/{old.id}/{route}", json=body).raise_for_status()
        assert dated(north) == before
    north.http.post(f"/api/pads/{old.id}/deals/1/remove", json={"version": 5}).raise_for_status()
    assert history(north)["total"] == 1
    north.http.post(f"/api/pads/{old.id}/deals", json={"version": 6, **deal}).raise_for_status()
    assert dated(north) == before


def test_a_pad_that_lay_empty_is_dated_by_its_first_deal(room):
    north, now = known(room), time.time()
    pad = keep_pad(room, north, "NESW", [])
    north.http.post(f"/api/pads/{pad.id}/deals", json={"version": 1, "kind": "thrown-in"})
    assert history(north)["matches"][0]["at"] >= now


def test_chat_a_shown_card_and_a_rematch_do_not_move_a_table(room):
    north, east = known(room), known(room, "East")
    events = played([north, east], "americana", 0, seats=2, rules={"max_deals": 1})
    turn = replay("", events).match.turn
    old = store(room, [*events, Moved(turn, "bet 2"), Moved(1 - turn, "fold")])
    newer = store(room, played([north], deals=1), EVENING + DAY)
    sql(room.folder, "UPDATE events SET at = at - ? WHERE sequence = 1", DAY)  # an early invitation
    north.table = old.id
    for route, body in ("show", {"deal": 1}), ("chat", {"text": "Again?"}), ("rematch", {}):
        north.do(route, **body)
        assert dated(north) == [
            ("2023-11-14 22:13", 1, f"/t/{old.id}/replay"),
            ("2023-11-15 22:13", 2, f"/t/{newer.id}/replay"),
        ]


def test_a_pad_ends_where_it_was_won(room):
    north = known(room)
    stored = keep_pad(room, north, "NESW", [contract(0, 2, 7, 5), contract(1, 2, 8, 2)])
    sql(
        room.folder,
        "UPDATE pads SET data = replace(data, ?, ?)",
        '"rules":{',
        '"rules":{"target":7',
    )
    (match,) = history(north)["matches"]
    assert (match["id"], match["kind"], match["deals"]) == (stored.id, "pad", 1)
    assert [(each["totals"], each["won"]) for each in match["players"]] == [
        ([0, 7], True),
        ([0, 5], False),
        ([0, 7], True),
        ([0, 0], False),
    ]


def test_a_table_is_replayed_again_only_when_it_has_changed(room, replays):
    north = known(room)
    old, live = (store(room, played([north], "americana", 2)) for _ in range(2))
    before = history(north)
    room.restart()
    assert history(north) == before
    assert sorted(replays) == sorted([old.id, live.id])
    north.table = live.id
    play_until([north], lambda view: view["deal"]["number"] > 3 or view["winners"])
    assert {each["id"]: each["deals"] > 2 for each in history(north)["matches"]} == {
        old.id: False,
        live.id: True,
    }
    assert replays[2:] == [live.id]


def test_a_match_that_ends_needs_no_replay(room, replays):
    north = Person(room.url).open("americana", 2, rules={"max_deals": 1}).start()
    play_until([north], lambda view: view["status"] == "over")
    until(lambda: sql(room.folder, "SELECT * FROM digests"))
    at_once = history(north)
    assert (at_once["total"], replays) == (1, [])
    sql(room.folder, "DELETE FROM digests")
    assert (history(north), replays) == (at_once, [north.table])


def test_a_long_history_is_read_in_turns(room, replays, monkeypatch):
    monkeypatch.setattr(archive, "TURN_SECONDS", -1)
    north = known(room)
    events = played([north], "americana", 1)
    ids = [store(room, events, EVENING - day * DAY).id for day in range(4)]
    turns = [history(north), history(north)]
    assert [(each["total"], each["pending"]) for each in turns] == [(1, 3), (2, 2)]
    assert north.http.get("/api/history/matches.csv").text.count("North") == 4
    assert replays == ids


def test_a_store_that_takes_no_writes_still_gives_the_history(room, monkeypatch):
    def full(*_):
        raise StoreError("store-failed", "the disk is full")

    monkeypatch.setattr(archive, "TURN_SECONDS", -1)
    monkeypatch.setattr(archive, "keep_digests", full)
    north = known(room)
    for _ in range(3):
        store(room, played([north], "americana", 1))
    answer = history(north)
    assert (answer["total"], answer["pending"]) == (3, 0)


def test_what_is_unreadable_hides_nothing_else(room, replays):
    north = known(room)
    broken, sound = (store(room, played([north], "americana", 1)) for _ in range(2))
    keep_pad(room, north, "NES", [])
    sql(room.folder, "UPDATE events SET data = '{' WHERE table_id = ?", broken.id)
    sql(room.folder, "UPDATE pads SET data = '[]'")
    for _ in range(2):
        answer = history(north)
        assert ([each["id"] for each in answer["matches"]], answer["unreadable"]) == ([sound.id], 2)
        sql(room.folder, "UPDATE digests SET data = '[1]'")
    assert replays.count(broken.id) == 1


def test_reading_is_limited_by_address(room):
    http = Person(room.url, address="203.0.113.7").http
    answers = (http.get("/api/history/deals.csv") for _ in range(60))
    first = next(answer for answer in answers if answer.status_code != 200)
    assert refusal(first) == (429, "too-much-history")
