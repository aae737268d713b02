"""Until a duplicate round is over, each of its tables is for those who sit there.

Nothing can tell that two devices are one person's. So sitting down is the only way to see a table,
and the ways of getting a seat that could hide such a device are logged for the members.
"""

from americards.clubs.settling import settle
from americards.clubs.stored import Logged, changing
from americards.core.words import N_
from americards.room.errors import RoomError
from americards.room.table.requests.joining import check_open_to
from americards.room.table.state import Table
from americards.store import Database, club_matches


def is_duplicate(table: Table) -> bool:
    return bool(table.settings.seed and table.settings.club)


def needs_leave_to_watch(table: Table, person: str) -> bool:
    """Neither a seat that is kept for them nor one that they have left will do."""
    return is_duplicate(table) and table.seat_of(person) is None


def deals_are_open(database: Database, table: Table) -> bool:
    """A duplicate table's are not, until every table has played them."""
    club_id = table.settings.club
    if not (table.settings.seed and club_id):
        return True
    settle(database, club_id)
    with database.transaction() as connection:
        row = club_matches.find_one(connection, club_id, table.id)
    return bool(row and row.counted)  # a deleted club cannot tell


def check_deals_are_open(database: Database, table: Table) -> None:
    if not deals_are_open(database, table):
        raise _closed()


def closed_to(database: Database, person: str) -> set[str]:
    """The tables in their history that they may not follow for now, since they have left them."""
    with database.transaction() as connection:
        return club_matches.closed_to_leaver(connection, person)


def admit_sitter(database: Database, table: Table, person: str, member: str | None) -> None:
    """Before they sit down, if a seat is kept for them as `member`. A player gets one table."""
    if member is None:
        return check_deals_are_open(database, table)
    check_open_to(table, person)
    with changing(database, table.settings.club or "") as change:
        club, connection = change.club, change.connection
        row, access = club_matches.find_one(connection, club.id, table.id), club.access(person)
        sat_at = club_matches.tables_sat_at(connection, row, access.id) if row else set()
        if not row or row.counted or access.member != member or sat_at - {table.id}:
            raise _closed()
        if not sat_at:
            club_matches.add_players(connection, club.id, [(table.id, access.id)])
        if table.dealt_to:
            change.log(Logged(kind="sat-late-in-duplicate", members=[member]))
    return None


def _closed() -> RoomError:
    message = N_("other tables get the same deals, so this one is closed until all have finished")
    return RoomError("not-yet-played", message)
