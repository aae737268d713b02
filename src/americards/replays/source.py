"""A replay's source. It is a record as the reader may know it, so it holds no secret."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from americards import coach
from americards.core.game import Deal
from americards.core.limits import MOST_MOVES
from americards.core.match import Match
from americards.core.words import N_
from americards.records import Record, RecordError, format_record, parse_record
from americards.room.errors import RoomError
from americards.room.table.state import Table

_TOO_LONG = N_("a deal of more than {most} moves is too long to replay")


class ReplaySource(NamedTuple):
    record: Record
    seats: Sequence[int | None]  # the reader's, in each deal
    removable: bool = False
    # A table knows which level of bot made each move, and a record does not.
    level_at: Callable[[int, int, int], str | None] = lambda deal, move, seat: None
    daily: bool = False  # which a record does not know either

    @property
    def review(self) -> Callable[[Match, Deal, int], coach.Decision]:
        """What to ask the reviewer. In a daily deal nobody plays for the match."""
        return coach.review_for_points if self.daily else coach.review_move

    def deal(self, number: int) -> Deal:
        deals = self.record.match.deals
        if not 1 <= number <= len(deals):
            raise RoomError("no-deal-yet", N_("there is no such deal to replay"))
        if len(deals[number - 1].moves) > MOST_MOVES:
            raise RoomError("deal-too-long", _TOO_LONG, most=MOST_MOVES)
        return deals[number - 1]

    def shared(self, own_cards: bool) -> str:
        """What leaves the room of a table, whether as a link or as a file."""
        return format_record(self.record if own_cards else self.record.for_seat(None))


def of_table(table: Table, person: str) -> ReplaySource:
    finished = len(table.match.finished_deals)
    seats, daily = table.hands_of(person)[:finished], table.settings.daily is not None
    return ReplaySource(table.record(person), seats, level_at=table.level_at, daily=daily)


def tidied_upload(data: bytes) -> str:
    """The text to store for a record file, if it can be replayed."""
    record = parse_record(data)
    record.check_limit()
    if not record.match.deals:
        raise RecordError("no-deals", "a deal starts with [[deals]]")
    for deal in record.match.deals:
        if len(deal.moves) > MOST_MOVES:
            raise RecordError("deal-too-long", _TOO_LONG, deal.number, most=MOST_MOVES)
    return format_record(record)
