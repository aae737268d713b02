"""The field in a room whose bots search."""

import pytest

from americards.room.thinking import worker_process
from tests.daily.playing import finish, newcomer, results
from tests.rooms import sql


@pytest.mark.sqlite
def test_the_searching_levels_play_the_same_again(open_room, monkeypatch):
    monkeypatch.setattr(worker_process, "give_way", lambda pid: None)  # other tests would starve it
    room = open_room(0.1)
    anna = finish(newcomer(room))
    first = results(anna)["results"]
    assert {each["name"] for each in first if each["searched"]} == {"strong", "expert"}
    sql(room.folder, "DELETE FROM daily_field")
    assert results(anna)["results"] == first
