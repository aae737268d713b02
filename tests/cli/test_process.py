"""What only a real process shows: its streams, signals and imports."""

import json
import os
import re
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.paths import CASES
from tests.rooms import until

CASE = CASES / "amerikaner-made.toml"
COMMAND = [sys.executable, "-m", "americards"]
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and file names")


def americards(*words, **env):
    return subprocess.run([*COMMAND, *words], capture_output=True, input=b"", env=os.environ | env)


def test_the_version_is_the_packages():
    assert americards("--version").stdout.split() == [b"americards", version("americards").encode()]


def test_a_file_command_imports_no_server():
    imports = americards("replay", CASE, PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "americards.records" in imports
    assert not re.search(r"fastapi|uvicorn|sqlalchemy|americards\.(web|room|store)", imports)
    assert not re.search(
        r"numba|numpy|matplotlib|asyncio|americards\.(arena|coach\.amerikaner)", imports
    )


def test_a_refusal_is_one_line_and_no_traceback():
    done = americards("play", "americana", "--seats", "9")
    assert (done.returncode, done.stderr.strip()) == (1, b"Americana is for 2 to 6 players, not 9")


@pytest.mark.parametrize(("encoding", "name"), [("ascii", rb"S\xf8r\u6771"), ("cp1252", b"S\xf8r")])
def test_a_narrow_encoding_gets_plain_cards_and_what_it_can_of_names(encoding, name):
    Path("m.toml").write_text(CASE.read_text().replace("North", "Sør東"), encoding="utf-8")
    done = americards("replay", "m.toml", PYTHONIOENCODING=encoding, FORCE_COLOR="1", TERM="dumb")
    assert (done.returncode, done.stderr) == (0, b"")
    assert name in done.stdout
    assert b"As" in done.stdout
    assert b"-- Deal 1" in done.stdout
    assert set(re.findall(rb"\\u\w{4}", done.stdout)) == {rb"\u6771"}


def test_an_error_in_a_narrow_encoding_spells_its_suits():
    done = americards("showdown", "Z♠", "fold", PYTHONIOENCODING="ascii")
    assert b"'Zs' in hand 1 is not a card" in done.stderr


def test_suits_are_coloured_unless_no_color_is_set(run):
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    assert "31mA♥" in run("replay", CASE, env=terminal).stdout
    assert "31m" not in run("replay", CASE, env=terminal | {"NO_COLOR": "1"}).stdout


@linux
def test_an_undecodable_file_name_is_read_and_printed():
    name = os.fsdecode(b"\xff.toml")
    Path(name).write_bytes(CASE.read_bytes())
    assert americards("replay", name).stdout.startswith(rb"\xff.toml")
    assert json.loads(americards("replay", "--json", name).stdout)["file"] == name


@linux
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_the_command_quietly(flags):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "replay", CASE, *flags], stdout=writer, stderr=PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@linux
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_match_can_be_resumed(run, name):
    with subprocess.Popen(
        [*COMMAND, "play", "amerikaner", "--people", "4", "--seed", "1", "--save", "m.toml"],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        # A shell ignores Ctrl-C in a background job, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        child.stdin.write(b"\n7\n")
        child.stdin.flush()
        assert any(b"North bids 7" in line for line in child.stdout)
        # Python does not notice a signal that comes just as it begins to wait for input.
        until(lambda: Path(f"/proc/{child.pid}/stat").read_text().rpartition(") ")[2][0] == "S")
        child.send_signal(getattr(signal, name))
        child.wait(20)
        assert (b"--resume" in child.stdout.read()) is (name != "SIGKILL")
        assert child.stderr.read() == b""
    assert "Pass the keyboard to East" in run("play", "--resume", "m.toml").stdout
