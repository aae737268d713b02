"""One seat's view in the engine's terms."""

from americards.amerikaner import Bid, Phase, View
from americards.amerikaner.bids import table_bids, terms_of
from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import NONE, NUMBERS, RANKS, suit_number, to_bits
from americards.bots.amerikaner.engine import PASS, DealState
from americards.bots.amerikaner.memory import cards_played
from americards.bots.amerikaner.policy.calls import Situation, make_call
from americards.bots.amerikaner.policy.fitted import FITTED
from americards.bots.amerikaner.policy.standing import FAR, Standing, standing_at


def standing_of(view: View, *, thrown_in: bool = False) -> Standing:
    """A deal that is `thrown_in` is not one of a fixed number."""
    deals_left = view.deals_left and view.deals_left + thrown_in
    shape = FITTED.match_shape(view.rules, view.seats)
    return standing_at(view.rules, view.totals, deals_left, shape)


def open_kitty(view: View) -> int:
    return to_bits(view.kitty) if view.rules.open_kitty else 0


def deal_before_play(view: View) -> DealState:
    """The contract as far as it is settled, without the cards."""
    deal, contract = engine.blank_deal(view.rules, view.seats), view.contract
    deal.first = view.auction.calls[0][0] if view.auction.calls else view.turn or 0
    deal.turn = deal.first
    if contract:
        house = engine.house_of(view.rules, view.seats, FAR)
        engine.take_contract(deal, house, contract.caller, contract.terms.rank)
        deal.trump, deal.won[contract.caller] = suit_number(contract.trump), deal.kitty_trick
        if contract.named:
            deal.named = 1 << NUMBERS[contract.named]
        if not contract.terms.alone:
            suit = contract.named.suit if contract.named else contract.trump
            deal.due = engine.SUIT_CARDS[suit_number(suit)]
    elif view.phase is Phase.PLAY:
        deal.deck &= ~open_kitty(view)
    return deal


def situation_of(view: View) -> Situation:
    now, bids = Situation.zeros(), table_bids(view.rules, view.seats)
    now.house, now.deal = engine.house_of(view.rules, view.seats, FAR), deal_before_play(view)
    now.standing, now.open_kitty = standing_of(view), open_kitty(view)
    bidding, house = now.bidding, now.house
    bidding.auction.turn, bidding.auction.bidder = now.deal.first, NONE
    for _, call in view.auction.calls:
        terms = terms_of(call, bids) if isinstance(call, Bid) else None
        make_call(bidding, house, terms.rank if terms else PASS)
    return now


def deal_in_play(view: View) -> DealState:
    """For the seat on turn, with no hand but its own."""
    assert view.seat is not None
    deal, played = deal_before_play(view), cards_played(view)
    finished = len(played) - len(view.trick)
    gone, void, led_by = [0] * len(deal.played), [0] * len(deal.void), [0] * len(deal.led_by)
    # The engine would take a millisecond to play all these.
    for seat, card, lead in played[:finished]:
        suit = NUMBERS[lead] // RANKS
        gone[seat] |= 1 << NUMBERS[card]
        void[suit] |= (card.suit is not lead.suit) << seat
        led_by[suit] |= (card is lead) << seat
    deal.gone, deal.played[:], deal.won[: view.seats] = sum(gone), gone, view.won
    deal.void[:], deal.led_by[:] = void, led_by
    deal.turn, deal.due = view.leader or 0, 0 if finished else deal.due
    for seat, card, _ in played[finished:]:
        deal.hands[seat] = 1 << NUMBERS[card]
        engine.play(deal, NUMBERS[card])
    deal.hands[view.seat], deal.kitty = to_bits(view.hand), to_bits(view.discards)
    deal.partner = NONE if view.partner is None else view.partner
    return deal
