"""What an evening's pages are given, and who gets them."""

from tests.clubs.clubs import NAMES, Club
from tests.rooms import Person, refusal


def test_a_draw_is_foretold_without_being_made(room):
    club = Club(room, 9)
    planned = club.read("/draw", game="amerikaner", people=9)
    assert planned == [{"members": 4, "seats": 4}, {"members": 5, "seats": 5}]
    shared = club.read("/draw", game="amerikaner", people=3, duplicate=4)
    assert shared == [{"members": 2, "seats": 4}, {"members": 1, "seats": 4}]
    too_few = club.get("/draw", game="amerikaner", people=2, kind="pad")
    assert (refusal(too_few), club.read("/evenings")) == ((422, "bad-evening"), [])
    assert [len(table["members"]) for table in club.evening()["tables"]] == [4, 5]


def test_the_board_says_who_has_a_device_and_who_has_the_pen(room):
    club = Club(room, 4)
    anna = club.device("Anna")
    evening = club.evening(kind="pad")
    path, (table,) = f"/evenings/{evening['id']}", evening["tables"]
    assert [each["name"] for each in evening["present"] if each["has_device"]] == ["Anna"]
    assert table["pen"] == {"name": "Anna", "you": False}
    assert club.read(path, anna)["tables"][0]["pen"] == {"name": "Anna", "you": True}
    club.do(f"/matches/{table['id']}/pen")
    assert club.read(path, anna)["tables"][0]["pen"] == {"name": None, "you": False}


def test_pages_are_for_those_in_the_club_and_lead_nobody_else_to_it(room):
    club = Club(room, 8)
    member, left = club.device("Anna"), club.device("Hans")
    club.do("/leave", left)
    evening = club.evening(NAMES[:7])
    path, (table, other) = f"/evenings/{evening['id']}", evening["tables"]
    pad = club.do(f"{path}/tables/{other['id']}", kind="pad")["tables"][1]
    screen = club.do(f"{path}/board", on=True)["board"]
    page, form = f"/clubs/{club.id}{path}", f"/clubs/{club.id}/evenings/new"
    private = page, f"{page}/screen", f"/new/telesina?club={club.id}", f"/pad?club={club.id}"
    assert {member.http.get(each).status_code for each in (*private, f"{screen}/qr.svg")} == {200}
    assert refusal(member.http.get(form)) == (403, "not-organiser")
    assert screen not in member.http.get(page).text
    for link in f"/t/{table['id']}", f"/pad/{pad['id']}":
        assert page in member.http.get(link).text
    for outsider in left, Person(room.url):
        for each in *private, form:
            assert refusal(outsider.http.get(each)) == (403, "not-member"), each
        for link in screen, f"/t/{table['id']}", f"/pad/{pad['id']}":
            shown = outsider.http.get(link).raise_for_status().text
            assert (f"/clubs/{club.id}" in shown, "Hans" in shown) == (False, False), link
