"""Who may see a daily table, or a copy of its cards. Of anything else, these allow everything."""

from datetime import date

from americards.core.match import Match
from americards.core.words import N_
from americards.daily.copies import has_cards_of
from americards.daily.days import DAY, Calendar, is_in_time
from americards.daily.tries import Tries
from americards.room.errors import RoomError
from americards.room.table.state import Table
from americards.store import Database, daily


def is_anothers(table: Table, person: str) -> bool:
    """Whether it is somebody else's table, of a kind that may hold a day's cards."""
    plays = table.seat_of(person) is not None or person in table.former_seats
    return bool(table.settings.daily or table.settings.practice) and not plays


def check_finished(table: Table) -> None:
    """A review half way would be a hint for the deals to come."""
    if table.settings.daily and table.status != "over":
        message = N_("the replay and the review open when the daily deal is finished")
        raise RoomError("finish-first", message)


class Secrecy:
    """Each call blocks."""

    def __init__(self, database: Database, calendar: Calendar, tries: Tries) -> None:
        self._database, self._calendar, self._tries = database, calendar, tries

    def check_may_watch(self, table: Table, person: str) -> None:
        if is_anothers(table, person) and (day := self._day_of(table)):
            self._check_may_see(table.settings.game, day, person)

    def check_may_read(self, match: Match, person: str) -> None:
        """A record that somebody else has stored."""
        if day := self._day_copied_in(match):
            self._check_may_see(match.game.name, day, person)

    def _check_may_see(self, game: str, day: date, person: str) -> None:
        if day >= self._calendar.today():
            message = N_("this is somebody's daily deal, and only they can see it today")
            raise RoomError("daily-private", message)
        if self._tries.unfinished(person, game, day):
            message = N_("you have the same cards at a table of your own; finish that first")
            raise RoomError("finish-first", message)

    def may_share(self, table: Table) -> bool:
        """Anyone can read a link, so there is none while a try at these cards may yet count."""
        if not (day := self._day_of(table)):
            return True
        today = self._calendar.today()
        if day >= today:
            return False
        if not is_in_time(day, today):
            return True
        return not daily.anyone_is_trying(self._database, table.settings.game, str(day))

    def check_may_share(self, table: Table) -> None:
        if not self.may_share(table):
            message = N_("others may still play this daily deal, so it cannot be shared yet")
            raise RoomError("daily-private", message)

    def _day_of(self, table: Table) -> date | None:
        if terms := table.settings.daily:
            return date.fromisoformat(terms["day"])
        return self._day_copied_in(table.match) if table.settings.practice else None

    def _day_copied_in(self, match: Match) -> date | None:
        """Of the two at which a try can still count."""
        today = self._calendar.today()
        days = today, today - DAY
        return next((day for day in days if has_cards_of(self._database, day, match)), None)
