"""Scorepads, shared records, and what the history needs."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "pads",
        sa.Column("pad_id", sa.String(32), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("keeper", sa.String(64), nullable=False),
        sa.Column("opened", sa.Float, nullable=False),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "pad_keepers",
        sa.Column("pad_id", sa.String(32), primary_key=True),
        sa.Column("person", sa.String(64), primary_key=True, index=True),
    )
    op.create_table(
        "records",
        sa.Column("record_id", sa.String(32), primary_key=True),
        sa.Column("person", sa.String(64), nullable=False),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    leavers = op.create_table(
        "leavers",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("person", sa.String(64), primary_key=True, index=True),
    )
    op.create_table(
        "digests",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("form", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.bulk_insert(leavers, [{"table_id": table, "person": who} for table, who in _unlisted()])


def _unlisted() -> set[tuple[str, str]]:
    """Everyone who has sat at a table and is not listed there."""
    connection = op.get_bind()
    # Only SQLite can hold text that is not UTF-8.
    column = "CAST(data AS BLOB)" if connection.dialect.name == "sqlite" else "data"
    seated = sa.text(f"SELECT table_id, {column} FROM events WHERE kind = 'Seated'")
    found = set()
    for table_id, data in connection.execute(seated):
        with suppress(ValueError, LookupError, TypeError):  # a broken table must not stop the room
            if isinstance(person := json.loads(data)["person"], str):
                found.add((table_id, person))
    listed = connection.execute(sa.text("SELECT table_id, person FROM sitters"))
    return found - {(table_id, person) for table_id, person in listed}
