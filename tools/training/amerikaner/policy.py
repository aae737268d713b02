"""Teaches the playout policy by play against itself and against club players.

At each turn every choice is played out, and the ratings move towards the choices that did well: a
policy gradient over all moves. A bonus for variety keeps the ratings meaningful as odds.
"""

from math import log
from typing import Any

from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.deal import Deal, play, side_tricks
from americards.bots.amerikaner.kernels.policy import choices, play_out, rate, rate_as_chances
from americards.bots.amerikaner.kernels.worth import Standing, blurred_worth
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice, below, uniform
from americards.bots.intrinsics import count_bits, lowest_bit
from americards.bots.vectors import Network
from tools.training.amerikaner.deals import Table, deal_for_practice, seat_company
from tools.training.amerikaner.slopes import push

_PER_TRICK = 0.7  # on top of the points, so that it plays well whatever the bid
_BLUR = 0.15  # tricks for each card left; a sharp line at the bid makes the lessons much noisier


@part
def _reward(deal: Deal, standing: Standing, seat: int, blur: float) -> float:
    reward = blurred_worth(deal, standing, seat, blur)
    if deal.caller == NONE:
        return reward
    ours = seat in (deal.caller, deal.partner)
    return reward + (_PER_TRICK if ours else -_PER_TRICK / 2) * side_tricks(deal)


@part
def _learn_turn(
    deal: Deal,
    standing: Standing,
    variety: float,
    network: Network,
    slope: Network,
    roll: float,
    work: Any,
) -> int:
    """Returns the card that `roll` picks by the policy's chances."""
    spare, rewards, cards = work[0], work[3], choices(deal)
    rate_as_chances(deal, network, cards, 1.0)
    blur = _BLUR * (count_bits(deal.hands[deal.turn]) - 1)
    trial, mean, rest, chosen = spare[1], 0.0, cards, 0
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        spare[1] = deal
        play(trial, card)
        play_out(trial, network)
        chance = deal.ratings[card]
        rewards[card] = _reward(trial, standing, deal.turn, blur) - variety * log(chance + 1e-9)
        mean += chance * rewards[card]
        chosen = card if roll >= 0 else chosen
        roll -= chance
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        push(deal, card, deal.ratings[card] * (rewards[card] - mean), network, slope, work)
    return chosen


def practise(
    table: Table,
    merits: NDArray[Any],
    variety: float,
    network: Network,
    slope: Network,
    dice: Dice,
    work: Any,
) -> None:
    """Play the table's share of deals, and add their lessons to `slope`."""
    _, _, deals, size, blank, standing = table
    _practise(blank, size, merits, standing, deals, variety, network, slope, dice, work)


@kernel
def _practise(
    blank: Deal,
    size: int,
    merits: NDArray[Any],
    standing: Standing,
    deals: int,
    variety: float,
    network: Network,
    slope: Network,
    dice: Dice,
    work: Any,
) -> None:
    deal = work[0][0]
    for _ in range(deals):
        work[0][0] = blank
        deal_for_practice(deal, size, merits, dice)
        seat_company(deal, below(dice, deal.seats), dice)
        while deal.hands[deal.turn]:
            cards = choices(deal)
            if cards & cards - 1 and not deal.club >> deal.turn & 1:
                card = _learn_turn(deal, standing, variety, network, slope, uniform(dice), work)
            else:
                card = rate(deal, network, cards)
            play(deal, card)
