"""Knowing a day's cards again, in a record or at a practice table.

Only the cards that a deal opens with are compared. If later ones were, a player could find them
out by trying which record is kept from others.
"""

from datetime import date
from functools import lru_cache

from americards.core.cards import UNKNOWN
from americards.core.dealt import Dealt
from americards.core.match import Match
from americards.daily.deals import Deals
from americards.daily.game import SEAT
from americards.daily.stored import parsed
from americards.games import find_game
from americards.store import Database, StoreError, daily

_LEAST_CARDS = 4  # fewer would often be alike by chance


def has_cards_of(database: Database, day: date, match: Match) -> bool:
    """It blocks."""
    data = daily.find_deals(database, match.game.name, str(day))
    openings = [each for each in _openings(data) if len(each.hands) == match.seats] if data else []
    return any(_opens_with(deal.dealt, each) for each in openings for deal in match.deals)


@lru_cache(8)
def _openings(data: str) -> list[Dealt]:
    try:
        deals = parsed(Deals, data)
    except StoreError:  # nobody can play that day, and it must not close every record
        return []
    game, start = find_game(deals.game), tuple(deals.start)
    rules = game.rules.parse(deals.rules)
    begun = (game.begin(rules, Dealt.parse(*cards), start, SEAT, 1) for cards in deals.cards)
    return [deal.known_cards(SEAT) for deal in begun]


def _opens_with(dealt: Dealt, opening: Dealt) -> bool:
    alike = 0
    for hand, seen in zip(dealt.hands, opening.hands, strict=True):
        if hand:  # a bot that has run out of chips gets none
            if not (known := set(seen) - {UNKNOWN}).issubset(hand[: len(seen)]):
                return False
            alike += len(known)
    return alike >= _LEAST_CARDS
