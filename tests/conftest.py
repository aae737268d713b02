import pytest

from americards import amerikaner
from tests import compiling
from tests.rooms import ThreadedRoom
from tests.searcher import Searcher


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="a skipped test is a failure")


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        compiling.take_turns(config.cache.mkdir("compiling") / "lock")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    compiling.fill_the_cache()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"skipped, which --no-skips forbids: {report.longrepr}"
    return report


@pytest.fixture
def room(tmp_path):
    """A room on loopback, with no waiting between deals."""
    room = ThreadedRoom(tmp_path / "data")
    room.start()
    yield room
    room.stop()


@pytest.fixture
def searcher(monkeypatch):
    """Amerikaner's `strong` and `expert`, under the test's control."""
    searcher = Searcher(monkeypatch, amerikaner.GAME)
    yield searcher
    searcher.let_go()
