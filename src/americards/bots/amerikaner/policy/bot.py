"""The trained policy alone, in plain NumPy."""

from random import Random

from americards.amerikaner import Discard, Move, Name, Pass, Phase, Play, Redeal, Trump, View
from americards.amerikaner.bids import table_bids
from americards.bots.amerikaner.bidding import wants_redeal
from americards.bots.amerikaner.bitboards import (
    CARDS,
    RANKS,
    numbers_in,
    suit_number,
    to_bits,
    to_cards,
)
from americards.bots.amerikaner.engine import PASS, DealState
from americards.bots.amerikaner.policy import calls, cards
from americards.bots.amerikaner.policy.fitted import FITTED
from americards.bots.amerikaner.policy.from_view import deal_before_play, deal_in_play, situation_of
from americards.bots.amerikaner.policy.hand_strength import best_kept, best_trump, holding_of
from americards.bots.amerikaner.sides import spoils
from americards.bots.network import rate_moves
from americards.core.cards import SUITS, sort_cards

Ratings = dict[int, float]  # log odds, by the engine's choice


class PolicyBot:
    """It makes the move that `level`'s search would start from."""

    def __init__(self, level: str = "strong") -> None:
        self.level = level

    def choose(self, view: View, rng: Random) -> Move:
        if view.phase is Phase.AUCTION:
            if wants_redeal(view):
                return Redeal()
            ratings = rate_calls(view, FITTED.style(self.level, view.rules, view.seats))
            return as_call(view, max(ratings, key=ratings.__getitem__))
        if view.phase is not Phase.PLAY:
            return _contract_move(view)
        if not view.has_choice and isinstance(view.legal[0], Play):
            return view.legal[0]
        ratings = rate_cards(deal_in_play(view), ducks=spoils(self.level, view))
        return Play(CARDS[max(ratings, key=ratings.__getitem__)])


def as_call(view: View, call: int) -> Move:
    if call == PASS:
        return Pass()
    return next(terms.bid for terms in table_bids(view.rules, view.seats) if terms.rank == call)


def rate_calls(view: View, style: calls.Style) -> Ratings:
    now, bidder = situation_of(view), calls.Bidder.zeros()
    bidding, house, (bidder.caution, bidder.modest) = now.bidding, now.house, style
    calls.size_up(bidder, now, FITTED.strengths(view.rules, view.seats), to_bits(view.hand))
    choices = numbers_in(int(calls.choices(bidding, house, bidder)))
    general = calls.of_auction(bidding, now, bidder)
    features = [general + calls.of_call(bidding, now, bidder, call) for call in choices]
    ratings = rate_moves(FITTED.calls, [calls.block_of(house, call) for call in choices], features)
    return dict(zip(choices, (calls.SHARPNESS * ratings).tolist(), strict=True))


def rate_cards(deal: DealState, *, ducks: bool) -> Ratings:
    """Of the conventional cards. A seat that `ducks` shuns tricks though there is a contract."""
    deal.duckers = ducks << int(deal.turn)
    choices = numbers_in(int(cards.choices(deal)))
    if len(choices) == 1:
        return {choices[0]: 0}
    sight = cards.look(deal)
    general = cards.of_deal(deal, sight)
    suited = {suit: cards.of_suit(deal, sight, suit) for suit in {c // RANKS for c in choices}}
    features = [general + suited[c // RANKS] + cards.of_card(deal, sight, c) for c in choices]
    ratings = rate_moves(FITTED.cards, [cards.block_of(deal, sight)] * len(choices), features)
    return dict(zip(choices, ratings.tolist(), strict=True))


def _contract_move(view: View) -> Move:
    assert view.contract
    hand = to_bits(view.hand)
    strength = FITTED.strengths(view.rules, view.seats)[int(view.contract.terms.alone)]
    if view.phase is Phase.DISCARD:
        kept = best_kept(strength, hand, len(view.kitty), deal_before_play(view).sure_leads)
        return Discard(sort_cards(to_cards(int(hand ^ kept))))
    if view.phase is Phase.TRUMP:
        return Trump(SUITS[best_trump(strength, hand)])

    def appeal(name: Name) -> tuple[float, int]:
        return strength.trump[holding_of(hand, suit_number(name.card.suit))], name.card.rank

    return max((move for move in view.legal if isinstance(move, Name)), key=appeal)
