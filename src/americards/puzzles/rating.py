"""Ratings, by openskill's Bradley-Terry model: an answer is a contest of player and puzzle."""

from openskill.models import BradleyTerryFull

from americards.store.puzzles import Pair

# With this `beta`, 400 points are odds of about ten to one, as in chess.
_MODEL = BradleyTerryFull(mu=1500.0, sigma=200.0, beta=120.0, tau=6.0)
NEWCOMER: Pair = _MODEL.mu, _MODEL.sigma
ESTIMATE_DEVIATION = 150.0  # of the difficulty that a puzzle ships with


def rate(player: Pair, puzzle: Pair, *, solved: bool) -> tuple[Pair, Pair]:
    teams = [[_MODEL.rating(*player)], [_MODEL.rating(*puzzle)]]
    (own,), (other,) = _MODEL.rate(teams, ranks=[1.0, 2.0] if solved else [2.0, 1.0])
    return (own.mu, own.sigma), (other.mu, other.sigma)
