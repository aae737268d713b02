import pytest

from tests.rooms import ThreadedRoom


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="a skipped test is a failure")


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
