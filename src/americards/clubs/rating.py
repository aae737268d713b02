"""Ratings, by openskill's Bradley-Terry model: a match is a contest between each pair in it."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from americards.history.matches import PastMatch, PastPlayer

# A match is mostly luck, so `beta` is larger than the doubt about a newcomer. `tau` lets a rating
# follow a player who improves.
_MODEL = BradleyTerryFull(mu=1500.0, sigma=100.0, beta=150.0, tau=2.0)


class Rating(NamedTuple):
    mean: float = _MODEL.mu
    deviation: float = _MODEL.sigma


def finish_of(player: PastPlayer) -> tuple[bool, int, int]:
    """Higher is better. Of two who lost all their chips, the one who lasted longer did better."""
    return player.won, player.total, player.deals


def places_of(players: Sequence[PastPlayer]) -> list[int]:
    """Those who did equally well share a place."""
    finishes = list(map(finish_of, players))
    best_first = sorted(finishes, reverse=True)
    return [1 + best_first.index(each) for each in finishes]


def rated_among(match: PastMatch, members: Sequence[PastPlayer]) -> list[PastPlayer]:
    """Whoever leaves is rated by the total that they left with. Whoever came late is not rated."""
    rated = [each for each in members if match.home_game or each.totals[0] is not None]
    return [] if match.hints or len(rated) < 2 else rated


def rate(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    if not before:
        return []
    teams = [[_MODEL.rating(*rating)] for rating in before]
    after = _MODEL.rate(teams, ranks=list(map(float, places)))
    return [Rating(rating.mu, rating.sigma) for (rating,) in after]
