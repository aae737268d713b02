"""Players, with their devices at different processes."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest
from sqlalchemy import text

from tests.players.people import forget, get, key_of, post, same_cookie, second_device, sign_out
from tests.players.test_devices import closed_with
from tests.players.test_forgetting import LINE, NAME, traces, until_closed
from tests.players.test_overtaken import link_of, sign_out_others
from tests.puzzles.solving import next_puzzle, send
from tests.rooms import Person, at_once, present, sql, until

WAITING = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


def test_a_recovery_and_a_sign_out_hold_at_the_other_process_at_once(two_rooms):
    first, second = two_rooms()
    north = Person(first.url).open().start()
    phone = second_device(north, second.url)
    post(north, name="Kari")
    assert (get(phone)["name"], same_cookie(phone, first.url).view()["seat"]) == ("Kari", 1)
    with present(phone) as socket:
        sign_out(north, phone).raise_for_status()
        assert phone.view()["seat"] is None
        assert closed_with(socket) == 4401


def test_a_forgotten_player_leaves_a_table_that_another_process_holds_and_moves_on(two_rooms):
    first, second = two_rooms(beat=0.05)
    gone = Person(first.url, NAME).open()
    east = Person(second.url, "East").join(gone)
    gone.start().do("chat", text=LINE)
    identity = gone.identity
    with present(east) as socket:
        answer, said = at_once(
            lambda: forget(gone), lambda: [east.post("chat", text=str(n)) for n in range(10)]
        )
        answer.raise_for_status()
        until_closed(socket)
    lines = [line["text"] for line in east.get("log").json() if line["text"]]
    assert lines == [str(n) for n, each in enumerate(said) if each.is_success]
    assert (east.view()["names"][0], traces(first, identity)) == ("Former player", ["devices"])


def test_a_table_that_was_theirs_alone_goes_from_every_process(two_rooms):
    first, second = two_rooms()
    gone = Person(first.url, NAME).open().start()
    watcher = Person(second.url).watch(gone)
    watcher.view()
    forget(gone).raise_for_status()
    assert watcher.get("log").status_code == 404


def before_it_commits(room, monkeypatch, request, other):
    """The answers to both. `other` ends, or waits, while the request's first write is open."""
    database, started = room.room.database, []
    transaction = database.transaction

    @contextmanager
    def overtaken():
        with transaction() as connection:
            yield connection
            if not started and connection.scalar(text("SELECT pg_current_xact_id_if_assigned()")):
                connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
                started.append(pool.submit(other))
                until(lambda: started[0].done() or sql(room.folder, WAITING))

    monkeypatch.setattr(database, "transaction", overtaken)
    with ThreadPoolExecutor(1) as pool:
        return request(), started[0].result()


def test_a_row_that_has_yet_to_be_committed_is_forgotten_too(two_rooms, monkeypatch):
    first, second = two_rooms()
    puzzle = next_puzzle(gone := Person(first.url))
    twin, identity = same_cookie(gone, second.url), gone.identity
    answering = partial(send, gone, puzzle["id"], puzzle["legal"][0])
    sql(first.folder, "DELETE FROM puzzle_offers")  # whose lock would make the forgetting wait
    answers = before_it_commits(first, monkeypatch, answering, partial(forget, twin))
    assert [each.status_code for each in answers] == [200, 200]
    assert traces(first, identity) == ["devices"]


@pytest.mark.parametrize("by", ["link", "key"])
def test_a_device_that_has_yet_to_be_committed_is_signed_out_too(two_rooms, monkeypatch, by):
    first, second = two_rooms()
    north, late = Person(second.url), Person(first.url)
    me, key = get(north), link_of(north) if by == "link" else key_of(north)
    route = "/api/device-links/use" if by == "link" else "/api/me/recover"
    entering = partial(late.http.post, route, json={"key": key})
    answers = before_it_commits(first, monkeypatch, entering, partial(sign_out_others, north))
    assert [each.status_code for each in answers] == [200, 200]
    assert (get(late) == me, len(get(north, "/devices"))) == (False, 1)
