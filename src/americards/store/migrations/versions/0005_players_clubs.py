"""Players and their devices, and clubs. A cookie from before is a player without any row."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _players()
    op.add_column("pads", sa.Column("club_id", sa.String(32)))
    op.create_table(
        "pad_followers",
        sa.Column("pad_id", sa.String(32), primary_key=True),
        sa.Column("person", sa.String(64), primary_key=True, index=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    _clubs()
    _results()


def _players() -> None:
    op.drop_table("handovers")  # links that last ten minutes
    op.create_table(
        "players",
        sa.Column("person", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("recovery_hash", sa.String(64), unique=True),
    )
    op.create_table(
        "devices",
        sa.Column("device", sa.String(64), primary_key=True),
        sa.Column("person", sa.String(64), nullable=False, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("added", sa.Float, nullable=False),
        sa.Column("seen", sa.Float, nullable=False),
        sa.Column("signed_out", sa.Float, index=True),
    )
    op.create_table(
        "device_links",
        sa.Column("key_hash", sa.String(64), primary_key=True),
        sa.Column("person", sa.String(64), nullable=False),
        sa.Column("expires", sa.Float, nullable=False),
    )


def _clubs() -> None:
    op.create_table(
        "clubs",
        sa.Column("club_id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "club_people",
        sa.Column("club_id", sa.String(32), primary_key=True),
        sa.Column("person", sa.String(64), primary_key=True, index=True),
    )
    op.create_table(
        "evenings",
        sa.Column("evening_id", sa.String(32), primary_key=True),
        sa.Column("club_id", sa.String(32), nullable=False, index=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("board_key", sa.String(32), unique=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "club_changes",
        sa.Column("club_id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )


def _results() -> None:
    op.create_table(
        "club_matches",
        sa.Column("club_id", sa.String(32), primary_key=True),
        sa.Column("match_id", sa.String(32), primary_key=True),
        sa.Column("kind", sa.String(8), nullable=False),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("played", sa.Float, nullable=False),
        sa.Column("due", sa.Integer),
        sa.Column("duplicate", sa.String(32)),
        sa.Column("members", sa.Text),
        sa.Column("counted", sa.Integer),
        sa.Column("ended", sa.Float),
        sa.Column("result", sa.Text),
        sa.Column("corrected", sa.Text),
        sa.Column("left_out", sa.Boolean, nullable=False),
    )
    for column in "due", "counted", "played":
        op.create_index(f"ix_club_matches_{column}", "club_matches", ["club_id", column])
    op.create_table(
        "club_match_players",
        sa.Column("club_id", sa.String(32), primary_key=True),
        sa.Column("match_id", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True, index=True),
    )
    op.create_table(
        "ladders",
        sa.Column("club_id", sa.String(32), primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
