"""Marking text for translation. The library itself translates nothing."""

from collections.abc import Callable

Say = Callable[[str], str]


def N_(text: str) -> str:  # noqa: N802 - the name that Babel and gettext look for
    """The text unchanged, marked for a message catalogue."""
    return text
