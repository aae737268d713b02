"""Moves made on the event loop. Without a search the trained policy moves, or else `casual`."""

import logging
from collections import deque
from contextlib import suppress
from random import Random, SystemRandom
from typing import Literal

from americards.bots import make_bot
from americards.bots.levels import has_policy, make_policy
from americards.core.game import Game, View
from americards.core.match import Match, new_match
from americards.room import metrics

log = logging.getLogger(__name__)

Reason = Literal["warming-up", "unavailable", "busy", "failed"]  # for a move without its search

# Of a table's latest choices, so many without a search put up the notice, and so few take it down.
_LATEST, _MANY, _FEW = 24, 8, 1


class BusyNotice:
    """Whether a table's bots often go without a search. It is slow to change, so as not to nag."""

    def __init__(self) -> None:
        self.is_up = False
        self._missed: deque[bool] = deque(maxlen=_LATEST)

    def count(self, *, missed: bool) -> None:
        self._missed.append(missed)
        self.is_up = sum(self._missed) > _FEW if self.is_up else sum(self._missed) >= _MANY


def load_policy(game: Game) -> None:
    """Have it make a move, so that NumPy and its weights are not loaded on the event loop."""
    if has_policy(game):
        with suppress(Exception):  # it is reported when a table needs it
            deal = new_match(game, min(game.seats)).deal(Random(0)).current
            make_policy(game).choose(deal.view(deal.turn), Random(0))


def stand_in_move(match: Match, seat: int, level: str, why: Reason | None) -> str:
    """For a searching level. A forced move has no reason, and is not counted."""
    game, view = match.game, match.current.view(seat)
    if has_policy(game):
        try:
            move = str(make_policy(game, level).choose(view, SystemRandom()))
            match.apply(move, seat)  # an illegal move, tried again, would stop the table for good
        except Exception:
            report_failure(game, "policy")
        else:
            _count("policy", why)
            return move
    return _casual_move(game, view, why)


def quick_move(game: Game, level: str, view: View) -> str:
    """For a level that makes no search."""
    if level == "casual":
        return _casual_move(game, view, None)
    try:
        return str(make_bot(game, level).choose(view, SystemRandom()))
    except Exception:
        report_failure(game, level)
    return _casual_move(game, view, "failed")


def report_failure(game: Game, bot: str) -> None:
    log.exception("bot failed", extra={"game": game.name, "bot": bot})


def _casual_move(game: Game, view: View, why: Reason | None) -> str:
    _count("casual", why)
    return str(make_bot(game, "casual").choose(view, SystemRandom()))


def _count(bot: str, why: Reason | None) -> None:
    if why:
        metrics.FALLBACKS.labels(bot, why).inc()
