"""Progress, with a player's pages at different processes."""

from americards.progress import tracker
from americards.store import progress
from tests.history.stored import known
from tests.players.people import same_cookie
from tests.progress.reviewing import careless, lend_reviewer, play_days, progress_of, review_all
from tests.rooms import at_once


def test_two_processes_count_a_deal_once_and_neither_reviews_it_again(two_rooms, monkeypatch):
    monkeypatch.setattr(tracker, "TURN_SECONDS", 0)  # one decision a request
    asked, (first, second) = lend_reviewer(monkeypatch), two_rooms()
    north = known(first)
    north.table = play_days(first, north, [careless] * 3, "americana")[0].id
    phone = same_cookie(north, second.url)

    at_once(lambda: review_all(north, "americana"), lambda: review_all(phone, "americana"))
    view = progress_of(north, "americana")
    assert (view["counted"], view["backlog"]["failed"]) == (3, 0)
    assert progress_of(phone, "americana") == view
    moves = progress.moves_of(first.room.database, north.identity)
    assert 3 <= len(moves) <= len(asked) <= 2 * len(moves)

    play_days(first, north, [careless], "americana")
    assert review_all(phone, "americana")["counted"] == 4
    asked.clear()
    assert (review_all(north, "americana")["counted"], asked) == (4, [])
