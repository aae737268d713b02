"""Imports that need an extra."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        why = f"the {extra} extra is not installed; in the Americards folder, run: "
        raise ModuleNotFoundError(f'{why}pip install ".[{extra}]"', name=error.name) from None
