"""Who sits with whom: tables as near to four as can be, in new company."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, permutations
from math import ceil
from random import Random

from americards.core.gil import yield_gil

USUAL = 4
# What it costs that two people meet again, by how many rounds ago they did.
COSTS = (1000, 30, 10, 3, 1, 1)
_EFFORT = 40_000  # exchanges to weigh before no further draw is begun

Met = dict[str, Counter[str]]


def table_sizes(people: int, allowed: Collection[int]) -> list[int] | None:
    """The fewest tables, of those ways that are nearest to four. None if there is no way."""
    best: list[list[int] | None] = [[]]
    for count in range(1, people + 1):
        before = ((best[count - size], size) for size in allowed if size <= count)
        ways = [[*sizes, size] for sizes, size in before if sizes is not None]
        best.append(min(ways, key=_distance, default=None))
    sizes = best[people]
    return sizes and sorted(sizes, key=lambda size: abs(size - USUAL))


def _distance(sizes: list[int]) -> tuple[int, int]:
    return sum((size - USUAL) ** 2 for size in sizes), len(sizes)


def usual_size(allowed: Collection[int]) -> int:
    return min(allowed, key=lambda size: (abs(size - USUAL), -size))


def spread(people: int, seats: int, least_tables: int = 1) -> list[int]:
    """Evenly over tables of one size, which bots fill."""
    tables = max(ceil(people / seats), least_tables)
    return [people // tables + (table < people % tables) for table in range(tables)]


def meetings(rounds: Iterable[Iterable[Sequence[str]]]) -> Met:
    """From the tables of each round, the latest first."""
    met: Met = defaultdict(Counter)
    for cost, tables in zip(COSTS, rounds, strict=False):
        for table in tables:
            for one, other in permutations(table, 2):
                met[one][other] += cost
    return met


def draw(people: Sequence[str], sizes: Sequence[int], met: Met, rng: Random) -> list[list[str]]:
    """The best of several random draws, each improved by exchanges until none helps."""
    ends, tries = list(accumulate(sizes)), []
    for _ in range(min(60, ceil(_EFFORT / len(people) ** 2))):
        order = rng.sample(people, len(people))
        tables = [order[end - size : end] for end, size in zip(ends, sizes, strict=True)]
        while _improve(tables, met):
            pass
        tries.append((sum(_cost(one, table, met) for table in tables for one in table), tables))
        if not tries[-1][0]:
            break
    return [rng.sample(table, len(table)) for table in min(tries)[1]]


def _cost(person: str, table: Sequence[str], met: Met) -> int:
    own = met[person]
    return sum([own.get(other, 0) for other in table])


def _improve(tables: list[list[str]], met: Met) -> bool:
    improved = False
    for here, there in permutations(tables, 2):
        yield_gil()
        for seat, one in enumerate(here):
            if not (now := _cost(one, here, met)):
                continue
            for other_seat, other in enumerate(there):
                then = _cost(one, there, met) + _cost(other, here, met) - 2 * met[one].get(other, 0)
                if then < now + _cost(other, there, met):
                    here[seat], there[other_seat], improved = other, one, True
                    break
    return improved
