"""Compiled kernels on disk.

Numba's own cache looks at one source file only, so it would go on using a callee or a constant
that has changed. It also raises on a file that is cut short, and would run a damaged one.
"""

import hashlib
import os
import pickle
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import compiler, serialize
from numba.core.caching import NullCache
from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parents[1]
# Imports run one way, so no kernel of the package reads anything from these.
_ABOVE_KERNELS = {
    *("arena", "cli", "clubs", "coach", "history", "hosting", "lessons", "players"),
    *("records", "replays", "room", "scorepad", "store", "web", "daily", "puzzles", "progress"),
}
_SUM_BYTES = hashlib.sha256().digest_size
_dumps: Callable[[object], bytes] = serialize.dumps
_Compiled: Any = compiler.CompileResult


class KernelCache(NullCache):
    """A file for each signature and kind of processor, which begins with its own checksum."""

    def __init__(self, function: Callable[..., object], folder: Path) -> None:
        self._folder, self._name = folder, function.__name__
        closure = [_lasting(cell.cell_contents) for cell in function.__closure__ or ()]
        line = function.__code__.co_firstlineno
        self._which = function.__module__, function.__qualname__, line, _dumps(closure)

    def load_overload(self, sig: object, target_context: Any) -> object:
        """None has the kernel compiled, and saved again."""
        target_context.refresh()
        try:
            data = self._file(sig, target_context.codegen()).read_bytes()
        except OSError:
            return None
        checksum, payload = data[:_SUM_BYTES], data[_SUM_BYTES:]
        if checksum != hashlib.sha256(payload).digest():
            return None
        return _Compiled._rebuild(target_context, *pickle.loads(payload))

    def save_overload(self, sig: object, cres: Any) -> None:
        if cres.library.has_dynamic_globals:  # addresses in this process
            return
        payload = _dumps(cres._reduce())
        # A full disk costs only the time to compile again.
        with suppress(OSError):
            _write(self._file(sig, cres.codegen), hashlib.sha256(payload).digest() + payload)

    def _file(self, sig: object, codegen: Any) -> Path:
        key = repr((self._which, sig, codegen.magic_tuple()))
        return self._folder / f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"


def _lasting(value: object) -> object:
    """A compiled function goes by its name, since its pickle differs in each process."""
    function = getattr(value, "py_func", None)
    return value if function is None else (function.__module__, function.__qualname__)


@cache
def cache_folder(package: str) -> Path | None:
    """A folder named after all that this package's kernels could read; None if it is unwritable."""
    tools = sys.implementation.cache_tag, numba.__version__, llvmlite.__version__, np.__version__
    digest = hashlib.sha256(repr(tools).encode())
    for file in _sources(package):
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    home = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("americards", appauthor=False)
    folder = Path(home) / "kernels" / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (trial := _draft_in(folder)).touch()
        trial.unlink()
    except OSError:
        return None
    return folder


def _write(file: Path, data: bytes) -> None:
    """Whole or not at all, since other processes may be reading it."""
    draft = _draft_in(file.parent)
    try:
        draft.write_bytes(data)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _draft_in(folder: Path) -> Path:
    # Not by `tempfile`, which on Windows tries without end in a folder that it may not write to.
    return folder / f"draft-{secrets.token_hex(8)}"


def _sources(package: str) -> Iterator[Path]:
    for file in _files_under(_PACKAGE):
        if file.relative_to(_PACKAGE).parts[0] not in _ABOVE_KERNELS:
            yield file
    if package != "americards":
        module = sys.modules.get(package)
        for folder in getattr(module, "__path__", ()):
            yield from _files_under(Path(folder))
        if own := getattr(module, "__file__", None):
            yield Path(own)


def _files_under(folder: Path) -> list[Path]:
    found = (file for kind in ("*.py", "*.npz") for file in folder.rglob(kind))
    return sorted(file for file in found if file.is_file())
