"""Bets far larger than the blueprint knows. Left to itself, it would call them much too often."""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from americards.americana import DECK, Action, Bet, Betting, Raise, View, strength
from americards.bots.americana.bitboards import CARDS, numbers

_LARGEST_KNOWN = 3  # in pots


def overbet_likelihood(view: View, betting: Betting, action: Action) -> NDArray[np.float64] | None:
    """It is read as one of the bettor's best hole cards: the larger the bet, the fewer."""
    if not isinstance(action.move, Bet | Raise):
        return None
    seat, current = action.seat, betting.current_bet
    matched = max(
        betting.bets[each] + betting.stacks[each] for each in betting.live if each != seat
    )
    size = min(action.move.to, matched) - current
    known = max(_LARGEST_KNOWN * (betting.pot + betting.to_call(seat)), betting.step)
    if size <= known:
        return None
    boards = [board[: betting.round] for board in view.boards]
    holes = [card for card in DECK if not any(card in board for board in boards)]
    ratings = {hole: strength((hole, *boards[seat]), view.rules)[:2] for hole in holes}
    least = sorted(ratings.values())[-ceil(len(holes) * known / size)]
    likelihood, number = np.zeros(CARDS), numbers(view.rules.suit_order)
    likelihood[[number[hole] for hole in holes if ratings[hole] >= least]] = 1
    return likelihood
