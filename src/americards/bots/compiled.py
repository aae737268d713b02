"""How kernels are compiled and cached. Importing this loads Numba, so only kernels do."""

import hashlib
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

_IMPORT = re.compile(r"^from ((?:americards\.bots|tools)[\w.]*) import", re.MULTILINE)
# Kernels allocate nothing, which spares them counting references to arrays at every call.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_njit: Any = numba.njit


def kernel(function: F) -> F:
    """Compile a function that Python calls, at its first call, and keep the result on disk."""
    folder = _cache_folder(function.__module__)
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, folder
    try:
        return cast(F, _njit(cache=bool(folder), **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = usual


def part(function: F) -> F:
    """Compile a function that only kernels call. Without a way in from Python, that is quicker."""
    return cast(F, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """A part that runs for every card, and is copied into its callers to spare the call."""
    return cast(F, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


@cache
def _cache_folder(module: str) -> str:
    """A folder named after all the source that goes into a module; none if it cannot be written.

    Numba's own cache looks at one file only, and would go on using a callee that has changed.
    """
    digest = hashlib.sha256(numba.__version__.encode())
    for name in sorted(_with_imports(module)):
        digest.update(_source(name).encode())
    home = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("americards", appauthor=False)
    folder = Path(home) / "kernels" / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return ""
    return str(folder) if os.access(folder, os.W_OK) else ""


def _with_imports(module: str) -> set[str]:
    found, waiting = set(), [module]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += _IMPORT.findall(_source(name))
    return found


@cache
def _source(module: str) -> str:
    # Whatever a module imports has been loaded before its first kernel is defined.
    file = getattr(sys.modules.get(module), "__file__", None)
    return Path(file).read_text(encoding="utf-8") if file else ""
