"""The PettingZoo environments."""

import pickle
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from americards import Dealt, americana
from americards.envs.pettingzoo import env
from tests.envs.settings import SIZES, settings
from tests.tables import refused

HANDS = Dealt.parse(["As Ad Ac 7h 9s", "Qh Qs 8d Td Jc"])


# It says these of every game with a mask that is not on its own list, and of a finished player.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "seats"), SIZES)
def test_pettingzoos_own_tests_pass(name, seats):
    for setting in settings(name, seats):
        api_test(env(**setting), num_cycles=100)
        seed_test(partial(env, **setting), num_cycles=100)


def test_a_deal_ends_with_each_players_chips_as_the_reward():
    table = env(americana.GAME, 2, {"limit": "No-Limit"}, stack=[30, 50], render_mode="ansi")
    table.reset(options={"cards": HANDS})
    for action in ("most", "call"):
        table.step(table.encoding.actions.index(action))
    assert table.render().endswith("moves: 0 bet 29, 1 call")
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], terminated, _, _ = table.last()
        assert terminated
        table.step(None)
    assert rewards == {"player_0": 30, "player_1": -30}


def test_a_seed_settles_the_deals_that_follow_it_too():
    def hands(table, seed):
        table.reset(seed=seed)
        first = table.render()
        table.reset()
        return first, table.render()

    table = env("amerikaner", 4, render_mode="ansi")
    assert hands(table, 1) == hands(pickle.loads(pickle.dumps(table)), np.int64(1))
    assert len({*hands(table, 1), *hands(table, 2)}) == 4


@pytest.mark.parametrize("action", [0, 99, -1, None, 3.0, "least", [3]])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env("americana", 2)
    table.reset(options={"cards": HANDS})
    with refused("bad-action", f"p1 cannot take action {action!r}; the legal ones are [3]"):
        table.step(action)
    table.step(np.array(3))
    assert table.agent_selection == "player_1"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"game": "bridge"}, "unknown-game"),
        ({"game": None, "rules": {}}, "unknown-game"),
        ({"players": 7}, "bad-seats"),
        ({"rules": {"limt": "no-limit"}}, "unknown-rule"),
        ({"rules": "no-limit"}, "bad-rule"),
        ({"game": "amerikaner", "rules": {"jokers": True}}, "bad-rule"),
        ({"game": "amerikaner", "stack": 50}, "bad-start"),
        ({"stack": [50, 50]}, "bad-start"),
        ({"stack": 2.5}, "bad-start"),
        ({"stack": 10**7}, "bad-start"),
        ({"rules": {"ante": 200}}, "bad-start"),
        ({"render_mode": "rgb_array"}, "bad-render-mode"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(arguments, code):
    with refused(code):
        env(**{"game": "americana", "players": 4, **arguments})


def test_cards_that_stop_short_of_a_showdown_are_refused():
    with refused("bad-hand"):
        env("americana", 2).reset(options={"cards": Dealt.parse(["?? Ad", "Qh Qs"])})


def test_a_trained_policy_can_play_from_views():
    table, rng, asked = env("amerikaner", 3), Random(1), []

    def policy(observation, mask):
        seen = table.last()[0]
        assert np.array_equal(observation, seen["observation"])
        assert np.array_equal(mask, seen["action_mask"])
        asked.append(rng.choice(np.flatnonzero(mask)))
        table.step(asked[-1])
        return asked[-1]

    table.reset(seed=5)
    deal = table.encoding.table.deal(Random(5)).current
    while deal.turn is not None:
        deal = deal.apply(table.encoding.choose(deal.view(deal.turn), policy))
    assert len(asked) == len(deal.moves) + 3  # four discards are one move
    assert list(table.rewards.values()) == list(deal.totals)
    with refused("out-of-turn"):
        table.encoding.choose(deal.view(0), policy)
    for other in (env("amerikaner", 4), env("americana", 3)):
        with refused("bad-view"):
            other.encoding.choose(deal.view(0), policy)
