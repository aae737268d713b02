"""A match's results are on their way to the database as one of its players is forgotten."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from americards.history.matches import digest, of_table
from americards.store.history import keep_digests
from tests.history.stored import known, played, store
from tests.players.people import forget
from tests.rooms import sql, until

WAITING = "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


@pytest.mark.parametrize("others", [[], ["East"]], ids=["deleted", "rewritten"])
def test_results_that_have_yet_to_be_committed_go_too(room, others):
    gone, *company = (known(room, name) for name in ("Gone", *others))
    table, database = store(room, played([gone, *company], "americana", 1)), room.room.database
    forgetting = []

    @contextmanager
    def overtaken():
        with database.transaction() as connection:
            yield connection
            forgetting.append(pool.submit(forget, gone))
            until(lambda: forgetting[0].done() or sql(room.folder, WAITING))

    with ThreadPoolExecutor(1) as pool:
        slow = SimpleNamespace(transaction=overtaken, insert=database.insert)
        keep_digests(slow, [digest(table.id, table.version, of_table(table))])
    forgetting[0].result().raise_for_status()
    assert sql(room.folder, "SELECT * FROM digests") == []
