"""How well a guessed hand fits what its player has done."""

from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import CARDS, NO_TRUMPS, to_bits
from americards.bots.amerikaner.kernels.deal import MOST_SEATS
from americards.bots.amerikaner.kernels.merit import (
    BY_THUMB,
    WITH_PARTNER,
    Merit,
    best_kept,
    best_trump,
    tricks_as_dealt,
    tricks_with,
)
from americards.bots.amerikaner.kernels.policy import choices, rate_as_chances, stand_in
from americards.bots.compiled import part
from americards.bots.intrinsics import count_bits, lowest_bit
from americards.bots.vectors import Network
from americards.core.cards import ACE, JACK, KING

# A world is a guess at all that is hidden: each hand as it was before the first lead, and then
KITTY = MOST_SEATS  # the kitty, or the caller's discards
PLACES = KITTY + 1
CLUB = PLACES  # and the set of seats that play like a club player, and not like the policy.
WORLD = CLUB + 1
World = NDArray[np.int64]

Clues = Any  # a record of this type:
CLUES = np.dtype(
    [
        ("seats", "i8"),
        ("seat", "i8"),
        ("caller", "i8"),
        ("amerikaner", "i8"),
        ("trump", "i8"),
        ("sure_leads", "i8"),
        ("over_named", "i8"),  # the cards that the caller would rather have named, if missing
        ("bars_redeal", "i8"),  # the cards that take away the right to one
        ("played_on", "i8"),  # the seats that have let their chance of a redeal go by
        # The tricks that each seat's calls promise and deny, if it is no club player and if it is.
        ("least", "f8", (MOST_SEATS, 2)),
        ("most", "f8", (MOST_SEATS, 2)),
        ("barred", "i8", PLACES),  # the cards that cannot be there
        ("unseen", "i8", len(CARDS)),
        ("count", "i8"),  # of unseen cards
        # The sampler's present guess and the one it is trying, and how well each hand fits.
        ("worlds", "i8", (2, WORLD)),
        ("fits", "f8", (2, 2, MOST_SEATS)),
    ],
    align=True,
)

FACES = to_bits(card for card in CARDS if JACK <= card.rank <= KING)
ACES = to_bits(card for card in CARDS if card.rank == ACE)
_ODD_CALL = 0.02  # people do anything now and then, so no choice rules a hand out
_BID_BLUR, _CLUB_BLUR, _CONTRACT_BLUR = 0.3, 0.14, 0.12  # in tricks
# By style, how closely cards follow the network's ratings, and the share that is played on a whim.
# Whoever is no club player may be anyone, and so is read loosely.
_SHARPNESS, _WHIM = (0.5, 1.0), (0.15, 0.02)
_ODD_EQUAL = (0.4, 0.02)  # how often an equal card is played instead of the usual one


@part
def _rises(x: float) -> float:
    return _ODD_CALL + 1 / (1 + exp(-x))


@part
def fit_of_calls(clues: Clues, merits: NDArray[Any], world: World, seat: int) -> float:
    """How likely the seat's bids and contract are with its hand, up to a constant."""
    hand, club, fit = world[seat], world[CLUB] >> seat & 1, 1.0
    hope = tricks_as_dealt(merits[BY_THUMB if club else WITH_PARTNER], hand)
    blur = _CLUB_BLUR if club else _BID_BLUR
    if seat == clues.caller:
        merit: Merit = merits[clues.amerikaner]
        own = hand | world[KITTY]
        trump = best_trump(merit, hand) if clues.trump == NO_TRUMPS else clues.trump
        tricks = tricks_with(merit, hand, trump)
        best = best_kept(merit, own, count_bits(world[KITTY]), clues.sure_leads)
        regret = tricks_with(merit, best, best_trump(merit, best)) - tricks
        fit = exp(-max(regret, 0.0) / _CONTRACT_BLUR - 4 * count_bits(clues.over_named & ~own))
        if clues.amerikaner:
            return fit * exp(2 * min(tricks - count_bits(hand), 0.0))
        if world[KITTY]:
            # The bid was made on other cards, of which only the outcome is left.
            hope, blur = tricks - 0.3 * club, 0.25 + count_bits(world[KITTY]) / 16
    elif clues.played_on >> seat & 1 and not hand & clues.bars_redeal:
        fit = 0.6 if hand & ACES else 0.2
    if clues.least[seat, club] > 0:
        fit *= _rises((hope - clues.least[seat, club]) / blur)
    if clues.most[seat, club] > 0:
        fit *= _rises((clues.most[seat, club] - hope) / blur)
    return fit


@part
def fit_of_play(
    history: NDArray[Any], network: Network, world: World, seat: int, needed: float
) -> float:
    """How likely the seat's cards so far are, or 0 as soon as that is under `needed`.

    `history` is the deal before and after each card.
    """
    club, fit = world[CLUB] >> seat & 1, 1.0
    for at in range(len(history) - 2, -1, -1):
        deal = history[at]
        if deal.turn == seat:
            deal.hands[seat], deal.kitty = world[seat] & ~deal.gone, world[KITTY]
            deal.club = world[CLUB]
            cards, played = choices(deal), lowest_bit(history[at + 1].gone ^ deal.gone)
            if not cards >> played & 1:
                fit *= _ODD_EQUAL[club]
            if cards & cards - 1:
                rate_as_chances(deal, network, cards, _SHARPNESS[club])
                chance = deal.ratings[stand_in(cards, played)]
                fit *= (1 - _WHIM[club]) * chance + _WHIM[club] / count_bits(cards)
            if fit < needed:
                return 0.0
    return fit
