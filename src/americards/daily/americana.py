"""Americana's daily deal."""

from americards.daily.game import DailyGame

DAILY = DailyGame(seats=4, deals=12, choices=2, swing=8, most=50)
