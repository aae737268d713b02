"""Who is at a table just now. It is not stored: after a restart, people show up again."""

from collections import Counter
from collections.abc import Iterable
from math import inf


class Presence:
    def __init__(self, now: float) -> None:
        self._sockets: Counter[str] = Counter()
        self._until: dict[str, float] = {}
        self._began = now

    def until(self, person: str) -> float:
        """When this person stops, or stopped, counting as present."""
        return inf if person in self._sockets else self._until.get(person, self._began)

    def among(self, people: Iterable[str], now: float) -> frozenset[str]:
        return frozenset([person for person in people if self.until(person) > now])

    def stay(self, person: str, until: float) -> None:
        self._until[person] = until

    def connect(self, person: str) -> None:
        self._sockets[person] += 1

    def disconnect(self, person: str) -> None:
        self._sockets[person] -= 1
        if not self._sockets[person]:
            del self._sockets[person]
