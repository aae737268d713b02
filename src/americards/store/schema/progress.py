"""The coach's verdicts on each player's own moves. They outlive the tables that they name."""

from sqlalchemy import Column, Float, Integer, String, Table, Text

from americards.store.schema.base import metadata

# `at` is when the deal was dealt.
reviewed_moves = Table(
    "reviewed_moves",
    metadata,
    Column("person", String(64), primary_key=True),
    Column("table_id", String(32), primary_key=True),
    Column("deal", Integer, primary_key=True),
    Column("move", Integer, primary_key=True),
    Column("game", String(32), nullable=False),
    Column("at", Float, nullable=False),
    Column("part", String(32), nullable=False),
    Column("theme", String(32)),
    Column("verdict", String(16), nullable=False),
    Column("cost", Float, nullable=False),
    Column("gravity", Float, nullable=False),
    Column("played", Text, nullable=False),
    Column("best", Text, nullable=False),
)

# The deals that the progress page has gone through, and whether each counts.
reviewed_deals = Table(
    "reviewed_deals",
    metadata,
    Column("person", String(64), primary_key=True),
    Column("table_id", String(32), primary_key=True),
    Column("deal", Integer, primary_key=True),
    Column("game", String(32), nullable=False),
    Column("at", Float, nullable=False),
    Column("outcome", String(16), nullable=False),
)
