"""Results as tables that can be pasted into the manual."""

from collections.abc import Iterable, Iterator, Sequence

from americards.arena import Standing

Rows = Iterator[Sequence[object]]


def print_table(rows: Iterable[Sequence[object]]) -> None:
    """The first row is the heading. Each is printed as soon as it is known."""
    for number, row in enumerate(rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if number == 0:
            print("| --- " * len(row) + "|")
    print()


def thinking(bot: Standing) -> str:
    """The mean, the 95th percentile of the unforced, and the longest of its decisions, in ms."""
    assert bot.thinking is not None
    times = bot.thinking.wall
    figures = times.mean, times.p95_unforced or 0, times.most
    return ", ".join(f"{1000 * seconds:.0f}" for seconds in figures)
