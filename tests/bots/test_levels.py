"""What a game must supply to have bots."""

import subprocess
import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from americards import amerikaner, new_match
from americards.bots import bot_levels, default_level, make_bot, searches, warm_up
from americards.bots.amerikaner import CasualBot
from americards.bots.bot import GameBots
from americards.bots.levels import appraise, make_policy
from americards.bots.titles import titles
from tests.tables import refused


@pytest.fixture
def plain(monkeypatch):
    """A game with nothing but a casual bot."""
    module = SimpleNamespace(BOTS=GameBots(CasualBot), __spec__=None)
    monkeypatch.setitem(sys.modules, "plain.bots.amerikaner", module)
    return replace(amerikaner.GAME, root="plain")


def test_a_game_without_a_search_has_the_plain_levels(plain):
    assert bot_levels(plain) == tuple(titles(plain)) == ("random", "casual")
    assert (default_level(plain), searches(plain, "strong")) == ("casual", False)
    assert isinstance(make_bot(plain), CasualBot)
    warm_up(plain)
    with refused("unknown-level"):
        make_bot(plain, "strong")
    with refused("not-for-this-game"):
        appraise(plain, None, Random(0), 1, None, None)
    with refused("not-for-this-game"):
        make_policy(plain)


def test_without_a_random_bot_of_its_own_it_gets_any_legal_move(plain):
    view, bot = new_match(plain, 4).deal(Random(0)).current.view(0), make_bot(plain, "random")
    assert {bot.choose(view, Random(seed)) for seed in range(200)} == set(view.legal)


def test_the_plain_levels_load_no_compiler():
    code = """if True:
        import sys, americards.games
        for game in americards.games.GAMES.values():
            americards.bot_levels(game), americards.make_bot(game, "casual")
        assert "numba" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", code], check=True)
