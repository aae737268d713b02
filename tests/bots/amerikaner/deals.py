"""Random deals under every house rule, and their form in the kernels."""

from functools import cache
from random import Random

import numpy as np

from americards import amerikaner, new_match
from americards.amerikaner import Phase
from americards.bots.amerikaner.bitboards import NONE, to_bits
from americards.bots.amerikaner.kernels.worlds import KITTY, WORLD
from americards.bots.amerikaner.memory import cards_played
from americards.bots.amerikaner.policy.from_view import deal_before_play
from tests.conformance.matches import all_rules, play_deal

SEATS = (3, 4, 5, 6)


@cache
def played_deals(seats, count=40):
    """Deals with cards played, each as the list of its states."""
    rng, deals = Random(seats), []
    while len(deals) < count:
        rules = rng.choice(all_rules(amerikaner.GAME, seats))
        start = [rng.randint(-5, 8) for _ in range(seats)]
        match = new_match(amerikaner.GAME, seats, rules, start=start, dealer=rng.randrange(seats))
        if len(deals) % 8 == 0:
            if rules.all_pass != "pass-round":
                continue
            states = [match.deal(rng)]
            while states[-1].turn is not None:
                legal = states[-1].legal_moves()
                in_play = states[-1].current.phase is Phase.PLAY
                states.append(states[-1].apply(rng.choice(legal) if in_play else "pass"))
        else:
            states = play_deal(match, rng)
        if states[-1].current.phase is Phase.SCORED:
            deals.append([state.current for state in states])
    return deals


def true_world(deal):
    """Every hand as it was before the first lead, and the cards put away."""
    world = np.zeros(WORLD, np.int64)
    world[: deal.seats] = [to_bits(hand) for hand in deal.hands]
    for seat, card, _ in cards_played(deal.view(None)):
        world[seat] |= to_bits([card])
    world[KITTY] = to_bits(deal.discards if deal.contract else deal.dealt.kitty)
    return world


def at_first_lead(deal):
    compiled, world = deal_before_play(deal.view(deal.turn)), true_world(deal)
    compiled["hands"], compiled["kitty"] = world[:KITTY], world[KITTY]
    compiled["partner"] = NONE if deal.partner is None else deal.partner
    return compiled
