"""A PostgreSQL server of our own, in a temporary folder, that listens only on a socket there."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import psycopg

USER = "americards"
_DEBIAN = Path("/usr/lib/postgresql")


def find_programs() -> Path | None:
    """The folder with `postgres` and `initdb`, which Debian keeps off the path."""
    found = shutil.which("initdb")
    newest = sorted(_DEBIAN.glob("*/bin/initdb"), key=lambda each: float(each.parts[-3]))[-1:]
    return next((each.resolve().parent for each in ([Path(found)] if found else newest)), None)


class Cluster:
    def __init__(self, programs: Path, parent: Path | None = None, *settings: str) -> None:
        self.programs, self._settings = programs, settings
        self.folder = Path(tempfile.mkdtemp(prefix="americards-", dir=parent)).resolve()
        self.url = f"postgresql://{USER}@/postgres?host={self.folder}"
        self._process: subprocess.Popen[bytes] | None = None
        self._as_owner: dict[str, Any] = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
            self._as_owner |= {"user": "nobody", "group": 65534, "extra_groups": []}

    def __enter__(self) -> "Cluster":
        options = "--no-sync", "--auth=trust", "--encoding=UTF8", "--no-locale", "-U", USER
        try:
            command = [str(self.programs / "initdb"), *options, "data"]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True, **self._as_owner)
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    @property
    def running(self) -> bool:
        return self._process is not None

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    def start(self) -> None:
        log = self.folder / "log"
        settings = "listen_addresses=", f"unix_socket_directories={self.folder}", *self._settings
        command = [str(self.programs / "postgres"), "-D", "data", "-p", "5432"]
        with log.open("a") as output:
            self._process = subprocess.Popen(
                [*command, *(f"--{each}" for each in settings)], stderr=output, **self._as_owner
            )
        gives_up = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < gives_up:
            try:
                psycopg.connect(self.url).close()
            except psycopg.OperationalError:
                time.sleep(0.05)
            else:
                return
        raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()[-2000:]}")

    def stop(self, how: signal.Signals = signal.SIGINT) -> None:
        if self._process:
            self._process.send_signal(how)
            self._process.wait()
        self._process = None

    def crash(self) -> None:
        """With no checkpoint, so that the next start recovers from the log."""
        self.stop(signal.SIGQUIT)

    def new_schema(self) -> str:
        """The URL of an empty schema, which serves as a database and is far quicker to make."""
        name = f"room_{secrets.token_hex(6)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{self.url}&options=-csearch_path%3D{name}"
