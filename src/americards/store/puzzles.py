"""The queries for puzzles."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, Delete, Table, delete, func, select, update

from americards.store.connection import Database
from americards.store.schema.puzzles import mistakes, solvers
from americards.store.schema.puzzles import puzzle_offers as offers
from americards.store.schema.puzzles import puzzle_ratings as ratings
from americards.store.schema.puzzles import puzzle_tries as tries

Pair = tuple[float, float]  # a rating's mean and deviation


class Try(NamedTuple):
    puzzle_id: str
    game: str
    theme: str
    move: str | None
    solved: int
    seen: float


class Mistake(NamedTuple):
    """Without its position."""

    puzzle_id: str
    game: str
    theme: str
    streak: int
    due: float
    answered: float | None


def solver_ratings(database: Database, person: str) -> dict[str, Pair]:
    """By game."""
    query = select(solvers.c.game, solvers.c.mean, solvers.c.deviation).filter_by(person=person)
    return {game: (mean, deviation) for game, mean, deviation in database.rows(query)}


def puzzle_means(database: Database, game: str) -> dict[str, float]:
    query = select(ratings.c.puzzle_id, ratings.c.mean).filter_by(game=game)
    return {row[0]: row[1] for row in database.rows(query)}


def puzzle_mean(database: Database, puzzle_id: str) -> float | None:
    return database.value(select(ratings.c.mean).filter_by(puzzle_id=puzzle_id))


def tries_of(database: Database, person: str, **only: str) -> list[Try]:
    query = select(*tries.c[Try._fields]).filter_by(person=person, **only)
    return [Try(*row) for row in database.rows(query.order_by(tries.c.seen))]


def has_solved(database: Database, person: str, game: str) -> bool:
    solved = select(tries.c.puzzle_id).filter_by(person=person, game=game, solved=1)
    return database.value(solved.limit(1)) is not None


def offered(database: Database, person: str, game: str, theme: str) -> str | None:
    own = select(offers.c.puzzle_id).filter_by(person=person, game=game, theme=theme)
    return database.value(own)


def offer(
    database: Database, person: str, game: str, theme: str, puzzle_id: str, at: float, since: float
) -> str:
    """Gives the puzzle that the player is on, which another request may have chosen first.

    Anyone's offers from before `since` go, since a visitor who never answers leaves one too.
    """
    add = database.insert(offers).values((person, game, theme, puzzle_id, at))
    own = select(offers.c.puzzle_id).filter_by(person=person, game=game, theme=theme)
    database.write(delete(offers).where(offers.c.at < since))
    with database.transaction() as connection:
        connection.execute(add.on_conflict_do_nothing())
        return connection.scalar(own) or puzzle_id


def withdrawing(person: str, puzzle_id: str) -> Delete:
    return delete(offers).filter_by(person=person, puzzle_id=puzzle_id)


def skip(database: Database, person: str, skipped: Try) -> None:
    add = database.insert(tries).values(person=person, **skipped._asdict())
    keys, renewed = ["person", "puzzle_id"], {"seen": skipped.seen}
    database.write(
        add.on_conflict_do_update(index_elements=keys, set_=renewed),
        withdrawing(person, skipped.puzzle_id),
    )


def answer(
    database: Database,
    person: str,
    made: Try,
    unrated: tuple[Pair, Pair],
    rate: Callable[[Pair, Pair], tuple[Pair, Pair]],
) -> tuple[Pair, Pair | None]:
    """The player's rating before it, and after it if this was their first answer."""
    solver = {"person": person, "game": made.game}
    puzzle = {"puzzle_id": made.puzzle_id, "game": made.game}
    own = {"person": person, "puzzle_id": made.puzzle_id}
    with database.transaction() as connection:
        # With the player's row held, their other answers wait, at any process.
        before = _held(database, connection, solvers, solver, unrated[0])
        first = connection.scalar(select(tries.c.move).filter_by(**own)) is None
        renewed = made._asdict() if first else {"seen": made.seen}
        add = database.insert(tries).values(person=person, **made._asdict())
        connection.execute(add.on_conflict_do_update(index_elements=list(own), set_=renewed))
        connection.execute(withdrawing(person, made.puzzle_id))
        if not first:
            return before, None
        after = rate(before, _held(database, connection, ratings, puzzle, unrated[1]))
        for table, key, pair in zip((solvers, ratings), (solver, puzzle), after, strict=True):
            mean, deviation = pair
            connection.execute(
                update(table).filter_by(**key).values(mean=mean, deviation=deviation)
            )
        return before, after[0]


def _held(
    database: Database, connection: Connection, table: Table, key: dict[str, str], unrated: Pair
) -> Pair:
    add = database.insert(table).values(**key, mean=unrated[0], deviation=unrated[1])
    same = {"mean": table.c.mean}
    connection.execute(add.on_conflict_do_update(index_elements=table.primary_key, set_=same))
    row = connection.execute(select(table.c.mean, table.c.deviation).filter_by(**key)).one()
    return row.mean, row.deviation


def add_mistake(database: Database, person: str, new: Mistake, data: str, most: int) -> None:
    """One that is there keeps its schedule. Past the `most` for a game, the oldest go."""
    row = {"person": person, "data": data, "at": new.due, **new._asdict()}
    own = mistakes.c.person == person, mistakes.c.game == new.game
    oldest = select(mistakes.c.puzzle_id).where(*own).order_by(mistakes.c.at.desc()).offset(most)
    add = database.insert(mistakes).values(row)
    database.write(
        add.on_conflict_do_update(index_elements=mistakes.primary_key, set_={"data": data}),
        delete(mistakes).where(*own, mistakes.c.puzzle_id.in_(oldest)),
    )


def mistakes_of(
    database: Database, person: str, due_by: float | None = None, **only: str
) -> list[tuple[Mistake, str]]:
    """Each with its data, the longest due first."""
    query = select(*mistakes.c[Mistake._fields], mistakes.c.data).filter_by(person=person, **only)
    query = query if due_by is None else query.where(mistakes.c.due <= due_by)
    return [(Mistake(*row[:-1]), row[-1]) for row in database.rows(query.order_by(mistakes.c.due))]


def last_answered(database: Database, person: str, game: str) -> float:
    """When they last answered a mistake of their own."""
    latest = select(func.max(mistakes.c.answered)).filter_by(person=person, game=game)
    return database.value(latest) or 0


def reschedule(database: Database, person: str, before: Mistake, after: Mistake) -> None:
    """Of two requests that have read the same row, the first counts."""
    own = update(mistakes).filter_by(person=person, puzzle_id=before.puzzle_id, due=before.due)
    database.write(
        own.values(streak=after.streak, due=after.due, answered=after.answered),
        withdrawing(person, before.puzzle_id),
    )
