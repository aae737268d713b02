"""Results that were worked out before a player was forgotten, and are stored afterwards."""

from americards.history import archive
from tests.history.stored import known, played, store
from tests.players.people import forget
from tests.rooms import overtake, sql


def test_a_history_that_is_read_meanwhile_does_not_bring_the_name_back(room, monkeypatch):
    gone, east = known(room, "Gone"), known(room, "East")
    store(room, played([gone, east], "americana", 1))
    forgotten = overtake(monkeypatch, archive, "keep_digests", lambda: forget(gone).status_code)
    east.http.get("/api/history").raise_for_status()
    assert (forgotten, sql(room.folder, "SELECT * FROM digests")) == ([200], [])
    east.http.get("/api/history").raise_for_status()
    [(kept,)] = sql(room.folder, "SELECT data FROM digests")
    assert ("Former player" in kept, "Gone" in kept) == (True, False)
