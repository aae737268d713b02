"""Who gets a club's pages, and what they say of a match's table or pad."""

import time

from americards.clubs.founding import brought_id
from americards.store import pads
from tests.clubs.clubs import NAMES, Club, Pad, ok
from tests.rooms import Person

ONE_DEAL = {"max_deals": 1}


def page(person, path):
    return person.http.get(path, headers={"accept": "text/html"})


def test_pages_are_for_members_and_two_for_organisers(room):
    club = Club(room)
    match, home = club.add(Anna=52, Dag=3), f"/clubs/{club.id}"
    member, former = club.device("Anna"), club.device("Dag")
    club.do("/leave", former)
    people = club.organiser, member, former, Person(room.url)
    shared = "", "/matches", f"/matches/{match}", "/changes", "/members", "/settings"
    for paths, statuses in [
        ((*shared, f"/members/{club.ids['Dag']}"), [200, 200, 403, 403]),
        (("/rules/amerikaner", "/rules/telesina", "/qr.svg"), [200, 403, 403, 403]),
        (("/join", "/place"), [200] * 4),
    ]:
        for path in paths:
            answers = [page(each, home + path) for each in people]
            assert [each.status_code for each in answers] == statuses, path
            assert not any("Fredagsklubben" in each.text for each in answers[2:])
            assert club.key not in answers[1].text
    for path in "/matches/nothing", "/members/nobody", "/rules/chess":
        assert page(club.organiser, home + path).status_code == 404
    club.do("/link", on=False)
    assert page(club.organiser, home + "/qr.svg").status_code == 404


def test_a_match_links_to_its_pad_until_that_is_deleted(room):
    club = Club(room)
    pad = Pad.open(club, rules=ONE_DEAL)
    path = f"/clubs/{club.id}/matches/{pad.id}"
    assert page(club.organiser, path).status_code == 409
    ok(pad.contract())
    assert f'href="/pad/{pad.id}"' in page(club.organiser, path).text
    pads.forget_before(room.room.database, time.time() + 1)
    text = page(club.organiser, path).text
    assert "The scorepad has been deleted" in text
    assert f"/pad/{pad.id}" not in text


def test_a_match_from_before_the_club_is_found_by_its_own_id(room):
    keeper, body = Person(room.url), {"names": list(NAMES[:4]), "rules": ONE_DEAL}
    for _ in range(2):
        pad = Pad(keeper, ok(keeper.http.post("/api/pads", json=body))["id"])
        ok(pad.contract())
    club = ok(keeper.http.post(f"/api/history/groups/{pad.id}/club", json={"name": "Us"}))
    matches = f"/clubs/{club['id']}/matches/"
    assert page(keeper, matches + pad.id).headers["location"] == matches + brought_id(pad.id)


def test_the_changes_to_one_match_with_the_note_of_a_correction_taken_back(room):
    club = Club(room)
    match, _ = club.add(Anna=52, Dag=3), club.add(Anna=1, Dag=52)
    players = [{"name": "Anna", "points": 53}, {"name": "Dag", "points": 3}]
    club.do(f"/matches/{match}", players=players)
    club.do(f"/matches/{match}/restore", note="It was right")
    assert [(each["kind"], each["note"]) for each in club.read("/changes", match=match)] == [
        ("match-restored", "It was right"),
        ("match-corrected", ""),
        ("match-added", ""),
    ]
    assert club.get("/changes", match="%").json()["code"] == "no-match"


def test_a_game_says_whether_its_house_rules_have_been_chosen(room):
    games = Club(room).do("/rules", game="americana", stack=50)["games"]
    assert [(each["for_chips"], each["chosen"]) for each in games] == [
        (False, False),
        (True, True),
        (True, False),
    ]
