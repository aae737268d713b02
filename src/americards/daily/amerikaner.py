"""Amerikaner's daily deal."""

from americards.daily.game import DailyGame

DAILY = DailyGame(seats=4, deals=3, choices=6, swing=3, most=13)
