"""Finds each level's style: the boldest at which a table of that style makes enough contracts."""

from itertools import product

import numpy as np

from americards.amerikaner import Rules
from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.auction import Layout, best_call, ending
from americards.bots.amerikaner.policy import calls
from americards.bots.amerikaner.policy.calls import (
    BOLDEST,
    CAUTION_STEP,
    CAUTIONS,
    Situation,
    Style,
)
from americards.bots.amerikaner.policy.fitted import Fitted, style_name
from americards.bots.compiled import kernel
from americards.bots.intrinsics import local_copy
from americards.bots.network import Network
from americards.bots.prng import Prng
from americards.bots.structs import Doubles, Ints, Structs
from tools.training.amerikaner.deals import TABLES
from tools.training.amerikaner.league import deal_out, table_at

# For each level, the share to make at a level score, and its boldest style.
_LEVELS = {"strong": (0.82, Style(0.35, True)), "expert": (0.79, Style(0, False))}
_THREE_HANDED = 0.82  # such a match is so short that each failure stretches it much
_CAUTIONS = BOLDEST + CAUTION_STEP * np.arange(CAUTIONS)
_DEALS = 8_000


@kernel
def _count_contracts(
    now: Situation,
    layout: Layout,
    strengths: Structs,
    networks: tuple[Network, Network],
    deals: int,
    prng: Prng,
    counts: Ints,
) -> None:
    """By modesty and caution, those that fail and those that are made, on the same deals."""
    for deal in range(deals):
        deal_out(now, layout, strengths, False, prng)
        for style in range(2 * CAUTIONS):
            bidding, (modest, step) = local_copy(now.bidding), divmod(style, CAUTIONS)
            bidding.auction.turn = deal % now.house.seats
            while bidding.auction.turn != NONE:
                bidder = layout.bidders[bidding.auction.turn]
                bidder.caution, bidder.modest = _CAUTIONS[step], modest
                calls.make_call(bidding, now.house, best_call(bidding, now, bidder, networks[0]))
            caller, rank = bidding.auction.bidder, bidding.auction.rank
            made = engine.made(ending(layout, now, strengths, networks[1], caller, rank))
            counts[modest, step, 1 * made] += caller != NONE


def fit_styles(fitted: Fitted, network: Network, prng: Prng, size: float) -> dict[str, Doubles]:
    styles, layout, deals = {}, Layout.zeros(), max(round(_DEALS * size), 1)
    for (dealing, table), scoring in product(TABLES, Rules.options()["scoring"].choices):
        rules, seats = Rules.parse(dealing.changes() | {"scoring": scoring}), int(table.house.seats)
        now, _, strengths = table_at(fitted, rules, [0] * seats)
        counts = np.zeros((2, CAUTIONS, 2), np.int64)
        _count_contracts(now, layout, strengths, (network, fitted.cards), deals, prng, counts)
        made = np.maximum.accumulate(counts[..., 1] / counts.sum(axis=2).clip(1), axis=1)
        for level, (share, (least, modest)) in _LEVELS.items():
            wanted = max(share, _THREE_HANDED) if seats == 3 else share
            caution = max(np.interp(wanted, made[int(modest)], _CAUTIONS), least)
            styles[style_name(level, rules, seats)] = np.array(Style(caution, modest))
    return styles
