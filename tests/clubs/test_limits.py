"""A limit holds for requests that come together."""

from functools import partial

import pytest

from americards.clubs import corrections, founding, stored
from americards.store import pads
from americards.web.features.clubs import caller
from tests.clubs.clubs import NAMES, Club, Pad, ok
from tests.history.stored import known
from tests.rooms import at_once, overtake, refusal, sql


@pytest.mark.sqlite
@pytest.mark.parametrize("way", ["invitation", "place", "founding", "return"])
def test_no_way_into_a_club_passes_a_players_limit(room, monkeypatch, way):
    monkeypatch.setattr(stored, "MOST_CLUBS", 1)
    club, other, person = Club(room), Club(room), known(room)
    enter = {
        "place": partial(club.post, "/place/take", person, key=club.place_key("Anna")),
        "founding": partial(person.http.post, "/api/clubs", json={"name": "Own"}),
    }.get(way, partial(club.post, "/join", person, key=club.key, name="Ola"))
    if way == "return":
        ok(enter()), club.do("/leave", person)
    where = (founding, "founding") if way == "founding" else (caller, "changing")
    overtake(monkeypatch, *where, partial(other.do, "/join", person, key=other.key, name="Ola"))
    assert refusal(enter()) == (422, "too-many-clubs")
    assert [each["id"] for each in ok(person.http.get("/api/clubs"))] == [other.id]


def test_of_joins_at_once_only_so_many_succeed(room, monkeypatch):
    monkeypatch.setattr(stored, "MOST_CLUBS", 2)
    clubs, person = [Club(room) for _ in range(5)], known(room)
    joins = at_once(*(partial(c.post, "/join", person, key=c.key, name="Ola") for c in clubs))
    assert sorted(each.status_code for each in joins) == [200, 200, 422, 422, 422]


@pytest.mark.parametrize("way", ["add", "follow_on"])
def test_a_pad_does_not_take_room_that_has_just_gone(room, monkeypatch, way):
    monkeypatch.setattr(corrections, "MOST_MATCHES", 2)
    club = Club(room)
    first = Pad.open(club, rules={"target": 9})
    ok(first.contract())
    overtake(monkeypatch, pads, way, lambda: club.add(Anna=52, Dag=1))
    new = partial(club.organiser.http.post, "/api/pads", json={"names": NAMES[:4], "club": club.id})
    assert refusal(new() if way == "add" else first.post("again")) == (422, "club-full")
    assert len(sql(room.folder, "SELECT * FROM pads")) == 1


@pytest.mark.sqlite
def test_no_pad_is_opened_for_a_club_that_has_just_been_deleted(room, monkeypatch):
    club = Club(room)
    overtake(monkeypatch, pads, "add", lambda: club.do("/remove"))
    opened = club.organiser.http.post("/api/pads", json={"names": NAMES[:4], "club": club.id})
    assert (refusal(opened)[1], sql(room.folder, "SELECT * FROM club_matches")) == ("no-club", [])


@pytest.mark.sqlite
@pytest.mark.parametrize("kind", ["table", "pad"])
def test_a_round_needs_room_for_all_its_tables_beside_those_in_play(room, monkeypatch, kind):
    monkeypatch.setattr(corrections, "MOST_MATCHES", 3)
    club = Club(room, 8)
    path = f"/evenings/{club.evening(kind=kind)['id']}"
    assert refusal(club.post(f"{path}/rounds")) == (422, "club-full")
    (last,) = club.do(f"{path}/rounds", members=list(club.ids.values())[:4])["tables"]
    club.do(f"{path}/tables/{last['id']}", kind="table" if kind == "pad" else "pad")
    assert len(club.read("/in-play")) == len(sql(room.folder, "SELECT * FROM club_matches")) == 3
