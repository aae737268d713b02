"""Keeping a pad in one's history, withdrawing its link, and a club's pads."""

import pytest

from americards.history.pads import pads_in_history
from americards.room.errors import RoomError
from americards.scorepad import access, find_pad, new_pad
from americards.scorepad.keeper import Keeper, open_pad
from americards.store import pads
from tests.history.stored import contract
from tests.rooms import refusal, sql
from tests.scorepad.every_route import use_every_route
from tests.scorepad.phones import MADE, Phone

WITHDRAWN = 403, "link-withdrawn"


@pytest.fixture
def north(room):
    north = Phone(room.url).start_pad()
    north.write("deals", **MADE)
    return north


def history(person):
    """The number of deals of each match."""
    return {each["id"]: each["deals"] for each in person.http.get("/api/history").json()["matches"]}


def own_names(room, person):
    matches = pads_in_history(room.room.database, person.identity)
    return [player.name for match in matches for player in match.players if player.own]


@pytest.mark.sqlite
def test_every_route_answers(room):
    use_every_route(room)


def test_a_follower_keeps_a_match_and_takes_it_out_again(room, north, monkeypatch):
    east, before = Phone(room.url).follow(north), north.view()
    assert refusal(east.post("keep", seat=5)) == (422, "bad-seat")
    assert east.do("keep", seat=2) == east.do("keep", seat=2) == east.view()
    assert (east.view()["kept"], east.view()["you"], north.view()) == (True, 2, before)
    north.write("players", names=["North", "Øst", "South", "West"]), north.write("deals", **MADE)
    assert (history(east), own_names(room, east)) == ({north.pad: 2}, ["Øst"])
    monkeypatch.setattr(access, "MOST_FOLLOWERS", 2)
    assert refusal(Phone(room.url).follow(north).post("keep")) == (422, "pad-full")
    east.do("keep/remove"), east.do("keep/remove")
    assert (history(east), east.view()["kept"]) == ({}, False)
    assert refusal(north.post("keep/remove"))[1] == "has-pen"
    east.do("keep"), north.write("remove")
    assert (history(east), sql(room.folder, "SELECT * FROM pad_followers")) == ({}, [])


def test_a_new_keeper_and_playing_again_split_nobodys_standings(room, north):
    east, south, west, quitter = (Phone(room.url).follow(north) for _ in range(4))
    first = north.pad
    south.do("keep", seat=3), quitter.do("keep")
    north.hand_pen_to(east)
    east.write("join", name="Fifth", follows=1), quitter.do("keep/remove")
    ids = [first]
    for _ in range(2):
        ids.append(east.play_again())
        east.write("deals", kind="thrown-in")
    west.do("keep", seat=4)  # late, and on the first link
    for person in north, east, south, west:
        assert history(person) == dict.fromkeys(ids, 1)
    assert (own_names(room, south), own_names(room, west)) == (["South"] * 3, ["West"] * 3)
    assert history(quitter) == {}
    north.do("keep/remove")
    assert first not in history(north)


def test_a_withdrawn_link_shows_nothing_newer_by_any_way(room, north):
    first, east, south, tv = north.pad, *(Phone(room.url).follow(north) for _ in range(3))
    south.do("keep", seat=3)
    second = north.play_again()
    version = north.view()["version"]
    north.do("deals", version=version, **MADE), north.hand_pen_to(east)
    pen = east.do("pen")["url"].partition("#pen=")[2]
    link = east.do("link")["link"]
    now = east.write("join", name="Zebulon")["version"]
    east.write("deals", kind="thrown-in")
    third = east.play_again()
    east.write("deals", kind="thrown-in")
    for person in north, south, tv:
        for pad in second, third:
            paths = (f"/api/pads/{pad}?seen={now + 2}", f"/api/pads/{pad}?link=%C3%A5")
            for path in *paths, f"/pad/{pad}/qr.svg":
                assert refusal(person.http.get(path)) == WITHDRAWN
            page = person.http.get(f"/pad/{pad}")
            assert page.status_code == (200 if pad == second and person is not tv else 403)
            assert not any(secret in page.text for secret in ("Zebulon", link, f'"{third}"'))
        person.pad = second
        assert refusal(person.post("keep")) == WITHDRAWN
        assert refusal(person.post("pen/take", key=pen)) == (404, "no-link")
        assert person.http.get(f"/api/pads/{first}").json()["latest"] is None
    assert refusal(north.post("deals", version=version, **MADE)) == WITHDRAWN  # sent again
    assert refusal(north.http.post(f"/api/pads/{first}/again")) == WITHDRAWN
    assert history(north) == history(south) == {first: 1, second: 1}

    east.pad = second
    assert south.follow(east).do("keep", seat=3)["latest"] == third
    assert history(south) == {first: 1, second: 2, third: 1}
    assert tv.follow(east).http.get(f"/pad/{third}/qr.svg").status_code == 200
    east.do("link"), east.write("deals", kind="thrown-in")
    for pad in second, third:
        assert refusal(tv.http.get(f"/api/pads/{pad}")) == WITHDRAWN
    assert (history(north)[second], history(south)[second]) == (1, 2)
    east.hand_pen_to(north), south.do("keep/remove")
    assert (history(north)[second], second in history(south)) == (3, False)


def test_deleting_a_pad_does_not_bring_its_withdrawn_link_back(room, north):
    first, east = north.pad, Phone(room.url).follow(north)
    east.do("keep")
    north.play_again(), north.do("link"), north.write("remove")
    north.pad = first
    north.play_again(), north.write("deals", **MADE)
    assert (east.view()["next"], history(east)) == (None, {first: 1})


def test_keeping_loses_a_race_with_a_withdrawal(room, north, monkeypatch):
    east, keep = Phone(room.url).follow(north), pads.keep

    def overtaken(database, *rest):
        Keeper(database, north.pad, north.identity).withdraw_link()
        return keep(database, *rest)

    monkeypatch.setattr(pads, "keep", overtaken)
    assert (refusal(east.post("keep")), history(east)) == (WITHDRAWN, {})


def test_every_write_of_a_clubs_pad_is_due_to_the_club(room):
    database = room.room.database

    def due(pad):
        query = "SELECT club_id, kind, game, played, due FROM club_matches WHERE match_id = ?"
        (*about, version), *_ = sql(room.folder, query, pad.id)
        assert about == ["club", "pad", "amerikaner", pad.opened]
        return version

    open_pad(database, "north", new_pad("ABC"))
    first = open_pad(database, "north", new_pad("ABCD", {"target": 7}), "club")
    north, organiser = (Keeper(database, first.id, each) for each in ("north", "organiser"))
    assert due(first) == 1
    north.write(1, "", lambda pad: pad.with_deal(contract(0, 1, 7, 1)))
    with pytest.raises(RoomError, match="a club's result"):
        north.delete(2)
    key = north.offer_pen()
    assert (organiser.seize().keeper, organiser.seize().version, due(first)) == ("organiser", 4, 4)
    with pytest.raises(RoomError, match="has been used"):
        north.take_pen(key)
    second = organiser.play_again()
    assert (find_pad(database, second.id).club, due(first), due(second)) == ("club", 5, 1)
    Keeper(database, second.id, "organiser").delete(1)
    assert (due(second), sql(room.folder, "SELECT count(*) FROM club_matches")) == (2, [(2,)])
