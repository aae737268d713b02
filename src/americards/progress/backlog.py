"""A player's latest deals. They are reviewed newest first, whatever came of them."""

from collections.abc import Sequence
from typing import NamedTuple

from americards.history.matches import PastMatch
from americards.store import Database, daily, players
from americards.store.progress import times_dealt


class PlayedDeal(NamedTuple):
    at: float
    table_id: str
    deal: int


def latest_deals(
    database: Database, person: str, game: str, matches: Sequence[PastMatch], most: int
) -> list[PlayedDeal]:
    """The newest first. Deals that others get too must wait until the match is over."""
    ready = {match.id: match for match in matches if match.over or not match.same_deals}
    days = daily.finished_tables(database, person, game)
    chosen: dict[str, list[int] | None] = {}  # the deals that they had, or None for all
    found = 0
    for table_id in players.tables_of(database, person):
        if found >= most:
            break
        if table_id in days:  # which are in no history
            chosen[table_id], found = None, found + 1
        elif match := ready.get(table_id):
            gains = next(each.gains for each in match.players if each.key == person)
            numbers = [number for number, gain in enumerate(gains, 1) if gain is not None]
            chosen[table_id], found = numbers, found + len(numbers)
    deals = (
        PlayedDeal(times[number - 1], table_id, number)
        for table_id, times in times_dealt(database, list(chosen)).items()
        for number in chosen[table_id] or range(1, len(times) + 1)
    )
    return sorted(deals, reverse=True)[:most]
