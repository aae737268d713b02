"""Bots. They are given a seat's view and never the deal itself."""

from americards.bots.bot import Bot
from americards.bots.levels import (
    bot_levels,
    check_level,
    default_level,
    make_bot,
    searches,
    warm_up,
)

__all__ = ["Bot", "bot_levels", "check_level", "default_level", "make_bot", "searches", "warm_up"]
