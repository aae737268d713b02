"""Which decisions are kept, and what the page gets reviewed."""

import json
from dataclasses import replace

import pytest

from americards import coach
from americards.progress import amerikaner, tracker
from americards.progress.game import Measure
from americards.puzzles import mistakes
from americards.room.errors import RoomError
from americards.room.table.apply_events import replay
from americards.room.table.events import (
    Claimed,
    Closed,
    HintTaken,
    LevelSet,
    Moved,
    Undone,
)
from americards.room.thinking.reviewer import Reviewer
from americards.store import StoreError, progress, puzzles, tables
from tests.daily import playing as daily
from tests.history.stored import DAY, EVENING, known, store
from tests.players.people import files_of, forget, get
from tests.progress.reviewing import (
    LOSS,
    careless,
    lend_reviewer,
    play_days,
    progress_of,
    review_all,
    review_some,
    table_events,
    usual,
)
from tests.puzzles.solving import standing
from tests.rooms import Person, overtake, play_until, refusal, sql


@pytest.fixture
def asked(monkeypatch):
    return lend_reviewer(monkeypatch)


def kept(room, person):
    return progress.moves_of(room.room.database, person.identity)


def choices(table, seat=0, deal=1):
    return coach.decisions_in(table.match, table.match.deals[deal - 1], seat)


def open_review(person, table, moves, deal=1):
    path = f"/api/tables/{table.id}/review/{deal}"
    return [person.http.get(f"{path}/{move}").raise_for_status().json() for move in moves]


def place_of(events, move):
    """Among the events, of a move of the first deal."""
    return [at for at, each in enumerate(events) if isinstance(each, Moved)][move - 1]


def test_a_player_who_learns_is_told_so_and_what_was_stored_is_what_a_review_says(room, asked):
    north = known(room)
    first, *_ = play_days(room, north, [careless] * 10 + [usual] * 10)
    assert progress_of(north)["backlog"]["waiting"] == 20
    assert not asked

    view = review_all(north)
    trend, moves = view["trend"], kept(room, north)
    assert (view["counted"], trend["direction"], trend["now"]["lost"]) == (20, "better", 0)
    faults = [move for move in moves if move.verdict == "mistake"]
    assert trend["before"]["lost"] == pytest.approx(LOSS * len(faults) / 10)
    assert sum(view["lately"]["parts"]) == pytest.approx(view["lately"]["lost"])
    assert (view["lately"]["first"], view["lately"]["last"]) == (EVENING, EVENING + 19 * DAY)
    assert len(moves) == len(asked)
    assert north.http.get(f"/puzzles/amerikaner?theme={view['practise']['key']}").is_success

    stored = [(m.move, m.verdict, m.played, m.best) for m in moves if m.table_id == first.id]
    opened = open_review(north, first, choices(first))
    assert stored == [(m["move"], m["verdict"], m["played"], m["best"]) for m in opened]
    assert (kept(room, north), progress_of(north)) == (moves, view)


@pytest.mark.sqlite
def test_the_parts_of_amerikaner(room, asked):
    north = known(room)
    played = play_days(room, north, [careless] * 3 + [usual] * 5)
    review_all(north)
    deals, seen = {table.id: table.match.current for table in played}, set()
    for move in kept(room, north):
        deal, verb = deals[move.table_id], move.played.split()[0]
        if verb == "play":
            assert move.part == ("play" if 0 in (deal.contract.caller, deal.partner) else "defence")
        else:
            assert (move.part == "contract") == (verb in ("discard", "trump", "name"))
        seen.add(move.part)
    assert seen == set(amerikaner.MEASURE.parts)


@pytest.mark.sqlite
@pytest.mark.parametrize("game", ["americana", "telesina"])
def test_stud_losses_are_in_antes(room, asked, game):
    north = known(room)
    play_days(room, north, [careless] * 6, game, rules={"ante": 4})
    assert review_all(north, game)["counted"] == 6
    moves = kept(room, north)
    assert {move.cost for move in moves} == {0, LOSS / 4}
    verbs = {"fold": "folds", "check": "checks", "call": "calls", "bet": "bets", "raise": "bets"}
    assert [move.part for move in moves] == [verbs[move.played.split()[0]] for move in moves]
    assert progress_of(north)["counted"] == 0


@pytest.mark.sqlite
def test_a_difference_that_the_coach_is_unsure_of_is_no_loss(room, monkeypatch):
    lend_reviewer(monkeypatch, behind=1)
    play_days(room, north := known(room), [careless])
    assert review_all(north)["worst"] == []
    assert {(m.verdict, m.cost) for m in kept(room, north)} - {("best", 0)} == {("unclear", 0)}


@pytest.mark.sqlite
def test_the_newest_come_first_and_a_chosen_or_half_reviewed_deal_does_not_count(
    room, asked, monkeypatch
):
    north = known(room)
    monkeypatch.setattr(Measure, "reach", 4)
    beyond, *_, chosen, newest = play_days(room, north, [careless] * 5)
    for table in beyond, chosen:
        open_review(north, table, choices(table))
    assert progress_of(north)["counted"] == 0

    monkeypatch.setattr(tracker, "TURN_SECONDS", -1)
    counted = [review_some(north).json()["counted"] for _ in choices(newest)]
    assert counted == [0] * (len(counted) - 1) + [1]
    asked.clear()
    view = review_some(north).json()
    assert (view["counted"], view["backlog"]["waiting"], view["backlog"]["latest"]) == (2, 2, 4)
    assert not asked


def test_only_a_players_own_moves_at_a_real_table_are_kept(room, asked):
    north, east, stranger = known(room), known(room, "East"), known(room, "Else")
    table = store(room, table_events([north, east]))
    open_review(north, table, [choices(table, seat)[0] for seat in (1, 2)])
    open_review(stranger, table, choices(table)[:1])
    record = north.http.get(f"/api/tables/{table.id}/record").text
    uploaded = north.http.post("/api/records", content=record).raise_for_status().json()["id"]
    north.http.get(f"/api/records/{uploaded}/review/1/{choices(table)[0]}").raise_for_status()
    opened, *rest = table_events([north])
    practice = {"deal": 1, "move": 1, "dealer": 3, "guided": False}
    tried = store(room, [replace(opened, practice=practice), *rest])
    open_review(north, tried, choices(tried)[:1])
    assert sql(room.folder, "SELECT * FROM reviewed_moves") == []

    assert review_all(east)["counted"] == 1
    assert [move.move for move in kept(room, east)] == choices(table, 1)
    assert progress_of(north)["backlog"]["latest"] == 1


@pytest.mark.sqlite
@pytest.mark.parametrize("help_by", ["room", "clock", "hint", "undo"])
def test_a_deal_with_help_is_left_out(room, asked, help_by):
    north, east = known(room), known(room, "East")
    events = table_events([north, east])
    *own, helped = choices(replay("", events))
    at = place_of(events, helped)
    before = {"hint": [HintTaken(0)], "undo": [events[at], Undone()]}.get(help_by)
    events[at : at + 1] = [*before, events[at]] if before else [replace(events[at], by=help_by)]
    table = store(room, events)

    view = review_all(north)
    assert (view["counted"], view["backlog"]["helped"], asked) == (0, 1, [])
    open_review(north, table, choices(table))
    assert [move.move for move in kept(room, north)] == own
    assert review_all(east)["counted"] == 1


@pytest.mark.sqlite
def test_the_cards_of_a_claim_are_nobodys_decisions(room, asked):
    events = table_events([north := known(room)])
    *own, last = choices(replay("", events))
    at = place_of(events, last)
    store(room, [*events[:at], Claimed(0, [each.move for each in events[at:]])])
    assert review_all(north)["counted"] == 1
    assert [move.move for move in kept(room, north)] == own


@pytest.mark.sqlite
def test_deals_that_others_get_too_wait_for_the_end_of_the_match(room, asked):
    opened, *rest = table_events([north := known(room)], usual)
    store(room, [replace(opened, seed="secret"), *rest])
    assert (review_all(north)["backlog"]["latest"], asked) == (0, [])
    store(room, [replace(opened, seed="secret"), *rest, Closed()])
    assert review_all(north)["counted"] == 1


@pytest.mark.sqlite
def test_mistakes_come_back_as_puzzles_whoever_opened_the_review(room, asked):
    def due(person):
        return person.http.get("/api/puzzles?game=americana").json()["due"]

    north, east = known(room), known(room, "East")
    play_days(room, north, [careless] * 8, "americana")
    review_all(north, "americana")
    for table in play_days(room, east, [careless] * 8, "americana"):
        open_review(east, table, choices(table))
    assert due(north) == due(east) > 0


def test_it_outlives_its_tables_is_exported_and_goes_with_the_player(room, asked, monkeypatch):
    monkeypatch.setattr(tracker, "MOST_KEPT", 2)
    north, database = known(room), room.room.database
    _, *latest = played = play_days(room, north, [careless] * 3)
    review_some(north)
    moves = kept(room, north)
    assert {move.table_id for move in moves} == {table.id for table in latest}
    for table in played:
        tables.forget(database, table.id)

    view = progress_of(north)
    assert (view["counted"], [move["table"] for move in view["worst"]]) == (2, [None, None])
    assert north.http.get("/progress").headers["location"] == "/progress/amerikaner"
    assert get(north, "/belongings")["needs_key"]
    exported = json.loads(files_of(north)["progress.json"])
    assert (len(exported["deals"]), len(exported["moves"])) == (2, len(moves))
    forget(north).raise_for_status()
    for name in "reviewed_moves", "reviewed_deals":
        assert sql(room.folder, f"SELECT * FROM {name}") == []


def test_the_reviews_that_a_player_opens_are_held_to_the_limit_too(room, asked, monkeypatch):
    monkeypatch.setattr(tracker, "MOST_KEPT", 2)
    north = known(room)
    _, *latest = played = play_days(room, north, [careless] * 3)
    for table in played:
        open_review(north, table, choices(table)[:2])
    assert {move.table_id for move in kept(room, north)} == {table.id for table in latest}


@pytest.mark.sqlite
def test_a_deal_that_cannot_be_judged_does_not_hold_up_the_rest(room, asked, monkeypatch):
    north, ask, codes = known(room), Reviewer.ask, ["coach-unavailable", "coach-busy"]
    play_days(room, north, [careless] * 2)

    async def failing(*question):
        if codes:
            raise RoomError(codes.pop(), "no")
        return await ask(*question)

    monkeypatch.setattr(Reviewer, "ask", failing)
    assert refusal(review_some(north)) == (503, "coach-busy")
    view = review_all(north)
    assert (view["counted"], view["backlog"]["failed"]) == (1, 1)


@pytest.mark.sqlite
def test_the_page_leaves_a_share_for_the_reviews_that_people_open(room, asked):
    north = Person(room.url, address="192.0.2.7")
    north.http.get("/api/tables")
    (table,) = play_days(room, north, [careless])
    room.room.bots.reviewer.shares.use("192.0.2.7", 450)
    assert refusal(review_some(north)) == (429, "too-much-reviewing")
    assert open_review(north, table, choices(table)[:1])


def test_without_a_coach_there_is_still_the_record_against_each_level(room):
    north, mixed = known(room), ["random", "casual", "casual"]
    events = table_events([north], usual, deals=2, bots=mixed, rules={"max_deals": 2})
    table = store(room, events)
    store(room, [*events[:-9], LevelSet(1, "strong"), *events[-9:]])
    view = progress_of(north)
    deals, (own, first, *others) = len(table.match.deals), table.match.totals
    assert [(each["level"], each["matches"], each["deals"]) for each in view["levels"]] == [
        ("random", 1, deals),
        ("casual", 2, 2 * deals),
        ("strong", 0, 0),
        ("expert", 0, 0),
    ]
    leads = [(own - first) / deals, (own - sum(others) / 2) / deals, 0, 0]
    assert [each["lead"] for each in view["levels"]] == pytest.approx(leads, abs=0.01)
    assert view["levels"][0]["won"] == (0 in table.match.winners)
    assert view["backlog"]["coach"] == "unavailable"
    assert refusal(review_some(north)) == (503, "coach-unavailable")
    assert refusal(review_some(north, "whist")) == (422, "unknown-game")


def test_a_daily_deal_counts_once_it_is_finished_and_its_practice_never(room, monkeypatch):
    daily.shorten(monkeypatch)
    north = daily.newcomer(room)
    day = daily.day_of(north)["day"]
    play_until([north], lambda view: view["deal"]["number"] == 2)
    assert progress_of(north, daily.GAME)["backlog"]["latest"] == 0
    daily.results(daily.finish(north))
    real = room.table_of(north)
    daily.turn_day(room)
    practice = room.table_of(daily.finish(daily.begin(north, day=day)))

    lend_reviewer(monkeypatch)
    open_review(north, practice, choices(practice))
    view = review_all(north, daily.GAME)
    assert view["backlog"]["latest"] == 2
    assert view["counted"] == sum(bool(choices(real, deal=deal)) for deal in (1, 2)) > 0
    assert {move.table_id for move in kept(room, north)} == {real.id}


@pytest.mark.sqlite
def test_nothing_that_is_made_of_a_daily_deal_speaks_of_the_match(room, monkeypatch):
    daily.shorten(monkeypatch)
    north, east = daily.finish(daily.newcomer(room, "amerikaner")), known(room, "East")
    daily.results(north, "amerikaner")
    lend_reviewer(monkeypatch)
    # The lent coach lists two moves, which is too few for most puzzles.
    monkeypatch.setattr(mistakes, "_one_for_each_answer", lambda _, __, found: found.choices)
    tables = {north: room.table_of(north), east: play_days(room, east, [careless])[0]}
    for person, table in tables.items():
        is_daily, get = person is north, person.http.get
        review_all(person)
        puzzle = get("/api/puzzles/next", params={"game": "amerikaner", "theme": "mistakes"})
        assert puzzle.json()["daily"] == get(f"/api/tables/{table.id}/replay").json()["daily"]
        assert puzzle.json()["daily"] == is_daily
        (opened,) = open_review(person, table, choices(table)[:1])
        assert (opened["choices"][0]["match"] is None) == is_daily


@pytest.mark.sqlite
def test_a_mistake_that_could_not_be_stored_is_not_lost(room, asked, monkeypatch):
    def busy():
        raise StoreError.of("busy")

    north, east = known(room), known(room, "East")
    events = table_events([north], deals=2)
    store(room, events)
    store(room, [seated_as(east, each) for each in events])
    overtake(monkeypatch, puzzles, "add_mistake", busy)
    assert refusal(review_some(north)) == (503, "store-failed")
    review_all(north), review_all(east)
    assert standing(north)["mistakes"] == standing(east)["mistakes"] > 0


def seated_as(person, event):
    return replace(event, person=person.identity) if getattr(event, "person", None) else event
