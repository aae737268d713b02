"""Opening a database on PostgreSQL, and what its statements guarantee."""

import sys
import traceback
from contextlib import closing
from urllib.parse import quote

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from americards.store import Listing, Row, StoreError, tables
from americards.store.backup import file_at
from americards.store.opening import open_database
from americards.store.schema import COORDINATION_TABLES, metadata
from tests.rooms import at_once, sql


@pytest.fixture
def database(url):
    with closing(open_database(url)) as database:
        yield database


def rows(table, *sequences, data="{}"):
    return [Row(table, sequence, 1_798_210_911.123_456_7, "Said", data) for sequence in sequences]


def test_the_migrations_build_the_schema_and_a_newer_one_is_left_alone(database, url, folder):
    ours = {"include_name": lambda name, *_: name not in COORDINATION_TABLES}
    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection, opts=ours), metadata) == []
    sql(folder, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="upgrade"):
        open_database(url)


def test_each_table_of_a_batch_is_stored_whole_or_not_at_all(database):
    database.append([*rows("raced", 1, 2), *rows("gap", 1)])
    listed = [Listing(table, table, 1, "{}", ["North"]) for table in ("raced", "new")]
    batch = [*rows("raced", 2, 3), *rows("gap", 3), *rows("new", 1, 2)]
    assert database.append(batch, listed) == {"raced", "gap"}
    assert tables.events_of(database, "new") == rows("new", 1, 2)  # with every digit of the time
    assert [len(tables.events_of(database, table)) for table in ("raced", "gap")] == [2, 1]
    assert [tables.with_code(database, table) for table in ("raced", "new")] == [None, "new"]


def test_batches_in_opposite_orders_do_not_deadlock(database, url, folder):
    batch = [row for number in range(10) for row in rows(f"table {number}", 1, 2)]
    with closing(open_database(url)) as other:
        # So that the two are sure to be under way together.
        sql(folder, "ALTER TABLE events ADD CHECK (pg_sleep(0.01) IS NOT NULL)")
        lost = at_once(lambda: database.append(batch), lambda: other.append(batch[::-1]))
    assert (sum(map(len, lost)), lost[0] & lost[1]) == (10, set())


def test_a_failure_quotes_no_row(database, folder):
    sql(folder, "ALTER TABLE events ADD CHECK (sequence < 0)")
    with pytest.raises(StoreError, match="database failed") as raised:
        database.append(rows("table", 1, data="As Kd"))
    assert "violates check" in raised.value.detail
    assert "As Kd" not in raised.value.in_full


def test_a_server_that_takes_no_writes_is_refused_at_the_start(database, url):
    with pytest.raises(StoreError, match=r"read-only transaction\. Name the primary"):
        open_database(f"{url}%20-cdefault_transaction_read_only%3Don")


def test_commits_wait_for_the_disk_whatever_the_default(url):
    careless = f"{url}%20-csynchronous_commit%3Doff"
    with closing(open_database(careless)) as database, database.transaction() as connection:
        assert connection.scalar(text("SHOW synchronous_commit")) == "on"


def test_another_encoding_is_refused(postgres):
    import psycopg

    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'")
    with pytest.raises(StoreError, match="LATIN1; create it with UTF8"):
        open_database(postgres.url.replace("/postgres?", "/latin?"))


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("postgresql://nobody:hunter2@/postgres?host={}", 'role "nobody" does not exist'),
        ("postgresql://hunter2:hunter2@/postgres?host={}", r'role "\*\*\*" does not exist'),
        ("postgres://americards:hunter2@/missing?host={}", '"missing" does not exist'),
        ("postgresql+psycopg:///postgres?password=hunter2&host={}/none", "No such file"),
        ("postgresql://americards:a@{1}%2Fhunter2@/postgres", "%40"),
        ("postgresql://americards:hunter2/x@/postgres?host={}", "%2F"),
        ("postgresql://americards:1/hunter2@/postgres?host={}", "%2F"),
        ("postgresql://americards:%hunter2@/postgres?host={}", "%25"),
        ("postgresql://americards:hunter2/postgres?host={}", "cannot read"),
        ("postgresql://americards:hunter2\udcff@/postgres?host={}", "cannot read"),
        ("postgresq://americards:hunter2@/postgres?host={}", "must be like"),
    ],
)
def test_an_error_names_its_cause_and_never_the_password(postgres, written, cause):
    with pytest.raises(StoreError, match=cause) as raised:
        open_database(written.format(postgres.folder, quote(str(postgres.folder), safe="")))
    assert "hunter2" not in "".join(traceback.format_exception(raised.value))


def test_the_place_that_is_printed_has_no_password(postgres, url):
    with closing(open_database(f"{url}&password=hunter2")) as database:
        assert database.place == f"PostgreSQL, in postgres on {postgres.folder}"


def test_without_the_extra_its_name_is_given(monkeypatch, tmp_path):
    for name in [name for name in sys.modules if name.startswith("americards.store.postgres.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"\.\[postgres]"):
        open_database(f"postgresql:///americards?host={tmp_path}")


def test_backup_points_to_pg_dump():
    with pytest.raises(StoreError, match="pg_dump") as raised:
        file_at("postgresql://americards:hunter2@/americards")
    assert "hunter2" not in raised.value.message
