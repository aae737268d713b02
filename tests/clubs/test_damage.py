"""One damaged row closes nothing but itself."""

import pytest

from tests.clubs.clubs import Club, Pad, ok
from tests.players.people import forget
from tests.rooms import refusal, sql

pytestmark = pytest.mark.sqlite


def test_a_damaged_result_is_passed_over(room):
    club = Club(room)
    anna, pad = club.device("Anna"), Pad.open(club, rules={"target": 9})
    ok(pad.contract())
    sql(room.folder, "UPDATE club_matches SET result = '[', members = '{'")
    club.add(Anna=52, Dag=1)
    assert (club.tally()["Anna"], club.read("/standings")["unreadable"]) == ((1, 1, 52), 1)
    assert len(club.read("/matches")["matches"]) == ok(anna.http.get("/api/history"))["total"] == 1
    assert club.read(f"/members/{club.ids['Anna']}")["row"]["matches"] == 1
    assert refusal(club.get(f"/matches/{pad.id}"))[1] == "store-damaged"
    ok(pad.contract(route="deals/1"))
    assert (club.tally()["Anna"], club.read("/standings")["unreadable"]) == ((2, 2, 61), 0)


def test_a_damaged_club_leaves_its_people_their_other_pages(room):
    broken = Club(room)
    anna = broken.device("Anna")
    other = Club(room, organiser=anna)
    sql(room.folder, "UPDATE clubs SET data = '{' WHERE club_id = ?", broken.id)
    assert [each["id"] for each in ok(anna.http.get("/api/clubs"))] == [other.id]
    paths = "/api/history", "/new/amerikaner", "/pad"
    assert [anna.http.get(path).status_code for path in paths] == [200] * 3
    assert refusal(broken.get())[1] == "store-damaged"


def test_a_damaged_evening_line_or_pad_stops_neither_the_club_nor_forgetting(room):
    club = Club(room)
    anna = club.device("Anna")
    club.evening(kind="pad"), club.add(Anna=52, Dag=1)
    for table in "evenings", "club_changes", "pads":
        sql(room.folder, f"UPDATE {table} SET data = '{{'")
    club.evening(), club.add(Anna=52, Dag=1)
    assert (len(club.read("/evenings")), club.changes()) == (1, ["match-added"])
    ok(forget(anna))
    assert club.tally()["Former player"] == (2, 2, 104)
