"""Bots. They are given a seat's view and never the deal itself."""

from americards.bots.bot import Bot
from americards.bots.levels import DEFAULT_LEVEL, bot_levels, make_bot

__all__ = ["DEFAULT_LEVEL", "Bot", "bot_levels", "make_bot"]
