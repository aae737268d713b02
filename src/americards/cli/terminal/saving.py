"""The file that a match is saved in after every move."""

import os
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Self

from americards.cli.folders import data_folder
from americards.cli.terminal.table import Table
from americards.core.errors import AmericardsError
from americards.records import Record, write_record


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._ours = path.read_bytes()

    @classmethod
    def create(cls, name: str | None, record: Record, table: Table) -> Self:
        """Save in a file that did not exist: `name`, or one in the data folder."""
        try:
            file = cls(_claim_default(record) if name is None else _claim(Path(name).expanduser()))
            file.save(record, table)
        except OSError as error:
            if isinstance(error, FileExistsError) and name is not None:
                why = f"{name} already exists; go on with it by --resume, or choose another file"
                raise AmericardsError("file-exists", why) from None
            why = f"cannot save in {name or _folder()}: {error.strerror}; choose a file by --save"
            raise AmericardsError("unwritable", why) from None
        return file

    def save(self, record: Record, table: Table) -> None:
        """If another program has changed the file, leave it and move to a new `path`."""
        with suppress(FileNotFoundError):
            if self.path.read_bytes() != self._ours:
                self.path, self._ours = _claim_default(record), b""
        write_record(record, self.path, comment=table.note)
        self._ours = self.path.read_bytes()

    def remember(self) -> None:
        """Let a bare `--resume` find this file, wherever it is."""
        with suppress(OSError):  # the printed command still works
            _folder().mkdir(parents=True, exist_ok=True)
            (_folder() / "last").write_bytes(os.fsencode(self.path.absolute()))

    @property
    def resume_command(self) -> str:
        words = ["americards", "play", "--resume", str(self.path.absolute())]
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def saved_files() -> Iterator[Path]:
    """The file last played, then the data folder's from the newest on."""
    with suppress(OSError):
        last = Path(os.fsdecode((_folder() / "last").read_bytes()))
        if last.is_file():
            yield last
    yield from sorted(_folder().glob("*.toml"), key=lambda path: -path.lstat().st_mtime_ns)


def _folder() -> Path:
    return data_folder() / "matches"


def _claim(path: Path) -> Path:
    path.touch(exist_ok=False)  # in one step, so two matches cannot both get the name
    return path


def _claim_default(record: Record) -> Path:
    _folder().mkdir(parents=True, exist_ok=True)
    stem = f"{record.match.game.name}-{datetime.now():%Y%m%d-%H%M}"
    for number in count(1):
        with suppress(FileExistsError):
            return _claim(_folder() / f"{stem}{f'-{number}' if number > 1 else ''}.toml")
    raise AssertionError("the numbers never run out")
