"""A request that another overtakes between what it checks and what it does."""

import asyncio

import pytest

from americards.clubs import founding, leaving, rounds, stored
from americards.web.features.clubs import evenings, matches, routes
from tests.clubs.clubs import NAMES, SHORT, Club, Pad, ok
from tests.history.stored import known, played, store
from tests.players.people import forget
from tests.rooms import overtake, refusal, sql


def overtake_coroutine(monkeypatch, owner, name, other, *, after=False):
    function, results = getattr(owner, name), []

    async def overtaken(*args):
        monkeypatch.setattr(owner, name, function)
        answer = await function(*args) if after else None
        results.append(await asyncio.to_thread(other))
        return answer if after else await function(*args)

    monkeypatch.setattr(owner, name, overtaken)
    return results


def group_at(room, first_deals=1):
    """Two people, and the tap that makes a club of their group."""
    people = [known(room, name) for name in NAMES[:2]]
    first, _ = (
        store(room, played(people, deals=deals, rules=SHORT | {"max_deals": most}), at).id
        for at, deals, most in [(1000, 1, first_deals), (2000, 1, 1)]
    )
    address = f"/api/history/groups/{first}/club"
    return people, lambda person: ok(person.http.post(address, json={"name": "Us"}))["id"]


@pytest.mark.parametrize("by", [0, 1], ids=["the same player", "another regular"])
@pytest.mark.parametrize("before", ["finding the group", "storing the club"])
def test_two_taps_on_a_group_make_one_club(room, monkeypatch, before, by):
    people, tap = group_at(room)
    if before == "finding the group":
        other = overtake_coroutine(monkeypatch, routes, "find_group", lambda: tap(people[by]))
    else:
        other = overtake(monkeypatch, founding, "founding", lambda: tap(people[by]))
    assert [tap(people[0])] == other
    assert sql(room.folder, "SELECT club_id FROM clubs") == [tuple(other)]


@pytest.mark.sqlite
def test_a_second_tap_finds_a_players_last_club_by_an_unfinished_match(room, monkeypatch):
    monkeypatch.setattr(stored, "MOST_CLUBS", 1)
    (anna, _), tap = group_at(room, first_deals=2)
    other = overtake(monkeypatch, founding, "founding", lambda: tap(anna))
    assert [tap(anna), tap(anna)] == other * 2


@pytest.mark.sqlite
def test_a_member_who_has_just_been_added_stays_at_the_evening(room, monkeypatch):
    club = Club(room, 4)
    path = f"/evenings/{club.evening(kind='pad')['id']}"

    def add():
        everyone = [each["id"] for each in club.do("/members", names=["Ola"])["members"]]
        club.do(f"{path}/present", members=everyone)

    overtake(monkeypatch, evenings, "find_evening", add)
    (table,) = club.do(f"{path}/rounds")["tables"]
    assert "Ola" in [each["name"] for each in table["seats"]]


@pytest.mark.sqlite
def test_a_deal_that_is_written_as_its_round_is_taken_back_is_not_lost(room, monkeypatch):
    club = Club(room)
    club.do("/rules", game="amerikaner", rules={"target": 18})
    evening = club.evening(kind="pad")
    pad = Pad(club.organiser, evening["tables"][0]["id"])
    overtake(monkeypatch, rounds, "changing", lambda: ok(pad.contract()))
    club.do(f"/evenings/{evening['id']}/rounds/1/remove")
    ok(pad.contract())
    assert [each["deals"] for each in club.read("/matches")["matches"]] == [2]


@pytest.mark.sqlite
def test_a_table_that_starts_as_its_round_is_taken_back_still_counts(room, monkeypatch):
    club = Club(room)
    evening = club.evening()
    match = f"/matches/{evening['tables'][0]['id']}"
    overtake(monkeypatch, rounds, "changing", lambda: club.do(f"{match}/start"))
    club.do(f"/evenings/{evening['id']}/rounds/1/remove")
    club.do(f"{match}/stop")
    assert club.read("/matches")["total"] == 1


@pytest.mark.sqlite
def test_a_pad_that_is_begun_as_it_is_cancelled_stays_in_the_club(room, monkeypatch):
    club = Club(room)
    pad = Pad.open(club)
    overtake_coroutine(monkeypatch, matches, "find_source", lambda: ok(pad.contract()), after=True)
    assert refusal(club.post(f"/matches/{pad.id}/stop")) == (409, "stale-version")
    assert [each["id"] for each in club.read("/in-play")] == [pad.id]


@pytest.mark.sqlite
def test_a_table_that_two_taps_stop_is_logged_once(room, monkeypatch):
    club = Club(room)
    route = f"/matches/{club.device('Anna').open(club=club.id).start().table}/stop"
    overtake_coroutine(monkeypatch, matches, "find_source", lambda: club.do(route), after=True)
    club.do(route)
    assert club.changes() == ["match-stopped"]


@pytest.mark.sqlite
@pytest.mark.parametrize("before", ["settle_unless_deleted", "changing"])
def test_a_player_is_forgotten_though_a_club_of_theirs_is_deleted(room, monkeypatch, before):
    club = Club(room)
    club.do("/leave", anna := club.device("Anna"))
    deleted = overtake(monkeypatch, leaving, before, lambda: club.do("/remove"))
    ok(forget(anna))
    assert deleted
