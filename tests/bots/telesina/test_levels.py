"""Telesina's bots as a whole: legal, honest, repeatable and sensible."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from americards import coach, make_bot, new_match
from americards.arena import compete, new_contest
from americards.bots.telesina.bitboards import NUMBERS
from americards.bots.telesina.odds import odds
from americards.bots.telesina.policy_bot import load_fitted
from americards.bots.telesina.reading import Reading
from americards.bots.telesina.search.from_view import situation_of
from americards.envs import encoding_for
from americards.telesina import GAME, Bet, Call, Check, Fold, Rules
from tests.bots.americana.deals import turns
from tests.bots.amerikaner.test_honesty import Cheat, decide
from tests.bots.telesina.deals import TO_THE_VELA, any_table, on_turn, position
from tools.training.telesina.matchups import all_matchups

LEVELS = "casual", "strong", "expert"


def moves(level, deal, times=12):
    return {make_bot(GAME, level, 0.2).choose(on_turn(deal), Random(seed)) for seed in range(times)}


def changed_rounds(bot, seats):
    """Of the rounds met, those in which other unseen cards changed a move. Each must be legal."""
    rng, met, changed, encoding = Random(seats), set(), set(), encoding_for(GAME, seats)
    for _ in range(8):
        for deal in turns(any_table(rng, seats), rng):
            other, move = encoding.determinize(on_turn(deal), rng), decide(bot, deal)
            deal.apply(move)
            met.add(deal.betting.round)
            changed |= {deal.betting.round} if decide(bot, other) != move else set()
    return met, changed


@pytest.mark.parametrize("level", LEVELS)
def test_it_moves_legally_under_any_rules_and_no_unseen_card_changes_a_move(level):
    found = [changed_rounds(make_bot(GAME, level, 0.02), seats) for seats in GAME.seats]
    assert set().union(*(met for met, _ in found)) == {1, 2, 3, 4, 5}
    assert not any(changed for _, changed in found)


def test_a_cheat_who_looks_at_the_vela_is_caught_until_it_is_turned():
    cheat = Cheat(lambda deal: deal.dealt.shared, GAME)
    assert set().union(*(changed_rounds(cheat, seats)[1] for seats in (2, 3, 4))) == {1, 2, 3, 4}


@pytest.mark.parametrize("level", LEVELS)
def test_it_calls_when_the_vela_makes_it_a_sure_winner_and_folds_when_it_misses(level):
    hands = ["Ah Kh 9h 7h 8c", "7s Qs Qd Qc Td"]
    hit = position(hands, "Jh", f"{TO_THE_VELA}, bet 2", ante=40, bring_in=2)
    assert hit.turn == 0
    assert Fold() not in moves(level, hit)
    missed = position(hands, "8d", f"{TO_THE_VELA}, bet 2", ante=40, bring_in=2)
    assert moves(level, missed) == {Fold()}


@pytest.mark.parametrize("level", LEVELS)
def test_it_draws_to_the_vela_only_at_a_table_that_has_one(level):
    hands, before = ["9h Th Jh Qh 7c", "8s As Ad Kc 7d"], "bet 2, call" + ", check, check" * 2
    house = {"ante": 40, "bring_in": 2, "start": [52, 52]}
    assert moves(level, position(hands, "7s", f"{before}, bet 10", **house)) == {Call()}
    assert moves(level, position(hands, "", f"{before}, bet 10", vela=False, **house)) == {Fold()}


def test_casual_judges_a_hand_about_as_the_odds_do():
    rng, errors = Random(0), []
    for _ in range(30):
        rules = Rules(deck="by-players", knock=True)
        deal = new_match(GAME, rng.randint(2, 6), rules).deal(rng).current
        for _ in range(rng.randrange(5 * deal.seats)):
            deal = deal.apply("check")
        view, reading = on_turn(deal), Reading(on_turn(deal), rng)
        hands = [view.hand, *(view.boards[seat] for seat in reading.rivals)]
        true = odds(hands, rules, vela=" ".join(view.shared), samples=3000).hands[0].win
        errors.append(abs(reading.chance(reading.rivals) - true))
    assert sum(errors) / len(errors) < 0.05


def test_a_raise_points_to_a_pair_and_no_move_rules_a_card_out():
    deal = position(["8s Kd 7c 7d 7h", "Qh Qs 9c 9d 9h"], "As", "bet 2, raise 8")
    weights = situation_of(on_turn(deal)).ranges[1]
    assert weights[NUMBERS["Qd"]] > 3 * weights[NUMBERS["7s"]] > 0


def test_the_shipped_matchups_are_those_of_each_deck_with_the_vela_and_without():
    _, shipped = load_fitted()
    assert np.abs(shipped - all_matchups()).max() <= 1 / 32  # a step of their rounding


def test_expert_bluffs_with_some_hopeless_hands_and_bets_its_best():
    bets = Counter()
    for hole in ("Ah", "7d", "7s", "8h", "8d", "9c"):
        hands = [f"{hole} As Qd 9h 8c", "7c Ks Kd Td 7h"]
        deal = position(hands, "Qc", f"{TO_THE_VELA}, check")
        chances = make_bot(GAME, "expert").chances(on_turn(deal), Random(0))
        bets[hole] = 1 - chances.get(Check(), 0)
    best = bets.pop("Ah")
    assert best > 0.5
    assert 0 < bets.total() / len(bets) < best


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_it_beats_a_player_who_always_calls(level):
    contest = new_contest(
        new_match(GAME, 2), f"{level} always-call", deals=120, seed=1, less_luck=True
    )
    assert compete(contest).bots[0].less_luck.low > 0


@pytest.mark.parametrize("knock", [False, True])
def test_a_hint_speaks_of_the_bring_in_only_where_there_is_one(knock):
    view = on_turn(position(["7c As 8d 9d Td", "Qh Qs 9c 7d 9h"], "Ks", knock=knock))
    least = next(c for c in coach.advise(view, Random(0), 0.1, also=Bet(2)) if c.move == Bet(2))
    assert ("bring in" in least.reason.text()) != knock


def test_a_hint_counts_the_vela_and_values_a_fold_at_nothing():
    hands, before = ["9h Th Jh Qh 7c", "8s As Ad Kc 7d"], "bet 2, call" + ", check, check" * 2
    view = on_turn(position(hands, "7s", f"{before}, bet 10", [52, 52], ante=40, bring_in=2))
    call, fold = coach.advise(view, Random(0), 0.5)
    values = dict(call.reason.values)["move"].values
    assert (call.move, fold.move, values["need"]) == (Call(), Fold(), 10)
    assert fold.value == pytest.approx(0)
    assert 35 < values["have"] < 55
    assert call.value == pytest.approx(104 * values["have"] / 100 - 10, abs=6)
