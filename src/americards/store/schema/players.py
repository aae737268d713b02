"""Players and their devices."""

from sqlalchemy import Boolean, Column, Float, String, Table, Text, false

from americards.store.schema.base import metadata

# A person needs no row here until they choose a name or make a recovery key.
players = Table(
    "players",
    metadata,
    Column("person", String(64), primary_key=True),
    Column("name", Text),
    Column("recovery_hash", String(64), unique=True),
)

# By the hash of a device's token. A device with no row is the person of that same hash.
devices = Table(
    "devices",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("person", String(64), nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("added", Float, nullable=False),
    Column("seen", Float, nullable=False),
    Column("signed_out", Float, index=True),
    # Set on a player's first device, whose row is never deleted. From then on triggers keep new
    # rows of theirs out of every table with a `person`, but for this one and the links.
    Column("forgotten", Boolean, nullable=False, server_default=false()),
)

# A link that adds a device to a player. It works once.
device_links = Table(
    "device_links",
    metadata,
    Column("key_hash", String(64), primary_key=True),
    Column("person", String(64), nullable=False),
    Column("expires", Float, nullable=False),
)
