"""Bots for Telesina."""

from typing import TYPE_CHECKING

from americards.bots.bot import Bot, Search
from americards.bots.stud import RandomBot, StudBots
from americards.bots.telesina.casual_bot import CasualBot
from americards.telesina import Move, View

if TYPE_CHECKING:
    from americards.bots.stud.odds import OddsOf

__all__ = ["BOTS", "CasualBot"]


def _load_search() -> Search[View, Move]:
    from americards.bots.telesina import search

    return search


def _policy(level: str) -> Bot[View, Move]:
    """The same for both levels."""
    from americards.bots.telesina.policy_bot import PolicyBot  # loads NumPy

    return PolicyBot()


def _load_odds() -> "OddsOf":
    from americards.bots.telesina.odds import SHOWDOWNS

    return SHOWDOWNS.odds


BOTS: StudBots[View] = StudBots(CasualBot, RandomBot, _load_search, _policy, load_odds=_load_odds)
