"""Shares cards out among places that may not all take every card."""

from collections.abc import Mapping, Sequence
from math import factorial, prod
from random import Random

from americards.core.cards import Card

Rooms = tuple[int, ...]  # how many cards each place still lacks


class Sharing:
    """It counts the ways to go on from each step, so every whole way is equally likely."""

    def __init__(self, places: Mapping[Card, Sequence[int]], rooms: Rooms) -> None:
        self._rooms = rooms
        open_ = {place for place, room in enumerate(rooms) if room}
        self._free = [card for card in places if open_.issubset(places[card])]
        self._bound = [(card, places[card]) for card in places if card not in self._free]
        self._counted: dict[Rooms, int] = {}

    def draw(self, rng: Random) -> list[list[Card]]:
        rooms = self._rooms
        shares: list[list[Card]] = [[] for _ in rooms]
        for done, (card, _) in enumerate(self._bound):
            steps = self._steps(done, rooms)
            ways = [self._ways(done + 1, left) for _, left in steps]
            place, rooms = rng.choices(steps, ways)[0]
            shares[place].append(card)
        rest = rng.sample(self._free, len(self._free))
        for share, room in zip(shares, rooms, strict=True):
            share += [rest.pop() for _ in range(room)]
        return shares

    def _steps(self, done: int, rooms: Rooms) -> list[tuple[int, Rooms]]:
        places = self._bound[done][1]
        return [(p, (*rooms[:p], rooms[p] - 1, *rooms[p + 1 :])) for p in places if rooms[p]]

    def _ways(self, done: int, rooms: Rooms) -> int:
        if (ways := self._counted.get(rooms)) is None:
            if done == len(self._bound):
                ways = factorial(sum(rooms)) // prod(map(factorial, rooms))
            else:
                ways = sum([self._ways(done + 1, left) for _, left in self._steps(done, rooms)])
            self._counted[rooms] = ways
        return ways
