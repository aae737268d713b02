"""Short ways to run a contest in a test."""

import os

import pytest

from americards import find_game, new_match
from americards.arena import compete, new_contest


def contest_of(game, seats, bots, rules=None, seed=1, **options):
    game = find_game(game)
    table = new_match(game, seats, game.rules.parse(rules or {}))
    return new_contest(table, bots, seed=seed, **options)


def report_of(*table, jobs=1, **options):
    return compete(contest_of(*table, **options), jobs)


def without_times(report):
    return report._replace(bots=tuple(bot._replace(thinking=None) for bot in report.bots))


def assert_ended(processes):
    assert processes
    for process in processes:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)
