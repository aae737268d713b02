"""`strong` and `expert` as a whole: legal, repeatable, better than `casual`, and within budget."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random

import pytest

from americards import Dealt, new_match
from americards.amerikaner import GAME, Phase, Rules
from americards.arena import compete, new_contest
from americards.bots import make_bot
from americards.bots.amerikaner.bitboards import NUMBERS
from americards.bots.amerikaner.search import appraise, sampling
from tests.bots.amerikaner.deals import SEATS, played_deals
from tests.bots.amerikaner.positions import OPENED, SOLID, STRONG, TABLE, position

# Change these only with a run in the arena that shows the new play is no worse.
SIGNATURES = "d4c151d3 923663aa"
PLAY = """
import zlib
from random import Random
from numba.core import event
from americards import amerikaner, new_match
from americards.bots import make_bot
from americards.bots.levels import warm_up

game = amerikaner.GAME
with event.install_recorder("numba:compile") as compiles:
    warm_up(game)
    for level, effort in (("strong", 0.3), ("expert", 0.02)):
        rng, bot, moves = Random(3), make_bot(game, level, effort), []
        for seats in game.seats:
            deal = new_match(game, seats).deal(rng).current
            while deal.turn is not None:
                deal = deal.apply(bot.choose(deal.view(deal.turn), rng))
            moves += [str(move) for _, move in deal.moves]
        print(f"{zlib.crc32(' '.join(moves).encode()):08x}")
print(len(compiles.buffer), "compiled")
"""


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("level", ["strong", "expert"])
def test_it_has_a_legal_move_wherever_any_rules_and_any_players_have_led(level, seats):
    bot, rng = make_bot(GAME, level, 0.01), Random(1)
    for states in played_deals(seats):
        before_play = [deal for deal in states if deal.phase not in (Phase.PLAY, Phase.SCORED)]
        for deal in [*before_play[-4:], *rng.sample(states[:-1], 4)]:
            after = deal.apply(bot.choose(deal.view(deal.turn), rng))
            assert len(after.moves) == len(deal.moves) + 1


@pytest.mark.parametrize("level", ["random", "casual", "strong", "expert"])
def test_it_reads_named_bids_by_their_terms(level):
    bot, rng, rules = make_bot(GAME, level, 0.05), Random(1), Rules(partnered=True)
    hands = position([SOLID]).hand, [card for card in rules.deck(4) if card not in SOLID]
    dealt = Dealt((hands[1][::3], hands[0], hands[1][1::3], hands[1][2::3]))
    deal = new_match(GAME, 4, rules).deal(dealt).current.apply("bid amerikaner")
    outbids = str(bot.choose(deal.view(1), rng)) == "bid solo"
    assert outbids == (level != "random")
    deal = deal.apply("pass")
    while deal.turn is not None:
        deal = deal.apply(bot.choose(deal.view(deal.turn), rng))
    assert deal.contract.amerikaner
    assert deal.partner is not None
    assert abs(deal.score.points[0]) == 26


def test_a_second_process_plays_the_same_moves_and_compiles_nothing():
    make_bot(GAME, "expert").choose(position([STRONG]), Random(0))

    def run(hash_seed):
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", PLAY], env=env, text=True).split()

    first, second = run("1"), run("2")
    assert " ".join(first[:2]) == " ".join(second[:2]) == SIGNATURES
    assert second[2] == "0"


def test_threads_that_share_a_bot_do_not_disturb_each_other():
    bot, deals = make_bot(GAME, "expert", 0.05), [states[-14] for states in played_deals(4)[:16]]

    def choose(deal):
        return bot.choose(deal.view(deal.turn), Random(0))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(choose, deals)) == list(map(choose, deals))


def test_effort_scales_the_worlds_and_the_clock_cuts_them_short(monkeypatch):
    drawn, draw = [], sampling.WorldSampler.worlds

    def counting(sampler, count):
        drawn.append(count)
        return draw(sampler, count)

    def worlds(**more):
        drawn.clear()
        make_bot(GAME, "expert", **more).choose(position(TABLE, OPENED), Random(0))
        return sum(drawn)

    monkeypatch.setattr(sampling.WorldSampler, "worlds", counting)
    assert worlds(effort=1e-9) == 1
    assert worlds(effort=0.05) == 400
    assert worlds(effort=1e300, seconds=0) == 96


def test_it_refuses_a_view_that_is_not_on_turn():
    deal = new_match(GAME, 4).deal(Random(0)).current
    for seat in (None, (deal.turn + 1) % 4):
        with pytest.raises(ValueError, match="not on turn"):
            make_bot(GAME, "strong").choose(deal.view(seat), Random(0))


def test_even_with_little_effort_strong_beats_casual():
    contest = new_contest(new_match(GAME, 3), "strong@0.1 casual", deals=180, seed=1)
    assert compete(contest).bots[0].lead.low > 0


def test_a_card_that_equals_another_is_appraised_as_that_one_even_by_the_solver():
    found = 0
    for deal in (deal for states in played_deals(4) for deal in states[-20:-8]):
        view = deal.view(deal.turn)
        pairs = [p for p in pairwise(view.legal) if NUMBERS[p[0].card] + 1 == NUMBERS[p[1].card]]
        if found < 40 and view.trick and pairs and 2 < pairs[0][0].card.rank < 14:
            low, high = pairs[0]
            points = {a.move: a.points for a in appraise(view, Random(0), 0.005, None, high)}
            assert points[high] == points.get(low, points[high])
            found += low in points
    assert found >= 20
