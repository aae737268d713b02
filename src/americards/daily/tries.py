"""A player's tries and their results, which outlive the tables. Each call blocks."""

from contextlib import suppress
from datetime import date

from americards.core.gil import yield_gil
from americards.daily.days import DAY, Calendar, is_in_time
from americards.daily.stored import Run
from americards.room.errors import RoomError
from americards.room.runtime.journal import table_from
from americards.room.table.state import Table
from americards.store import Database, daily, tables
from americards.store.daily import TryRow


class Tries:
    def __init__(self, database: Database, calendar: Calendar) -> None:
        self._database, self._calendar = database, calendar

    def note_end(self, table: Table, at: float) -> None:
        if terms := table.settings.daily:
            in_time = is_in_time(date.fromisoformat(terms["day"]), self._calendar.day_at(at))
            run, counts = Run.at(table), in_time and not terms["practice"]
            daily.finish_try(self._database, table.id, at, counts, run.score, run.model_dump_json())

    def settle(self, person: str | None = None) -> None:
        """Note the ends that have yet to be, as after a crash: one person's, or everyone's."""
        for table_id, at in daily.unnoted_ends(self._database, person):
            with suppress(RoomError):  # one that cannot be read must not stop the others
                if rows := tables.events_of(self._database, table_id):
                    self.note_end(table_from(rows, yield_gil), at)

    def between(self, person: str, game: str, first: date, last: date) -> list[TryRow]:
        """By day, and on each the one try before the practice."""
        self.settle(person)
        return daily.tries_between(self._database, person, game, str(first), str(last))

    def unfinished(self, person: str, game: str, day: date) -> TryRow | None:
        return next((row for row in self.between(person, game, day, day) if not row.finished), None)

    def before_purge(self) -> set[str]:
        """The tables to keep. One that was deleted while it could count would be a second try."""
        self.settle()
        return daily.tables_since(self._database, str(self._calendar.today() - DAY))
