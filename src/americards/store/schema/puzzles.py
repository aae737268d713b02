"""Puzzles: ratings, what each player has tried or is on, and their own mistakes."""

from sqlalchemy import Column, Float, Integer, String, Table, Text

from americards.store.schema.base import metadata

solvers = Table(
    "solvers",
    metadata,
    Column("person", String(64), primary_key=True),
    Column("game", String(32), primary_key=True),
    Column("mean", Float, nullable=False),
    Column("deviation", Float, nullable=False),
)

# A puzzle with no row has the difficulty that it shipped with.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("puzzle_id", String(32), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("mean", Float, nullable=False),
    Column("deviation", Float, nullable=False),
)

# The first answer, or no move for a puzzle that has only been skipped.
puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("person", String(64), primary_key=True),
    Column("puzzle_id", String(32), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("theme", String(32), nullable=False),
    Column("move", Text),
    Column("solved", Integer, nullable=False),
    Column("seen", Float, nullable=False),
)

# The puzzle that a player is on. The theme is the one that they asked for, or empty.
puzzle_offers = Table(
    "puzzle_offers",
    metadata,
    Column("person", String(64), primary_key=True),
    Column("game", String(32), primary_key=True),
    Column("theme", String(32), primary_key=True),
    Column("puzzle_id", String(32), nullable=False),
    Column("at", Float, nullable=False, index=True),
)

mistakes = Table(
    "mistakes",
    metadata,
    Column("person", String(64), primary_key=True),
    Column("puzzle_id", String(32), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("theme", String(32), nullable=False),
    Column("data", Text, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("due", Float, nullable=False),
    Column("answered", Float),
    Column("at", Float, nullable=False),
)

OF_A_PERSON = solvers, puzzle_tries, puzzle_offers, mistakes
