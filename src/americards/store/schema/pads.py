"""Scorepads."""

from sqlalchemy import Column, Float, Integer, String, Table, Text

from americards.store.schema.base import metadata, people_by

# A scorepad is one document. A change names the version it read, so two cannot both be stored.
pads = Table(
    "pads",
    metadata,
    Column("pad_id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("keeper", String(64), nullable=False),
    Column("opened", Float, nullable=False),
    Column("at", Float, nullable=False),
    Column("data", Text, nullable=False),
    Column("club_id", String(32)),
)

# Everyone who has held a scorepad's pen, and so has it in their history.
pad_keepers = people_by("pad_id", "pad_keepers")

# Those who have chosen to keep a scorepad in their history, without holding its pen.
pad_followers = Table(
    "pad_followers",
    metadata,
    Column("pad_id", String(32), primary_key=True),
    Column("person", String(64), primary_key=True, index=True),
    Column("data", Text, nullable=False),
)
