"""Puzzles where the trumps should be a shorter suit. The policy seldom suspects one."""

from collections.abc import Collection, Sequence
from random import Random

from americards.amerikaner import GAME, Deal, Phase, Trump, View
from americards.bots.amerikaner.hands import best_suit, in_suit, top_run
from americards.core.cards import ACE, SUITS, Card
from americards.puzzles.amerikaner import CONTRACT, DRAWING
from tools.puzzles.amerikaner import AmerikanerMaker

_QUOTAS = {CONTRACT.key: {"shorter": 20}}
_SOLID = 3  # top cards in a row, with which a long suit takes its tricks without being trumps


class ShorterTrumps(AmerikanerMaker):
    quotas, scarce = _QUOTAS, set()

    @property
    def name(self) -> str:
        return f"{self.game.name}-trumps"

    def deal(self, rng: Random, wanted: Collection[str]) -> Deal:
        return super().deal(rng, [DRAWING.key])  # at the usual tables, with a kitty or without

    def goes_on(self, view: View, wanted: Collection[str]) -> bool:
        return view.phase not in (Phase.NAME, Phase.PLAY)

    def suspect(self, view: View, rng: Random) -> object:
        return _shorter(view.hand) if view.phase is Phase.TRUMP else super().suspect(view, rng)


def _shorter(hand: Sequence[Card]) -> Trump | None:
    """A suit that lacks its ace, and is one card shorter than a solid one."""
    longest = best_suit(hand)
    if len(top_run(hand, longest)) < _SOLID:
        return None
    length = len(in_suit(hand, longest)) - 1
    shorter = (cards for suit in SUITS if len(cards := in_suit(hand, suit)) == length)
    return next((Trump(cards[0].suit) for cards in shorter if cards[0].rank < ACE), None)


MAKER = ShorterTrumps(GAME)
