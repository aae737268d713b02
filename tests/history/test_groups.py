"""Groups, their results, and the spreadsheets."""

import csv
import io
from dataclasses import replace
from datetime import datetime

import pytest

from americards.history.groups import groups_in
from americards.history.pads import of_pad
from americards.room.table.events import Seated
from americards.scorepad import StoredPad, new_pad
from tests.history.stored import DAY, EVENING, contract, keep_pad, known, played, store
from tests.rooms import refusal

NAMES = ["North", "East", "South", "West"]


def grouped(*line_ups):
    """The groups among pads with these names, as the places of their pads."""
    matches = []
    for at, names in enumerate(line_ups):
        pad = new_pad(names).with_deal(contract(0, 1, 6, 1, len(names)))
        matches.insert(0, of_pad(StoredPad(str(at), 1, "", at, at, pad)))
    return sorted(sorted(int(match.id) for match in each.matches) for each in groups_in(matches))


@pytest.mark.parametrize(
    ("other", "same"),
    [
        ("dcba", True),
        ("ABCDxy", True),
        ("ABC", True),
        ("ABCDx", True),
        ("ABCx", False),
        ("ABCxy", False),
        ("ABCxyz", False),
        ("ABx", False),
        ("ABxy", False),
    ],
)
def test_a_group_allows_for_an_absentee_or_guests(other, same):
    assert grouped(other, "ABCD", "ABCD") == [[0, 1, 2] if same else [1, 2]]


def test_names_match_however_they_are_typed():
    assert grouped(["Sør  Øst", "Å", "Vest"], ["VEST", "a\u030a", "sør øst"]) == [[0, 1]]


def test_groups_do_not_chain_through_their_guests():
    assert grouped("ABCD", "ABCD", "ABCD", "ABCDx", "ABxy", "ABxy") == [[0, 1, 2, 3], [4, 5]]


@pytest.fixture
def keeper(room):
    """Two evenings, the second with the seats changed and a guest."""
    north = known(room)
    first = [contract(0, 2, 7, 5), contract(0, 1, 7, 7), contract(0, 2, 9, 2)]
    keep_pad(room, north, NAMES, first, target=15)
    keep_pad(room, north, NAMES, [], EVENING + 2 * DAY)
    second = [contract(1, 0, 7, 0, 5), contract(4, None, "amerikaner", 1, 5)]
    keep_pad(room, north, ["south", "NORTH", "East", "West", "=Guest"], second, EVENING + DAY)
    return north


def test_wins_contracts_and_partners_add_up(room, keeper):
    (listed,) = keeper.http.get("/api/history").json()["groups"]
    assert (listed["names"], listed["matches"]) == (["East", "NORTH", "south", "West"], 2)
    group = keeper.http.get(f"/api/history/groups/{listed['id']}").json()
    players = group["players"]
    assert [(each["name"], each["matches"], each["wins"], each["net"]) for each in players] == [
        ("south", 2, 1, 31),
        ("NORTH", 2, 0, 16),
        ("East", 2, 0, 0),
        ("West", 2, 0, 0),
        ("=Guest", 1, 0, -52),
    ]
    south, north, _, _, guest = players
    assert north["bids"] == [
        {"bid": 7, "contracts": 3, "made": 2, "points": 7},
        {"bid": 9, "contracts": 1, "made": 1, "points": 9},
    ]
    assert north["partners"] == [
        {"partner": 1, "contracts": 3, "made": 3, "points": 23},
        {"partner": 3, "contracts": 1, "made": 0, "points": -7},
    ]
    assert guest["partners"] == [{"partner": None, "contracts": 1, "made": 0, "points": -52}]
    assert (guest["guest"], north["guest"], south["totals"]) == (True, False, [0, 1, 1])
    stranger = known(room).http
    for path in ("/groups/", "?group=", "/deals.csv?group="):
        assert refusal(stranger.get(f"/api/history{path}{listed['id']}")) == (404, "no-group")


def test_at_tables_a_group_is_its_people_whatever_they_are_called(room):
    north, east, namesake = known(room), known(room, "East"), known(room, "East")
    first = store(room, played([north, east], "americana", 4))
    east.name = "Eastward"
    second = store(room, played([east, north], "americana", 4, home_game=True), EVENING + DAY)
    store(room, played([north, namesake], "americana", 1))
    store(room, played([north, east], "amerikaner", 1))
    (listed,) = north.http.get("/api/history").json()["groups"]
    assert (listed["id"], listed["names"]) == (first.id, ["Eastward", "North"])
    answer = north.http.get(f"/api/history/groups/{second.id}")
    (own,) = [each for each in answer.json()["players"] if each["you"]]
    before = first.match.totals[0] - 200
    assert own["totals"] == [
        0,
        before,
        before + second.match.totals[1] - second.bought[north.identity],
    ]
    assert sum(each["net"] for each in answer.json()["players"]) == 0
    assert north.http.get("/api/history", params={"group": first.id}).json()["total"] == 2
    sheets = [
        north.http.get(f"/api/history/{each}.csv") for each in ("matches", "deals", "players")
    ]
    assert not any(east.identity in each.text for each in (answer, *sheets))


def test_namesakes_are_told_apart_and_a_bot_is_the_same_in_every_language(room):
    north, east = known(room), known(room, "East")
    store(room, played([north, east], "americana", 1, seats=2), EVENING - DAY)
    for day, bot in enumerate(["Fox", "Rev"]):
        events = played([north, east, known(room, "ola")], "americana", 1)
        named = [replace(e, name=bot) if e == Seated(3, "Fox") else e for e in events]
        table = store(room, named, EVENING + day * DAY)
    players = north.http.get(f"/api/history/groups/{table.id}").json()["players"]
    matches = {each["name"]: each["matches"] for each in players}
    assert matches == {"North": 3, "East": 3, "ola": 1, "ola 2": 1, "Rev": 2}


def test_the_contracts_at_a_table_are_the_engines(room):
    north = known(room)
    deals = store(room, played([north], deals=6)).match.deals
    text = north.http.get("/api/history/deals.csv").content.decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(text))
    names = ["North", "Fox", "Otter", "Lynx"]
    assert [
        (row["Player"], row["Playing with"], int(row["Made"]), int(row["Result"]))
        for row in rows
        if row["Role"] == "Caller"
    ] == [
        (
            names[deal.contract.caller],
            "" if deal.partner is None else names[deal.partner],
            deal.score.made,
            deal.score.points[deal.contract.caller],
        )
        for deal in deals
        if deal.contract
    ]


def test_the_sheets_suit_a_norwegian_spreadsheet(keeper):
    def lines(sheet, **query):
        answer = keeper.http.get(f"/api/history/{sheet}.csv", params=query)
        today = answer.headers["content-disposition"][-15:-5]
        named = f'attachment; filename="americards-{sheet}-{datetime.fromisoformat(today):%F}.csv"'
        assert answer.headers["content-disposition"] == named
        assert answer.content.startswith(b"\xef\xbb\xbf")
        assert answer.content.count(b"\n") == answer.content.count(b"\r\n")
        return answer.content.decode("utf-8-sig").splitlines()

    keeper.http.headers["Accept-Language"] = "nb"
    titles, *rows = lines("matches", zone="Europe/Oslo")
    assert titles.startswith("Dato;Spill nr.;Kortspill;Type;Spiller;")
    assert rows[-1].startswith("2023-11-15 23:13;2;Amerikaner;")
    assert rows[-1].split(";")[4:-1] == ["'=Guest", "0", "0", "0", "2", "-52", "-52"]
    for zone in ("", "Atlantis/Oslo", "Europe"):
        titles, first, *_ = lines("deals", zone=zone)
        assert (titles[:11], first[:17]) == ("Dato (UTC);", "2023-11-14 22:13;")
    assert first.endswith(";1;North;0;7;7;Melder;South;7;8;1")
    _, _, north, *_, guest = lines("players")
    assert north.endswith(";NORTH;0;2;0;5;16;3,20;4;3;0,75")
    assert guest.endswith(";-52;-26,00;1;0;0,00")
    assert refusal(keeper.http.get("/api/history/cards.csv")) == (422, "bad-request")


@pytest.mark.parametrize(
    ("language", "titles", "north"),
    [
        ("en", "Game,Kind,Player,", ",NORTH,0,2,0,5,16,3.20,4,3,0.75"),
        ("it", "Gioco;Tipo;Giocatore;", ";NORTH;0;2;0;5;16;3,20;4;3;0,75"),
    ],
)
def test_the_sheets_follow_the_readers_language(keeper, language, titles, north):
    answer = keeper.http.get("/api/history/players.csv", headers={"Accept-Language": language})
    lines = answer.content.decode("utf-8-sig").splitlines()
    assert lines[0].startswith(titles)
    assert lines[2].endswith(north)
