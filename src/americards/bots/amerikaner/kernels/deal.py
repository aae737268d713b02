"""The play of a deal on bitboards. Tests hold it to the rules in `americards.amerikaner`."""

from typing import Any

import numpy as np

from americards.bots.amerikaner.bitboards import (
    ALL_RANKS,
    CARDS,
    JOKER_SUIT,
    NO_TRUMPS,
    NONE,
    RANKS,
)
from americards.bots.compiled import inlined, part

MOST_SEATS = 6
ALL_CARDS = (1 << len(CARDS)) - 1
TWOS = sum(1 << RANKS * suit for suit in range(JOKER_SUIT))
SUIT_CARDS = np.array([ALL_RANKS << RANKS * suit & ALL_CARDS for suit in range(NO_TRUMPS)] + [0])
SUIT_OF = np.arange(len(CARDS)) // RANKS
HIGHER = np.array([SUIT_CARDS[suit] & -(2 << card) for card, suit in enumerate(SUIT_OF)])

Deal = Any  # a record of this type:
DEAL = np.dtype(
    [
        ("seats", "i8"),
        ("deck", "i8"),
        ("sure_leads", "i8"),  # the cards that win when led: jokers, and twos by house rule
        ("kitty_trick", "i8"),  # 1 if the discards count
        ("caller", "i8"),  # NONE in a pass round
        ("partner", "i8"),
        ("bid", "i8"),
        ("amerikaner", "i8"),
        ("trump", "i8"),
        ("named", "i8"),  # as a bitboard, empty if no card was named
        ("kitty", "i8"),  # the discards, once there is a caller
        ("club", "i8"),  # the seats that play like a club player
        ("duckers", "i8"),  # the seats that shun tricks though there is a contract
        ("hands", "i8", MOST_SEATS),
        ("won", "i8", MOST_SEATS),
        ("gone", "i8"),
        ("void", "i8", NO_TRUMPS + 1),  # by suit, the seats that have failed to follow it
        ("led_by", "i8", NO_TRUMPS + 1),  # by suit, the seats that have led it
        ("turn", "i8"),
        ("place", "i8"),  # how many cards are on the table
        ("led", "i8"),
        ("due", "i8"),  # the cards that must be played by whoever has one
        ("best", "i8"),  # the card that is winning the trick
        ("winner", "i8"),
        ("beaters", "i8"),  # the cards that would beat it
        ("ratings", "f4", len(CARDS) + 1),  # what `policy.rate` last thought of each card
    ],
    align=True,
)


@part
def open_play(deal: Deal, discards: int, trump: int, named: int) -> None:
    """Settle the contract of a caller who holds the kitty, or has discarded already."""
    caller = deal.caller
    deal.hands[caller] &= ~discards
    deal.kitty = discards
    deal.won[caller] = deal.kitty_trick
    deal.trump, deal.named, deal.turn = trump, named, caller
    deal.due = 0 if deal.amerikaner else SUIT_CARDS[trump]
    for suit in range(JOKER_SUIT):
        if named & SUIT_CARDS[suit]:
            deal.due = SUIT_CARDS[suit]
    find_partner(deal)


@part
def find_partner(deal: Deal) -> None:
    for seat in range(deal.seats):
        if deal.hands[seat] & deal.named:
            deal.partner = seat


@part
def legal_cards(deal: Deal) -> int:
    hand = deal.hands[deal.turn]
    # The named card falls in the first trick, so later no hand holds it.
    if hand & deal.named:
        return deal.named
    # Masks instead of a branch, which the processor could not predict.
    return hand & (deal.due | (hand & deal.due) - 1 >> 63)


@inlined
def play(deal: Deal, card: int) -> None:
    seat, bit, suit = deal.turn, 1 << card, SUIT_OF[card]
    deal.hands[seat] ^= bit
    deal.gone |= bit
    beaters = HIGHER[card] | SUIT_CARDS[deal.trump] & ~SUIT_CARDS[suit]
    if deal.place == 0:
        deal.led, deal.best, deal.winner = suit, card, seat
        deal.led_by[suit] |= 1 << seat
        deal.due = 0 if suit == JOKER_SUIT else SUIT_CARDS[suit]
        deal.beaters = 0 if bit & deal.sure_leads else beaters
    else:
        deal.void[deal.led] |= (suit != deal.led) << seat
        takes = -(deal.beaters >> card & 1)
        deal.best ^= (deal.best ^ card) & takes
        deal.winner ^= (deal.winner ^ seat) & takes
        deal.beaters ^= (deal.beaters ^ beaters) & takes
    deal.place += 1
    deal.turn = seat + 1 if seat + 1 < deal.seats else 0
    if deal.place == deal.seats:
        deal.won[deal.winner] += 1
        deal.turn, deal.place, deal.due = deal.winner, 0, 0


@part
def side_tricks(deal: Deal) -> int:
    return deal.won[deal.caller] + (0 if deal.partner == NONE else deal.won[deal.partner])


@part
def made(deal: Deal) -> bool:
    return deal.caller != NONE and side_tricks(deal) >= deal.bid
