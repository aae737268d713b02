"""Bots for Americana."""

from americards.bots.americana.casual_bot import CasualBot
from americards.bots.americana.random_bot import RandomBot

__all__ = ["CasualBot", "RandomBot"]
