"""The tables as the newest migration leaves them, in a module for each feature."""

from americards.store.schema import clubs, daily, pads, players, progress, puzzles, tables
from americards.store.schema.base import metadata
from americards.store.schema.tables import Listing, Row

# Only PostgreSQL has these, and `postgres/coordination.py` says what they are for.
COORDINATION_TABLES = ("processes", "attendance", "drivers")

__all__ = [
    "COORDINATION_TABLES",
    "Listing",
    "Row",
    "clubs",
    "daily",
    "metadata",
    "pads",
    "players",
    "progress",
    "puzzles",
    "tables",
]
