"""The playout policy: a small network that rates each card from what its player can see."""

from math import exp

import numpy as np

from americards.bots.amerikaner.bitboards import JOKER_SUIT
from americards.bots.amerikaner.kernels.deal import SUIT_CARDS, SUIT_OF, Deal, legal_cards, play
from americards.bots.amerikaner.kernels.features import (
    OF_CARD,
    OF_DEAL,
    OF_SUIT,
    ROLES,
    Sight,
    look,
    of_card,
    of_deal,
    of_suit,
)
from americards.bots.compiled import part
from americards.bots.intrinsics import highest_bit, lowest_bit
from americards.bots.vectors import VALUES, Network, add_rows, output, row

# Each role has a block of rows for leading and one for following, laid out like this. After
# the policy's own blocks come as many that imitate a club player.
BIAS, OUTPUT, DEAL_ROWS = 0, 1, 2
SUIT_ROWS = DEAL_ROWS + OF_DEAL * VALUES
CARD_ROWS = SUIT_ROWS + OF_SUIT * VALUES
BLOCK = CARD_ROWS + OF_CARD * VALUES
ROWS = 2 * ROLES * BLOCK

_SUITS_LOWEST = sum(int(cards & -cards) for cards in SUIT_CARDS)


@part
def _echoes(deal: Deal) -> int:
    """The legal cards that are equal to a lower one."""
    cards, seat = legal_cards(deal), deal.turn
    spent = deal.gone | (deal.kitty if seat == deal.caller else 0)
    if deal.place:
        spent &= ~(1 << deal.best)
    ordinary = cards & ~(deal.sure_leads & ~SUIT_CARDS[JOKER_SUIT])
    # Adding carries each card up through the spent cards, to the next live one in its suit.
    gaps = spent & ~_SUITS_LOWEST
    return cards & (ordinary << 1 & ~_SUITS_LOWEST) + gaps & ~gaps & ~_SUITS_LOWEST


@part
def run_ends(deal: Deal) -> int:
    """The lowest and highest of equal legal cards. They differ in what the others make of them."""
    cards, echoes = legal_cards(deal), _echoes(deal)
    ends, rest = cards & ~(echoes & SUIT_CARDS[JOKER_SUIT]), echoes
    while rest:
        ends &= ~(echoes & 1 << highest_bit(cards & (rest & -rest) - 1))
        rest &= rest - 1
    return ends


@part
def choices(deal: Deal) -> int:
    """Of equal cards, the lowest is played to follow, and the lowest or highest to lead."""
    return legal_cards(deal) & ~_echoes(deal) if deal.place else run_ends(deal)


@part
def stand_in(cards: int, card: int) -> int:
    """The one among the choices that a legal card is equal to."""
    return highest_bit(cards & (2 << card) - 1)


@part
def block_of(deal: Deal, sight: Sight) -> int:
    return (deal.club >> deal.turn & 1) * ROWS + (2 * sight.role + (deal.place > 0)) * BLOCK


@part
def rate(deal: Deal, network: Network, cards: int) -> int:
    """Put the cards' ratings in the deal, and return the best. Ratings are log odds."""
    sight = look(deal)
    block = block_of(deal, sight)
    general = add_rows(row(network, block + BIAS), network, block + DEAL_ROWS, of_deal(deal, sight))
    best, highest = 0, np.float32(-np.inf)
    while cards:
        suit = SUIT_OF[lowest_bit(cards)]
        suited = add_rows(general, network, block + SUIT_ROWS, of_suit(deal, sight, suit))
        while cards & SUIT_CARDS[suit]:
            card = lowest_bit(cards)
            cards &= cards - 1
            layer = add_rows(suited, network, block + CARD_ROWS, of_card(deal, sight, card))
            rating = output(layer, row(network, block + OUTPUT))
            deal.ratings[card] = rating
            best = card if rating > highest else best
            highest = max(highest, rating)
    return best


@part
def rate_as_chances(deal: Deal, network: Network, cards: int, sharpness: float) -> None:
    """Put in the deal's ratings how often each card would be played."""
    highest = deal.ratings[rate(deal, network, cards)]
    total, rest = 0.0, cards
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        deal.ratings[card] = exp(sharpness * (deal.ratings[card] - highest))
        total += deal.ratings[card]
    while cards:
        deal.ratings[lowest_bit(cards)] /= total
        cards &= cards - 1


@part
def play_out(deal: Deal, network: Network) -> None:
    while deal.hands[deal.turn]:
        cards = choices(deal)
        play(deal, rate(deal, network, cards) if cards & cards - 1 else lowest_bit(cards))
