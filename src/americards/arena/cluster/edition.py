"""Telling whether two installations play alike. Those from git may differ under one version."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_PLAYING = ("core", "amerikaner", "americana", "bots", "arena", "envs")


@cache
def edition() -> str:
    """The version, and a digest of the code and weights that take part in a contest."""
    digest = hashlib.sha256()
    files = [file for part in _PLAYING for file in (_PACKAGE / part).rglob("*")]
    for file in sorted(files, key=Path.as_posix):
        if file.suffix in (".py", ".npz"):
            digest.update(file.read_bytes().replace(b"\r\n", b"\n"))  # git on Windows adds the \r
    return f"{version('americards')} ({digest.hexdigest()[:8]})"
