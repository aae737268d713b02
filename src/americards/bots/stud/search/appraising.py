"""Every move on offer, each with the chips that it brings from here. A fold brings none.

As a match ends, each has its chance of finishing first too.
"""

from math import ceil
from random import Random

import numpy as np

from americards.bots.appraisal import BATCHES, Appraisal, batches_in_time
from americards.bots.effort import Late
from americards.bots.prng import Prng, new_prng
from americards.bots.stud.engine import as_amount, move_of
from americards.bots.stud.kernels.choices import CHOICES, FOLD, STAY, Menu
from americards.bots.stud.lead import keeps_the_match
from americards.bots.stud.search.weighing import Playouts
from americards.stud import Move, View


def played_out(
    view: View, playouts: Playouts, worlds: int, also: Move | None, rng: Random, late: Late
) -> list[Appraisal]:
    """In twice as many fresh worlds as the search had. `ranked` fills in the rest."""
    table, menu, play = playouts
    choices = [choice for choice in range(CHOICES) if menu.open >> choice & 1]
    menus = [(menu, {move_of(view, menu.to[choice]): choice for choice in choices})]
    if also and also not in menus[0][1]:
        extra = Menu.zeros()
        extra.open, extra.to[FOLD], extra.to[STAY] = 1 << STAY, -1, as_amount(also)
        menus.append((extra, {also: STAY}))
    size = ceil(2 * worlds / BATCHES)
    stacks, weights = np.empty((size, CHOICES)), np.empty(size)
    chips: dict[Move, list[float]] = {move: [] for _, moves in menus for move in moves}
    leads: dict[Move, list[float]] = {move: [] for move in chips}
    lead, folded = table.lead, float(table.stacks[table.turn])

    def worths(offer: Menu, prng: Prng, sharpness: float) -> list[float]:
        table.lead = sharpness
        play(offer, prng.copy(), stacks, weights)
        table.lead = lead
        return [float(each) for each in weights @ stacks / weights.sum()]

    for _ in batches_in_time(late):
        prng = new_prng(rng)
        for offer, moves in menus:
            ends = worths(offer, prng, 0)
            shares = worths(offer, prng, lead) if lead else None
            for move, choice in moves.items():
                chips[move].append(ends[choice] - folded)
                if shares:
                    sure = keeps_the_match(view, move)
                    leads[move].append(1.0 if sure else shares[choice] / sum(view.start))
    margin = view.betting.pot / (size * BATCHES) ** 0.5 / 2
    return [
        Appraisal(move, tuple(won), tuple(won), tuple(leads[move]), margin, chance=0)
        for move, won in chips.items()
    ]


def ranked(found: list[Appraisal], chances: dict[Move, float], share: float) -> list[Appraisal]:
    """With the seat's share of the showdowns, and the most usual move first."""
    whole = [each._replace(chance=share, often=chances.get(each.move, 0)) for each in found]
    return sorted(whole, key=lambda each: -each.often)
