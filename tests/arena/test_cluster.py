"""The arena on a Dask cluster."""

import json
import os
import pickle
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

import americards
from americards import AmericardsError
from americards.arena import Tally, compete, outcomes
from americards.arena.cluster import worker
from tests.arena.contests import contest_of, without_times
from tests.paths import ROOT
from tests.rooms import until

pytest.importorskip("distributed")

from americards.arena.cluster import client
from tests.arena.clusters import Cluster

COMMAND = [sys.executable, "-m", "americards", "arena", "americana", "--json"]
ENDLESS = 10**9


@pytest.fixture(scope="module")
def _shared(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.logs = cluster.folder / "logs"
        cluster.logs.mkdir()
        cluster.start().hire(threads=2, env={"GUEST_LOGS": str(cluster.logs)})
        yield cluster


@pytest.fixture
def cluster(_shared):
    """It has one worker, of two threads."""
    for log in _shared.logs.iterdir():
        log.unlink()
    return _shared


def guests(folder):
    """How many lines each outside bot's process has been sent, by its id."""
    return {int(log.name): log.read_text().count("\n") for log in folder.iterdir()}


def is_running(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


def refusal(contest, scheduler, **options):
    with pytest.raises(AmericardsError) as refused:
        compete(contest, scheduler=scheduler, **options)
    return refused.value


def small(bots="tight random"):
    return contest_of("americana", 2, bots, deals=2)


@pytest.mark.parametrize("game", ["amerikaner", "americana"])
def test_the_report_is_that_of_a_local_run(cluster, game):
    contest = contest_of(game, 3, "casual random", deals=24, matches=3, longest=2)
    report = compete(contest, scheduler=cluster.address)
    assert without_times(report) == without_times(compete(contest))
    assert report.complete


def test_outside_bots_play_fail_and_retire_as_in_a_local_run(cluster, guest):
    contest = contest_of("americana", 2, [guest("fair"), guest("crash")], deals=10)
    report = compete(contest, scheduler=cluster.client)
    assert without_times(report) == without_times(compete(contest))
    assert [bot.retired for bot in report.bots] == [False, True]
    assert cluster.client.status == "running"
    assert guests(cluster.logs)
    until(lambda: not any(map(is_running, guests(cluster.logs))))


def test_a_class_is_needed_on_the_workers_and_only_there(cluster):
    error = refusal(small("pairs:Pairs tight"), cluster.client)
    assert error.code == "bot-not-loaded"
    assert "for the worker on" in error.message
    assert "No module named 'pairs'" in error.message
    shutil.copy(ROOT / "examples" / "pairs.py", cluster.folder)
    pairs, _ = compete(small("pairs:Pairs tight"), scheduler=cluster.client).bots
    assert (pairs.faults, pairs.fallbacks, pairs.thinking.decisions > 0) == ((), 0, True)


def test_a_worker_that_is_killed_in_mid_deal_changes_nothing(cluster, guest, sent):
    # Only on the doomed worker does the bot hang, so that worker is sure to die with a batch.
    doomed = cluster.hire(env={"GUEST_HABIT": "stall"})
    contest = contest_of("americana", 2, [guest("fair"), "tight"], deals=60, timeout=100)
    tally = Tally(contest)
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(list, outcomes(contest, scheduler=cluster.address))
        try:
            until(lambda: any(len(lines) > 1 for lines in sent().values()))
            assert not run.done()
        finally:
            cluster.kill(doomed)
        played = run.result(60)
    assert [outcome.task for outcome in played] == list(contest.tasks())
    for outcome in played:
        tally.add(outcome)
    assert without_times(tally.report()) == without_times(compete(contest))


def test_a_worker_without_americards_or_with_another_is_refused(cluster, tmp_path):
    copy = tmp_path / "other" / "americards"
    shutil.copytree(Path(americards.__file__).parent, copy, ignore=shutil.ignore_patterns("web"))
    (copy / "__init__.py").write_text("raise ModuleNotFoundError('no module americards')")
    contest = contest_of("americana", 2, "tight random", deals=ENDLESS)
    with closing(outcomes(contest, scheduler=cluster.client)) as played:
        next(played)
        other = cluster.hire(env={"PYTHONPATH": str(copy.parent)})
        try:
            with pytest.raises(AmericardsError, match=rf"process {other.pid}\) needs Americards"):
                all(played)
            shutil.copy(americards.__file__, copy)
            with (copy / "americana" / "rules.py").open("a") as rules:
                rules.write("# changed\n")
            error = refusal(small(), cluster.client)
            assert error.code == "wrong-version"
            assert f"(process {other.pid}) has Americards" in error.message
        finally:
            cluster.kill(other)


def test_ctrl_c_reports_what_was_finished_and_ends_the_bots(cluster, guest):
    words = "--scheduler", cluster.address, "--deals", str(ENDLESS), "--bots", guest("fair")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *words, "--players", "2"], **pipes) as it:
        try:
            # Both seats on both threads: deals count in order, so one slow start holds all back.
            until(lambda: sum(lines > 500 for lines in guests(cluster.logs).values()) == 4, 60)
        finally:
            it.send_signal(signal.SIGINT)
        out, errors = it.communicate()
    report = json.loads(out)
    assert (it.returncode, errors, report["complete"]) == (130, b"", False)
    assert report["deals"] > 0
    until(lambda: not any(map(is_running, guests(cluster.logs))))
    until(lambda: not any(cluster.client.processing().values()))


def test_a_cluster_without_workers_or_without_its_scheduler_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "WORKER_SECONDS", 0)
    endless = contest_of("americana", 2, "tight random", deals=ENDLESS)
    with Cluster(tmp_path) as cluster:
        error = refusal(small(), cluster.start().address)
        assert error.code == "no-workers"
        assert error.message.endswith(f"dask worker {cluster.address}")

        last = cluster.hire()
        with closing(outcomes(endless, scheduler=cluster.address)) as played:
            next(played)
            cluster.kill(last)
            with pytest.raises(AmericardsError, match="lost all its workers"):
                all(played)

        cluster.hire()
        cluster.client.close()
        monkeypatch.setattr(client, "CONNECT_SECONDS", 2)
        with closing(outcomes(endless, scheduler=cluster.address)) as played:
            next(played)
            cluster.scheduler.kill()
            with pytest.raises(AmericardsError, match="scheduler has gone"):
                all(played)


def test_an_address_where_nothing_listens_is_named(monkeypatch):
    monkeypatch.setattr(client, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{ours.getsockname()[1]}"
        assert f"no Dask scheduler answers at '{address}'" in refusal(small(), address).message
        assert refusal(small(), f"http://{address}").code == "bad-scheduler"
        assert "not both" in refusal(small(), address, jobs=2).message


@pytest.mark.parametrize("address", ["", "127.0.0.1", "tcp://127.0.0.1:", 8786])
def test_what_is_no_address_is_refused(address):
    assert refusal(small(), address).code == "bad-scheduler"


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "the dask extra" in refusal(small(), "").message


@pytest.mark.parametrize("part", ["core", "stud", "americana", "amerikaner", "bots", "arena"])
def test_a_change_to_any_code_that_plays_changes_the_fingerprint(monkeypatch, tmp_path, part):
    monkeypatch.setattr(worker, "_PACKAGE", tmp_path)
    before = worker.fingerprint.__wrapped__()
    (tmp_path / part).mkdir()
    (tmp_path / part / "rules.py").write_text("# changed")
    assert worker.fingerprint.__wrapped__() != before


def batch_of(contest):
    return pickle.dumps(contest), pickle.dumps(list(contest.tasks()))


def test_a_worker_keeps_its_bots_between_batches_until_nobody_asks(guest, sent, monkeypatch):
    batch = batch_of(small([guest("fair"), "tight"]))
    worker.play("forgotten", *batch)
    processes = sent().keys()
    monkeypatch.setattr(worker, "IDLE_SECONDS", 0)
    worker.play("forgotten", *batch)
    assert sent().keys() == processes
    until(lambda: not any(map(is_running, processes)))


def test_a_stop_frees_a_thread_that_waits_for_a_bot(guest, sent):
    batch = batch_of(contest_of("americana", 2, guest("hang"), matches=1, timeout=100))
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(worker.play, "stopped", *batch)
        until(lambda: any(len(lines) > 1 for lines in sent().values()))
        worker.stop("stopped")
        assert playing.result(20) is None
    assert not any(map(is_running, sent()))
    assert worker.play("stopped", *batch) is None
