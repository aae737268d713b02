"""The compiled rules agree with the Python rules, card by card."""

from collections import Counter
from itertools import pairwise
from random import Random

import numba
import numpy as np
import pytest

from americards.amerikaner import GAME, Phase, Play, Rules
from americards.amerikaner.tricks import winning_place
from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import CARDS, NONE, NUMBERS, numbers_in, to_bits, to_cards
from americards.bots.amerikaner.hands import wins_when_led
from americards.bots.amerikaner.kernels.utility import utility
from americards.bots.amerikaner.policy import cards, hand_strength
from americards.bots.amerikaner.policy.fitted import FITTED
from americards.bots.amerikaner.policy.from_view import standing_of
from americards.bots.prng import new_prng
from benchmarks.playouts import play_at_random
from tests.amerikaner.positions import SEVEN, four
from tests.bots.amerikaner.deals import SEATS, at_first_lead, played_deals
from tests.conformance.matches import all_rules


# Called from Python, these would be interpreted.
@numba.njit
def offered(deal):
    return engine.legal_cards(deal), cards.distinct(deal), cards.choices(deal)


@numba.njit
def play(deal, card):
    engine.play(deal, card)


@numba.njit
def result(deal, standing, seat):
    made = engine.made(deal)
    return engine.points(deal, seat, made), utility(deal, standing, seat, made)


@numba.njit
def settle(deal, strength):
    hand_strength.settle_contract(deal, strength, True)


def side_by_side(seats):
    """Each state in play, with the compiled deal, which then plays the same card."""
    for states in played_deals(seats):
        in_play = [deal for deal in states if deal.phase in (Phase.PLAY, Phase.SCORED)]
        compiled = at_first_lead(in_play[0])
        for deal in in_play:
            if deal is not in_play[0]:
                play(compiled, NUMBERS[deal.moves[-1][1].card])
            yield deal, compiled


@pytest.mark.parametrize("seats", SEATS)
def test_turns_legal_cards_tricks_and_points_agree(seats):
    met = Counter()
    for deal, compiled in side_by_side(seats):
        assert tuple(compiled["won"][:seats]) == deal.won
        if deal.turn is not None:
            assert compiled["turn"] == deal.turn
            assert offered(compiled)[0] == to_bits(move.card for move in deal.legal_moves())
            continue
        standing = standing_of(deal.view(0)._replace(totals=deal.start))
        assert tuple(result(compiled, standing, s)[0] for s in range(seats)) == deal.score.points
        contract = deal.contract
        met.update(["pass round" if not contract else "alone" if contract.terms.alone else "bid"])
        met.update(["two"] * deal.rules.two_first + ["joker"] * deal.rules.jokers)
    assert set(met) >= {"pass round", "alone", "bid", "two", *["joker"] * (seats != 4)}


@pytest.mark.parametrize("seats", SEATS)
def test_a_card_is_left_out_only_when_it_equals_another_or_a_lower_one_loses_as_well(seats):
    merged = spared = 0
    for deal, compiled in side_by_side(seats):
        if deal.turn is None:
            continue
        legal, distinct, choices = map(numbers_in, offered(compiled))
        spent = {move.card for _, move in deal.moves if isinstance(move, Play)}
        spent -= {CARDS[compiled["best"]]} if deal.trick else set()
        if deal.contract and deal.turn == deal.contract.caller:
            spent |= set(deal.discards)
        echoes = set()
        for number in legal:
            card = CARDS[number]
            lower = [c for c in CARDS[:number] if c.suit is card.suit and c not in spent]
            equal = bool(lower) and NUMBERS[lower[-1]] in legal
            equal = equal and not (deal.rules.two_first and lower[-1].rank == 2)
            echoes |= {number} if equal else set()
        inner = {low for low, high in pairwise(legal) if {low, high} <= echoes}
        ends = set(legal) - inner - {n for n in echoes if CARDS[n].is_joker}
        assert set(distinct) == set(legal) - echoes
        usual = set(distinct) if deal.trick else ends
        losers = sorted(n for n in usual if deal.contract and cannot_win(deal, CARDS[n]))
        higher = {high for low, high in pairwise(losers) if CARDS[low].suit is CARDS[high].suit}
        assert set(choices) == usual - higher
        merged, spared = merged + len(inner), spared + len(higher)
    assert min(merged, spared) > 50


def cannot_win(deal, card):
    """Not counting a card that would win a later trick by being led."""
    named = None if deal.tricks else deal.contract.named
    trick = (*deal.trick, card, *[named] * (named not in (None, card, *deal.trick)))
    place = winning_place(trick, deal.contract.trump, deal.rules)
    return place != len(deal.trick) and not wins_when_led(card, deal.rules)


@pytest.mark.parametrize("seats", SEATS)
def test_the_contract_of_a_playout_is_a_legal_one(seats):
    for states in played_deals(seats):
        deal = next(state for state in states if state.phase is not Phase.AUCTION)
        if deal.contract is None or deal.contract.terms.alone:
            continue
        compiled = at_first_lead(deal)
        compiled["kitty"] = to_bits(deal.dealt.kitty)
        settle(compiled, FITTED.strengths(deal.rules, seats)[0])
        if deal.dealt.kitty:
            deal = deal.apply("discard " + " ".join(to_cards(int(compiled["kitty"]))))
        deal = deal.apply("trump " + "shdc"[compiled["trump"]])
        deal = deal.apply(f"name {to_cards(int(compiled['named']))[0]}")
        assert compiled.tobytes() == at_first_lead(deal).tobytes()


def test_random_playouts_take_tricks_as_random_play_by_the_rules_does():
    start, rng = four(f"{SEVEN}, trump s, name Ks").current, Random(0)
    slow = []
    for _ in range(600):
        deal = start
        while deal.turn is not None:
            deal = deal.apply(rng.choice(deal.legal_moves()))
        slow.append(deal.won)
    won = np.zeros((20_000, 4), np.int64)
    play_at_random(at_first_lead(start), new_prng(rng), won)
    assert set(won.sum(axis=1)) == {13}
    assert won.mean(axis=0) == pytest.approx(np.mean(slow, axis=0), abs=0.12)


def utility_of_no_points(totals, seat, played=0, thrown_in=False, **house):
    view = four().current.view(seat)._replace(totals=totals, rules=Rules(**house), played=played)
    standing, compiled = standing_of(view, thrown_in=thrown_in), at_first_lead(four().current)
    assert compiled["caller"] == NONE
    return result(compiled, standing, seat)[1] / standing["per_match"]


def test_the_chance_of_winning_is_shared_by_distance_and_exact_at_the_end():
    assert utility_of_no_points((7, 7, 7, 7), 0) == pytest.approx(0.25)
    chances = [utility_of_no_points((45, 30, 10, -20), seat) for seat in range(4)]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
    assert [utility_of_no_points((53, 55, 55, 51), seat) for seat in range(4)] == [0, 0.5, 0.5, 0]


def test_in_a_match_of_fixed_length_a_lead_firms_up_and_the_target_means_nothing():
    def chances(totals, played, **more):
        return [utility_of_no_points(totals, s, played, max_deals=4, **more) for s in range(4)]

    totals = (60, 55, 50, 40)
    leads = [chances(totals, played)[0] for played in range(4)]
    assert 0.25 < leads[0] < leads[1] < leads[2] < leads[3] == 1
    assert sum(chances(totals, 1)) == pytest.approx(1)
    assert chances(totals, 1) == chances((20, 15, 10, 0), 1) == chances(totals, 1, target=5)
    assert chances((3, 9, 9, -2), 3) == [0, 0.5, 0.5, 0]
    assert chances(totals, 3, thrown_in=True) == chances(totals, 2)
    assert chances(totals, 2, scoring="caller-double")[0] < leads[2]


def test_every_way_to_deal_has_fitted_values_of_its_own():
    ways = {}
    for seats in SEATS:
        for rules in all_rules(GAME, seats):
            way = seats, rules.deck(seats), rules.kitty_size(seats), rules.two_first
            ways[way] = FITTED.strengths(rules, seats).tobytes()
    assert len(set(ways.values())) == len(ways) > 20


def test_totals_far_apart_do_no_harm():
    huge = 10**15
    for house in ({"target": huge}, {"max_deals": huge}):
        assert utility_of_no_points((0, -huge, 0, -huge), 0, **house) == pytest.approx(0.5)
