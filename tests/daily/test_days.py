"""When the day turns, and what a streak is."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from typer.testing import CliRunner

from americards.cli import app
from americards.daily.days import Calendar, streak
from americards.web.http.settings import Settings
from tests.daily.playing import day_of
from tests.rooms import Person


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("zone", "day", "ends"),
    [
        ("Europe/Oslo", "2026-03-28", "2026-03-28 23:00"),
        ("Europe/Oslo", "2026-03-29", "2026-03-29 22:00"),  # 23 hours long
        ("Europe/Oslo", "2026-10-25", "2026-10-25 23:00"),  # and 25
        ("America/Havana", "2025-03-08", "2025-03-09 05:00"),  # whose midnight is skipped
        ("Pacific/Kiritimati", "2026-01-01", "2026-01-01 10:00"),
    ],
)
def test_the_day_turns_at_the_zones_midnight(zone, day, ends):
    calendar, day = Calendar(ZoneInfo(zone)), date.fromisoformat(day)
    assert calendar.end_of(day) == at(ends)
    assert calendar.day_at(at(ends) - 1) == day < calendar.day_at(at(ends))


@pytest.mark.parametrize(
    ("played", "length"), [((), 0), ((10,), 1), ((8, 9), 2), ((6, 8, 9, 10), 3), ((7, 8), 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, length):
    assert streak({f"2026-05-{day:02}" for day in played}, date(2026, 5, 10)) == length


@pytest.mark.sqlite
def test_the_room_goes_by_its_own_zone(room):
    days = []
    for zone in "Pacific/Pago_Pago", "Pacific/Kiritimati":  # 25 hours apart
        room.settings = Settings(time_zone=ZoneInfo(zone))
        room.restart()
        days.append(day_of(Person(room.url))["day"])
    assert days[0] < days[1]


@pytest.mark.parametrize("name", ["Europe/Olso", "../etc", "Europe"])
def test_an_unknown_zone_is_refused_by_name(name):
    result = CliRunner().invoke(app, ["serve", "--time-zone", name], env={"COLUMNS": "200"})
    assert result.exit_code == 2
    assert f"{name!r} is not a time zone" in result.output
