"""`americards showdown`."""


def showdown() -> None:
    """Americana."""
