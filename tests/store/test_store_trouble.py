"""An SQLite file that is damaged, read-only or gone, at the start and while people play."""

import os
import re
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from americards import format_record
from americards.store import StoreError, devices
from americards.store.opening import FILE_NAME, file_in, open_database
from tests.played import played
from tests.rooms import Person, at_once, refusal, sql, until

pytestmark = pytest.mark.sqlite
posix = pytest.mark.skipif(os.name == "nt", reason="needs modes, and renaming an open file")
EVENTS_PAGE = 12288  # where the first page of the events begins


def overwrite(file, at, new):
    with file.open("r+b") as opened:
        opened.seek(at)
        old = opened.read(len(new))
        opened.seek(at)
        opened.write(new)
    return old


def health(person):
    answer = person.http.get("/healthz")
    return answer.status_code, answer.json().get("trouble")


def logged(caplog, message):
    return [record for record in caplog.records if record.msg == message]


def forbid_writing(monkeypatch, file):
    """As a mode does for everyone but root."""
    access = os.access
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path) != file and access(path, mode))


@pytest.mark.parametrize(
    ("harm", "advice"),
    [
        (lambda file: overwrite(file, EVENTS_PAGE, b"\xff" * 4096), "Restore a backup"),
        (lambda file: overwrite(file, 36, (7).to_bytes(4)), "Restore a backup"),
        (lambda file: os.truncate(file, 20_000), "Restore a backup"),
        (lambda file: file.write_text("a shopping list" * 40), "not a database.*Restore a backup"),
        (lambda file: sql(file.parent, "DROP TABLE pads"), "pads.*Restore a backup"),
        (lambda file: overwrite(file, 18, b"\x03"), "readonly.*Let this user write"),
    ],
    ids=["a page", "the free list", "cut short", "no database", "a lost table", "read-only"],
)
def test_a_start_is_refused_with_the_file_and_a_remedy(tmp_path, harm, advice):
    open_database(file_in(tmp_path)).close()
    harm(file := tmp_path / FILE_NAME)
    with pytest.raises(StoreError, match=advice) as raised:
        open_database(file_in(tmp_path))
    assert str(file) in raised.value.message


def test_a_read_only_file_is_refused_before_sqlite_leaves_read_only_files_by_it(
    tmp_path, monkeypatch
):
    open_database(file_in(tmp_path)).close()
    forbid_writing(monkeypatch, tmp_path.resolve() / FILE_NAME)
    with pytest.raises(StoreError, match=f"{FILE_NAME} is read-only. Let this user write"):
        open_database(file_in(tmp_path))
    assert [file.name for file in tmp_path.iterdir()] == [FILE_NAME]


def test_a_folder_that_is_missing_or_a_file_is_named(tmp_path):
    with pytest.raises(StoreError, match=r"nowhere.room\.db: .* its folder exists"):
        open_database(f"sqlite:///{tmp_path / 'nowhere' / 'room.db'}")
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match=r"file: .*--data"):
        open_database(file_in(tmp_path / "file"))


def test_too_old_an_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(StoreError, match=r"needs 3\.24"):
        open_database(file_in(tmp_path))


def test_damage_is_told_logged_once_and_unhealthy_until_it_is_mended(room, caplog):
    north = Person(room.url).open()
    room.restart(beat=0.02)
    sql(room.folder, "PRAGMA wal_checkpoint(TRUNCATE)")
    sound = overwrite(room.folder / FILE_NAME, EVENTS_PAGE, b"\xff" * 4096)
    room.room.database._engine.dispose()  # with the pages that it has cached
    for answer in north.get("log"), north.get("log"):
        assert "lost, so try again" not in answer.json()["message"]
        assert "is damaged, and some games may be lost" in answer.json()["message"]
        assert refusal(answer) == (503, "store-damaged")
    assert health(north) == (503, "damaged")
    [line] = logged(caplog, "store failed")
    assert (line.place, "backup" in line.advice) == (str(room.folder / FILE_NAME), True)
    overwrite(room.folder / FILE_NAME, EVENTS_PAGE, sound)
    until(lambda: health(north) == (200, None))
    assert north.view()["seat"] == 1


def test_damage_that_a_write_does_not_meet_is_not_taken_for_mended(room):
    room.restart(beat=600)
    database, north = room.room.database, Person(room.url)
    [(page,)] = sql(room.folder, "SELECT rootpage FROM sqlite_master WHERE name = 'listings'")
    sql(room.folder, "PRAGMA wal_checkpoint(TRUNCATE)")
    overwrite(room.folder / FILE_NAME, (page - 1) * 4096, b"\xff" * 4096)
    database.test({"busy"})
    with pytest.raises(StoreError, match="damaged"):
        database.test({"busy", "damaged"})
    assert health(north) == (503, "damaged")


@posix
def test_no_move_is_acknowledged_into_a_file_that_has_gone(room, tmp_path):
    room.restart(beat=0.02)
    north = Person(room.url).open().start()
    room.folder.rename(tmp_path / "bin")
    until(lambda: health(north) == (503, "missing"))
    assert "moved or deleted" in north.move("bid 1").json()["message"]
    (tmp_path / "bin").rename(room.folder)
    until(lambda: health(north) == (200, None))
    assert north.move("bid 1").status_code == 200


def test_a_file_that_turns_read_only_is_noticed_with_nobody_playing(room, monkeypatch, caplog):
    caplog.set_level("INFO", "americards.store")
    room.restart(beat=0.02)
    north = Person(room.url).open().start()
    with monkeypatch.context() as patch:
        forbid_writing(patch, room.folder.resolve() / FILE_NAME)
        until(lambda: health(north) == (503, "read-only"))
        assert "is read-only" in north.move("bid 1").json()["message"]
    until(lambda: logged(caplog, "store recovered"))
    assert (health(north), north.move("bid 1").status_code) == ((200, None), 200)


def test_a_row_that_is_not_text_is_damage_and_its_cards_are_not_quoted(room, caplog):
    north = Person(room.url).open().start()
    hand = north.view()["hand"]
    sql(room.folder, "UPDATE events SET data = CAST(data || x'ff' AS TEXT) WHERE data GLOB '*As*'")
    room.restart()
    answer = north.get("log")
    said = answer.text + str([vars(record) for record in caplog.records])
    assert [card for card in hand if re.search(rf"\b{card}\b", said)] == []
    assert refusal(answer) == (503, "store-damaged")


def test_a_table_whose_events_are_lost_is_not_said_never_to_have_been(room):
    north = Person(room.url).open()
    sql(room.folder, "DELETE FROM events")
    room.restart()
    assert refusal(north.get("log")) == (503, "store-damaged")


@pytest.mark.parametrize("summary", ["{", "{}", "[]", '{"game": "whist"}'])
def test_an_unreadable_listing_hides_no_other_and_a_record_is_not_blamed_on_its_owner(
    room, caplog, summary
):
    north = Person(room.url)
    broken, sound = north.open().table, north.open().table
    sql(room.folder, "UPDATE listings SET summary = ? WHERE table_id = ?", summary, broken)
    assert [table["id"] for table in north.http.get("/api/tables").json()] == [sound]
    record = north.http.post("/api/records", content=format_record(played("americana", deals=1)))
    sql(room.folder, "UPDATE records SET text = 'format = ['")
    answer = north.http.get(f"/api/records/{record.json()['id']}/replay")
    assert refusal(answer) == (503, "store-damaged")
    assert caplog.messages == ["unreadable listing", "unreadable record"]


@posix
@pytest.mark.parametrize("earlier", [False, True], ids=["new", "from an earlier version"])
def test_other_users_cannot_read_the_cards(tmp_path, earlier):
    if earlier:
        open_database(file_in(tmp_path)).close()
        (tmp_path / FILE_NAME).chmod(0o644)
    with closing(open_database(file_in(tmp_path))):
        modes = [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()]
    assert modes == [0o640 if earlier else 0o600] * 3


def test_of_many_who_use_a_link_at_once_one_gets_it(tmp_path):
    with closing(open_database(file_in(tmp_path))) as database:
        for key in map(str, range(10)):
            first, *new = (devices.Device(f"{n}{key}", f"0{key}", "", 0, 0) for n in range(5))
            devices.leave_link(database, first, key, 10)
            taken = at_once(*(partial(devices.add_by_link, database, key, e, 9) for e in new))
            assert sorted(taken) == [False, False, False, True]
