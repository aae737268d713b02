"""Fits the chance of winning a match to the totals, and to the target or the deals left."""

from collections.abc import Iterator, Mapping
from itertools import product

import numpy as np

from americards.amerikaner import GAME, Rules
from americards.bots.amerikaner.engine import made, points
from americards.bots.amerikaner.kernels.dealing import shuffle
from americards.bots.amerikaner.kernels.playout import play_out
from americards.bots.amerikaner.policy.fitted import scoring_name, table_name
from americards.bots.amerikaner.policy.hand_strength import WITH_PARTNER, settle_contract
from americards.bots.amerikaner.policy.standing import MatchShape
from americards.bots.compiled import kernel
from americards.bots.intrinsics import assign
from americards.bots.network import Network
from americards.bots.prng import Prng
from americards.bots.structs import Doubles, Structs
from tools.training.amerikaner.deals import PracticeTable, hold_auction, practice_table

_DEALS, _MATCHES = 20_000, 2_000
_LONGEST, _FIXED_LENGTH = 100, 6


def _ways_to_score() -> Iterator[tuple[Rules, int]]:
    for seats, scoring in product(GAME.seats, Rules.options()["scoring"].choices):
        yield Rules.parse({"scoring": scoring}), seats


@kernel
def _score_deals(
    table: PracticeTable, strengths: Structs, network: Network, prng: Prng, scores: Doubles
) -> None:
    deal = table.deal
    for trial in range(len(scores)):
        assign(deal, table.blank)
        shuffle(deal, table.house, prng)
        hold_auction(deal, table.house, strengths, prng)
        settle_contract(deal, strengths[WITH_PARTNER], True)
        play_out(deal, network)
        for seat in range(deal.seats):
            scores[trial, seat] = points(deal, seat, made(deal))


def fit_match_shapes(
    strengths: Mapping[str, Structs],
    network: Network,
    prng: Prng,
    rng: np.random.Generator,
    size: float,
) -> dict[str, Doubles]:
    """Those that best foretell the winners of matches strung from real deals."""
    shapes = {}
    for rules, seats in _ways_to_score():
        scores, table = np.zeros((round(_DEALS * size), seats)), practice_table(seats, rules, 0)
        _score_deals(table, strengths[table_name(rules, seats)], network, prng, scores)
        drawn = rng.integers(len(scores), size=(round(_MATCHES * size), _LONGEST))
        totals = scores[drawn].cumsum(axis=1)
        shape = MatchShape(*_to_target(rules.target - totals), _to_lead(totals[:, :_FIXED_LENGTH]))
        shapes[scoring_name(rules, seats)] = np.array(shape)
    return shapes


def _to_target(short: Doubles) -> tuple[float, float]:
    """`short` is by match, deal and seat."""
    last = np.argmax(short.min(axis=2) <= 0, axis=1)
    match, deal = np.nonzero(np.arange(_LONGEST) < last[:, None])
    standings, winners = short[match, deal], short[match, last[match]].argmin(axis=1)

    def surprise(shape: tuple[float, float]) -> float:
        odds = np.exp(-shape[0] * np.sqrt(standings + shape[1]))
        return float(-np.log(odds[np.arange(len(odds)), winners] / odds.sum(axis=1)).mean())

    return min(product(np.arange(0.3, 2.5, 0.05).tolist(), (0, 2, 4, 8, 16, 32)), key=surprise)


def _to_lead(totals: Doubles) -> float:
    won = totals[:, -1:] == totals[:, -1:].max(axis=2, keepdims=True)
    shares = won / won.sum(axis=2, keepdims=True)
    leads = totals[:, :-1] / np.sqrt(np.arange(_FIXED_LENGTH - 1, 0, -1))[:, None]

    def surprise(steepness: float) -> float:
        odds = np.exp(steepness * leads)
        return float(-(shares * np.log(odds / odds.sum(axis=2, keepdims=True))).mean())

    return min(np.arange(0.02, 0.8, 0.005).tolist(), key=surprise)
