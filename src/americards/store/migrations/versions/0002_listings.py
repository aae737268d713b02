"""Tables by code and by person, and identities on their way to another device."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "listings",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
    )
    op.create_table(
        "sitters",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("person", sa.String(64), primary_key=True, index=True),
    )
    op.create_table(
        "handovers",
        sa.Column("key_hash", sa.String(64), primary_key=True),
        sa.Column("sealed", sa.String(128), nullable=False),
        sa.Column("expires", sa.Float, nullable=False),
    )
