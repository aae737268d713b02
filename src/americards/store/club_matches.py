"""The queries for clubs' matches and ladders. They run in the caller's transaction."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Select,
    delete,
    func,
    insert,
    select,
    update,
)

from americards.store.connection import Database
from americards.store.schema.clubs import club_match_players, club_matches, ladders
from americards.store.schema.tables import leavers, listings, sitters

_match, _player = club_matches.c, club_match_players.c


class MatchRow(NamedTuple):
    club_id: str
    match_id: str
    kind: str
    game: str
    played: float
    due: int | None = None
    duplicate: str | None = None
    members: str | None = None
    counted: int | None = None
    ended: float | None = None
    result: str | None = None
    corrected: str | None = None
    left_out: bool = False


class Selection(NamedTuple):
    """Some of a club's results. What is None does not narrow it."""

    club_id: str
    game: str | None = None
    since: float | None = None
    until: float | None = None
    players: Collection[str] | None = None
    left_out: bool | None = False

    def conditions(self) -> list[ColumnElement[bool]]:
        found = [_match.club_id == self.club_id, _match.counted.is_not(None)]
        if self.game is not None:
            found.append(_match.game == self.game)
        if self.since is not None:
            found.append(_match.played >= self.since)
        if self.until is not None:
            found.append(_match.played < self.until)
        if self.players is not None:
            found.append(_match.match_id.in_(_played_by(self.club_id, self.players)))
        if self.left_out is not None:
            found.append(_match.left_out == self.left_out)
        return found


def _played_by(club_id: str, players: Collection[str]) -> Select[str]:
    return select(_player.match_id).where(_player.player.in_(players), _player.club_id == club_id)


def _rows(connection: Connection, query: Executable) -> list[MatchRow]:
    return [MatchRow(*row) for row in connection.execute(query)]


def add(connection: Connection, rows: Sequence[MatchRow]) -> None:
    if rows:
        connection.execute(insert(club_matches), [row._asdict() for row in rows])


def find(connection: Connection, club_id: str, ids: Collection[str]) -> dict[str, MatchRow]:
    query = select(club_matches).filter_by(club_id=club_id).where(_match.match_id.in_(ids))
    return {row.match_id: row for row in _rows(connection, query)}


def find_one(connection: Connection, club_id: str, match_id: str) -> MatchRow | None:
    return find(connection, club_id, [match_id]).get(match_id)


def save(connection: Connection, row: MatchRow, seen_due: int | None) -> bool:
    """False if its pad has been written on since `due` was seen."""
    own = update(club_matches).filter_by(club_id=row.club_id, match_id=row.match_id, due=seen_due)
    return bool(connection.execute(own.values(row._asdict())).rowcount)


def keep_members(connection: Connection, row: MatchRow, members: str) -> None:
    own = update(club_matches).filter_by(club_id=row.club_id, match_id=row.match_id)
    connection.execute(own.values(members=members))


def remove(connection: Connection, club_id: str, match_id: str) -> None:
    for table in club_matches, club_match_players:
        connection.execute(delete(table).filter_by(club_id=club_id, match_id=match_id))


def clear_players(connection: Connection, club_id: str, match_id: str) -> None:
    connection.execute(delete(club_match_players).filter_by(club_id=club_id, match_id=match_id))


def add_players(connection: Connection, club_id: str, pairs: Collection[tuple[str, str]]) -> None:
    """Each is a match and a player in it."""
    if pairs:
        rows = [{"club_id": club_id, "match_id": match, "player": key} for match, key in pairs]
        connection.execute(insert(club_match_players), rows)


def due(connection: Connection, club_id: str) -> list[tuple[MatchRow, str | None]]:
    """Each with the summary of its table, if it has one."""
    query = (
        select(club_matches, listings.c.summary)
        .outerjoin(listings, listings.c.table_id == _match.match_id)
        .where(_match.club_id == club_id, _match.due.is_not(None))
    )
    return [(MatchRow(*row[:-1]), row[-1]) for row in connection.execute(query)]


def clubs_with_due(connection: Connection) -> Sequence[str]:
    query = select(_match.club_id).where(_match.due.is_not(None)).distinct()
    return connection.scalars(query).all()


def unfinished(connection: Connection, club_id: str, most: int | None) -> list[MatchRow]:
    """Without the duplicate tables."""
    query = select(club_matches).filter_by(club_id=club_id, counted=None, duplicate=None)
    return _rows(connection, query.order_by(_match.played.desc()).limit(most))


def latest(
    connection: Connection, chosen: Selection, most: int | None = None, skip: int = 0
) -> list[MatchRow]:
    query = select(club_matches).where(*chosen.conditions())
    ordered = query.order_by(_match.played.desc(), _match.match_id)
    return _rows(connection, ordered.limit(most).offset(skip))


def counted_between(
    connection: Connection, chosen: Selection, after: int, through: int, since: float = 0
) -> Sequence[tuple[float, str, str]]:
    """The end, id and result of those that came in between these revisions of their club.

    Those that ended before `since` are passed over.
    """
    query = select(_match.ended, _match.match_id, func.coalesce(_match.corrected, _match.result))
    query = query.where(*chosen.conditions(), _match.counted > after, _match.counted <= through)
    query = query.where(_match.ended >= since)
    return [(ended, match_id, data) for ended, match_id, data in connection.execute(query)]


def count(connection: Connection, chosen: Selection) -> int:
    return connection.scalar(select(func.count()).where(*chosen.conditions())) or 0


def count_rows(connection: Connection, club_id: str) -> int:
    """Those that are in play too."""
    return connection.scalar(select(func.count()).where(_match.club_id == club_id)) or 0


def last_game(connection: Connection, club_id: str) -> str | None:
    query = select(_match.game).where(*Selection(club_id).conditions())
    game: str | None = connection.scalar(query.order_by(_match.played.desc()).limit(1))
    return game


def have_met(
    connection: Connection, club_id: str, one: Collection[str], other: Collection[str]
) -> bool:
    both = _played_by(club_id, one).where(_player.match_id.in_(_played_by(club_id, other)))
    return connection.scalar(both.limit(1)) is not None


def tables_sat_at(connection: Connection, row: MatchRow, sitter: str) -> set[str]:
    """Of the unfinished tables that get this one's deals, those where they have been seated."""
    same = select(_match.match_id).filter_by(club_id=row.club_id, duplicate=row.duplicate)
    query = _played_by(row.club_id, [sitter]).where(
        _player.match_id.in_(same.where(_match.due.is_not(None)))
    )
    return set(connection.scalars(query))


def closed_to_leaver(connection: Connection, person: str) -> set[str]:
    """The tables of unfinished duplicate rounds where they were dealt in, and no longer sit."""
    left, seats = (select(each.c.table_id).filter_by(person=person) for each in (leavers, sitters))
    query = select(_match.match_id).where(_match.due.is_not(None), _match.duplicate.is_not(None))
    return set(connection.scalars(query.where(_match.match_id.in_(left.except_(seats)))))


def clubs_with_player(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(_player.club_id).filter_by(player=player).distinct()).all()


def ladder(connection: Connection, club_id: str, season: int, game: str) -> tuple[int, str] | None:
    """With the revision that it is of."""
    query = select(ladders.c.revision, ladders.c.data)
    own = query.filter_by(club_id=club_id, season=season, game=game)
    return next(((revision, data) for revision, data in connection.execute(own)), None)


def keep_ladder(
    database: Database, club_id: str, season: int, game: str, revision: int, data: str
) -> None:
    added = database.insert(ladders).values((club_id, season, game, revision, data))
    database.write(
        added.on_conflict_do_update(
            index_elements=["club_id", "season", "game"],
            set_={"revision": revision, "data": data},
            where=ladders.c.revision < revision,
        )
    )
