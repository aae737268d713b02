"""The queries for the daily deal. Where processes may race, what is stored first stands."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, delete, func, select, update

from americards.store.connection import Database
from americards.store.schema.daily import (
    daily_answers,
    daily_deals,
    daily_field,
    daily_tries,
    secrets,
)
from americards.store.schema.tables import listings
from americards.store.tables import IS_OVER

_tries = daily_tries.c


class TryRow(NamedTuple):
    game: str
    day: str
    person: str
    practice: bool
    table_id: str
    counts: bool = False
    finished: float | None = None
    score: int | None = None
    data: str | None = None


class FieldRow(NamedTuple):
    game: str
    day: str
    level: str
    searched: bool
    data: str


def _first(
    database: Database, column: Column[str], key: Mapping[str, str], make: Callable[[], str]
) -> str:
    """The value that is stored under this key, which is made if there is none."""
    query = select(column).filter_by(**key)
    while (found := database.value(query)) is None:
        add = database.insert(column.table).values({**key, column.name: make()})
        database.write(add.on_conflict_do_nothing())
    return found


def secret(database: Database, make: Callable[[], str]) -> str:
    return _first(database, secrets.c.secret, {"purpose": "daily"}, make)


def deals(database: Database, game: str, day: str, make: Callable[[], str]) -> str:
    return _first(database, daily_deals.c.data, {"game": game, "day": day}, make)


def find_deals(database: Database, game: str, day: str) -> str | None:
    return database.value(select(daily_deals.c.data).filter_by(game=game, day=day))


def answer(database: Database, day: str, position: str, make: Callable[[], str]) -> str:
    return _first(database, daily_answers.c.move, {"day": day, "position": position}, make)


def forget_answers_before(database: Database, day: str) -> None:
    database.write(delete(daily_answers).where(daily_answers.c.day < day))


def field_of(database: Database, game: str, day: str) -> dict[str, FieldRow]:
    rows = database.rows(select(daily_field).filter_by(game=game, day=day))
    return {row.level: row for row in map(FieldRow._make, rows)}


def add_to_field(database: Database, row: FieldRow) -> None:
    database.write(database.insert(daily_field).values(row._asdict()).on_conflict_do_nothing())


def begin_try(database: Database, row: TryRow) -> TryRow:
    """Gives the try that stands. Only a finished practice makes way for a new one."""
    key = {"game": row.game, "day": row.day, "person": row.person, "practice": row.practice}
    add = database.insert(daily_tries).values(row._asdict())
    renewed = {name: value for name, value in row._asdict().items() if name not in key}
    is_spent = _tries.practice & _tries.finished.is_not(None)
    with database.transaction() as connection:
        connection.execute(
            add.on_conflict_do_update(index_elements=list(key), set_=renewed, where=is_spent)
        )
        return TryRow(*connection.execute(select(daily_tries).filter_by(**key)).one())


def finish_try(
    database: Database, table_id: str, at: float, counts: bool, score: int, data: str
) -> None:
    unfinished = update(daily_tries).filter_by(table_id=table_id, finished=None)
    database.write(unfinished.values(finished=at, counts=counts, score=score, data=data))


def _find(database: Database, *conditions: ColumnElement[bool]) -> list[TryRow]:
    query = select(daily_tries).where(*conditions)
    rows = database.rows(query.order_by(_tries.day, _tries.game, _tries.practice))
    return list(map(TryRow._make, rows))


def tries_between(
    database: Database, person: str, game: str, first: str, last: str
) -> list[TryRow]:
    own = _tries.person == person, _tries.game == game
    return _find(database, *own, _tries.day.between(first, last))


def tries_of(database: Database, person: str) -> list[TryRow]:
    return _find(database, _tries.person == person)


def finished_tables(database: Database, person: str, game: str) -> set[str]:
    """Of their tries, and not of their practice."""
    query = select(_tries.table_id).filter_by(person=person, game=game, practice=False)
    return {table_id for (table_id,) in database.rows(query.where(_tries.finished.is_not(None)))}


def unnoted_ends(database: Database, person: str | None = None) -> list[tuple[str, float]]:
    """The tables that are over while their try is not, each with the time of its last event."""
    query = (
        select(_tries.table_id, listings.c.at)
        .join(listings, listings.c.table_id == _tries.table_id)
        .where(_tries.finished.is_(None), IS_OVER)
    )
    rows = database.rows(query if person is None else query.where(_tries.person == person))
    return [(table_id, at) for table_id, at in rows]


def is_listed(database: Database, table_id: str) -> bool:
    return database.value(select(listings.c.code).filter_by(table_id=table_id)) is not None


def tables_since(database: Database, day: str) -> set[str]:
    query = select(_tries.table_id).where(_tries.day >= day)
    return {table_id for (table_id,) in database.rows(query)}


def anyone_is_trying(database: Database, game: str, day: str) -> bool:
    query = select(_tries.table_id).filter_by(game=game, day=day, practice=False, finished=None)
    return database.value(query.limit(1)) is not None


def days_counted(database: Database, person: str, game: str) -> set[str]:
    query = select(_tries.day).filter_by(person=person, game=game, counts=True)
    return {day for (day,) in database.rows(query)}


def last_game(database: Database, person: str) -> str | None:
    query = select(_tries.game).filter_by(person=person)
    latest = query.order_by(_tries.day.desc(), _tries.finished.desc().nulls_first())
    return database.value(latest.limit(1))


def tally(database: Database, game: str, day: str) -> dict[int, int]:
    """How many players made each score."""
    query = select(_tries.score, func.count()).filter_by(game=game, day=day, counts=True)
    return {row[0]: row[1] for row in database.rows(query.group_by(_tries.score))}


def scores_of(database: Database, game: str, day: str, people: Collection[str]) -> dict[str, int]:
    query = select(_tries.person, _tries.score).filter_by(game=game, day=day, counts=True)
    return {row[0]: row[1] for row in database.rows(query.where(_tries.person.in_(people)))}
