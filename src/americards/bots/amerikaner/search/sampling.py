"""Any number of guesses at the cards that one seat cannot see."""

from random import Random

import numpy as np

from americards.amerikaner import Phase, View
from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import NUMBERS, numbers_in, suit_number, to_bits
from americards.bots.amerikaner.engine import DealState
from americards.bots.amerikaner.kernels.trials import replay
from americards.bots.amerikaner.kernels.worlds import (
    KITTY,
    WORLD,
    Clues,
    Judges,
    Worlds,
    meet_facts,
    sample,
)
from americards.bots.amerikaner.memory import callers_cards, cards_played
from americards.bots.amerikaner.policy.fitted import FITTED
from americards.bots.amerikaner.policy.from_view import situation_of
from americards.bots.prng import new_prng

_STEPS_A_CARD = 1.5  # exchanges between two worlds, for each unseen card
_SETTLING = 30  # worlds thrown away at first, while the guess is still far from likely


class WorldSampler:
    """`reads_play` has it judge hands by the cards their players chose, which takes longer."""

    def __init__(self, view: View, rng: Random, reads_play: bool = False) -> None:
        assert view.seat is not None
        self.seat, self.prng = view.seat, new_prng(rng)
        self._clues = clues = _gather_clues(view, self.seat, rng)
        if not meet_facts(clues, self.prng):
            raise ValueError("no deal of the cards fits this view")
        played = np.array([NUMBERS[card] for _, card, _ in cards_played(view)], np.int64)
        history = DealState.array(len(played) + 1)
        replay(clues.now.deal, played, clues.worlds[0], history)
        strengths, read = (
            FITTED.strengths(view.rules, view.seats),
            history[: None if reads_play else 1],
        )
        self._judges = Judges(strengths, FITTED.beliefs, FITTED.cards, read)
        self.now: DealState = history[-1]  # with guessed hands
        self._unsettled = _SETTLING

    def worlds(self, count: int) -> Worlds:
        worlds, self._unsettled = np.empty((self._unsettled + count, WORLD), np.int64), 0
        steps = int(_STEPS_A_CARD * max(int(self._clues.count), 1))
        sample(self._clues, self._judges, self.prng, steps, worlds)
        return worlds[-count:]


def _gather_clues(view: View, seat: int, rng: Random) -> Clues:
    """With a first guess at the hands, which has the right sizes and nothing more."""
    clues, hands = Clues.zeros(), _seen(view, seat)
    clues.now = situation_of(view)
    unseen = numbers_in(int(clues.now.deal.deck) & ~sum(hands))
    clues.count, clues.unseen[: len(unseen)] = len(unseen), unseen
    clues.barred[:] = [cards & ~own for cards, own in zip(_barred(view), hands, strict=True)]
    rng.shuffle(unseen)
    for other, size in enumerate(view.hand_sizes):
        if other != seat:
            hands[other] |= sum([1 << unseen.pop() for _ in range(size)])
    hands[KITTY] |= sum([1 << card for card in unseen])
    # It starts out fitting nothing, so each hand's first exchange is taken.
    clues.worlds[0], clues.fits[:] = hands, 1e-60
    return clues


def _seen(view: View, seat: int) -> list[int]:
    hands = [0] * WORLD
    hands[seat] = to_bits(view.hand)
    hands[KITTY] = to_bits(view.discards if view.contract else view.kitty)
    for player, card, _ in cards_played(view):
        hands[player] |= 1 << NUMBERS[card]
    return hands


def _barred(view: View) -> list[int]:
    """The unseen cards that the rules keep out of each hand."""
    barred, contract, played = [0] * WORLD, view.contract, cards_played(view)
    for player, card, lead in played:
        if not lead.is_joker and card.suit is not lead.suit:
            barred[player] |= int(engine.SUIT_CARDS[suit_number(lead.suit)])
    if contract is None or view.phase is not Phase.PLAY:
        return barred
    others = [seat for seat in range(view.seats) if seat != contract.caller]
    for other in others:
        barred[other] |= to_bits(callers_cards(view))
    if contract.named:
        # Its holder must play it to the first trick.
        for place in (contract.caller, KITTY, *(player for player, _, _ in played[: view.seats])):
            barred[place] |= 1 << NUMBERS[contract.named]
    elif played and not contract.terms.alone:
        # There was nothing to name, so the caller had the whole suit, and had to lead it.
        suit = int(engine.SUIT_CARDS[suit_number(played[0][1].suit)])
        for other in others:
            barred[other] |= suit
    return barred
