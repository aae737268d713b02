"""Bots for Amerikaner."""

from americards.amerikaner import Move, View
from americards.bots.amerikaner.bidding import suggest_contract_move
from americards.bots.amerikaner.plain_bots import CasualBot, RandomBot
from americards.bots.bot import Bot, GameBots, Search

__all__ = ["BOTS", "CasualBot", "RandomBot", "suggest_contract_move"]


def _load_search() -> Search[View, Move]:
    from americards.bots.amerikaner import search

    return search


def _policy(level: str) -> Bot[View, Move]:
    from americards.bots.amerikaner.policy.bot import PolicyBot  # loads NumPy

    return PolicyBot(level)


BOTS: GameBots[View, Move] = GameBots(CasualBot, RandomBot, _load_search, _policy)
