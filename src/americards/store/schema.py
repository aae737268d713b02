"""The tables as the newest migration leaves them."""

from sqlalchemy import Column, Float, Integer, MetaData, String, Table, Text

metadata = MetaData()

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
