from dataclasses import replace

import pytest

from tests.rooms import BRISK, ThreadedRoom, point_at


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
def two_rooms(folder):
    """Start two rooms on one database. Unless a test gives a beat, only notices wake them."""
    rooms = []

    def two_rooms(**pace):
        for _ in range(2):
            rooms.append(
                ThreadedRoom(folder, replace(BRISK, **{"beat": 600, "lease": 6000} | pace))
            )
            rooms[-1].start()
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
