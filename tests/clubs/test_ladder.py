"""Seasons, ladders, and what an organiser does to the results."""

import csv
import time
from random import Random
from statistics import correlation, fmean

import pytest

from americards.clubs import ladder, stored
from americards.clubs.club import Club as ClubDocument
from americards.clubs.roster import add_members
from americards.clubs.stored import find_club
from americards.history.matches import PastMatch, PastPlayer
from tests.clubs.clubs import NAMES, Club
from tests.rooms import at_once, refusal, sql

DAY = 24 * 3600


def test_the_ladder_has_matches_wins_points_and_a_rating_that_grows_surer(room):
    club = Club(room, 6)
    assert club.ladder() == {}
    club.add(Anna=55, Bjørn=30, Chiara=-4, Guest=40)
    first = club.ladder()
    assert club.tally() == {"Anna": (1, 1, 55), "Bjørn": (1, 0, 30), "Chiara": (1, 0, -4)}
    assert first["Anna"]["rating"] > first["Bjørn"]["rating"] > first["Chiara"]["rating"]
    club.add(Anna=52, Bjørn=52, Dag=0)
    anna = club.ladder()["Anna"]
    assert (anna["wins"], club.ladder()["Bjørn"]["wins"]) == (2, 1)
    assert anna["uncertainty"] < first["Anna"]["uncertainty"]
    assert [(each["place"], each["of"]) for each in anna["form"]] == [(1, 4), (1, 3)]
    assert 1500 + sum(each["change"] for each in anna["form"]) == pytest.approx(
        anna["rating"], abs=0.2
    )


def test_each_game_has_its_own_ladder_and_the_last_played_is_the_default(room):
    club = Club(room)
    club.add(Anna=52, Dag=3)
    club.add("telesina", Dag=200, Anna=-200)
    assert club.read("/standings")["game"] == "telesina"
    assert club.tally(game="amerikaner")["Anna"] == (1, 1, 52)
    assert club.tally(game="americana") == {}
    assert refusal(club.get("/standings", game="whist")) == (422, "unknown-game")


def test_a_newcomers_one_win_does_not_put_them_above_the_regulars(room):
    club = Club(room)
    for winner, loser in [("Anna", "Bjørn"), ("Bjørn", "Anna")] * 2:
        club.add(**{winner: 52, loser: 0})
    club.add(Dag=52, Anna=0)
    rows = club.ladder()
    assert rows["Dag"]["rating"] == max(each["rating"] for each in rows.values())
    assert (rows["Dag"]["place"], rows["Dag"]["provisional"]) == (3, True)


def test_a_match_belongs_to_the_season_of_its_date(room):
    club, now = Club(room), time.time()
    club.add(at=now - 30 * DAY, Anna=52, Dag=0)
    club.add(at=now - 5 * DAY, Dag=52, Anna=7)
    assert club.tally()["Anna"] == (2, 1, 59)
    view = club.do("/seasons", name="Spring", starts=now - 10 * DAY)
    assert ([each["name"] for each in view["seasons"]], view["season"]) == (
        ["Season 1", "Spring"],
        2,
    )
    assert (club.tally()["Anna"], club.tally(season=1)["Anna"]) == ((1, 0, 7), (1, 1, 52))
    club.do("/seasons/2", name="Spring", starts=now + DAY)
    assert (club.read()["season"], club.tally()["Anna"], club.tally(season=2)) == (
        1,
        (2, 1, 59),
        {},
    )
    club.do("/seasons/2/remove")
    assert club.changes()[:3] == ["season-removed", "season-changed", "season-started"]
    assert refusal(club.get("/standings", season=2)) == (404, "no-season")
    assert refusal(club.post("/seasons/1/remove")) == (422, "bad-season")
    assert refusal(club.post("/seasons", starts=now + 999 * DAY)) == (422, "bad-date")


def test_a_correction_or_a_match_left_out_changes_the_ladder_and_members_see_it(room):
    club = Club(room)
    member, match = club.device("Chiara"), club.add(Anna=52, Dag=10)
    before = club.ladder()
    players = [{"member": club.ids["Anna"], "points": 25}, {"name": "bjørn", "points": 52}]
    assert club.do(f"/matches/{match}", players=players, note="Wrong column")["corrected"]
    assert club.tally() == {"Bjørn": (1, 1, 52), "Anna": (1, 0, 25)}
    change = club.read("/changes", member)[0]
    assert (change["by"], change["note"], change["match"]) == ("Organiser", "Wrong column", match)
    assert [[(s["name"], s["points"]) for s in change[key]] for key in ("before", "after")] == [
        [("Anna", 52), ("Dag", 10)],
        [("Anna", 25), ("Bjørn", 52)],
    ]
    club.do(f"/matches/{match}", players=players)
    club.do(f"/matches/{match}/restore")
    assert club.ladder() == before
    for on in True, True, False:
        club.do(f"/matches/{match}/leave-out", on=on)
        assert club.ladder() == ({} if on else before)
        assert [each["left_out"] for each in club.read("/matches", member)["matches"]] == [on]
    kinds = "put-back", "left-out", "restored", "corrected", "added"
    assert club.changes(member) == [f"match-{kind}" for kind in kinds]


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"at": 4e9}, "bad-date"),
        ({"at": -5}, "bad-date"),
        ({"players": [{"name": "Anna", "points": 1}]}, "bad-result"),
        ({"players": [{"name": "Anna", "points": 1}, {"name": "ANNA", "points": 2}]}, "bad-result"),
        (
            {"players": [{"name": "Anna", "points": 1}, {"name": "B", "points": 10**16}]},
            "bad-result",
        ),
        ({"players": [{"name": "Anna", "points": 1}, {"member": "x", "points": 2}]}, "no-member"),
        ({"players": [{"name": "Anna", "points": 1}, {"points": 2}]}, "bad-name"),
        ({"note": "n" * 201}, "bad-text"),
    ],
)
def test_a_bad_result_is_refused_and_leaves_nothing(room, change, code):
    club = Club(room)
    players = [{"name": "Anna", "points": 1}, {"name": "Dag", "points": 2}]
    response = club.post("/matches", **{"game": "amerikaner", "players": players} | change)
    assert response.json()["code"] == code
    assert (sql(room.folder, "SELECT * FROM club_matches"), club.changes()) == ([], [])


def test_the_stored_ladder_is_always_what_counting_afresh_gives(room, monkeypatch):
    monkeypatch.setattr(ladder, "STEP", 3)
    monkeypatch.setattr(stored, "_RECOUNTS", 2)
    club, rng, matches = Club(room, 6), Random(5), []
    for step in range(80):
        points = {name: rng.randrange(60) for name in rng.sample(NAMES[:6], 3)}
        players = [{"name": name, "points": each} for name, each in points.items()]
        roll, at = rng.random(), DAY + step // 2 - rng.choice([0, 0, 2, 5])  # some end together
        match = f"/matches/{rng.choice(matches[-7:] or [''])}"
        if roll < 0.5 or not matches:
            matches.append(club.add(at=at, **points))
        elif roll < 0.7:
            club.do(match, players=players, at=rng.choice([None, at]))
        elif roll < 0.8:
            club.do(f"{match}/restore")
        else:
            club.do(f"{match}/leave-out", on=rng.random() < 0.6)
        if rng.random() < 0.6:
            assert counted_by(room, club) == counted_by(room, club, afresh=True), step


def counted_by(room, club, *, afresh=False):
    database = room.room.database
    now = find_club(database, club.id)
    with pytest.MonkeyPatch.context() as patch:
        for name in ("ladder", "keep_ladder") if afresh else ():
            patch.setattr(ladder.club_matches, name, lambda *_: None)
        return ladder.ladder_of(database, now, now.club.seasons[0], "amerikaner")


@pytest.mark.sqlite
def test_a_correction_is_counted_from_the_last_checkpoint_before_it(room, monkeypatch):
    monkeypatch.setattr(ladder, "STEP", 3)
    club, counted, count = Club(room), [], ladder.Ladder.count
    matches = [club.add(at=DAY + n, Anna=52, Dag=1) for n in range(11)]
    club.ladder()
    monkeypatch.setattr(ladder.Ladder, "count", lambda *all: (counted.append(1), count(*all)))
    players = [{"name": "Anna", "points": 1}, {"name": "Dag", "points": 52}]
    for wins, (number, again) in enumerate([(10, 2), (7, 5), (9, 2), (6, 5), (5, 11), (8, 5)], 1):
        counted.clear()
        club.do(f"/matches/{matches[number]}", players=players)
        assert (club.ladder()["Dag"]["wins"], len(counted)) == (wins, again)
    counted.clear()
    club.do("/seasons", starts=DAY + 10)
    assert (club.ladder(season=1)["Dag"]["matches"], len(counted)) == (10, 1)


@pytest.mark.sqlite
def test_an_early_correction_still_counts_after_many_later_ones(room, monkeypatch):
    monkeypatch.setattr(ladder, "STEP", 3)
    monkeypatch.setattr(stored, "_RECOUNTS", 2)
    club = Club(room)
    matches = [club.add(at=DAY + n, Anna=52, Dag=1) for n in range(7)]
    club.ladder()
    for match, on in (0, True), (6, True), (6, False), (6, True):
        club.do(f"/matches/{matches[match]}/leave-out", on=on)
    assert club.tally()["Anna"] == (5, 5, 260)


@pytest.mark.sqlite
def test_a_new_match_is_counted_without_counting_the_others_again(room, monkeypatch):
    club, counted, count = Club(room), [], ladder.Ladder.count
    monkeypatch.setattr(ladder.Ladder, "count", lambda *all: (counted.append(1), count(*all)))
    for _ in range(4):
        club.add(Anna=52, Dag=1), club.ladder(), club.do("/members", names=[]), club.ladder()
    assert len(counted) == 4
    sql(room.folder, "UPDATE ladders SET data = '{\"rungs\": 1}'")
    assert club.tally()["Anna"] == (4, 4, 208)


def test_results_that_come_at_once_are_all_counted(room):
    club = Club(room)
    at_once(*[lambda: (club.add(Anna=52, Dag=1), club.ladder())] * 6)
    assert club.tally()["Dag"] == (6, 0, 6)


def test_players_of_known_strength_end_up_in_order_and_within_their_uncertainty():
    club, rng, table = ClubDocument(id="", name="Club"), Random(3), ladder.Ladder()
    ids = add_members(club, [f"Player {n}" for n in range(24)])
    strength = {member: 15 * (at - 11.5) for at, member in enumerate(ids)}
    for _ in range(900):
        totals = {each: round(rng.gauss(strength[each], 250)) for each in rng.sample(ids, 4)}
        players = [PastPlayer(key, "", False, False, [], [total]) for key, total in totals.items()]
        table.count(club, PastMatch("", "added", "amerikaner", False, True, 0, 0, players, []))
    ratings = [table.rungs[each].rating for each in ids]
    assert correlation([each.mean for each in ratings], list(strength.values())) > 0.9
    errors = [
        abs(r.mean - 1500 - s) / r.deviation
        for r, s in zip(ratings, strength.values(), strict=True)
    ]
    assert fmean(error < 2 for error in errors) > 0.9


@pytest.mark.sqlite
def test_the_spreadsheets_have_what_counts_and_names_stay_text(room):
    club = Club(room)
    club.do(f"/members/{club.ids['Dag']}", name="=1+1")
    club.add(**{"Anna": 52, "=1+1": 10})
    club.do(f"/matches/{club.add(Anna=1, Bjørn=99)}/leave-out", on=True)

    def sheet(name):
        return list(csv.DictReader(club.get(f"/{name}.csv").text.lstrip("\ufeff").splitlines()))

    rows = [(row["Season"], row["Place"], row["Player"], row["Result"]) for row in sheet("ladder")]
    assert rows == [("Season 1", "1", "Anna", "52"), ("Season 1", "2", "'=1+1", "10")]
    assert [(row["Player"], row["Kind"]) for row in sheet("matches")] == [
        ("Anna", "Added result"),
        ("'=1+1", "Added result"),
    ]


@pytest.mark.sqlite
def test_a_request_that_was_overtaken_gets_a_ladder_of_the_members_that_it_knows(room):
    club, database = Club(room), room.room.database
    club.add(Anna=52, Dag=1)
    earlier = find_club(database, club.id)
    club.do("/members", names=["Ola"]), club.add(Ola=52, Dag=1), club.ladder()
    rungs = ladder.ladder_of(database, earlier, earlier.club.seasons[0], "amerikaner").rungs
    assert set(rungs) == {club.ids["Anna"], club.ids["Dag"]}
