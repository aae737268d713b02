import json
import shlex
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def guest():
    """The name of a program with one of the habits in guests.py."""
    script = str(Path(__file__).with_name("guests.py"))
    return lambda *habit: "exec:" + shlex.join([sys.executable, "-S", script, *habit])


@pytest.fixture
def sent(tmp_path, monkeypatch):
    """Gives what each such program has been sent so far, by its process id."""
    folder = tmp_path / "logs"
    folder.mkdir()
    monkeypatch.setenv("GUEST_LOGS", str(folder))
    return lambda: {
        int(log.name): [json.loads(line) for line in log.read_text().split("\n")[:-1]]
        for log in folder.iterdir()
    }
