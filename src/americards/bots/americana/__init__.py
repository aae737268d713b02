"""Bots for Americana."""

from typing import TYPE_CHECKING

from americards.americana import Move, View
from americards.bots.americana.casual_bot import CasualBot
from americards.bots.bot import Bot, Search
from americards.bots.stud import RandomBot, StudBots

if TYPE_CHECKING:
    from americards.bots.stud.odds import OddsOf

__all__ = ["BOTS", "CasualBot"]


def _load_search() -> Search[View, Move]:
    from americards.bots.americana import search

    return search


def _policy(level: str) -> Bot[View, Move]:
    """The same for both levels."""
    from americards.bots.americana.policy_bot import PolicyBot  # loads NumPy

    return PolicyBot()


def _load_odds() -> "OddsOf":
    from americards.bots.americana.odds.chances import SHOWDOWNS

    return SHOWDOWNS.odds


BOTS: StudBots[View] = StudBots(CasualBot, RandomBot, _load_search, _policy, load_odds=_load_odds)
