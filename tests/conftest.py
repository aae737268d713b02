import gc
import math
import os
import shutil
import signal
import time
from dataclasses import replace
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock, patch

import hypothesis
import pytest

from americards import amerikaner
from americards.clubs import board
from americards.daily import days
from americards.history import archive
from americards.progress import tracker
from americards.room.table.requests import dealing
from americards.room.thinking import search_pool, warmup
from americards.store import sqlite
from americards.store.opening import open_database
from tests import compiling, draws
from tests.rooms import BRISK, ThreadedRoom, point_at, until
from tests.searcher import Searcher

# By the start of a test's path under tests/. One with the mark `sqlite` runs on that alone.
FEATURES = ("room/", "web/", "players/", "clubs/", "daily/", "puzzles/", "progress/")
ON_BOTH_DATABASES = (*FEATURES, "lessons/", "scorepad/", "history/")
WITHOUT_REDEALS = (*FEATURES, "store/test_")
# These are about the requests, the limits and the views, which the database has no part in.
ON_SQLITE_ALONE = {"test_anything", "test_limits", "test_secrets"}
# Left to `--all`, with everything on PostgreSQL, so that a plain run takes a few minutes.
LONG = (
    *("install/", "kills/", "store/postgres/", "arena/test_cluster", "room/table/test_anything"),
    *("browser/test_axe", "browser/test_card_night", "browser/test_keyboard", "browser/test_looks"),
    *("browser/test_matches", "browser/test_mishaps", "browser/test_pad", "browser/test_replay"),
    *("browser/test_invitations", "browser/test_turns", "browser/test_clipping.py"),
    *("browser/test_on_screen", "browser/test_waiting", "browser/test_firefox"),
    *("browser/test_second_device", "browser/test_sleep", "browser/test_forms"),
    *("browser/test_fit_real_cards", "browser/test_house_rules", "browser/test_telesina"),
    *("browser/test_clubs.py::test_the_pages", "browser/test_evenings"),
    *("browser/test_daily", "browser/test_progress", "browser/test_puzzles.py::test_axe"),
    *(
        "browser/test_table_layout",
        "daily/test_searching",
        "daily/test_one_try",
        "puzzles/test_making",
    ),
    *("browser/test_home.py::test_a_room_out", "browser/test_home.py::test_an_app_with_cookies"),
    *("browser/test_review", "browser/test_social", "browser/test_referee", "browser/test_coach"),
    "browser/test_players",
)

hypothesis.settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=["too_slow"]
)
hypothesis.settings.load_profile("steady")


def is_quick_run(config):
    """A test that is asked for by path or keyword always runs."""
    asked = config.args_source is config.ArgsSource.ARGS or config.getoption("keyword")
    return not (asked or config.getoption("--all"))


def is_in(test, paths):
    return test.nodeid.removeprefix("tests/").startswith(paths)


def is_long(item):
    return is_in(item, LONG) or "[postgres" in item.name


def pytest_collection_modifyitems(config, items):
    if is_quick_run(config):
        config.hook.pytest_deselected(items=list(filter(is_long, items)))
        items[:] = [item for item in items if not is_long(item)]


def pytest_collection_finish():
    """Every full collection would go through all that is imported, and stall a room meanwhile."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 5, 5)


def pytest_terminal_summary(terminalreporter, config):
    if is_quick_run(config):
        terminalreporter.write_line(
            "Left to --all: PostgreSQL, nginx, Dask, installs, kills and the long browser tests."
        )


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the long tests")
    parser.addoption("--no-skips", action="store_true", help="a skipped test is a failure")
    parser.addoption("--draws", default="", help="a word that gives each test other cards and ids")


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    alone = test.path.stem in ON_SQLITE_ALONE or test.get_closest_marker("sqlite")
    if is_in(test, ON_BOTH_DATABASES) and not alone and "folder" in metafunc.fixturenames:
        metafunc.parametrize("folder", ["sqlite", "postgres"], indirect=True)


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite: not run again on PostgreSQL")
    if hasattr(config, "workerinput"):
        compiling.take_turns(config.cache.mkdir("compiling") / "lock")
    else:
        # A shell's background job ignores Ctrl-C, and so would every process that a test starts.
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    compiling.fill_the_cache()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    with draws.seeded(f"{item.config.getoption('--draws')} {item.nodeid}"):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"skipped, which --no-skips forbids: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    """A server of this worker's own."""
    if os.name == "nt" or not find_spec("psycopg"):
        pytest.skip("the tests on PostgreSQL need psycopg, and Linux or macOS")
    from benchmarks.rig.postgres import Cluster, find_programs

    if not (programs := find_programs()):
        pytest.skip("PostgreSQL is not installed (on Debian and Ubuntu: apt install postgresql)")
    # No test cuts the power, so none needs to wait for a disk.
    memory = Path("/dev/shm")
    roomy = os.access(memory, os.W_OK) and shutil.disk_usage(memory).free > 2**31
    with Cluster(programs, memory if roomy else None, "fsync=off", "autovacuum=off") as cluster:
        yield cluster


@pytest.fixture(scope="session")
def migrated(postgres):
    """Make a new database there, as a copy of one that has been migrated, and drop the last."""
    import psycopg

    def url_of(name):
        return postgres.url.replace("/postgres?", f"/{name}?")

    def migrated():
        number = next(numbers)
        with psycopg.connect(postgres.url, autocommit=True) as connection:
            quickly = "STRATEGY file_copy" if connection.info.server_version >= 150_000 else ""
            connection.execute(f"DROP DATABASE IF EXISTS room_{number - 1} WITH (FORCE)")
            connection.execute(f"CREATE DATABASE room_{number} TEMPLATE migrated {quickly}")
        return url_of(f"room_{number}")

    numbers = count(1)
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE migrated")
    open_database(url_of("migrated")).close()
    return migrated


@pytest.fixture
def folder(tmp_path, request):
    """Where a room keeps its database, or the address of it."""
    if getattr(request, "param", None) == "postgres":
        return point_at(tmp_path / "data", request.getfixturevalue("migrated")(), migrated=True)
    return tmp_path / "data"


@pytest.fixture
def room(folder):
    """A room on loopback, with no waiting between deals."""
    room = ThreadedRoom(folder)
    room.start()
    yield room
    room.stop()


@pytest.fixture
def open_room(folder, monkeypatch):
    """Start a room whose bots search, in one thread, and are never hurried unless a test says."""
    monkeypatch.setattr(search_pool, "MOST_THREADS", 1)
    rooms = []

    def open_room(bot_effort=1, *, wait=True, **pace):
        pace = replace(BRISK, **{"search": 60, "search_queue": 60} | pace)
        rooms.append(room := ThreadedRoom(folder, pace, bot_effort))
        room.start()
        if wait:
            until(
                lambda: room.room.bots.warmup.why_unavailable(amerikaner.GAME) != "warming-up", 600
            )
        return room

    yield open_room
    for room in rooms:
        room.stop()


@pytest.fixture(autouse=True, scope="session")
def _unhurried():
    """No answer depends on how long the machine took. A test of such a limit sets its own."""
    with pytest.MonkeyPatch.context() as lifted:
        lifted.setattr(archive, "TURN_SECONDS", 600)  # after which it would answer in part
        lifted.setattr(tracker, "TURN_SECONDS", 600)
        lifted.setattr(board, "_SHARE", math.inf)  # a board that was slow to make would be kept
        lifted.setattr(sqlite, "_LOCK_WAIT_SECONDS", 15)
        yield


@pytest.fixture(autouse=True)
def _no_midnight():
    """The day of the daily deal does not turn during a test, unless the test turns it."""
    now = time.time()
    with patch.object(days, "time", SimpleNamespace(time=lambda: now)):
        yield


@pytest.fixture(autouse=True)
def _no_redeals(request):
    """Random cards, but no hand that a bot would throw in while a test follows the deal."""
    shuffle = dealing.shuffle

    def with_faces(table, *rng):
        while True:
            dealt = shuffle(table, *rng)
            can_change = table.match.game is amerikaner.GAME and not table.settings.seed
            if not can_change or all(set(hand) & set("KQJ") for hand in dealt.hands):
                return dealt

    if is_in(request.node, WITHOUT_REDEALS):
        request.getfixturevalue("monkeypatch").setattr(dealing, "shuffle", with_faces)


@pytest.fixture
def searcher(monkeypatch):
    """Amerikaner's `strong` and `expert`, under the test's control, with nothing to compile."""
    monkeypatch.setattr(warmup, "WorkerProcess", lambda *_, **__: Mock(run=lambda _: (None, 0)))
    searcher = Searcher(monkeypatch, amerikaner.GAME)
    yield searcher
    searcher.let_go()
