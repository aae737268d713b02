from itertools import combinations

import pytest

from americards.clubs import board, rounds
from tests.clubs.clubs import NAMES, SHORT, Club, Pad, ok, sit
from tests.rooms import Person, at_once, is_over, play_until, refusal, sql, until


def pairs(view):
    return {frozenset(p) for table in view["tables"] for p in combinations(table["members"], 2)}


def sizes(view):
    return sorted(len(table["members"]) for table in view["tables"])


def test_the_next_round_and_the_next_evening_bring_new_company(room):
    club = Club(room, 16)
    first = club.evening()
    assert sorted(m for t in first["tables"] for m in t["members"]) == sorted(club.ids.values())
    second = club.do(f"/evenings/{first['id']}/rounds", after=1)
    third = club.evening(kind="pad")
    assert (sizes(third), pairs(first) & pairs(second), pairs(second) & pairs(third)) == (
        [4] * 4,
        set(),
        set(),
    )
    assert [(each["present"], each["rounds"]) for each in club.read("/evenings")] == [
        (16, 1),
        (16, 2),
    ]


def test_two_taps_draw_one_round_and_leave_no_stray_tables(room):
    club = Club(room, 8)
    path = f"/evenings/{club.evening()['id']}"
    taps = at_once(*[lambda: club.post(f"{path}/rounds", after=1)] * 2)
    assert sorted(each.status_code for each in taps) == [200, 409]
    assert len(club.read(path)["rounds"]) == 2
    assert len(sql(room.folder, "SELECT * FROM listings")) == 4
    assert refusal(club.post(f"{path}/rounds/1/remove")) == (409, "stale-version")
    club.do(f"{path}/rounds/2/remove")
    assert (club.do(f"{path}/rounds/1/remove"), club.read("/evenings")) == (None, [])
    assert sql(room.folder, "SELECT 1 FROM listings UNION SELECT 1 FROM club_matches") == []


def test_an_online_table_keeps_each_seat_starts_when_all_have_come_and_counts(room):
    club = Club(room, 4)
    club.do("/rules", game="amerikaner", rules=SHORT)
    people = {name: club.device(name) for name in NAMES[:4]}
    evening = club.evening(NAMES[:3])
    (table,), path = evening["tables"], f"/evenings/{evening['id']}"
    seated = [people[name] for name in club.names_at(table)]
    assert seated[0].http.get("/api/clubs").json()[0]["seat"]["id"] == table["id"]
    for outsider in Person(room.url), people["Dag"], club.organiser:
        outsider.table = table["id"]
        assert refusal(outsider.post("seats", name="Anna")) == (403, "reserved")
    assert [sit(person, table)["seat"] for person in seated[:0:-1]] == [3, 2]
    assert [each["here"] for each in club.read(path)["tables"][0]["seats"]] == [False, True, True]
    assert refusal(seated[2].post("remove", seat=2)) == (403, "reserved")
    view = sit(seated[0], table)
    assert (view["status"], view["names"]) == ("playing", club.names_at(table))
    assert refusal(club.post(f"{path}/rounds/1/remove")) == (409, "already-started")
    totals = play_until(seated, is_over)["totals"]
    board = club.read(path, people["Dag"])
    assert [each["total"] for each in board["tables"][0]["seats"]] == totals
    assert (board["rounds"][0]["over"], board["leaders"][0]["points"]) == (True, max(totals))
    assert (len(club.ladder()), seated[0].http.get("/api/clubs").json()[0]["seat"]) == (3, None)


def test_a_new_phone_gets_the_seat_and_the_result_but_not_the_cards_in_hand(room):
    club = Club(room, 2)
    club.do("/rules", game="americana", rules={"max_deals": 2})
    lost, other = club.device("Anna"), club.device("Bjørn")
    (table,) = club.evening(game="americana")["tables"]
    sit(lost, table), sit(other, table)
    seat, hole = lost.view()["seat"], lost.view()["hand"][0]
    new = club.device("Anna")
    view = sit(new, table)
    assert (view["seat"], view["hand"], hole in str(view["deal"])) == (seat, [], False)
    assert refusal(lost.post("seats", name="Anna"))[0] in (403, 409)
    totals = play_until([new, other], is_over)["totals"]
    assert club.ladder()["Anna"]["points"] == totals[seat - 1] - 200
    assert [len(match["players"]) for match in club.read("/matches")["matches"]] == [2]


def test_an_organiser_starts_a_table_with_bots_for_those_who_have_not_come(room):
    club = Club(room, 4)
    anna, dag = club.device("Anna"), club.device("Dag")
    (table,) = club.evening()["tables"]
    sit(anna, table), club.do(f"/matches/{table['id']}/start")
    assert sum(each["bot"] for each in anna.view()["players"]) == 3
    view = sit(dag, table)
    assert (view["seat"], view["dealt_in"]) == (club.names_at(table).index("Dag") + 1, False)


def test_pads_have_the_clubs_rules_and_anyone_on_one_may_take_its_pen_before_it_is_begun(room):
    club = Club(room, 7)
    club.do("/rules", game="amerikaner", rules={"target": 9})
    evening = club.evening(kind="pad")
    path, (table, other) = f"/evenings/{evening['id']}", evening["tables"]
    names = club.names_at(table)
    first, second, elsewhere = map(club.device, (*names[:2], club.names_at(other)[0]))
    route = f"/matches/{table['id']}/pen"
    assert refusal(club.post(route, elsewhere)) == (403, "not-organiser")
    club.do(route, first)
    pad = Pad(first, table["id"])
    assert (pad.view()["names"], sizes(evening)) == (names, [3, 4])
    ok(pad.contract(bid=7))
    assert refusal(club.post(route, second)) == (403, "not-organiser")
    now = club.read(path)["tables"][0]
    assert (now["status"], [each["total"] for each in now["seats"]]) == ("playing", [7, 7, 1, 0])
    assert refusal(club.post(f"{path}/tables/{table['id']}", kind="table")) == (
        409,
        "already-started",
    )
    switched = club.do(f"{path}/tables/{other['id']}", kind="table")["tables"][1]
    assert (switched["kind"], set(switched["members"])) == ("table", set(other["members"]))
    assert len(club.read("/in-play")) == 2


def test_latecomers_join_a_pad_or_get_a_table_of_their_own(room):
    club = Club(room, 8)
    evening = club.evening(NAMES[:4], kind="pad")
    path, pad = f"/evenings/{evening['id']}", Pad(club.organiser, evening["tables"][0]["id"])
    ok(pad.contract())
    for _ in range(2):
        view = club.do(f"{path}/latecomers", members=[club.ids["Elin"]])
    assert (sizes(view), pad.view()["names"][4:]) == ([5], ["Elin"])
    view = club.do(f"{path}/latecomers", members=[club.ids[name] for name in NAMES[5:8]])
    assert (sizes(view), any(each["waiting"] for each in view["present"])) == ([3, 5], False)


def test_online_a_latecomer_takes_a_bots_seat_or_a_new_one_or_else_waits(room):
    club = Club(room, 7)
    evening = club.evening(NAMES[:2])
    path = f"/evenings/{evening['id']}"

    def arrive(name):
        return club.do(f"{path}/latecomers", members=[club.ids[name]])

    assert (len(evening["tables"][0]["seats"]), sizes(arrive("Chiara")), sizes(arrive("Dag"))) == (
        4,
        [3],
        [4],
    )
    (table,) = arrive("Elin")["tables"]
    assert len(sit(club.device("Elin"), table)["players"]) == 5
    view = arrive("Fabio")
    assert (sizes(view), [p["name"] for p in view["present"] if p["waiting"]]) == ([5], ["Fabio"])
    assert sizes(club.do(f"{path}/tables", members=[club.ids["Fabio"]])) == [1, 5]
    club.do(f"{path}/present", members=[club.ids[name] for name in NAMES[1:7]])
    assert sizes(club.do(f"{path}/rounds")) == [3, 3]


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("names", "terms", "words"),
    [
        (1, {}, "at least two"),
        (2, {"kind": "pad"}, "2 members cannot be seated at tables of 3, 4, 5 or 6"),
        (4, {"kind": "pad", "game": "telesina"}, "Telesina has no scorepad"),
        (4, {"kind": "pad", "duplicate": 4}, "played online"),
        (4, {"duplicate": 0}, "1 to 100 deals"),
    ],
)
def test_an_evening_that_cannot_be_is_refused_with_its_cause(room, names, terms, words):
    club = Club(room, names)
    body = {"game": "amerikaner", "members": [*club.ids.values()]} | terms
    assert words in club.post("/evenings", **body).json()["message"]
    assert club.read("/evenings") == club.read("/in-play") == []


def test_the_boards_link_shows_every_table_and_leads_to_none(room):
    club, screen = Club(room, 8), Person(room.url)
    evening, member = club.evening(), club.device("Anna")
    path = f"/evenings/{evening['id']}"
    address = "/api/boards/" + club.do(f"{path}/board", on=True)["board"].rpartition("/")[2]
    assert club.read(path, member)["board"] is None
    shown = screen.http.get(address)
    assert (sizes(ok(shown)), ok(shown)["club"]) == ([4, 4], "Fredagsklubben")
    assert not any(
        secret in shown.text for secret in (club.id, *(t["id"] for t in evening["tables"]))
    )
    club.do(f"{path}/board", on=False)
    until(lambda: refusal(screen.http.get(address)) == (404, "no-evening"))


@pytest.mark.sqlite
def test_a_pad_that_latecomers_have_made_large_goes_online_as_one_table(room):
    club = Club(room, 6)
    path = f"/evenings/{club.evening(NAMES[:4], kind='pad')['id']}"
    (pad,) = club.do(f"{path}/latecomers", members=[*club.ids.values()])["tables"]
    assert sizes(club.do(f"{path}/tables/{pad['id']}", kind="table")) == [6]


@pytest.mark.sqlite
def test_a_latecomer_stays_on_the_pad_that_has_them_and_joins_none_that_is_ended(room):
    club = Club(room, 9)
    evening = club.evening(NAMES[:7], kind="pad")
    large, small = (Pad(club.organiser, table["id"]) for table in evening["tables"])
    path = f"/evenings/{evening['id']}/latecomers"
    ok(large.post("join", name="hans")), ok(small.contract(bid=12))
    assert sizes(club.do(path, members=[club.ids["Hans"]])) == [3, 5]
    club.do(f"/matches/{small.id}/stop")
    assert sizes(club.do(path, members=[club.ids["Ida"]])) == [3, 6]
    assert large.view()["names"][4:] == ["hans", "Ida"]


@pytest.mark.sqlite
def test_a_round_with_a_result_stays_when_its_pads_are_gone(room):
    club = Club(room)
    club.do("/rules", game="amerikaner", rules={"target": 9})
    evening = club.evening(kind="pad")
    path, pad = f"/evenings/{evening['id']}", evening["tables"][0]["id"]
    ok(Pad(club.organiser, pad).contract())
    sql(room.folder, "DELETE FROM pads")
    for route, body in ("rounds/1/remove", {}), (f"tables/{pad}", {"kind": "table"}):
        assert refusal(club.post(f"{path}/{route}", **body)) == (409, "already-started")
    assert club.read("/matches")["total"] == 1


@pytest.mark.sqlite
def test_a_club_with_all_its_evenings_gets_no_more_and_can_go_on_with_the_last(room, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_EVENINGS", 1)
    club = Club(room)
    path, members = f"/evenings/{club.evening()['id']}", [*club.ids.values()]
    assert refusal(club.post("/evenings", game="americana", members=members)) == (422, "club-full")
    assert len(club.do(f"{path}/rounds")["rounds"]) == 2


@pytest.mark.sqlite
def test_a_board_that_took_long_is_kept_until_the_club_or_the_evening_changes(room, monkeypatch):
    def here():
        return sum(each["here"] for each in club.read(path)["tables"][0]["seats"])

    monkeypatch.setattr(board, "_SHARE", 1e-12)
    club = Club(room)
    anna, evening = club.device("Anna"), club.evening()
    path = f"/evenings/{evening['id']}"
    sit(anna, evening["tables"][0])
    assert here() == 0
    club.do(f"{path}/board", on=True)
    assert here() == 1
