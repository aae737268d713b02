"""Bots for Amerikaner."""

from americards.bots.amerikaner.random_bot import RandomBot

CasualBot = RandomBot

__all__ = ["CasualBot", "RandomBot"]
