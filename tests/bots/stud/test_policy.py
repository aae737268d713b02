"""The stud games' trained policies alone. Who can win is worked out here with the plain rules."""

import subprocess
import sys
from collections import Counter
from random import Random
from statistics import fmean

import numpy as np
import pytest

from americards import americana, new_match, telesina
from americards.arena import compete, new_contest
from americards.bots.americana.search import from_view as americana_view
from americards.bots.compiled import kernel
from americards.bots.levels import make_policy
from americards.bots.network import VALUES
from americards.bots.stud.policy.from_view import Seen, table_of
from americards.bots.telesina.kernels.players import notice
from americards.bots.telesina.search import from_view as telesina_view
from americards.core.cards import ACE
from americards.stud import Bet, Call, Fold, Raise
from tests.bots.americana import deals as americana_deals
from tests.bots.americana.deals import position, turns
from tests.bots.telesina import deals as telesina_deals
from tests.bots.telesina.deals import on_turn

AMERICANA, TELESINA = americana.GAME, telesina.GAME
ANY_TABLE = {AMERICANA: americana_deals.any_table, TELESINA: telesina_deals.any_table}
both = pytest.mark.parametrize("game", ANY_TABLE, ids=lambda game: game.name)


@kernel
def features_in_kernels(table, layout, matchups):
    return notice(table, layout, matchups)


def any_turns(game, deals, seats=None):
    rng = Random(deals)
    return (deal for _ in range(deals) for deal in turns(ANY_TABLE[game](rng, seats), rng))


def chances(bot, deal):
    return bot.chances(on_turn(deal), Random(0))


def untrained(game):
    """It makes every choice as often as any other, so whatever it avoids is a guard's doing."""
    bot = make_policy(game)
    bot.network = np.zeros_like(bot.network)
    return bot


def as_python_has_it(bot, view):
    seen = Seen(view, bot.deck(view))
    return table_of(view, seen), seen


def test_python_plays_americanas_blueprint_as_the_kernels_do():
    bot = make_policy(AMERICANA)
    for view in map(on_turn, any_turns(AMERICANA, 150)):
        found = bot.consider(*as_python_has_it(bot, view))
        compiled = americana_view.situation_of(view).menu
        assert (found.open, found.to.tolist()) == (compiled.open, compiled.to.tolist())
        assert np.abs(found.chances - compiled.chances).max() < 1e-4


def test_python_notices_in_telesina_what_the_kernels_do():
    bot = make_policy(TELESINA)
    for view in map(on_turn, any_turns(TELESINA, 80)):
        table, layout, *_ = telesina_view.situation_of(view)
        _, found = bot.notice(*as_python_has_it(bot, view))
        assert found == features_in_kernels(table, layout, bot.matchups)
        assert all(0 <= feature < VALUES for feature in found)


@pytest.mark.parametrize(
    ("betting", "follows"),
    [
        ("bet 2", True),
        ("bet 2, raise 8", True),
        ("bet 2, raise 100", False),
        ("bet 2, raise 4, raise 6, raise 8", False),
    ],
)
def test_telesinas_search_starts_from_the_policy_in_betting_that_it_has_met(betting, follows):
    hands = ["9s Kd 7c 7d 7h", "Qh Qs 9c 9d 9h"]
    view = on_turn(telesina_deals.position(hands, "As", betting, limit="no-limit"))
    bot = make_policy(TELESINA)
    found = bot.consider(*as_python_has_it(bot, view)).chances
    assert np.allclose(found, telesina_view.situation_of(view).menu.chances, atol=1e-4) == follows


@both
def test_every_move_is_legal_under_any_rules_and_stacks_and_after_any_bet(game):
    bot = make_policy(game)
    for deal in any_turns(game, 70):
        found = chances(bot, deal)
        assert sum(found.values()) == pytest.approx(1)
        for move in found:
            assert len(deal.apply(move).moves) == len(deal.moves) + 1


def test_they_load_no_compiler():
    code = """if True:
        import sys
        from americards.games import GAMES
        from americards.room.thinking.stand_ins import load_policy
        for game in GAMES.values():
            load_policy(game)
        assert "americards.bots.telesina.policy_bot" in sys.modules and "numba" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", code], check=True)


@both
def test_on_the_last_card_it_keeps_every_sure_winner_and_calls_with_no_sure_loser(game):
    bot, met = untrained(game), Counter()
    for deal in any_turns(game, 300, seats=2):
        view, betting, ranking = on_turn(deal), deal.betting, deal.rules.ranking(2)
        if betting.round == deal.rules.rounds and 0 < 2 * betting.to_call(deal.turn) < betting.pot:
            own, board = view.hand + view.shared, view.boards[1 - deal.turn] + view.shared
            holes = set(ranking.deck) - {*own, *board}
            wins = {0 in ranking.winners([own, (hole, *board)], 2) for hole in holes}
            found = chances(bot, deal)
            assert (Call() in found, Fold() in found) == (True in wins, False in wins)
            met[frozenset(wins)] += 1
    assert len(met) == 3


@pytest.mark.parametrize(
    ("own", "rival", "moves"),
    [
        ("As Ah Ad Ac", "8s Kh Kd Qc", {Call()}),
        ("9s 9h 9d 9c", "8s Kh Kd Qc", {Call(), Fold()}),  # two kings may come
        ("7s 8h Qd Ac", "8s Kh Kd Kc", {Fold()}),
        ("7s 8h 9d Tc", "8s Kh Kd Kc", {Call(), Fold()}),  # it draws to a straight
    ],
)
def test_it_knows_what_the_last_card_cannot_change(own, rival, moves):
    deal = position([own, rival], "bet 2, call, check, check", start=[9, 9])
    deal = (deal.apply("check") if deal.turn == 0 else deal).apply("bet 6")
    assert set(chances(untrained(AMERICANA), deal)) == moves


def test_a_beaten_hand_may_call_for_a_side_pot():
    hands = ["Qh Ks 7c 8d Td", "Jh Js 9c 8h 7s", "7d As Ah Ad Kc"]
    deal = position(hands, "bet 2, call, call" + ", check" * 4 + ", bet 4", start=[50, 50, 3])
    assert deal.turn == 1
    assert Call() in chances(untrained(AMERICANA), deal)


def test_the_lowest_straight_flush_calls_a_royal_one_only_where_it_wins():
    hands = ["As 7s 8s 9s Ts", "7d Ah Kh Qh Jh"]
    for upset in (True, False):
        deal = telesina_deals.position(hands, "Th", "bet 2, call", lowest_beats_highest=upset)
        while deal.betting.round < 5 or deal.turn == 0:
            deal = deal.apply("check")
        assert (Call() in chances(untrained(TELESINA), deal.apply("bet 4"))) == upset


@both
@pytest.mark.parametrize("seats", [2, 6])
def test_it_calls_a_first_bet_of_everything_only_now_and_then(game, seats):
    bot, rng, stays = make_policy(game), Random(2), []
    table = new_match(game, seats, game.rules.parse({"limit": "no-limit"}))
    for _ in range(200):
        deal = table.deal(rng).current.apply("bet 199")
        stays.append(1 - chances(bot, deal).get(Fold(), 0))
        hole, card = on_turn(deal).hand
        assert stays[-1] == 0 or hole.rank in (card.rank, ACE)
    assert 0.005 < fmean(stays) < 0.1


def test_against_a_huge_bet_it_keeps_its_best_hand_some_of_the_time_and_no_other():
    def stays(hole):
        moves = "bet 2, call, check, check, check, check, bet 197"
        deal = position(["7c As Qd 9h 8c", f"{hole} Ks Jd Td 7h"], moves, limit="no-limit")
        return 1 - chances(untrained(AMERICANA), deal).get(Fold(), 0)

    assert 0 == stays("Jh") < stays("Kh") < 0.5


def test_it_ends_a_war_of_raises_unless_it_cannot_lose():
    def raises(hole):
        war = "bet 2, call" + ", check" * 5 + ", bet 2, raise 4, raise 6, raise 8, raise 10"
        deal = position([f"{hole} As Ad 9h 8c", "7c Ks Kd Td 7h"], war, start=[10**9] * 2)
        assert deal.turn == 0
        return any(isinstance(move, Bet | Raise) for move in chances(untrained(AMERICANA), deal))

    assert (raises("Ah"), raises("9s")) == (True, False)


def test_it_sits_on_a_lead_that_wins_the_match():
    deal = position(
        ["As Ah", "7c Kd"], "bet 2, raise 6, raise 12, raise 20", [300, 100], max_deals=1
    )
    assert chances(make_policy(AMERICANA), deal) == {Fold(): 1}


@both
def test_in_the_arena_it_beats_a_player_who_always_calls(game):
    contest = new_contest(new_match(game, 2), "policy always-call", deals=200, seed=1)
    assert compete(contest).bots[0].points.low > 0
