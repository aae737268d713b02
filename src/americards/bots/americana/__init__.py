"""Bots for Americana."""

from americards.bots.americana.random_bot import RandomBot

CasualBot = RandomBot

__all__ = ["CasualBot", "RandomBot"]
