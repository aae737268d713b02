"""Tables, and what is derived from their events."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Column, Float, Integer, String, Table, Text

from americards.store.schema.base import metadata, people_by


class Row(NamedTuple):
    table_id: str
    sequence: int
    at: float
    kind: str
    data: str


class Listing(NamedTuple):
    table_id: str
    code: str
    at: float
    summary: str
    people: Sequence[str] | None  # None when they are as last listed


# The key is what orders a table: two writers cannot both store the same step.
events = Table(
    "events",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("at", Float, nullable=False),
    Column("kind", String(32), nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

# What follows from the events, kept so that a table can be found without replaying it.
listings = Table(
    "listings",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("code", String(16), nullable=False, unique=True),
    Column("at", Float, nullable=False),
    Column("summary", Text, nullable=False),
)

sitters = people_by("table_id", "sitters")

# Those who were dealt in at a table and have left it. It stays in their history.
leavers = people_by("table_id", "leavers")

# A table's results at a version, so that the history replays it only once. It is only a cache.
digests = Table(
    "digests",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("form", Integer, nullable=False),
    Column("data", Text, nullable=False),
)

# Records that were uploaded or pasted, to be replayed.
records = Table(
    "records",
    metadata,
    Column("record_id", String(32), primary_key=True),
    Column("person", String(64), nullable=False),
    Column("at", Float, nullable=False),
    Column("text", Text, nullable=False),
)
