"""A first start. The child process is the real one, with a few lines in the place of a compiler."""

import os
import sys
from pathlib import Path

import pytest

from americards.room.thinking import warmup, worker_process
from tests.rooms import Person, next_view, play, room_process, until

pytestmark = pytest.mark.sqlite

CHILD = """
import os, pathlib, time
from americards.room.thinking import warmup, worker_process
here = pathlib.Path({folder!r})
def warm_up(game):
    {body}
warmup.warm_up = warm_up
worker_process.main()
"""
WAIT = """(here / "child").write_text(f"{os.getpid()} {os.nice(0)}" if os.name != "nt" else "0 0")
    while not (here / "go").exists(): time.sleep(0.01)"""
ROOM = """
import sys
from americards.cli import main
from americards.room.thinking import worker_process
worker_process.COMMAND = sys.executable, "-c", sys.argv.pop()
main()
"""
linux = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes in /proc")


@pytest.fixture
def compiler(searcher, monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))

    def compiler(body):
        script = CHILD.format(folder=str(tmp_path), body=body)
        monkeypatch.setattr(warmup, "WorkerProcess", worker_process.WorkerProcess)
        monkeypatch.setattr(worker_process, "COMMAND", (sys.executable, "-c", script))
        return script

    return compiler


def child_in(folder):
    """Its process id and niceness, once it is at work."""
    file = folder / "child"
    return map(int, until(lambda: file.exists() and file.read_text(), 60).split())


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


def bots_answer(north):
    play([north.start()], "bid 1")
    return north.sees(lambda view: len(view["deal"]["auction"]) >= 4)


def test_the_policy_plays_until_the_kernels_are_ready(compiler, searcher, open_room, tmp_path):
    compiler(WAIT)
    room = open_room(wait=False)
    north = Person(room.url).open(bots="expert")
    assert bots_answer(north)["stronger_bots"] == "warming-up"
    assert (searcher.asked, searcher.warmed, "expert" in searcher.stood_in) == ([], 0, True)
    assert Person(room.url).open(bots="casual").view()["stronger_bots"] is None

    waiting = Person(room.url).open(bots="strong")
    with waiting.socket() as socket:
        assert next_view(socket)["stronger_bots"] == "warming-up"
        (tmp_path / "go").touch()
        assert next_view(socket)["stronger_bots"] is None
    bots_answer(waiting)
    assert (searcher.warmed, len(searcher.asked) >= 3) == (1, True)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("raise OSError('disk full\\nand more')", "OSError: disk full"),
        ("os._exit(9)", "the compiler ended with status 9"),
    ],
)
def test_if_compiling_fails_the_room_runs_and_logs_why(
    compiler, searcher, open_room, caplog, body, reason
):
    compiler(body)
    north = Person(open_room().url).open(bots="strong")
    assert bots_answer(north)["stronger_bots"] == "unavailable"
    assert [(record.levelname, record.error) for record in caplog.records] == [("ERROR", reason)]
    assert (searcher.asked, searcher.warmed) == ([], 0)


def test_a_cache_that_cannot_be_written_gives_way_to_a_temporary_one(
    compiler, searcher, open_room, caplog, tmp_path
):
    compiler('(here / "used").write_text(os.environ["NUMBA_CACHE_DIR"])')
    (tmp_path / "cache").write_text("a file, where the folder should be")
    loaded_from = []
    searcher.warm_up = lambda: loaded_from.append(os.environ["NUMBA_CACHE_DIR"])
    north = Person(open_room().url).open(bots="strong")
    assert bots_answer(north)["stronger_bots"] is None
    assert loaded_from == [(tmp_path / "used").read_text()]
    assert not Path(loaded_from[0]).exists()
    assert os.environ["NUMBA_CACHE_DIR"] == str(tmp_path / "cache")
    assert "NUMBA_CACHE_DIR" in caplog.records[0].advice


def test_no_thread_reads_standard_input_since_numpy_would_hang_on_windows(compiler, open_room):
    compiler("assert os.path.samestat(os.fstat(0), os.stat(os.devnull))")
    assert Person(open_room().url).open(bots="strong").view()["stronger_bots"] is None


def test_with_no_effort_nothing_is_compiled_and_the_table_is_told(searcher, open_room):
    north = Person(open_room(bot_effort=0).url).open(bots="strong")
    assert bots_answer(north)["stronger_bots"] == "unavailable"
    assert (searcher.asked, searcher.warmed) == ([], 0)


@linux
@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_the_compiler_gives_way_to_the_room_and_ends_with_it(compiler, tmp_path, ending):
    words = "serve", "--port", "0", "--data", tmp_path, compiler(WAIT)
    with room_process(sys.executable, "-c", ROOM, *words, bot_effort=1) as (process, _):
        try:
            pid, niceness = child_in(tmp_path)
            assert niceness == min(19, os.nice(0) + 10)
            getattr(process, ending)()
            assert process.wait(20) == (0 if ending == "terminate" else -9)
            until(lambda: has_ended(pid))
        finally:
            (tmp_path / "go").touch()
