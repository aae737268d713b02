"""A server in a process of its own."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from collections.abc import Callable
from pathlib import Path
from time import monotonic

ROOM = ("americards", "serve", "--bot-effort", "0")  # or each start would set off the compiler
SEARCHING_ROOM = ("americards", "serve")
RELAY = ("benchmarks.rig.relay",)
_ROOT = Path(__file__).resolve().parents[2]


class ServerProcess:
    """It takes any free port at first, and the same one at each later start."""

    def __init__(self, command: tuple[str, ...], folder: Path, source: Path | None = None) -> None:
        """`source` is a folder with another version of `americards`."""
        self.port = 0
        self._command, self._folder, self._source = command, folder, source
        self._log = folder / f"{command[0]}-{id(self)}.log"

    async def __aenter__(self) -> "ServerProcess":
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    @property
    def pid(self) -> int:
        return self._process.pid

    async def start(self) -> None:
        words = ["-m", *self._command, "--port", str(self.port), "--data", str(self._folder)]
        # The caller's own settings could name a real database, or an address beyond loopback.
        env = {key: text for key, text in os.environ.items() if not key.startswith("AMERICARDS_")}
        if self._source:
            env["PYTHONPATH"] = str(self._source)
        with self._log.open("w") as log:
            self._process = await asyncio.create_subprocess_exec(
                sys.executable, *words, stdout=PIPE, stderr=log, cwd=_ROOT, env=env
            )
        assert self._process.stdout
        try:
            line = await asyncio.wait_for(self._process.stdout.readline(), 60)
            if b"is open at" not in line:
                raise RuntimeError("the server did not start")
        except BaseException:
            await self.kill()
            raise
        self.port = int(line.rpartition(b":")[2])

    async def kill(self) -> None:
        """SIGKILL: it gets no chance to tidy up. Then pass on whatever it complained of."""
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()
        lines = self._log.read_text().splitlines(keepends=True)
        sys.stderr.writelines(line for line in lines if " info " not in line)


async def until(check: Callable[[], object], seconds: float) -> bool:
    """Whether `check` came true in time."""
    deadline = monotonic() + seconds
    while not check():
        if monotonic() > deadline:
            return False
        await asyncio.sleep(0.01)
    return True
