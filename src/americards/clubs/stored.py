"""Reading and changing a club. Nothing is kept in memory, so any process can serve any club."""

import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection

from americards.clubs.club import Club, Recount
from americards.core.words import N_
from americards.room.errors import RoomError
from americards.room.keys import could_be_id
from americards.store import Database, StoreError
from americards.store import clubs as queries
from americards.store.clubs import ClubRow

log = logging.getLogger(__name__)

Model = TypeVar("Model", bound=BaseModel)
MOST_CLUBS = 50  # for a player
_RECOUNTS = 20  # that a club tells apart

ChangeKind = Literal[
    "match-added",
    "match-corrected",
    "match-restored",
    "match-left-out",
    "match-put-back",
    "match-stopped",
    "pad-changed",
    "merged",
    "place-given",
    "place-given-in-duplicate",
    "sat-late-in-duplicate",
    "season-started",
    "season-changed",
    "season-removed",
]


class Score(BaseModel):
    member: str | None  # None for a guest or a bot
    points: int
    won: bool
    bot: bool = False


class Logged(BaseModel):
    """It holds ids and no names, so that it follows a change of name and forgets nobody's."""

    kind: ChangeKind
    by: str | None = None  # the id of their access
    match: str | None = None
    game: str | None = None
    date: float | None = None  # of the match or the season
    date_before: float | None = None
    before: list[Score] = []
    after: list[Score] = []
    members: list[str] = []
    season: int | None = None
    note: str = ""


class StoredClub(NamedTuple):
    club: Club
    revision: int


@dataclass
class Change:
    """A club that nobody else can change meanwhile. What is done to `club` is stored at the end."""

    connection: Connection
    club: Club
    revision: int

    def recount(self, since: float = 0) -> None:
        """Results that the ladders have counted change. None of them ended before `since`."""
        recounts = self.club.recounts
        recounts.append(Recount(self.revision, since))
        if len(recounts) > _RECOUNTS:
            first, second = recounts[:2]
            recounts[:2] = [Recount(second.revision, min(first.since, second.since))]

    def log(self, logged: Logged) -> None:
        """At most once in a change."""
        data = logged.model_dump_json(exclude_defaults=True)
        queries.log_change(self.connection, self.club.id, self.revision, time.time(), data)


def readable(model: type[Model], texts: Iterable[str]) -> Iterator[Model]:
    """One that is damaged must not hide the others."""
    for text in texts:
        try:
            yield model.model_validate_json(text)
        except ValidationError:
            log.error("unreadable club", extra={"error": model.__name__})


def parsed(model: type[Model], data: str) -> Model:
    for found in readable(model, [data]):
        return found
    raise StoreError.of("damaged", model.__name__)


@contextmanager
def unless_damaged() -> Iterator[None]:
    """For one of several jobs, which a damaged row must not stop."""
    try:
        yield
    except StoreError as error:
        if error.code != "store-damaged":
            raise


@contextmanager
def unless_deleted() -> Iterator[None]:
    """For work on a club that its organiser may delete meanwhile."""
    try:
        yield
    except RoomError as error:
        if error.code != "no-club":
            raise


def _stored(row: ClubRow | None) -> StoredClub:
    if row is None:
        raise RoomError("no-club", N_("there is no such club"))
    return StoredClub(parsed(Club, row.data), row.revision)


def find_club(database: Database, club_id: str) -> StoredClub:
    with database.transaction() as connection:
        row = queries.find(connection, club_id) if could_be_id(club_id) else None
    return _stored(row)


def clubs_of(database: Database, person: str) -> list[Club]:
    """Those that they have left too."""
    with database.transaction() as connection:
        rows = queries.of_person(connection, person)
    return list(readable(Club, (row.data for row in rows)))


def _people_in(club: Club) -> set[str]:
    return {person for person, access in club.people.items() if access.is_in}


def _check_clubs_of(database: Database, connection: Connection, people: set[str]) -> None:
    """For those whom this transaction has brought into a club."""
    for person in sorted(people):
        if queries.lock_person(database, connection, person) > MOST_CLUBS:
            clubs = readable(Club, (row.data for row in queries.of_person(connection, person)))
            if sum(club.has(person) for club in clubs) > MOST_CLUBS:
                template = N_("a player can be in {most} clubs; leave one first")
                raise RoomError("too-many-clubs", template, most=MOST_CLUBS)


@contextmanager
def founding(database: Database, club: Club) -> Iterator[Change]:
    with database.transaction() as connection:
        queries.add(connection, ClubRow(club.id, 1, club.model_dump_json()))
        queries.change_people(connection, club.id, club.people, ())
        _check_clubs_of(database, connection, _people_in(club))
        yield Change(connection, club, 1)


def locked(connection: Connection, club_id: str) -> StoredClub:
    """Nobody else can change it, or add a match to it, until the transaction ends."""
    return _stored(queries.lock(connection, club_id) if could_be_id(club_id) else None)


@contextmanager
def changing(database: Database, club_id: str) -> Iterator[Change]:
    """On SQLite every move in the room waits for this, so do what is slow before."""
    with database.transaction() as connection:
        club, revision = locked(connection, club_id)
        before, were_in = set(club.people), _people_in(club)
        yield Change(connection, club, revision)
        queries.save(connection, ClubRow(club_id, revision, club.model_dump_json()))
        now = club.people.keys()
        queries.change_people(connection, club_id, now - before, before - now)
        _check_clubs_of(database, connection, _people_in(club) - were_in)
