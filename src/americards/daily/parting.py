"""Where a player and a bot, with the same cards, first chose differently."""

from collections.abc import Iterator
from typing import NamedTuple

from americards.core.errors import IllegalMoveError
from americards.core.game import Deal
from americards.daily.deals import dealt_on
from americards.daily.game import SEAT
from americards.daily.stored import Run
from americards.room.table.apply_events import after
from americards.room.table.events import Moved
from americards.room.table.state import Table


class Parting(NamedTuple):
    before: Deal  # as the player had it
    played: str
    instead: str
    cost: int  # how much more the bot went on to make in that deal


def partings(table: Table, own: Run, other: Run) -> Iterator[Parting]:
    """At most one in each deal, from the day's `table` as it opens."""
    for index, (moves, theirs) in enumerate(zip(own.moves, other.moves, strict=False)):
        cost, together = other.gains[index] - own.gains[index], True
        for number, move in enumerate(moves):
            before = table.match.current
            assert before.turn is not None
            if together and theirs[number : number + 1] != [move]:
                # After a deal that went otherwise the totals differ, and so may the opponents.
                together, instead = False, "".join(theirs[number : number + 1])
                if before.turn == SEAT and instead and _is_legal(before, instead):
                    yield Parting(before, move, instead, cost)
            table = after(table, Moved(before.turn, move, "room"))
        table = dealt_on(table)


def _is_legal(deal: Deal, move: str) -> bool:
    try:
        deal.apply(move)
    except IllegalMoveError:
        return False
    return True
