"""The daily deal. A day is written as 2026-05-17."""

from sqlalchemy import Boolean, Column, Float, Integer, String, Table, Text

from americards.store.schema.base import metadata

secrets = Table(
    "secrets",
    metadata,
    Column("purpose", String(32), primary_key=True),
    Column("secret", String(64), nullable=False),
)

# A day's cards and terms, as the first process to need them chose them.
daily_deals = Table(
    "daily_deals",
    metadata,
    Column("game", String(32), primary_key=True),
    Column("day", String(10), primary_key=True),
    Column("data", Text, nullable=False),
)

# The opponents' first answer to each position, by its hash.
daily_answers = Table(
    "daily_answers",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("position", String(32), primary_key=True),
    Column("move", Text, nullable=False),
    sqlite_with_rowid=False,
)

# What each level of bot made in the player's seat.
daily_field = Table(
    "daily_field",
    metadata,
    Column("game", String(32), primary_key=True),
    Column("day", String(10), primary_key=True),
    Column("level", String(32), primary_key=True),
    Column("searched", Boolean, nullable=False),
    Column("data", Text, nullable=False),
)

# A person's one try at a day, and their latest practice. The key is what allows no second try.
daily_tries = Table(
    "daily_tries",
    metadata,
    Column("game", String(32), primary_key=True),
    Column("day", String(10), primary_key=True),
    Column("person", String(64), primary_key=True, index=True),
    Column("practice", Boolean, primary_key=True),
    Column("table_id", String(32), nullable=False, unique=True),
    Column("counts", Boolean, nullable=False),  # set when it is finished, if that is in time
    Column("finished", Float),
    Column("score", Integer),
    Column("data", Text),
)
