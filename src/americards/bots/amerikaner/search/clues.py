"""All that a seat knows, or may suspect, about the cards it has not seen."""

from random import Random

import numpy as np

from americards.amerikaner import Bid, Phase, View
from americards.bots.amerikaner.bitboards import (
    NONE,
    NUMBERS,
    numbers_in,
    suit_number,
    to_bits,
)
from americards.bots.amerikaner.kernels.auction import MARGIN, RESERVE
from americards.bots.amerikaner.kernels.deal import HIGHER, SUIT_CARDS, Deal
from americards.bots.amerikaner.kernels.worlds import ACES, CLUES, FACES, KITTY, PLACES, Clues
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
    clues["hands"], clues["seat"], clues["caller"] = hands, seat, NONE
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
    usual = float(fitted.merits(rules, view.seats)[0]["usual"])
    least, most = clues["least"], clues["most"]
    for turn, (seat, call) in enumerate(view.auction.calls):
        if not isinstance(call, Bid):
            declined = lowest - kitty_trick + MARGIN
            if lowest <= rules.highest_bid(view.seats):
                most[seat] = declined if least[seat] else max(declined, usual)
        elif isinstance(call.tricks, int):
            least[seat] = max(call.tricks - kitty_trick + MARGIN, 0.1)
            # Only the bid scores, so a jump shows about all that the hand is worth.
            jump = call.tricks > lowest and least[seat] > usual - 1.5
            most[seat] = call.tricks - kitty_trick + 1 + RESERVE if jump else 0
            lowest = call.tricks + 1
        if turn < view.seats and rules.redeal != "off":
            clues["played_on"] |= 1 << seat
    clues["bars_redeal"] = FACES | (ACES if rules.redeal == "no-faces-or-aces" else 0)
