"""All that a seat knows, or may suspect, about the cards it has not seen."""

from random import Random

import numpy as np

from americards.amerikaner import Bid, Pass, Phase, View
from americards.bots.amerikaner.bitboards import (
    NONE,
    NUMBERS,
    numbers_in,
    suit_number,
    to_bits,
)
from americards.bots.amerikaner.kernels.auction import RESERVE, STRETCH
from americards.bots.amerikaner.kernels.clues import ACES, CLUES, FACES, KITTY, PLACES, Clues
from americards.bots.amerikaner.kernels.deal import HIGHER, SUIT_CARDS, Deal
from americards.bots.amerikaner.kernels.merit import BY_THUMB, WITH_PARTNER
from americards.bots.amerikaner.search import fitted
from americards.bots.amerikaner.search.encoding import cards_played


def gather_clues(view: View, seat: int, deal: Deal, rng: Random) -> Clues:
    """With a first guess at the hands, which has the right sizes and nothing more."""
    clues = np.zeros(1, CLUES)[0]
    hands = _seen(view, seat)
    unseen = numbers_in(int(deal["deck"]) & ~sum(hands))
    clues["count"], clues["unseen"][: len(unseen)] = len(unseen), unseen
    clues["barred"] = [cards & ~own for cards, own in zip(_barred(view), hands, strict=True)]
    rng.shuffle(unseen)
    for other, size in enumerate(view.hand_sizes):
        if other != seat:
            hands[other] |= sum([1 << unseen.pop() for _ in range(size)])
    hands[KITTY] |= sum([1 << card for card in unseen])
    # It starts out fitting nothing, so each hand's first exchange is taken.
    clues["worlds"][0], clues["fits"] = [*hands, (1 << view.seats) - 1 ^ 1 << seat], 1e-100
    clues["seats"], clues["seat"], clues["caller"] = view.seats, seat, NONE
    if view.contract:
        for field in ("caller", "amerikaner", "trump", "sure_leads"):
            clues[field] = deal[field]
        if view.contract.named:
            clues["over_named"] = HIGHER[NUMBERS[view.contract.named]]
    _read_auction(view, clues, int(deal["kitty_trick"]))
    return clues


def _seen(view: View, seat: int) -> list[int]:
    hands = [0] * PLACES
    hands[seat], hands[KITTY] = to_bits(view.hand), to_bits(view.discards)
    for player, card, _ in cards_played(view):
        hands[player] |= 1 << NUMBERS[card]
    return hands


def _barred(view: View) -> list[int]:
    """The unseen cards that the rules keep out of each hand."""
    barred, contract, played = [0] * PLACES, view.contract, cards_played(view)
    for player, card, lead in played:
        if not lead.is_joker and card.suit is not lead.suit:
            barred[player] |= int(SUIT_CARDS[suit_number(lead.suit)])
    if contract is None or contract.amerikaner or view.phase is not Phase.PLAY:
        return barred
    if contract.named:
        # Its holder must play it to the first trick.
        for place in (contract.caller, KITTY, *(player for player, _, _ in played[: view.seats])):
            barred[place] |= 1 << NUMBERS[contract.named]
    elif played:
        # There was nothing to name, so the caller had the whole suit, and had to lead it.
        suit = int(SUIT_CARDS[suit_number(played[0][1].suit)])
        for other in range(view.seats):
            barred[other] |= 0 if other == contract.caller else suit
    return barred


def _read_auction(view: View, clues: Clues, kitty_trick: int) -> None:
    rules, lowest = view.rules, view.rules.min_bid
    usual = fitted.merits(rules, view.seats)["usual"][[WITH_PARTNER, BY_THUMB]]
    least, most, stretch = clues["least"], clues["most"], STRETCH
    for turn, (seat, call) in enumerate(view.auction.calls):
        needed = lowest - kitty_trick - stretch
        if isinstance(call, Bid) and isinstance(call.tricks, int):
            # Only the bid scores, so a club player goes straight to what the hand is worth.
            # Others may bid on less, and may creep up a trick at a time.
            tricks, jump = call.tricks - kitty_trick, call.tricks > lowest
            least[seat] = tricks - 0.2, tricks + RESERVE if jump else needed
            if not (stretch and turn == view.seats - 1):
                least[seat, 1] = max(least[seat, 1], usual[1])
            most[seat] = tricks + 2 if jump and tricks > usual[0] - 2 else 0, tricks + 1 + RESERVE
            lowest, stretch = call.tricks + 1, 0
        elif call == Pass() and lowest <= rules.highest_bid(view.seats):
            most[seat] = needed if least[seat].any() else np.maximum(needed, usual)
        if turn < view.seats and rules.redeal != "off":
            clues["played_on"] |= 1 << seat
    clues["bars_redeal"] = FACES | (ACES if rules.redeal == "no-faces-or-aces" else 0)
