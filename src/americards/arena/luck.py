"""How many chips the fall of the cards gave each seat in a deal of Americana.

On average a card leaves a seat's chances as they were, and what is at stake on it is
settled before it falls. So luck has a mean of zero however the bots play, and taking it from
their gains narrows an interval without moving what it estimates. Importing this loads Numba.
"""

from random import Random

from americards import americana
from americards.bots.americana.odds import odds

_SAMPLES = 2000  # their error has a mean of zero too, and is small beside a card's swing


def luck(deal: americana.Deal, rng: Random) -> tuple[float, ...]:
    """For each seat: what each round's cards did to its share of the pot, times the stake."""
    ante = deal.rules.stakes(deal.number).ante
    paid = [min(ante, stack) for stack in deal.start]
    live = [seat for seat, stack in enumerate(deal.start) if stack]
    found = [0.0] * deal.seats
    for number in range(1, deal.betting.round + 1):
        held = number if number > 1 else 0  # the first round brings two cards
        before, after = (_shares(deal, live, cards, rng) for cards in (held, number + 1))
        pot, behind = sum(paid), min(deal.start[seat] - paid[seat] for seat in live)
        stake = pot + min(pot, behind) / 2  # a good card also wins some of the bets to come
        for seat, was, now in zip(live, before, after, strict=True):
            found[seat] += stake * (now - was)
        for action in deal.actions:
            if action.round == number:
                paid[action.seat] += action.chips
                if isinstance(action.move, americana.Fold):
                    live.remove(action.seat)
    return tuple(found)


def warm_up() -> None:
    odds(["", ""], samples=1)


def _shares(deal: americana.Deal, live: list[int], cards: int, rng: Random) -> list[float]:
    hands = deal.dealt.hands
    folded = [seat for seat in range(deal.seats) if seat not in live]
    dead = [card for seat in folded for card in hands[seat][: deal.reached[seat]]]
    known = [hands[seat][:cards] for seat in live]
    found = odds(known, deal.rules, dead=dead, samples=_SAMPLES, seed=rng.getrandbits(32))
    return [hand.share for hand in found.hands]
