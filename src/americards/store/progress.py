"""The queries for a player's reviewed deals and moves."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from sqlalchemy import Executable, Table, delete, select, union

from americards.store.connection import Database
from americards.store.schema.progress import reviewed_deals, reviewed_moves
from americards.store.schema.tables import events

# A deal is "helped" by a hint, an undo or a move made for the player, and "forced" with no choice.
Outcome = Literal["counted", "helped", "forced"]


class ReviewedDeal(NamedTuple):
    table_id: str
    deal: int
    game: str
    at: float
    outcome: Outcome


class ReviewedMove(NamedTuple):
    table_id: str
    deal: int
    move: int
    game: str
    at: float
    part: str
    theme: str | None
    verdict: str
    cost: float  # in points or antes; 0 unless it is a slip or a mistake
    gravity: float
    played: str
    best: str


def keep_move(database: Database, person: str, move: ReviewedMove) -> None:
    database.write(_keeping(database, reviewed_moves, person, move._asdict()))


def keep_deal(database: Database, person: str, deal: ReviewedDeal) -> None:
    database.write(_keeping(database, reviewed_deals, person, deal._asdict()))


def keep_latest(database: Database, person: str, game: str, most: int) -> None:
    """Drop what is older than their latest `most` deals, whether reviewed whole or in part."""
    both, own = (reviewed_moves, reviewed_deals), {"person": person, "game": game}
    deals = union(*(select(*each.c["table_id", "deal", "at"]).filter_by(**own) for each in both))
    at = deals.subquery().c.at
    if oldest := database.value(select(at).order_by(at.desc()).offset(most - 1).limit(1)):
        database.write(*(delete(each).filter_by(**own).where(each.c.at < oldest) for each in both))


def _keeping(
    database: Database, table: Table, person: str, fields: Mapping[str, object]
) -> Executable:
    add = database.insert(table).values(person=person, **fields)
    return add.on_conflict_do_update(index_elements=table.primary_key, set_=dict(fields))


def deals_of(database: Database, person: str, **where: str) -> list[ReviewedDeal]:
    """In the order that they were played."""
    columns = reviewed_deals.c
    query = select(*columns[ReviewedDeal._fields]).filter_by(person=person, **where)
    query = query.order_by(columns.at, columns.table_id, columns.deal)
    return list(map(ReviewedDeal._make, database.rows(query)))


def moves_of(
    database: Database, person: str, sound_since: float = 0, **where: str | int
) -> list[ReviewedMove]:
    """The slips and mistakes, and the other moves from a time on, as they were played."""
    columns = reviewed_moves.c
    query = select(*columns[ReviewedMove._fields]).filter_by(person=person, **where)
    query = query.where(columns.verdict.in_(("slip", "mistake")) | (columns.at >= sound_since))
    query = query.order_by(columns.at, columns.table_id, columns.deal, columns.move)
    return list(map(ReviewedMove._make, database.rows(query)))


def times_dealt(database: Database, table_ids: Collection[str]) -> dict[str, list[float]]:
    """When each deal of these tables began."""
    query = select(events.c.table_id, events.c.at).order_by(events.c.table_id, events.c.sequence)
    query = query.where(events.c.table_id.in_(table_ids), events.c.kind == "CardsDealt")
    times = defaultdict(list)
    for table_id, at in database.rows(query):
        times[table_id].append(at)
    return times
