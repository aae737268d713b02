"""Dealing the engine's cards at random."""

from americards.bots.compiled import subroutine
from americards.bots.prng import Prng, draw
from americards.bots.stud.engine import BettingState, Cards
from americards.stud.rules import UP_CARDS


@subroutine
def deal_up_cards(cards: Cards, seat: int, first_round: int, stock: int, prng: Prng) -> int:
    """Returns what is left of the stock, as `deal_hand` does."""
    for round_ in range(first_round, UP_CARDS + 1):
        card = draw(stock, prng)
        cards.boards[seat, round_], stock = cards.boards[seat, round_ - 1] | card, stock ^ card
    return stock


@subroutine
def deal_hand(cards: Cards, seat: int, stock: int, prng: Prng) -> int:
    cards.holes[seat] = draw(stock, prng)
    return deal_up_cards(cards, seat, 1, stock ^ cards.holes[seat], prng)


@subroutine
def shuffle(table: BettingState, cards: Cards, stock: int, prng: Prng) -> None:
    for seat in range(table.seats):
        stock = deal_hand(cards, seat, stock, prng)
    deal_shared(table, cards, stock, prng)


@subroutine
def deal_shared(table: BettingState, cards: Cards, stock: int, prng: Prng) -> None:
    """Those that have not been turned yet."""
    for round_ in range(max(UP_CARDS, table.round) + 1, table.rounds + 1):
        shared = draw(stock, prng)
        stock ^= shared
        for seat in range(table.seats):
            cards.boards[seat, round_] = cards.boards[seat, round_ - 1] | shared
