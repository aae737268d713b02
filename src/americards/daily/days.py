"""The room's days."""

import time
from collections.abc import Container
from datetime import date, datetime, timedelta, tzinfo

from americards.core.errors import quote
from americards.core.words import N_
from americards.room.errors import RoomError

DAY = timedelta(days=1)
PRACTICE_DAYS = 365


class Calendar:
    """Without a zone, the machine's."""

    def __init__(self, zone: tzinfo | None = None) -> None:
        self._zone = zone

    def day_at(self, at: float) -> date:
        return datetime.fromtimestamp(at, self._zone).date()

    def today(self) -> date:
        return self.day_at(time.time())

    def end_of(self, day: date) -> float:
        return datetime.combine(day + DAY, datetime.min.time(), self._zone).timestamp()

    def parse(self, text: str | None) -> date:
        """A day that has begun. Without one, today."""
        today = self.today()
        try:
            day = today if text is None else date.fromisoformat(text)
        except ValueError:
            template = N_("{value} is not a date such as 2026-05-17")
            raise RoomError("bad-day", template, value=quote(text)) from None
        if day > today:
            raise RoomError("bad-day", N_("that day has not begun yet"))
        return day


def first_for_practice(today: date) -> date:
    return today - PRACTICE_DAYS * DAY


def is_in_time(day: date, finished: date) -> bool:
    """A try that is under way when the day turns has the next day too."""
    return finished <= day + DAY


def streak(counted: Container[str], today: date, *, yesterday_is_open: bool = False) -> int:
    """Days in a row up to today, or else up to the last day that can no longer be made to count."""
    last, length = today, 0
    if str(today) not in counted:
        last -= (2 if yesterday_is_open else 1) * DAY
    while str(last - length * DAY) in counted:
        length += 1
    return length
