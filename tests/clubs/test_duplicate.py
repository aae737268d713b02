import json

import pytest
from websockets.exceptions import ConnectionClosed

from americards import parse_record
from americards.clubs.duplicate import compare
from americards.history.matches import PastMatch, PastPlayer
from tests.clubs.clubs import NAMES, Club, history, sit
from tests.players.people import files_of
from tests.rooms import Person, is_over, play_until, refusal, sql, until

HTML = {"Accept": "text/html"}


def table_with(*gains):
    players = [
        PastPlayer(str(seat), "", False, False, list(own), [], seat=seat)
        for seat, own in enumerate(gains)
    ]
    return PastMatch("", "table", "amerikaner", False, True, 0, 2, players, [])


def test_a_seat_is_compared_with_the_mean_of_the_same_seat_elsewhere():
    tables = [table_with([8, 1], [0, 2]), table_with([-8, 3], [4, None]), table_with([2], [2])]
    lines = {(e.table, e.player.seat): e for e in compare(dict(enumerate(tables)), 2)}
    assert [lines[table, 0].over_par for table in range(3)] == [[11, -2], [-13, 2], [2, None]]
    assert (lines[0, 1].over_par, lines[0, 0].score) == ([-3, None], 9)
    assert sum(each.score for each in lines.values()) == 0


def duplicate(room, game="amerikaner", deals=3):
    """Two tables, each with one member and bots, and a member who has not come."""
    club = Club(room, 3)
    people = {name: club.device(name) for name in NAMES[:2]}
    evening = club.evening(NAMES[:2], game, duplicate=deals)
    seated = [people[club.names_at(table)[0]] for table in evening["tables"]]
    for person, table in zip(seated, evening["tables"], strict=True):
        sit(person, table)
    return club, f"/evenings/{evening['id']}", seated


@pytest.mark.parametrize("game", ["amerikaner", "telesina"])
def test_every_table_gets_the_same_deals_and_the_next_round_others(room, game):
    club, path, seated = duplicate(room, game, 2)
    for person in seated:
        play_until([person], is_over)
    one, other = (room.table_of(person).match.deals for person in seated)
    for here, there in zip(one, other, strict=False):
        hands = zip(here.dealt.hands, there.dealt.hands, strict=True)
        assert all(a == b or not (a and b) for a, b in hands)
    assert (one[0].dealt, len({deal.dealt for deal in one})) == (other[0].dealt, len(one))
    board = club.read(path)
    lines = [each for each in board["rounds"][0]["compared"] if each["member"]]
    both = [
        (a, b) for a, b in zip(one, other, strict=False) if a.dealt.hands[0] and b.dealt.hands[0]
    ]
    ahead = sum(a.totals[0] - a.start[0] - b.totals[0] + b.start[0] for a, b in both)
    assert {each["table"]: each["score"] for each in lines} == {1: ahead, 2: -ahead}
    assert board["leaders"][0]["score"] == max(each["score"] for each in lines)
    assert room.table_of(seated[0]).settings.seed not in str(board) + str(seated[0].view())
    table = next(
        t for t in club.do(f"{path}/rounds")["tables"] if seated[0].name in club.names_at(t)
    )
    sit(seated[0], table)
    assert room.table_of(seated[0]).match.current.dealt != one[0].dealt


def test_nobody_sees_anything_of_a_deal_until_every_table_has_played_it(room):
    club, path, (fast, slow) = duplicate(room)
    play_until([fast], is_over)
    table = f"/api/tables/{fast.table}"
    schema = fast.http.get("/openapi.json").json()["paths"]
    routes = [
        route.format(table_id=fast.table, deal=1, move=1)
        for route, methods in schema.items()
        if route.startswith("/api/tables/{table_id}") and "get" in methods
    ]
    assert len(routes) > 10
    for person in slow, club.organiser, club.device("Chiara"), Person(room.url):
        for route in *routes, f"/t/{fast.table}", f"/t/{fast.table}/replay":
            assert refusal(person.http.get(route)) == (403, "not-yet-played"), route
        for route, body in ("seats", {"name": "A"}), ("share", {}), ("rematch", {}):
            assert refusal(person.http.post(f"{table}/{route}", json=body))[1] == "not-yet-played"
    with Person(room.url).watch(fast).socket() as socket, pytest.raises(ConnectionClosed):
        socket.recv(20)
    assert refusal(fast.post("share")) == (403, "not-yet-played")
    assert len(parse_record(fast.get("record").text).match.deals) == 3

    board = club.read(path, slow)
    assert (board["rounds"][0]["compared"], board["leaders"]) == ([], [])
    assert {(s["total"], s["won"]) for t in board["tables"] for s in t["seats"]} == {(0, False)}
    assert (club.ladder(), club.read("/matches")["total"], club.read("/in-play")) == ({}, 0, [])
    assert refusal(club.get(f"/matches/{fast.table}")) == (409, "still-playing")
    play_until([slow], lambda view: view["deal"]["number"] == 2 and view["legal"])
    now = until(lambda: (now := club.read(path)["rounds"][0])["deals_compared"] and now)
    assert {len(each["gains"]) for each in now["compared"]} == {1}
    after_one = list(room.table_of(fast).match.deals[0].totals)
    assert [each["total"] for each in now["tables"][0]["seats"]] == after_one

    club.do(f"/matches/{slow.table}/stop")
    assert slow.view()["status"] == "over"
    assert Person(room.url).http.get(f"{table}/replay/3").status_code == 200
    assert (len(club.ladder()), fast.post("share").status_code) == (2, 200)


def test_every_table_plays_on_the_same_terms_and_a_latecomer_takes_a_bots_seat(room):
    club, path, (host, _) = duplicate(room)
    for route, body in ("hints", {"on": True}), ("bots", {"seat": 2, "level": "random"}):
        assert refusal(host.post(route, **body)) == (422, "same-terms")
    version = host.do("moves", version=host.on_turn()["version"], move="pass")["version"]
    assert (host.view()["undo"], host.post("undo", version=version).status_code) == (None, 409)
    assert refusal(host.post("rematch")) == (409, "still-playing")
    late, members = club.device("Chiara"), [club.ids["Chiara"]]
    assert refusal(club.post(f"{path}/tables", members=members)) == (422, "bad-evening")
    view = sit(late, club.do(f"{path}/latecomers", members=members)["tables"][0])
    assert (view["seat"], view["hand"], view["club"]["duplicate"]) == (2, [], True)
    play_until([host, late], is_over)
    host.table = host.do("rematch")["rematch"]
    assert (room.table_of(host).settings.seed, host.view()["club"]["evening"]) == (None, None)


@pytest.mark.sqlite
def test_no_change_of_places_gives_one_player_two_tables_of_a_round(room):
    club, _, (one, other) = duplicate(room)
    merge = club.post(f"/members/{club.ids[one.name]}/merge", into=club.ids[other.name])
    assert refusal(merge) == (422, "bad-merge")
    club.device(one.name)
    club.do("/place/take", one, key=club.place_key(other.name))
    for _ in "seated", "gone":
        assert refusal(one.http.get(f"/api/tables/{other.table}")) == (403, "not-yet-played")
        seat = one.http.post(f"/api/tables/{other.table}/seats", json={"name": "A"})
        assert refusal(seat) == (403, "not-yet-played")
        one.post("leave")


@pytest.mark.sqlite
def test_a_second_device_sees_another_table_only_from_a_seat_and_members_are_told(room):
    club = Club(room, 2)
    tables = club.evening(duplicate=3)["tables"]
    (name,), table = club.names_at(tables[0]), tables[0]
    club.do(f"/matches/{tables[1]['id']}/start"), club.do(f"/matches/{tables[1]['id']}/stop")
    late = club.device(club.names_at(tables[1])[0])
    late.table = tables[1]["id"]
    assert refusal(late.get("record")) == (403, "not-yet-played")
    assert refusal(late.post("seats", name="A"))[1] == "not-playing"

    first, second = club.device(name), Person(room.url)
    sit(first, table)
    club.do("/place/take", second, key=club.place_key(name))
    second.table = table["id"]
    for route in "deals", "record", "log":
        assert refusal(second.get(route)) == (403, "not-yet-played")
    assert "first-view" not in second.http.get(f"/t/{table['id']}", headers=HTML).text
    assert sit(second, table)["hand"] == []
    told = [(each["kind"], each["members"]) for each in club.read("/changes", late)[:3]]
    given = "place-given-in-duplicate", [name]
    assert told == [("sat-late-in-duplicate", [name]), given, given]


def read_while_seated(socket):
    while json.loads(socket.recv(20))["seat"]:
        pass


@pytest.mark.parametrize("how", ["leaves", "loses the place"])
def test_whoever_no_longer_sits_at_a_table_sees_no_more_of_it(room, how):
    club, _, (gone, other) = duplicate(room)
    play_until([gone], lambda view: view["deal"]["number"] == 2 and view["legal"])

    def kept():
        records = [name for name in files_of(gone) if name.startswith("tables/")]
        return len(records), history(gone)["total"]

    assert kept() == (1, 1)
    with gone.socket() as socket:
        socket.recv(20)
        gone.do("leave") if how == "leaves" else sit(club.device(gone.name), {"id": gone.table})
        with pytest.raises(ConnectionClosed) as closed:
            read_while_seated(socket)
    assert (closed.value.rcvd.reason, kept()) == ("not-yet-played", (0, 0))
    assert refusal(gone.get("record")) == (403, "not-yet-played")
    club.do(f"/matches/{other.table}/stop"), club.do(f"/matches/{gone.table}/stop")
    assert (gone.get("record").status_code, kept()) == (200, (1, 1))


@pytest.mark.sqlite
def test_one_who_sat_without_being_dealt_in_gets_no_other_table_either(room):
    club, path, (_, other) = duplicate(room)
    late = club.device("Chiara")
    sit(late, club.do(f"{path}/latecomers", members=[club.ids["Chiara"]])["tables"][0])
    late.do("leave"), club.device("Chiara")
    club.do("/place/take", late, key=club.place_key(other.name))
    late.table = other.table
    assert refusal(late.post("seats", name="A")) == (403, "not-yet-played")


@pytest.mark.sqlite
def test_deleting_the_club_opens_no_deals(room):
    club, _, (fast, slow) = duplicate(room)
    club.do(f"/matches/{fast.table}/stop")
    club.do("/leave", fast), club.do("/leave", slow), club.do("/remove")
    assert refusal(slow.http.get(f"/api/tables/{fast.table}")) == (403, "not-yet-played")


def test_retention_spares_a_table_whose_result_waits_for_an_abandoned_one(room):
    club, _, (fast, slow) = duplicate(room)
    club.do(f"/matches/{fast.table}/stop")
    room.stop()
    sql(room.folder, "UPDATE events SET at = 1000")
    sql(room.folder, "UPDATE club_matches SET played = 1000")
    sql(room.folder, "INSERT INTO records VALUES ('deleted last', '', 1000, '')")
    room.keep_days = 1
    room.start()
    until(lambda: not sql(room.folder, "SELECT 1 FROM records"))
    assert refusal(slow.http.get(f"/api/tables/{slow.table}")) == (404, "no-table")
    assert [each["id"] for each in club.read("/matches")["matches"]] == [fast.table]


@pytest.mark.sqlite
def test_later_evenings_do_not_hide_an_unfinished_round(room, monkeypatch):
    monkeypatch.setattr("americards.clubs.duplicate._AT_ONCE", 1)
    club = Club(room)
    club.evening(duplicate=2), club.evening(), club.evening()
    club.device("Anna")
    assert club.changes() == ["place-given-in-duplicate"]


@pytest.mark.sqlite
def test_duplicate_tables_do_not_crowd_the_others_out_of_the_list(room, monkeypatch):
    monkeypatch.setattr("americards.web.features.clubs.matches.IN_PLAY", 2)
    club = Club(room)
    (table,) = club.evening()["tables"]
    club.evening(duplicate=2)
    assert [each["id"] for each in club.read("/in-play")] == [table["id"]]
