from itertools import combinations
from random import Random

import pytest

from americards.clubs.draw import draw, meetings, spread, table_sizes


@pytest.mark.parametrize(
    ("people", "allowed", "sizes"),
    [
        (2, range(3, 7), None),
        (2, range(2, 7), [2]),
        (5, range(3, 7), [5]),
        (6, range(3, 7), [3, 3]),
        (7, range(3, 7), [3, 4]),
        (9, range(3, 7), [4, 5]),
        (11, range(3, 7), [3, 4, 4]),
        (12, range(2, 7), [4, 4, 4]),
        (8, (3, 5, 6), [3, 5]),
        (7, (3, 5, 6), None),
    ],
)
def test_tables_are_as_near_to_four_as_the_rules_allow(people, allowed, sizes):
    found = table_sizes(people, allowed)
    assert (found and sorted(found)) == sizes


def test_any_number_is_seated_within_one_of_four():
    for people in range(3, 241):
        sizes = table_sizes(people, range(3, 7))
        assert sum(sizes) == people
        assert sum(abs(size - 4) for size in sizes) == min(people % 4, -people % 4)


def test_people_are_spread_evenly_among_bots():
    assert (spread(9, 4), spread(3, 4, 2), spread(2, 4)) == ([3, 3, 3], [2, 1], [2])


def pairs(tables):
    return {frozenset(pair) for table in tables for pair in combinations(table, 2)}


# With three tables of four, each new table must have two from one old table.
@pytest.mark.parametrize(("people", "fewest"), [(8, 4), (12, 3), (16, 0), (21, 0), (200, 0)])
def test_each_round_repeats_as_few_of_the_last_ones_pairs_as_can_be(people, fewest):
    everyone, rng, rounds = [str(n) for n in range(people)], Random(people), []
    sizes = table_sizes(people, range(3, 7))
    for _ in range(5):
        tables = draw(everyone, sizes, meetings(rounds), rng)
        assert sorted(map(len, tables)) == sorted(sizes)
        assert sorted(each for table in tables for each in table) == sorted(everyone)
        assert not rounds or len(pairs(tables) & pairs(rounds[0])) == fewest
        rounds.insert(0, tables)
