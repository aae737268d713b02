"""Lost phones, latecomers, and tables that are cancelled or ended."""

from americards import parse_record
from tests.clubs.clubs import NAMES, Club, Pad, ok, sit
from tests.rooms import is_over, play_until, refusal


def waiting(view):
    return {each["name"] for each in view["present"] if each["waiting"]}


def test_a_new_phone_goes_by_its_members_name_at_the_table_and_in_the_record(room):
    club = Club(room, 2)
    club.do("/rules", game="americana", rules={"max_deals": 2})
    lost, other = club.device("Anna"), club.device("Bjørn")
    (table,) = club.evening(game="americana")["tables"]
    sit(lost, table), sit(other, table)
    new, names = club.device("Anna"), club.names_at(table)
    assert [each["name"] for each in sit(new, table)["players"]] == names
    play_until([new, other], is_over)
    record = parse_record(new.get("record").text)
    assert (list(record.players), record.renamed) == (names, {})


def test_latecomers_are_spread_over_pads_and_untouched_online_tables(room):
    club = Club(room, 10)
    evening = club.evening(NAMES[:8], kind="pad")
    path = f"/evenings/{evening['id']}"
    club.do(f"{path}/tables/{evening['tables'][1]['id']}", kind="table")
    view = club.do(f"{path}/latecomers", members=[club.ids[name] for name in NAMES[8:10]])
    assert [(t["kind"], len(t["seats"])) for t in view["tables"]] == [("pad", 5), ("table", 5)]


def test_the_members_of_a_cancelled_table_wait_and_can_be_seated_again(room):
    club = Club(room, 8)
    evening = club.evening(kind="pad")
    path, (cancelled, ended) = f"/evenings/{evening['id']}", evening["tables"]
    ok(Pad(club.organiser, ended["id"]).contract())
    for table in cancelled, ended:
        club.do(f"/matches/{table['id']}/stop")
    assert waiting(club.read(path)) == set(club.names_at(cancelled))
    view = club.do(f"{path}/latecomers", members=list(club.ids.values()))
    assert (set(view["tables"][2]["members"]), waiting(view)) == (set(cancelled["members"]), set())
    again = club.post(f"{path}/tables/{cancelled['id']}", kind="table")
    assert refusal(again) == (409, "stale-version")


def test_the_pen_of_a_lost_phone_goes_to_whoever_at_the_table_takes_it(room):
    club = Club(room, 5)
    lost, absent = club.device("Anna"), club.device("Elin")
    evening = club.evening(NAMES[:4], kind="pad")
    pad = Pad(lost, evening["tables"][0]["id"])
    ok(pad.contract())
    new, dag, route = club.device("Anna"), club.device("Dag"), f"/matches/{pad.id}/pen"
    assert club.read(f"/evenings/{evening['id']}")["tables"][0]["pen"] is None
    assert refusal(club.post(route, absent)) == (403, "not-organiser")
    club.do(route, new)
    ok(Pad(new, pad.id).contract())
    assert refusal(club.post(route, dag)) == (403, "not-organiser")


def test_a_duplicate_lists_the_target_as_what_an_amerikaner_is_worth(room):
    club = Club(room, 2)
    club.do("/rules", game="amerikaner", rules={"target": 31})
    pages = club.organiser.http
    usual, duplicate = (
        " ".join(pages.get(f"/clubs/{club.id}/evenings/{each['id']}").text.split())
        for each in (club.evening(), club.evening(duplicate=2))
    )
    assert ("Target: 31" in usual, "Target: 31" in duplicate) == (True, False)
    assert "Points for Amerikaner: 31" in duplicate
