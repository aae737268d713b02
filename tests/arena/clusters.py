"""A Dask scheduler and its workers on loopback, each a process that a test may kill."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, suppress

from distributed import Client

from tests.rooms import until

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self._hired = folder, 0

    def start(self):
        file = self.folder / "scheduler.json"
        words = "--port", "0", "--scheduler-file", file
        (bare := self.folder / "bare").mkdir()  # the scheduler must do without Americards
        (bare / "americards.py").write_text("raise ModuleNotFoundError")
        self.scheduler = self._run("scheduler", words, {"PYTHONPATH": str(bare)})

        def address():
            with suppress(OSError, ValueError):
                return json.loads(file.read_text())["address"]

        self.address = until(address, 60)
        self.client = Client(self.address, set_as_default=False)
        self.callback(self.client.close)
        return self

    def hire(self, threads=1, env=None):
        """A worker's process, once the scheduler knows of it."""
        self._hired += 1
        name = f"worker-{self._hired}"
        words = self.address, "--no-nanny", "--nthreads", threads, "--name", name
        words += "--local-directory", self.folder
        worker = self._run("worker", words, env or {})
        until(lambda: name in self._names(), 60)
        worker.name = name
        return worker

    def kill(self, worker):
        worker.kill()
        until(lambda: worker.name not in self._names())

    def _names(self):
        return [each["name"] for each in self.client.scheduler_info()["workers"].values()]

    def _run(self, program, words, env):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *LOOPBACK]
        log = self.enter_context((self.folder / f"{program}s.log").open("a"))
        process = self.enter_context(
            subprocess.Popen(
                [*command, *map(str, words)], cwd=self.folder, env=os.environ | env, stderr=log
            )
        )
        self.callback(process.kill)
        return process
