"""Every route of a club, as a stranger, an ex-member, a member and an organiser."""

import pytest
from fastapi.routing import APIRoute

from americards.web.app import App
from tests.clubs.clubs import Club
from tests.clubs.every_route import Life, use_every_route
from tests.rooms import Person, refusal, sql

ROUTES = [
    route
    for route in App().routes
    if isinstance(route, APIRoute) and route.path.startswith("/api/clubs/{club_id}")
]
TABLES = "clubs", "evenings", "club_changes", "pads", "listings"


def outsiders(room, club):
    """A stranger, the organiser of another club, and ex-members, one of whom was an organiser."""
    left, removed = club.device("Bjørn"), club.device("Chiara")
    club.do("/leave", left)
    club.do(f"/people/{club.person_id(removed)}/organiser", on=True)
    club.do(f"/people/{club.person_id(removed)}/remove")
    replaced, successor = club.device("Fabio"), club.device("Fabio")
    club.do("/leave", successor)
    for name in "Bjørn", "Chiara", "Fabio":
        club.do(f"/members/{club.ids[name]}", active=True)
    return Person(room.url), Club(room).organiser, left, removed, replaced


def test_every_route_serves_those_it_is_for(room):
    use_every_route(room)


@pytest.mark.sqlite
def test_every_route_refuses_all_below_those_it_is_for_and_then_changes_nothing(room):
    tried, secrets = set(), set()

    def try_the_others(life, who, method, route, body):
        path = life.club.path + route
        bare = path.partition("?")[0]
        life.club.get("/standings")  # so that no result is still due
        tried.add(next(r for r in ROUTES if method in r.methods and r.path_regex.match(bare)).name)
        before = [sorted(sql(room.folder, f"SELECT * FROM {table}")) for table in TABLES]
        expected = (404, "no-link") if who == "link" else (403, "not-member")
        wrong = body | {"key": "guessed"} if who == "link" else body
        for person in others:
            response = person.http.request(method, path, json=wrong)
            assert (refusal(response), "Fredag" in response.text) == (expected, False), route
        if who == "organiser" and route != "/remove":
            response = life.member.http.request(method, path, json=body)
            assert refusal(response) == (403, "not-organiser"), route
        assert [sorted(sql(room.folder, f"SELECT * FROM {table}")) for table in TABLES] == before

    life = Life(room, try_the_others)
    others = outsiders(room, life.club)
    assert refusal(life.club.post("/remove", life.member)) == (403, "not-organiser")
    for person in life.member, life.club.organiser:
        person.http.event_hooks["response"].append(lambda answer: secrets.add(answer.read()))
    life.live()
    assert {route.name for route in ROUTES} - tried == set()
    identities = [
        each.identity.encode() for each in (life.member, life.club.organiser, *others[1:])
    ]
    assert not any(identity in answer for identity in identities for answer in secrets)
