"""The queries for clubs, their evenings and their logs. They run in the caller's transaction."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from americards.store.connection import Database
from americards.store.schema.clubs import (
    club_changes,
    club_match_players,
    club_matches,
    club_people,
    clubs,
    evenings,
    ladders,
)
from americards.store.schema.pads import pads
from americards.store.schema.players import players


class ClubRow(NamedTuple):
    club_id: str
    revision: int
    data: str


class EveningRow(NamedTuple):
    evening_id: str
    club_id: str
    at: float
    board_key: str | None
    data: str


def add(connection: Connection, row: ClubRow) -> None:
    connection.execute(insert(clubs).values(row))


def find(connection: Connection, club_id: str) -> ClubRow | None:
    row = connection.execute(select(clubs).filter_by(club_id=club_id)).first()
    return ClubRow(*row) if row else None


def lock(connection: Connection, club_id: str) -> ClubRow | None:
    """The club at its next revision. Other writers wait until this transaction ends."""
    raised = update(clubs).filter_by(club_id=club_id).values(revision=clubs.c.revision + 1)
    connection.execute(raised)
    return find(connection, club_id)


def save(connection: Connection, row: ClubRow) -> None:
    connection.execute(update(clubs).filter_by(club_id=row.club_id).values(row._asdict()))


def change_people(
    connection: Connection, club_id: str, came: Collection[str], went: Collection[str]
) -> None:
    if came:
        connection.execute(insert(club_people), [{"club_id": club_id, "person": p} for p in came])
    if went:
        own = delete(club_people).filter_by(club_id=club_id)
        connection.execute(own.where(club_people.c.person.in_(went)))


def lock_person(database: Database, connection: Connection, person: str) -> int:
    """Their entry into any other club waits for this transaction. Gives the rows of `of_person`."""
    row = database.insert(players).values(person=person)
    connection.execute(
        row.on_conflict_do_update(index_elements=["person"], set_={"person": person})
    )
    return connection.scalar(select(func.count()).where(club_people.c.person == person)) or 0


def of_person(connection: Connection, person: str) -> list[ClubRow]:
    """Those that they have left too."""
    query = select(clubs).join(club_people, club_people.c.club_id == clubs.c.club_id)
    return [
        ClubRow(*row) for row in connection.execute(query.where(club_people.c.person == person))
    ]


def remove(connection: Connection, club_id: str) -> None:
    """Its tables and pads stay, for those who played at them."""
    own = select(club_matches.c.match_id).filter_by(club_id=club_id, kind="pad")
    connection.execute(update(pads).where(pads.c.pad_id.in_(own)).values(club_id=None))
    for table in club_people, evenings, club_matches, club_match_players, club_changes, ladders:
        connection.execute(delete(table).filter_by(club_id=club_id))
    connection.execute(delete(clubs).filter_by(club_id=club_id))


def find_evening(connection: Connection, club_id: str, evening_id: str) -> EveningRow | None:
    query = select(evenings).filter_by(club_id=club_id, evening_id=evening_id)
    return EveningRow(*row) if (row := connection.execute(query).first()) else None


def evening_on_board(connection: Connection, key: str) -> EveningRow | None:
    row = connection.execute(select(evenings).filter_by(board_key=key)).first()
    return EveningRow(*row) if row else None


def latest_evenings(
    connection: Connection, club_id: str, most: int, skip: int = 0
) -> list[EveningRow]:
    query = select(evenings).filter_by(club_id=club_id).order_by(evenings.c.at.desc())
    return [EveningRow(*row) for row in connection.execute(query.limit(most).offset(skip))]


def count_evenings(connection: Connection, club_id: str) -> int:
    return connection.scalar(select(func.count()).where(evenings.c.club_id == club_id)) or 0


def save_evening(connection: Connection, row: EveningRow) -> None:
    remove_evening(connection, row.evening_id)
    connection.execute(insert(evenings).values(row))


def remove_evening(connection: Connection, evening_id: str) -> None:
    connection.execute(delete(evenings).filter_by(evening_id=evening_id))


def log_change(connection: Connection, club_id: str, revision: int, at: float, data: str) -> None:
    connection.execute(insert(club_changes).values((club_id, revision, at, data)))


def changes(
    connection: Connection, club_id: str, before: int, most: int, match_id: str | None
) -> Sequence[tuple[int, float, str]]:
    """Each with its revision and its time, the latest first."""
    column = club_changes.c
    query = select(column.revision, column.at, column.data).filter_by(club_id=club_id)
    query = query.where(column.revision < before)
    if match_id is not None:
        query = query.where(column.data.contains(f'"match":"{match_id}"', autoescape=True))
    found = connection.execute(query.order_by(column.revision.desc()).limit(most))
    return [(revision, at, data) for revision, at, data in found]
