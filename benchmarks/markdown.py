"""Results as tables that can be pasted into the manual."""

from collections.abc import Iterable, Iterator, Sequence

Rows = Iterator[Sequence[object]]


def print_table(rows: Iterable[Sequence[object]]) -> None:
    """The first row is the heading. Each is printed as soon as it is known."""
    for number, row in enumerate(rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if number == 0:
            print("| --- " * len(row) + "|")
    print()
