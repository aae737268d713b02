import pytest

from tests.daily.playing import shorten


@pytest.fixture(autouse=True)
def _short_days(request, monkeypatch):
    if "folder" in request.fixturenames:
        shorten(monkeypatch)
