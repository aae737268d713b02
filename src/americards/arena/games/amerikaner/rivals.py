"""Players by rule of thumb. The bots are never trained against them, so they are a fair test."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from americards.amerikaner import Bid, Move, Pass, Phase, Play, Redeal, View
from americards.arena.games.amerikaner import bidding, cardplay
from americards.bots import Bot
from americards.bots.amerikaner import CasualBot
from americards.bots.amerikaner.memory import Memory
from americards.core.cards import Card

_CASUAL = CasualBot()


class NeverBids:
    """Always passes, and plays its cards as casual does."""

    def choose(self, view: View, rng: Random) -> Move:
        return Pass() if view.phase is Phase.AUCTION else _CASUAL.choose(view, rng)


class Style(NamedTuple):
    """Its own number bids and cards. The contract, and all that is rare, it leaves to casual."""

    bid: Callable[[View, Random], int]  # under the lowest bid for a pass
    lead: Callable[[list[Card], Memory], Card]
    follow: Callable[[list[Card], Memory], Card]

    def choose(self, view: View, rng: Random) -> Move:
        if view.phase is Phase.AUCTION:
            return self._call(view, rng)
        if view.phase is not Phase.PLAY or not view.contract or view.contract.terms.alone:
            return _CASUAL.choose(view, rng)
        cards = [move.card for move in view.legal if isinstance(move, Play)]
        if len(cards) == 1:
            return Play(cards[0])
        memory = Memory(view)
        if view.trick:
            return Play(self.follow(cards, memory))
        return Play(cardplay.obvious_lead(cards, memory) or self.lead(cards, memory))

    def _call(self, view: View, rng: Random) -> Move:
        usual = _CASUAL.choose(view, rng)
        if isinstance(usual, Redeal) or (isinstance(usual, Bid) and isinstance(usual.tricks, str)):
            return usual
        tricks = min(self.bid(view, rng), view.rules.highest_bid(view.seats))
        return Bid(tricks) if tricks >= view.auction.lowest_bid(view.rules) else Pass()


STYLES = {
    "timid": Style(bidding.timid, cardplay.lead_low, cardplay.save_honours),
    "bold": Style(bidding.bold, cardplay.lead_trumps, cardplay.play_high),
    "creeping": Style(bidding.creeping, cardplay.cash_from_the_top, cardplay.win_cheaply),
    "moody": Style(bidding.moody, cardplay.lead_short, cardplay.grab),
}
RIVALS: dict[str, Callable[[], Bot[View]]] = {
    "never-bids": NeverBids,
    **{name: partial(Style, *style) for name, style in STYLES.items()},
}
