"""Bots for Amerikaner."""

from americards.bots.amerikaner.casual_bot import CasualBot
from americards.bots.amerikaner.contract import suggest_contract_move
from americards.bots.amerikaner.random_bot import RandomBot

__all__ = ["CasualBot", "RandomBot", "suggest_contract_move"]
