"""Coming, going, and who holds which place."""

import pytest

from americards.clubs import joining, roster, stored
from tests.clubs.clubs import Club
from tests.players.people import forget
from tests.rooms import Person, at_once, play_until, refusal, sql


def test_a_club_opens_with_its_names_and_an_organiser_who_need_not_play(room):
    view = Club(room, 3).read()
    assert [(each["name"], each["has_device"]) for each in view["members"]] == [
        ("Anna", False),
        ("Bjørn", False),
        ("Chiara", False),
    ]
    assert (view["you"]["role"], view["you"]["member"]) == ("organiser", None)


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"name": " "}, "empty"),
        ({"members": ["Ola", " OLA"]}, "a member called OLA"),
        ({"members": ["a\0"]}, "control"),
        ({"members": list("ABCDE")}, "can have 4 members"),
    ],
)
def test_a_bad_club_is_refused_with_its_cause(room, monkeypatch, change, words):
    monkeypatch.setattr(roster, "MOST_MEMBERS", 4)
    http = Person(room.url).http
    response = http.post("/api/clubs", json={"name": "Club", "members": ["Ola"]} | change)
    assert (response.status_code, words in response.json()["message"]) == (422, True)
    assert http.get("/api/clubs").json() == []


def test_the_link_lets_a_newcomer_in_until_it_is_withdrawn(room):
    club, first, second = Club(room), Person(room.url), Person(room.url)
    key = club.key
    assert club.do("/invitation", first, key=key)["members"][0]["name"] == "Anna"
    assert refusal(club.post("/join", first, key=key, name="anna")) == (422, "bad-name")
    assert refusal(club.get(by=first)) == (403, "not-member")
    for _ in range(2):
        view = club.do("/join", first, key=key, name="Ola")
    assert (view["you"]["name"], len(view["members"]), view["link"]) == ("Ola", 5, None)
    assert [each["name"] for each in first.http.get("/api/clubs").json()] == ["Fredagsklubben"]
    assert club.do("/link", on=False)["link"] is None
    for route, body in ("/join", {"name": "Eve"}), ("/invitation", {}):
        for tried in key, "":
            assert refusal(club.post(route, second, key=tried, **body)) == (404, "no-link")
    club.do("/link", on=True)
    assert club.key != key


def test_a_place_on_the_roster_takes_an_organisers_consent(room):
    club, person = Club(room), Person(room.url)
    club.add(Anna=52, Dag=10)
    asked = club.do("/join", person, key=club.key, name="A.", member=club.ids["Anna"])["you"]
    assert (asked["member"], asked["claim"]) == (None, club.ids["Anna"])
    assert person.http.get("/api/history").json()["total"] == 0
    assert club.organiser.http.get("/api/clubs").json()[0]["claims"] == 1
    route = f"/people/{asked['id']}/claim"
    club.do(route, member=club.ids["Anna"], agree=False)
    assert club.read(by=person)["you"]["claim"] is None
    club.do("/claim", person, member=club.ids["Dag"])
    assert refusal(club.post(route, member=club.ids["Anna"], agree=True)) == (409, "stale-version")
    club.do(route, member=club.ids["Dag"], agree=True)
    assert club.read(by=person)["you"]["name"] == "Dag"
    (match,) = person.http.get("/api/history").json()["matches"]
    assert [(each["name"], each["you"]) for each in match["players"]] == [
        ("Anna", False),
        ("Dag", True),
    ]


def test_a_place_link_works_once_for_a_day_and_only_its_hash_is_kept(room, monkeypatch):
    club = Club(room)
    key, people = club.place_key("Anna"), [Person(room.url) for _ in range(4)]
    assert key.encode() not in room.stored_bytes()
    assert club.do("/place", people[0], key=key) == {"club": "Fredagsklubben", "name": "Anna"}
    taken = at_once(*(lambda p=each: club.post("/place/take", p, key=key) for each in people))
    assert sorted(each.status_code for each in taken) == [200, 404, 404, 404]
    monkeypatch.setattr(joining, "PLACE_LINK_SECONDS", -1)
    late = club.post("/place/take", Person(room.url), key=club.place_key("Dag"))
    assert refusal(late) == (404, "no-link")


def test_a_link_dies_with_its_makers_office(room):
    club = Club(room)
    anna = club.device("Anna")
    route = f"/people/{club.person_id(anna)}/organiser"
    club.do(route, on=True)
    key = club.do(f"/members/{club.ids['Dag']}/link", anna)["url"].partition("#")[2]
    club.do(route, on=False)
    assert refusal(club.post("/place/take", Person(room.url), key=key)) == (404, "no-link")


def test_a_place_on_a_new_device_opens_nothing_else_of_the_old_players(room):
    club = Club(room)
    old = club.device("Anna")
    other = Club(room, organiser=old)
    old.open("americana", 2).start()
    play_until([old], lambda _: old.get("deals").json())
    club.add(Anna=52, Dag=10)
    club.do(f"/people/{club.person_id(old)}/organiser", on=True)
    new = club.device("Anna")
    assert refusal(club.get(by=old)) == (403, "not-member")
    assert club.read(by=new)["you"]["role"] == "member"
    assert refusal(other.get(by=new)) == (403, "not-member")
    assert (new.http.get("/api/tables").json(), new.watch(old).view()["hand"]) == ([], [])
    assert [each["kind"] for each in new.http.get("/api/history").json()["matches"]] == ["added"]
    assert [each["kind"] for each in old.http.get("/api/history").json()["matches"]] == ["table"]
    assert club.changes(new)[0] == "place-given"
    assert other.read(by=old)["you"]["role"] == "organiser"


def test_merged_places_have_one_record_and_the_newer_device(room):
    club = Club(room)
    old, new = club.device("Anna"), Person(room.url)
    second = club.do("/join", new, key=club.key, name="Anna's new phone")["you"]["member"]
    club.add(Anna=52, Dag=10)
    club.add(**{"Anna's new phone": 5, "Dag": 60})
    assert len(club.ladder()) == 3
    merge = f"/members/{second}/merge"
    assert "same match" in club.post(merge, into=club.ids["Dag"]).json()["message"]
    assert refusal(club.post(merge, into=second)) == (422, "bad-merge")
    club.do(merge, into=club.ids["Anna"])
    assert club.tally() == {"Anna": (2, 1, 57), "Dag": (2, 1, 70)}
    assert club.read(by=new)["you"]["member"] == club.ids["Anna"]
    assert club.read("/matches", member=club.ids["Anna"])["total"] == 2
    assert new.http.get("/api/history").json()["total"] == 2
    assert refusal(club.get(by=old)) == (403, "not-member")
    assert club.read("/changes")[0]["members"] == ["Anna's new phone", "Anna"]


def test_who_leaves_keeps_their_results_and_can_come_back(room):
    club = Club(room)
    anna = club.device("Anna")
    club.add(Anna=52, Dag=10)
    club.do("/leave", anna)
    assert (anna.http.get("/api/clubs").json(), club.ladder()["Anna"]["active"]) == ([], False)
    assert anna.http.get("/api/history").json()["total"] == 1
    assert (
        "former member"
        in club.post("/evenings", game="americana", members=[*club.ids.values()]).text
    )
    assert club.do("/invitation", anna, key=club.key)["returning"] == "Anna"
    assert club.do("/join", anna, key=club.key, name="Whoever")["you"]["name"] == "Anna"
    assert club.ladder()["Anna"]["active"]


def test_who_is_removed_cannot_come_back_by_the_link_that_they_know(room):
    club = Club(room)
    anna, key = club.device("Anna"), club.key
    club.do(f"/members/{club.ids['Anna']}", active=False)
    assert refusal(club.post("/join", Person(room.url), key=key, name="A")) == (404, "no-link")
    assert refusal(club.post("/join", anna, key=club.key, name="A")) == (403, "removed")
    club.do(f"/members/{club.ids['Anna']}", active=True)
    assert club.do("/join", anna, key=club.key, name="A")["you"]["name"] == "Anna"


def test_a_club_always_has_an_organiser(room):
    club = Club(room)
    anna, own = club.device("Anna"), club.person_id(club.organiser)
    assert refusal(club.post("/leave")) == (409, "last-organiser")
    assert refusal(club.post(f"/people/{own}/organiser", on=False)) == (409, "last-organiser")
    assert refusal(club.post(f"/people/{own}/remove")) == (422, "bad-person")
    assert refusal(club.post("/remove")) == (409, "club-in-use")
    club.do(f"/people/{club.person_id(anna)}/organiser", on=True)
    left = at_once(lambda: club.post("/leave"), lambda: club.post("/leave", anna))
    assert sorted(each.status_code for each in left) == [200, 409]


def test_a_deleted_club_leaves_nothing_but_its_tables(room):
    club = Club(room)
    club.add(Anna=1, Dag=2), club.ladder(), club.evening()
    host = club.organiser.open(club=club.id)
    club.do("/remove")
    assert refusal(club.get()) == (404, "no-club")
    for table in "clubs", "club_people", "club_matches", "club_changes", "ladders", "evenings":
        assert sql(room.folder, f"SELECT * FROM {table}") == []
    host.table = host.start().do("rematch")["rematch"]
    assert host.view()["club"] is None


def test_a_member_can_rename_only_themselves(room):
    club = Club(room)
    anna = club.device("Anna")
    assert club.do(f"/members/{club.ids['Anna']}", anna, name="Anna B")["you"]["name"] == "Anna B"
    assert refusal(club.post(f"/members/{club.ids['Anna']}", anna, name="dag")) == (422, "bad-name")
    for member, body in ("Dag", {"name": "D"}), ("Anna", {"active": False}):
        response = club.post(f"/members/{club.ids[member]}", anna, **body)
        assert refusal(response) == (403, "not-organiser")


@pytest.mark.sqlite
def test_a_player_is_in_only_so_many_clubs(room, monkeypatch):
    monkeypatch.setattr(stored, "MOST_CLUBS", 1)
    club, other = Club(room), Club(room)
    again = club.organiser.http.post("/api/clubs", json={"name": "More"})
    joined = other.post("/join", club.organiser, key=other.key, name="O")
    assert refusal(again) == refusal(joined) == (422, "too-many-clubs")


def test_an_organiser_who_plays_under_a_free_name_on_the_roster_is_that_member(room):
    club = Club(room, organiser=Person(room.url, "dag"))
    club.organiser.open(club=club.id)
    assert club.read()["you"]["member"] == club.ids["Dag"]


@pytest.mark.sqlite
def test_a_link_to_their_own_place_brings_an_ex_member_back(room):
    club = Club(room)
    anna = club.device("Anna")
    club.do("/leave", anna)
    you = club.do("/place/take", anna, key=club.place_key("Anna"))["you"]
    assert (you["member"], club.changes()) == (club.ids["Anna"], [])


@pytest.mark.sqlite
def test_nobody_can_join_a_club_whose_last_person_is_forgotten(room):
    club = Club(room)
    key = club.key
    forget(club.organiser).raise_for_status()
    assert refusal(club.post("/join", Person(room.url), key=key, name="Ola")) == (404, "no-link")
