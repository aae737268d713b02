"""Imports that need an extra."""

from collections.abc import Iterator
from contextlib import contextmanager


def without(extra: str) -> str:
    how = f'in the Americards folder, run: pip install ".[{extra}]"'
    return f"the {extra} extra is not installed; {how}"


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(without(extra), name=error.name) from None
