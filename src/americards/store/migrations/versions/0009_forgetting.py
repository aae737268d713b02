"""No table takes a new row for a player who is marked as forgotten."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_REFUSING = (
    *("players", "sitters", "records", "pad_keepers", "club_people", "daily_tries"),
    *("solvers", "puzzle_tries", "puzzle_offers", "mistakes", "reviewed_moves", "reviewed_deals"),
)
_SKIPPING = ("leavers", "pad_followers")  # which other people's requests write, and must not fail

_IS_FORGOTTEN = "EXISTS (SELECT 1 FROM devices WHERE device = NEW.person AND forgotten)"
# Writers share a lock that the mark takes alone. So a row is either committed before the mark, and
# found by the forgetting, or checked after it. There are 16 locks, so that none can take many.
_LOCK = f"{int.from_bytes(b'Gone')}, ascii(NEW.person)"
_FUNCTIONS = {
    "wait_for_writers": f"PERFORM pg_advisory_xact_lock({_LOCK}); RETURN NEW;",
    "unless_forgotten": f"""
        PERFORM pg_advisory_xact_lock_shared({_LOCK});
        IF NOT {_IS_FORGOTTEN} THEN RETURN NEW; END IF;
        IF TG_WHEN = 'BEFORE' THEN RETURN NULL; END IF;
        RAISE 'forgotten';
    """,
}


def upgrade() -> None:
    marked = sa.Column("forgotten", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("devices", marked)
    on_postgres = op.get_bind().dialect.name == "postgresql"
    if on_postgres:
        for name, body in _FUNCTIONS.items():
            head = f"CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql"
            op.execute(f"{head} AS $$ BEGIN {body} END $$")
        op.execute(
            "CREATE TRIGGER devices_forgotten BEFORE UPDATE OF forgotten ON devices "
            "FOR EACH ROW EXECUTE FUNCTION wait_for_writers()"
        )
    # After the insert, since a row that was there already is no new one.
    kinds = ("AFTER", "ABORT, 'forgotten'", _REFUSING), ("BEFORE", "IGNORE", _SKIPPING)
    for when, outcome, tables in kinds:
        in_sqlite = f"WHEN {_IS_FORGOTTEN} BEGIN SELECT RAISE({outcome}); END"
        action = "EXECUTE FUNCTION unless_forgotten()" if on_postgres else in_sqlite
        for table in tables:
            head = f"CREATE TRIGGER {table}_forgotten {when} INSERT ON {table}"
            op.execute(f"{head} FOR EACH ROW {action}")
