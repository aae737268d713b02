"""Making a group a club, which its regulars join or decline."""

import pytest

from americards.clubs import stored
from tests.clubs.clubs import NAMES, SHORT, Club, Pad, history, ok
from tests.history.stored import contract, keep_pad, known, played, store
from tests.players.people import forget
from tests.rooms import at_once, refusal, sql


class Group(Club):
    """Three regulars, of whom the first has made it a club. A guest has played once."""

    def __init__(self, room):
        self.url = room.url
        *regulars, self.guest = (known(room, name) for name in NAMES[:4])
        self.organiser, self.bjorn, self.chiara = regulars
        line_ups = regulars, regulars, [*regulars, self.guest]
        self.tables = [
            store(room, played(people, rules=SHORT), 1000 * at).id
            for at, people in enumerate(line_ups, 1)
        ]
        self.address = f"/api/history/groups/{self.tables[0]}"
        self.before = ok(self.organiser.http.get(self.address))["players"]
        view, again = at_once(*[lambda: self.tap(self.organiser)] * 2)
        assert view == again
        self.id, self.path = view["id"], f"/api/clubs/{view['id']}"
        self.ids = {member["name"]: member["id"] for member in view["members"]}

    def tap(self, person):
        return ok(person.http.post(f"{self.address}/club", json={"name": "Us"}))


def offers(person):
    return [each["offer"] for each in ok(person.http.get("/api/clubs"))]


def test_one_tap_makes_a_group_at_tables_a_club_without_opening_its_tables(room):
    club = Group(room)
    for _ in range(2):
        club.do("/offer", club.bjorn, accept=True)
    assert (club.read(by=club.bjorn)["you"]["name"], offers(club.bjorn)) == ("Bjørn", [None])
    assert {(r["name"], r["wins"], r["points"]) for r in club.ladder().values()} == {
        (m["name"], m["wins"], m["net"]) for m in club.before if not m["bot"]
    }
    assert not any(table in club.get("/matches", club.bjorn).text for table in club.tables)
    past = history(club.bjorn)
    assert ([each["id"] for each in past["matches"]], past["groups"]) == (club.tables[::-1], [])


@pytest.mark.sqlite
def test_nobody_is_in_the_club_or_gets_its_results_until_they_accept(room, monkeypatch):
    monkeypatch.setattr(stored, "MOST_CLUBS", 1)
    club = Group(room)
    club.add(Bjørn=52, Dag=1)
    view = club.read()
    assert [each["name"] for each in view["people"]] == ["Anna"]
    assert [each["name"] for each in view["members"] if each["has_device"]] == ["Anna"]
    assert (offers(club.bjorn), offers(club.guest)) == (["Bjørn"], [])
    assert refusal(club.get("/standings", club.bjorn)) == (403, "not-member")
    assert refusal(club.post("/offer", club.guest, accept=True)) == (403, "not-member")
    past = history(club.bjorn)
    assert (past["total"], len(past["groups"]), history(club.guest)["total"]) == (3, 1, 1)
    Club(room, organiser=club.bjorn)
    assert refusal(club.post("/offer", club.bjorn, accept=True)) == (422, "too-many-clubs")


@pytest.mark.sqlite
def test_a_regular_who_taps_too_joins_unless_they_have_declined(room):
    club = Group(room)
    for _ in range(2):
        club.do("/offer", club.chiara, accept=False)
    assert (offers(club.chiara), club.ladder()["Chiara"]["active"]) == ([], True)
    assert refusal(club.post("/offer", club.chiara, accept=True)) == (403, "not-member")
    assert club.tap(club.bjorn)["id"] == club.id
    assert club.tap(club.chiara)["id"] == club.tap(club.chiara)["id"] != club.id
    assert club.do("/join", club.chiara, key=club.key, name="C")["you"]["name"] == "Chiara"


@pytest.mark.sqlite
@pytest.mark.parametrize("how", ["former", "given away", "deserted"])
def test_an_offer_ends_with_its_place_or_its_organiser(room, how):
    club = Group(room)
    if how == "former":
        club.do(f"/members/{club.ids['Bjørn']}", active=False)
    elif how == "given away":
        assert club.changes(club.device("Bjørn")) == []
    else:
        ok(forget(club.organiser))
    assert offers(club.bjorn) == []
    assert refusal(club.post("/offer", club.bjorn, accept=True)) == (403, "not-member")
    assert club.bjorn.http.get(f"/clubs/{club.id}").status_code == 403


@pytest.mark.sqlite
def test_those_who_never_joined_are_forgotten_there_too(room):
    club = Group(room)
    club.do("/offer", club.chiara, accept=False)
    for person in club.bjorn, club.chiara, club.guest:
        identity = person.identity
        ok(forget(person))
        ((kept,),) = sql(room.folder, "SELECT data FROM clubs")
        assert (person.name in kept, identity in kept) == (False, False)


@pytest.mark.sqlite
def test_one_who_is_invited_keeps_the_pen_as_any_guest_does(room):
    club = Group(room)
    pad = Pad.open(club)
    key = ok(club.organiser.http.post(f"{pad.path}/pen"))["url"].partition("#pen=")[2]
    ok(club.bjorn.http.post(f"{pad.path}/pen/take", json={"key": key}))
    assert Pad(club.bjorn, pad.id).contract().status_code == 200


def test_a_group_on_pads_becomes_a_club_of_members_without_devices(room):
    keeper = known(room)
    for at in 1000, 2000:
        keep_pad(room, keeper, NAMES[:4], [contract(0, 1, 9, 1)], at, target=9)
    (group,) = history(keeper)["groups"]
    view = ok(keeper.http.post(f"/api/history/groups/{group['id']}/club", json={"name": "Us"}))
    assert sorted(each["name"] for each in view["members"]) == list(NAMES[:4])
    assert ok(keeper.http.get(f"/api/clubs/{view['id']}/standings"))["players"][0]["wins"] == 2
    assert (history(keeper)["total"], history(keeper)["groups"]) == (2, [])


@pytest.mark.sqlite
def test_a_forgotten_regular_is_a_former_member_of_the_club_that_their_group_becomes(room):
    host, gone = known(room, "Anna"), known(room, "Dag")
    first, _ = (store(room, played([host, gone], rules=SHORT), at).id for at in (1000, 2000))
    ok(forget(gone))
    view = ok(host.http.post(f"/api/history/groups/{first}/club", json={"name": "Us"}))
    assert [each["name"] for each in view["people"]] == ["Anna"]
    assert sorted(each["active"] for each in view["members"]) == [False, True]
