"""What a player would lose with their cookie. It blocks."""

from typing import NamedTuple

from americards.store import Database, players, tables
from americards.store.players import Belongings


class Stakes(NamedTuple):
    belongings: Belongings
    has_key: bool
    needs_key: bool  # they have none, and something to lose


def stakes_of(database: Database, person: str) -> Stakes:
    own, has_key = players.belongings_of(database, person), players.has_key(database, person)
    lasting = own.pads, own.clubs, own.daily, own.puzzles, own.reviews
    needs_key = not has_key and bool(any(lasting) or (own.tables and _has_played(database, person)))
    return Stakes(own, has_key, needs_key)


def _has_played(database: Database, person: str) -> bool:
    if tables.has_finished_a_deal(database, person):
        return True
    return players.has_left_a_match(database, person)
