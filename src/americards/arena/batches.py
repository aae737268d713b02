"""Tasks go out to workers in batches, and their outcomes come back in any order."""

from collections.abc import Iterator
from itertools import groupby, islice

from americards.arena.contest import Task
from americards.arena.referee import Outcome

Played = tuple[list[Outcome], float]  # a batch's outcomes, and the seconds that they took


class Batches:
    """Quick deals are bundled to last about `seconds`, or sending would cost as much as playing."""

    def __init__(self, tasks: Iterator[Task], seconds: float) -> None:
        self._seconds, self._size = seconds, 1
        self._left = enumerate(self._bundled(tasks))
        self._early: dict[int, list[Outcome]] = {}
        self._due = 0

    def take(self) -> tuple[int, list[Task]] | None:
        """The next batch, after its number."""
        return next(self._left, None)

    def hand_in(self, number: int, played: Played) -> None:
        outcomes, seconds = played
        self._early[number] = outcomes
        self._size = max(1, min(2 * self._size, int(self._seconds * len(outcomes) / seconds)))

    def in_order(self) -> Iterator[Outcome]:
        """The outcomes that no earlier one is missing for, each once."""
        while self._due in self._early:
            yield from self._early.pop(self._due)
            self._due += 1

    def _bundled(self, tasks: Iterator[Task]) -> Iterator[list[Task]]:
        for kind, alike in groupby(tasks, lambda task: task.kind):
            while batch := list(islice(alike, self._size if kind == "deal" else 1)):
                yield batch
