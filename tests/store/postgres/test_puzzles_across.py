"""One puzzle, answered at two processes at once."""

from functools import partial

import pytest

from americards.puzzles import solving
from americards.puzzles.rating import ESTIMATE_DEVIATION, rate
from tests.players.people import same_cookie
from tests.puzzles.solving import answer, entry_of, next_puzzle, standing
from tests.rooms import Person, at_once, sql, until

WAITING = (
    "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%solvers%'"
)


def test_two_first_answers_move_the_ratings_once(two_rooms, folder, monkeypatch):
    first, second = two_rooms()
    anna = Person(first.url)
    answer(anna, next_puzzle(anna, "americana"), right=True)
    puzzle, rated = next_puzzle(anna, "americana"), []
    (before,) = sql(folder, "SELECT mean, deviation FROM solvers")

    def rate_when_the_other_has_come(*pairs, solved):
        """So that the answers overlap, whichever is first."""
        rated.append(pairs)
        until(lambda: len(rated) > 1 or sql(folder, WAITING))
        return rate(*pairs, solved=solved)

    monkeypatch.setattr(solving, "rate", rate_when_the_other_has_come)
    devices = anna, same_cookie(anna, second.url)
    told = at_once(*(partial(answer, each, puzzle, right=True) for each in devices))
    player, difficulty = rate(
        before, (entry_of(puzzle).difficulty, ESTIMATE_DEVIATION), solved=True
    )
    assert (len(rated), sum(each["change"] is not None for each in told)) == (1, 1)
    assert {each["rating"] for each in told} == {round(player[0])}
    for own in (standing(each, "americana") for each in devices):
        assert (own["rating"], own["tried"]) == (round(player[0]), 2)
    (stored,) = sql(folder, f"SELECT mean FROM puzzle_ratings WHERE puzzle_id = '{puzzle['id']}'")
    assert stored[0] == pytest.approx(difficulty[0])
