"""How the rivals bid. Each gives a number of tricks, and one under the lowest bid is a pass."""

from math import floor
from random import Random

from americards.amerikaner import Bid, View
from americards.bots.amerikaner.hands import best_suit, expected_tricks, in_suit, shows_kitty
from americards.core.cards import TEN

_PASS = 0
_OPEN_KITTY = 0.8  # the tricks that a kitty adds, for those who hardly look at an open one


def timid(view: View, rng: Random) -> int:
    """Trusts only honours, keeps a trick in hand, and speaks once."""
    if _has_bid(view):
        return _PASS
    tricks = _estimate(view, for_honours=0.05, for_length=-0.15)
    if _is_last_to_open(view):
        return max(floor(tricks - 1), min(view.rules.min_bid, round(tricks)))
    return floor(tricks - 1) if _spare_points(view) > 0 else _PASS


def bold(view: View, rng: Random) -> int:
    """Loves a long suit, jumps to all that it hopes for, and hates to be outbid."""
    tricks = _estimate(view, for_honours=0, for_length=0.2)
    return floor(tricks + (0.6 if _has_bid(view) else 0.25))


def creeping(view: View, rng: Random) -> int:
    """Opens low, and goes up a trick at a time."""
    limit = floor(_estimate(view, for_honours=0, for_length=0) - 0.1)
    opening = view.rules.highest_bid(view.seats) // 2
    return min(max(view.auction.lowest_bid(view.rules), opening), limit)


def moody(view: View, rng: Random) -> int:
    """Counts high cards, misjudges by up to a trick either way, and raises by one or two."""
    tricks = _estimate(view, for_honours=0.06, for_length=-0.25) + rng.triangular(-1, 1)
    limit = floor(tricks - 0.35)
    if view.auction.bid is None:
        return max(limit - 1, min(view.rules.min_bid, round(tricks)))
    return min(view.auction.lowest_bid(view.rules) + rng.randrange(2), limit)


def _estimate(view: View, *, for_honours: float, for_length: float) -> float:
    """Casual's, with more or less for each high-card point and trump above the average."""
    hand, rules = view.hand, view.rules
    spare_trumps = len(in_suit(hand, best_suit(hand))) - len(hand) / 4 - 1.5
    tricks = expected_tricks(hand, rules, view.seats) + _OPEN_KITTY * shows_kitty(rules, view.seats)
    return tricks + for_honours * _spare_points(view) + for_length * spare_trumps


def _spare_points(view: View) -> float:
    """High-card points above the average. A suit has ten in its thirteen cards."""
    return sum(max(card.rank - TEN, 0) for card in view.hand) - len(view.hand) * 10 / 13


def _has_bid(view: View) -> bool:
    return any(seat == view.seat and isinstance(call, Bid) for seat, call in view.auction.calls)


def _is_last_to_open(view: View) -> bool:
    return len(view.auction.passed) == view.seats - 1
