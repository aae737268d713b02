"""What a search finds out about one move, for the coach to put into words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from americards.bots.effort import Late

BATCHES = 20  # worlds that follow each other are alike, so errors are judged between batches
_LEAST_BATCHES = 4  # even when the clock has run out

Batches = tuple[float, ...]  # a figure's mean in each batch of worlds, which all moves share


class Appraisal(NamedTuple):
    """Its figures are plain expectations, without what a search adds to steer its own choice."""

    move: Any
    points: Batches  # the seat's own in this deal; in a stud game, chips more than a fold brings
    gain: Batches  # those points less the others' mean; in a stud game, the same chips
    match: Batches  # the chance of winning the match; empty where the search does not know it
    margin: float  # an error in points that the batches do not show
    chance: float  # of making the contract (a bid's, if it stands), or of winning a showdown
    tricks: float = 0  # that the seat ends with
    often: float = 0  # how often the bot's policy makes this move


def batches_in_time(late: Late) -> Iterator[int]:
    for done in range(BATCHES):
        if done >= _LEAST_BATCHES and late():
            return
        yield done
