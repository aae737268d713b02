"""The trained policy alone: it is the kernels' policy, run by Python and NumPy."""

import subprocess
import sys
from collections import Counter
from random import Random

import numba
import pytest

from americards import new_match
from americards.amerikaner import GAME, Phase
from americards.arena import compete, new_contest
from americards.bots.amerikaner.bitboards import to_bits
from americards.bots.amerikaner.kernels import auction, playout
from americards.bots.amerikaner.policy import calls, cards
from americards.bots.amerikaner.policy.bot import PolicyBot, rate_calls, rate_cards
from americards.bots.amerikaner.policy.fitted import FITTED
from americards.bots.amerikaner.policy.from_view import deal_in_play, situation_of
from tests.bots.amerikaner.deals import SEATS, played_deals
from tests.bots.amerikaner.positions import OPENED, SOLID, STRONG, TABLE, WEAK, position
from tests.bots.amerikaner.test_honesty import PHASES, changed_decisions
from tests.bots.amerikaner.test_kernels import side_by_side
from tests.bots.amerikaner.test_sense import choices


@numba.njit
def compiled_cards(deal, network):
    playout.rate(deal, network, cards.choices(deal))
    return cards.choices(deal)


@numba.njit
def compiled_calls(now, bidder, strengths, hand, network):
    calls.size_up(bidder, now, strengths, hand)
    offered = calls.choices(now.bidding, now.house, bidder)
    auction.rate(now.bidding, now, bidder, network, offered)
    return offered


@pytest.mark.parametrize("seats", SEATS)
def test_from_a_view_it_rates_cards_as_the_kernel_does_with_every_hand_at_hand(seats):
    compared = 0
    for at, (deal, compiled) in enumerate(side_by_side(seats)):
        if deal.turn is not None and at % 3 == 0:
            ratings = rate_cards(deal_in_play(deal.view(deal.turn)), ducks=False)
            assert sum(1 << card for card in ratings) == compiled_cards(compiled, FITTED.cards)
            if len(ratings) > 1:
                expected = {card: compiled.ratings[card] for card in ratings}
                assert ratings == pytest.approx(expected, abs=1e-3)
                compared += 1
    assert compared > 150


@pytest.mark.parametrize("seats", SEATS)
def test_it_rates_calls_as_the_kernel_does(seats):
    rng, compared = Random(0), 0
    for deal in (d for states in played_deals(seats) for d in states if d.phase is Phase.AUCTION):
        view, bidder = deal.view(deal.turn), calls.Bidder.zeros()
        bidder.caution, bidder.modest = style = calls.Style(rng.random(), rng.random() < 0.5)
        now, strengths = situation_of(view), FITTED.strengths(view.rules, seats)
        offered = compiled_calls(now, bidder, strengths, to_bits(view.hand), FITTED.calls)
        ratings = rate_calls(view, style)
        assert sum(1 << call for call in ratings) == offered
        expected = {call: calls.SHARPNESS * now.bidding.ratings[call] for call in ratings}
        assert ratings == pytest.approx(expected, abs=1e-3)
        compared += len(ratings) > 1
    assert compared > 30


@pytest.mark.parametrize("seats", SEATS)
def test_it_has_a_legal_move_wherever_any_rules_and_any_players_have_led(seats):
    rng, met = Random(0), Counter()
    for states in played_deals(seats):
        for deal in states[:-1]:
            if deal.phase is not Phase.PLAY or rng.random() < 0.2:
                bot = PolicyBot(rng.choice(["strong", "expert"]))
                met[deal.phase] += bool(deal.apply(bot.choose(deal.view(deal.turn), rng)))
    assert set(+met) >= PHASES - {Phase.DISCARD}


def test_no_decision_depends_on_an_unseen_card():
    tried, changed = changed_decisions(PolicyBot(), 5)
    assert set(tried) >= PHASES
    assert not changed


def test_it_bids_its_hand_and_keeps_the_conventions():
    bot = PolicyBot()
    assert choices(bot, position([SOLID])) == {"bid amerikaner"}
    assert choices(bot, position([STRONG])) <= {"bid 8", "bid 9", "bid 10"}
    assert choices(bot, position([STRONG, WEAK], "bid 9")) == {"pass"}
    assert choices(bot, position(TABLE, "bid 9, pass, pass, pass")) == {"trump s"}
    assert choices(bot, position(TABLE, "bid 9, pass, pass, pass, trump s")) == {"name Ks"}
    assert choices(bot, position(TABLE, OPENED + ", 5s Ts As 8s, 3h Kh")) == {"7s"}


def test_a_more_cautious_style_bids_less():
    def mean_rank(caution):
        deals = (new_match(GAME, 4).deal(Random(seed)).current for seed in range(150))
        views = (deal.apply("bid 8").view((deal.turn + 1) % 4) for deal in deals)
        ratings = (rate_calls(view, calls.Style(caution, False)) for view in views)
        return sum(max(each, key=each.get) for each in ratings) / 150

    assert mean_rank(-0.2) > mean_rank(0.4) + 0.5 > mean_rank(1.2) + 1


def test_it_beats_casual():
    contest = new_contest(new_match(GAME, 4), "policy casual", deals=400, seed=1)
    assert compete(contest).bots[0].lead.low > 0


def test_it_plays_without_numba():
    script = """
import sys
from americards import amerikaner, new_match
from americards.arena.playing import play_deal
from americards.bots.levels import make_policy
match = play_deal(new_match(amerikaner.GAME, 5), [make_policy(amerikaner.GAME)] * 5, 1)
print(len(match.deals[0].tricks), "numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "10 False\n"
