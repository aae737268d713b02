"""The daily deal."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "secrets",
        sa.Column("purpose", sa.String(32), primary_key=True),
        sa.Column("secret", sa.String(64), nullable=False),
    )
    op.create_table(
        "daily_deals",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_answers",
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("position", sa.String(32), primary_key=True),
        sa.Column("move", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "daily_field",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("level", sa.String(32), primary_key=True),
        sa.Column("searched", sa.Boolean, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_tries",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("person", sa.String(64), primary_key=True, index=True),
        sa.Column("practice", sa.Boolean, primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False, unique=True),
        sa.Column("counts", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Float),
        sa.Column("score", sa.Integer),
        sa.Column("data", sa.Text),
    )
