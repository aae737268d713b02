from collections import Counter
from dataclasses import replace

import pytest

from tests.rooms import BRISK, ThreadedRoom, point_at, until


@pytest.fixture
def url(postgres):
    return postgres.new_schema()


@pytest.fixture
def folder(tmp_path, request, migrated):
    """Empty for a test that takes its `url`."""
    if "url" in request.fixturenames:
        return point_at(tmp_path / "data", request.getfixturevalue("url"))
    return point_at(tmp_path / "data", migrated(), migrated=True)


@pytest.fixture
def two_rooms(folder, monkeypatch):
    """Start two rooms on one database. Unless a test gives a beat, only notices wake them."""
    from americards.room.runtime.multiprocess.peers import Peers

    rooms, beats, beat = [], Counter(), Peers._beat

    async def counted(peers):
        await beat(peers)
        beats[peers] += 1

    monkeypatch.setattr(Peers, "_beat", counted)

    def two_rooms(**pace):
        for _ in range(2):
            rooms.append(
                ThreadedRoom(folder, replace(BRISK, **{"beat": 600, "lease": 6000} | pace))
            )
            rooms[-1].start()
        # Each catches up by a second beat when it begins to listen, which must not be in mid-test.
        until(lambda: all(beats[room.room._peers] > 1 for room in rooms))
        return rooms

    yield two_rooms
    for room in rooms:
        room.server.should_exit = True
    for room in rooms:
        room.stop()


@pytest.fixture
def no_notices(postgres, monkeypatch):
    monkeypatch.setattr(
        "americards.store.postgres.coordination.Coordination.notify", lambda *_: None
    )
