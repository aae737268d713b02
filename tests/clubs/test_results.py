"""Results from tables and pads: whose they are, and that they are never lost."""

import csv
import json
import re

import pytest

from americards.clubs import corrections
from americards.store.schema import metadata
from tests.clubs.clubs import NAMES, SHORT, Club, Pad, history, ok
from tests.players.people import files_of, forget
from tests.rooms import Person, is_over, play_until, refusal, sql, until


def play_a_match(club, *people, **settings):
    host, *others = people
    host.open(**{"club": club.id, "rules": SHORT} | settings)
    for person in others:
        person.join(host)
    return play_until([host.start(), *others], is_over)


def test_a_table_counts_for_those_who_hold_places_and_not_for_a_guest_with_a_members_name(room):
    club = Club(room)
    anna, dag, guest = club.device("Anna"), club.device("Dag"), Person(room.url, "Chiara")
    dag.name = "Somebody"
    view = play_a_match(club, anna, dag, guest, start=[10, 0, 0, 0])
    won = [int(seat in view["winners"]) for seat in (1, 2)]
    assert club.tally() == {
        "Anna": (1, won[0], view["totals"][0] - 10),
        "Dag": (1, won[1], view["totals"][1]),
    }
    (match,) = club.read("/matches")["matches"]
    assert [each["name"] for each in match["players"][:3]] == ["Anna", "Dag", "Chiara"]
    assert (match["rated"], history(anna)["total"], history(anna)["groups"]) == (True, 1, [])
    for on in True, False:
        club.do(f"/matches/{match['id']}/leave-out", on=on)
    logged = [(each["name"], each["bot"]) for each in club.read("/changes")[0]["after"]]
    assert logged == [("Anna", False), ("Dag", False), (None, False), (None, True)]
    anna.table = anna.do("rematch")["rematch"]
    play_until([anna.start(), dag.watch(anna), guest.watch(anna)], is_over)
    assert club.tally()["Dag"][0] == 2


def test_only_the_clubs_people_open_its_tables_and_pads_and_they_get_its_rules(room):
    club, stranger = Club(room), Person(room.url)
    club.do("/rules", game="amerikaner", rules={"target": 21})
    club.do("/rules", game="americana", rules={"limit": "no-limit"}, stack=50)
    table = {"game": "americana", "seats": 2, "name": "A", "club": club.id}
    pad = {"names": NAMES[:4], "club": club.id}
    for route, body in ("tables", table), ("pads", pad):
        assert refusal(stranger.http.post(f"/api/{route}", json=body)) == (403, "not-member")
        gone = club.organiser.http.post(f"/api/{route}", json=body | {"club": "\0"})
        assert refusal(gone) == (404, "no-club")
    view = ok(club.organiser.http.post("/api/tables", json=table))
    assert (view["rules"], view["start"]) == ({"limit": "no-limit"}, [50, 50])
    assert (Pad.open(club).view()["target"], Pad.open(club, rules={}).view()["target"]) == (21, 52)
    assert refusal(club.post("/rules", game="amerikaner", stack=5)) == (422, "bad-stack")


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"start": [0, 0]}, "bad-start"),
        ({"game": "americana", "start": [5, 5, 5, 5], "stack": 5}, "bad-start"),
        ({"game": "americana", "start": [5, -1, 5, 5]}, "bad-start"),
    ],
)
def test_starting_totals_that_make_no_match_are_refused(room, terms, code):
    body = {"game": "amerikaner", "seats": 4, "name": "A"} | terms
    assert refusal(Person(room.url).http.post("/api/tables", json=body)) == (422, code)


@pytest.mark.sqlite
def test_a_match_that_begins_with_hints_is_not_rated_and_no_other_can_get_them(room):
    club = Club(room)
    anna, dag = club.device("Anna"), club.device("Dag")
    dag.join(anna.open(club=club.id, rules=SHORT, hints=True))
    anna.start().do("hints", on=False)
    play_until([anna, dag], is_over)
    rows = club.ladder().values()
    assert [(row["matches"], row["rated"], row["rating"]) for row in rows] == [(1, 0, 1500)] * 2
    dag.join(anna.open(club=club.id, rules=SHORT, hints=True))
    anna.do("hints", on=False)
    assert refusal(anna.start().post("hints", on=True)) == (409, "already-started")
    play_until([anna, dag], is_over)
    assert [each["rated"] for each in club.read("/matches")["matches"]] == [True, False]


def test_leaving_a_table_does_not_escape_the_result(room):
    club = Club(room)
    anna, dag = club.device("Anna"), club.device("Dag")
    dag.join(anna.open(club=club.id, rules=SHORT))
    anna.start(), dag.do("leave")
    play_until([anna], is_over)
    assert club.ladder()["Dag"]["rated"] == 1


def test_a_pad_reaches_every_members_history_whoever_has_the_pen(room):
    club = Club(room)
    anna, chiara, guest = club.device("Anna"), club.device("Chiara"), Person(room.url)
    pad = Pad.open(club, ["anna", " BJØRN ", "Chiara", "Uncle"], anna, rules={"target": 15})
    assert pad.view()["club"]["members"] == [*(club.ids[name] for name in NAMES[:3]), None]
    ok(pad.contract())
    assert (club.ladder(), [each["status"] for each in club.read("/in-play")]) == ({}, ["playing"])
    key = ok(anna.http.post(f"{pad.path}/pen"))["url"].partition("#pen=")[2]
    ok(guest.http.post(f"{pad.path}/pen/take", json={"key": key}))
    club.do(f"/members/{club.ids['Anna']}", name="Anna Berg")
    pad.keeper = guest
    ok(pad.contract(partner=3))
    assert club.tally() == {"Anna Berg": (1, 1, 18), "Chiara": (1, 0, 10), "Bjørn": (1, 0, 10)}
    for person, by_place in (anna, False), (chiara, True):
        (match,) = history(person)["matches"]
        assert (match["club"], match["by_place"]) == (club.id, by_place)
        assert sum(each["you"] for each in match["players"]) == 1
    assert refusal(pad.post("deals/2/remove")) == (403, "not-member")
    assert refusal(guest.http.post(f"{pad.path}/again")) == (403, "not-member")
    season = club.read(f"/members/{club.ids['Anna']}")
    assert season["bids"] == [{"bid": 9, "contracts": 2, "made": 2, "points": 18}]
    assert {each["name"] for each in season["partners"]} == {"Bjørn", "Chiara"}
    for name, lines in ("partners", 4), ("contracts", 1), ("deals", 8):
        assert len(list(csv.reader(club.get(f"/{name}.csv").text.splitlines()))) == 1 + lines


def test_a_change_on_a_finished_pad_is_logged_and_yields_to_an_organisers_correction(room):
    club = Club(room)
    pad = Pad.open(club, keeper=club.device("Dag"), rules={"target": 9})
    ok(pad.contract())
    assert refusal(pad.post("remove")) == (409, "club-result")
    ok(pad.contract(4, 3, route="deals/1"))
    assert (club.tally()["Dag"], club.changes()) == ((1, 1, 9), ["pad-changed"])
    ok(pad.post("deals/1/remove"))
    assert (club.tally(), club.read("/changes")[0]["after"]) == ({}, [])
    ok(pad.contract())
    entries = [
        {"member": club.ids[name], "points": 9 if name == "Anna" else 8} for name in NAMES[:4]
    ]
    assert club.do(f"/matches/{pad.id}", players=entries)["deals"] == 1
    ok(pad.post("deals/1/remove")), ok(pad.post("remove"))
    assert (club.tally()["Bjørn"], club.ladder()["Anna"]["contracts"]) == ((1, 0, 8), 1)


def test_an_organiser_takes_the_pen_from_a_lost_phone_and_an_ex_member_cannot_write(room):
    club = Club(room)
    anna, dag = club.device("Anna"), club.device("Dag")
    pad = Pad.open(club, keeper=anna)
    ok(pad.contract()), ok(anna.http.post(f"{pad.path}/link"))
    assert ok(dag.http.get(pad.path))["club"]["may_take_pen"] is False
    assert refusal(Person(room.url).http.get(pad.path)) == (403, "link-withdrawn")
    assert refusal(club.post(f"/matches/{pad.id}/pen", dag)) == (403, "not-organiser")
    club.do("/leave", anna)
    assert (
        refusal(pad.contract()) == refusal(anna.http.post(f"{pad.path}/pen")) == (403, "not-member")
    )
    club.do(f"/matches/{pad.id}/pen")
    pad.keeper = club.organiser
    assert len(ok(pad.contract())["deals"]) == 2


def test_an_unfinished_match_can_be_counted_as_it_stands(room):
    club = Club(room)
    pad, empty = Pad.open(club), Pad.open(club)
    ok(pad.contract(1, 4))
    anna = club.device("Anna").open("americana", 3, club=club.id).start()
    for match in pad.id, empty.id, anna.table, pad.id:
        club.do(f"/matches/{match}/stop")
    assert club.tally(game="amerikaner")["Dag"] == (1, 1, 9)
    view = anna.view()
    assert (view["status"], view["legal"]) == ("over", [])
    assert club.tally(game="americana")["Anna"][::2] == (1, view["totals"][0] - 200)
    assert (club.read("/in-play"), club.changes()) == ([], ["match-stopped"] * 2)
    assert club.do(f"/matches/{pad.id}/restore") is None
    assert club.tally(game="amerikaner") == {}


def test_results_outlive_a_crash_before_they_were_taken_and_then_retention(room):
    club = Club(room)
    room.room.journal.on_match_over.clear()
    anna, dag = club.device("Anna"), club.device("Dag")
    ok(Pad.open(club, rules={"target": 9}).contract())
    play_a_match(club, anna, dag)
    room.stop()
    sql(room.folder, "UPDATE events SET at = 1000")
    sql(room.folder, "UPDATE pads SET at = 1000")
    room.keep_days = 1
    room.start()
    until(lambda: not sql(room.folder, "SELECT 1 FROM events UNION SELECT 1 FROM pads"))
    assert club.tally()["Anna"][0] == 2
    assert club.read("/matches")["matches"][1]["at"] == 1000
    assert [each["by_place"] for each in history(dag)["matches"]] == [True, True]


def test_a_forgotten_player_is_nowhere_named_and_the_others_results_stay(room):
    club = Club(room)
    guest, anna, dag = Person(room.url, "Secret"), club.device("Anna"), club.device("Dag")
    play_a_match(club, dag, anna, guest)
    pad = Pad.open(club, keeper=anna, rules={"target": 9})
    ok(pad.contract())
    club.do(f"/people/{club.person_id(anna)}/organiser", on=True), club.do("/leave")
    club.organiser = dag
    before = club.ladder()
    pad.keeper, secrets, gone = (
        dag,
        ["anna", "secret", anna.identity, guest.identity],
        "Former player",
    )
    ok(forget(anna)), ok(forget(guest))
    after = club.ladder()
    assert after.pop(gone) == before.pop("Anna") | {"name": gone, "active": False}
    assert after == before
    assert (pad.view()["names"][0], club.read()["you"]["role"]) == (gone, "organiser")
    kept = repr(
        [
            sql(room.folder, f"SELECT * FROM {table}")
            for table in metadata.tables
            if table != "devices"
        ]
    )
    assert [word for word in secrets if re.search(rf"\b{word}\b", kept, re.IGNORECASE)] == []


@pytest.mark.sqlite
def test_a_guest_with_the_pen_neither_opens_the_clubs_next_pad_nor_deletes_this_one(room):
    club, guest = Club(room), Person(room.url)
    pad = Pad.open(club)
    key = ok(club.organiser.http.post(f"{pad.path}/pen"))["url"].partition("#pen=")[2]
    ok(guest.http.post(f"{pad.path}/pen/take", json={"key": key}))
    pad.keeper = guest
    ok(pad.contract())
    assert refusal(pad.post("again")) == refusal(pad.post("remove")) == (403, "not-member")


@pytest.mark.sqlite
def test_a_full_club_gets_no_next_pad(room, monkeypatch):
    monkeypatch.setattr(corrections, "MOST_MATCHES", 1)
    pad = Pad.open(Club(room), rules={"target": 9})
    ok(pad.contract())
    assert refusal(pad.post("again")) == (422, "club-full")


@pytest.mark.sqlite
def test_a_member_who_takes_a_guests_name_does_not_get_the_guests_result(room):
    club = Club(room)
    pad = Pad.open(club, ["Anna B", "Bjørn", "Chiara", "Anna"], rules={"target": 9})
    club.do(f"/members/{club.ids['Anna']}", name="Anna B")
    assert ok(pad.contract())["club"]["members"][::3] == [None, club.ids["Anna"]]
    assert club.tally()["Anna B"] == (1, 0, 0)


@pytest.mark.sqlite
def test_starting_totals_that_reorder_a_finished_pad_are_logged(room):
    club = Club(room)
    pad = Pad.open(club, keeper=club.device("Dag"), rules={"target": 9})
    ok(pad.contract())
    ok(pad.post("players", names=NAMES[:4], start=[0, 0, 0, 5]))
    assert club.changes() == ["pad-changed"]


@pytest.mark.sqlite
def test_a_pad_with_only_a_thrown_in_deal_has_no_result(room):
    club = Club(room)
    pad = Pad.open(club)
    ok(pad.post("deals", kind="thrown-in"))
    club.do(f"/matches/{pad.id}/stop")
    assert (club.tally(), club.read("/in-play")) == ({}, [])


@pytest.mark.sqlite
def test_a_members_way_to_a_pad_outlasts_its_live_link(room):
    club = Club(room)
    pad = Pad.open(club, rules={"target": 9})
    ok(pad.contract()), ok(pad.post("link"))
    page = club.device("Anna").http.get(f"/clubs/{club.id}/matches/{pad.id}")
    assert f'href="/pad/{pad.id}"' in page.text


@pytest.mark.sqlite
def test_a_place_has_one_seat_at_any_table_of_the_club(room):
    club = Club(room)
    lost, dag = club.device("Anna"), club.device("Dag")
    dag.join(lost.open(club=club.id, rules=SHORT))
    new = club.device("Anna").join(lost)
    assert (new.view()["seat"], lost.view()["seat"], dag.view()["status"]) == (1, None, "waiting")
    totals = play_until([dag.start(), new], is_over)["totals"]
    assert club.ladder()["Anna"]["points"] == totals[0]


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("game", "start", "again"),
    [("amerikaner", [40, 3, -9], [0] * 3), ("americana", [5, 20, 65], [30] * 3)],
)
def test_a_rematch_does_not_carry_the_starting_totals_over(room, game, start, again):
    host = Person(room.url).open(game, 3, start=start)
    host.table = host.do("rematch")["rematch"]
    assert list(room.table_of(host).settings.start) == again


@pytest.mark.sqlite
def test_a_players_data_has_their_places(room):
    club = Club(room)
    anna = club.device("Anna")
    (own,) = json.loads(files_of(anna)["profile.json"])["clubs"]
    assert own == {"id": club.id, "name": "Fredagsklubben", "role": "member", "member": "Anna"}
