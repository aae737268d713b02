"""What the processes that share a PostgreSQL database tell each other. SQLite needs none of it."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    if op.get_bind().dialect.name != "postgresql":
        return
    # Unlogged, so that no write waits for the disk. After a crash the processes fill them again.
    op.create_table(
        "processes",
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("expires", sa.DateTime(timezone=True), nullable=False),
        prefixes=["UNLOGGED"],
    )
    op.create_table(
        "attendance",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("note", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["process"], ["processes.process"], ondelete="CASCADE"),
        prefixes=["UNLOGGED"],
    )
    op.create_table(
        "drivers",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("process", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id", "process"],
            ["attendance.table_id", "attendance.process"],
            ondelete="CASCADE",
        ),
        prefixes=["UNLOGGED"],
    )
