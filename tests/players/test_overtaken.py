"""A request is under way as its player is forgotten, or its link, key or device is made void."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import insert

from americards.clubs import founding, settling
from americards.players import forgetting
from americards.store import Listing, Row, StoreError, daily, pads, players, progress, puzzles
from americards.store import devices as queries
from americards.store import records as stored_records
from americards.store.schema import metadata
from americards.store.writer import Writer
from tests.clubs.clubs import SHORT, Club
from tests.history.stored import known
from tests.players.people import forget, get, key_of, post, same_cookie, second_device
from tests.players.test_forgetting import NAME, traces
from tests.progress.reviewing import careless, lend_reviewer, play_days, review_some
from tests.puzzles.solving import next_puzzle, send
from tests.rooms import Person, database_in, is_over, overtake, play_until, refusal, sql


def sending(route, **body):
    return lambda room, person: lambda: person.http.post(f"/api/{route}", json=body)


def answering(room, person):
    puzzle = next_puzzle(person)
    return lambda: send(person, puzzle["id"], puzzle["legal"][0])


def reviewing(room, person):
    play_days(room, person, [careless] * 3)
    answers = (review_some(person) for _ in range(200))  # each goes on only for a turn
    return lambda: next(each for each in answers if each.is_error)


def sharing(room, person):
    person.table = play_days(room, person, [careless])[0].id
    return lambda: person.post("share")


WRITES = {
    "a name": (players, "set_name", sending("me", name=NAME)),
    "a daily try": (daily, "begin_try", sending("daily", game="americana")),
    "a pad": (pads, "add", sending("pads", names=[NAME, "East", "South", "West"])),
    "a club": (founding, "founding", sending("clubs", name="Tuesday", members=[NAME])),
    "a rating": (puzzles, "answer", answering),
    "a verdict": (progress, "keep_move", reviewing),
    "a mistake": (puzzles, "add_mistake", reviewing),
    "a record": (stored_records, "keep", sharing),
}


@pytest.mark.parametrize(("module", "name", "prepare"), WRITES.values(), ids=WRITES)
def test_nothing_is_stored_after_the_forgetting(room, monkeypatch, module, name, prepare):
    lend_reviewer(monkeypatch)
    gone = known(room, NAME)
    twin, identity, request = same_cookie(gone), gone.identity, prepare(room, gone)
    forgot = overtake(monkeypatch, module, name, lambda: forget(twin))
    answer = request()
    assert (forgot[0].status_code, traces(room, identity)) == (200, ["devices"])
    assert refusal(answer) == (403, "forgotten")


def test_no_seat_is_taken_after_the_forgetting(room, monkeypatch):
    north, gone = Person(room.url).open(), known(room, NAME)
    twin, identity = same_cookie(gone), gone.identity
    overtake(monkeypatch, room.room.database, "append", lambda: forget(twin))
    assert refusal(gone.watch(north).post("seats", name=NAME)) == (403, "forgotten")
    assert Person(room.url, "East").join(north).view()["seat"] == 2
    assert traces(room, identity) == ["devices"]


def test_a_refused_seat_refuses_no_other_table_in_its_commit(room):
    identity = (gone := known(room)).identity
    forget(gone).raise_for_status()

    async def both(writer):
        appends = (
            writer.append([Row(key, 1, 0, "Opened", "")], Listing(key, key, 0, "{}", [person]))
            for key, person in (("a", identity), ("b", "other"))
        )
        outcomes = await asyncio.gather(*appends, return_exceptions=True)
        await writer.close()
        return outcomes

    with closing(database_in(room.folder)) as database, ThreadPoolExecutor(1) as pool:
        refused, stored = pool.submit(asyncio.run, both(Writer(database))).result()
    assert (refused.code, stored) == ("forgotten", None)
    assert sql(room.folder, "SELECT table_id FROM events") == [("b",)]


def test_no_table_with_a_person_takes_a_row_of_a_forgotten_one(room):
    identity, skipped = (gone := known(room)).identity, set()
    forget(gone).raise_for_status()
    for table in metadata.tables.values():
        if "person" in table.c and table.name not in ("devices", "device_links"):
            row = {each.name: each.type.python_type() for each in table.c}
            try:
                room.room.database.write(insert(table).values(row | {"person": identity}))
                skipped.add(table.name)
            except StoreError as error:
                if error.code != "forgotten":
                    raise
            room.room.database.write(insert(table).values(row | {"person": "other"}))
    assert (traces(room, identity), skipped) == (["devices"], {"leavers", "pad_followers"})


def test_others_go_on_at_the_table_of_one_who_is_half_forgotten(room, monkeypatch):
    north = Person(room.url).open()
    gone = Person(room.url, NAME).join(north)

    def go_on():
        Person(room.url, "South").join(north)
        return north.start().do("remove", seat=2)

    went_on, identity = overtake(monkeypatch, forgetting.forgetting, "unlink", go_on), gone.identity
    forget(gone).raise_for_status()
    assert (went_on[0]["status"], traces(room, identity)) == ("playing", ["devices"])


def test_a_clubs_result_that_was_read_before_does_not_name_its_guest(room, monkeypatch):
    club, gone, settle = Club(room), Person(room.url, NAME), settling.settle
    room.room.journal.on_match_over.clear()
    host = club.device("Anna").open(club=club.id, rules=SHORT)
    play_until([gone.join(host), host.start()], is_over)
    identity = gone.identity
    forgot = overtake(monkeypatch, settling, "changing", lambda: forget(gone))
    settle(room.room.database, club.id)
    assert (forgot[0].status_code, traces(room, identity)) == (200, ["devices"])
    assert club.tally()["Anna"][0] == 1


def link_of(person):
    return person.http.post("/api/device-links").json()["url"].partition("#")[2]


def sign_out_others(person):
    return post(person, "/devices/sign-out-others")


@pytest.mark.parametrize("ending", [sign_out_others, forget])
def test_a_link_in_use_is_made_void_too(room, monkeypatch, ending):
    north, late = Person(room.url), Person(room.url)
    me, link = get(north), link_of(north)
    overtake(monkeypatch, queries, "add_by_link", lambda: ending(north).raise_for_status())
    assert refusal(late.http.post("/api/device-links/use", json={"key": link})) == (404, "no-link")
    assert get(late)["id"] != me["id"]


@pytest.mark.parametrize("ending", [key_of, forget])
def test_a_key_in_use_is_made_void_too(room, monkeypatch, ending):
    north, late = Person(room.url), Person(room.url)
    me, key, with_key = get(north), key_of(north), players.with_key
    monkeypatch.setattr(players, "with_key", lambda *args: (with_key(*args), ending(north))[0])
    assert refusal(post(late, "/recover", key=key)) == (404, "no-key")
    assert get(late)["id"] != me["id"]


ACTS = {
    "a link": (queries, "leave_link", lambda phone: phone.http.post("/api/device-links")),
    "a key": (players, "set_key", lambda phone: post(phone, "/recovery")),
    "signing out": (queries, "sign_out_others", sign_out_others),
    "forgetting": (forgetting.forgetting, "mark", forget),
}


@pytest.mark.parametrize(("module", "name", "act"), ACTS.values(), ids=ACTS)
def test_a_device_that_has_just_been_signed_out_has_no_say(room, monkeypatch, module, name, act):
    north = Person(room.url).open()
    me, key = get(north), key_of(north)
    phone = second_device(north, key=key)
    overtake(monkeypatch, module, name, lambda: sign_out_others(north).raise_for_status())
    assert refusal(act(phone)) == (403, "signed-out")
    assert get(north) == get(second_device(north, key=key)) == me
    assert sql(room.folder, "SELECT * FROM device_links") == []
