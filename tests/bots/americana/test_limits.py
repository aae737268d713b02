"""The searches at the limit on chips, past it, and after very many raises."""

from random import Random

import numpy as np
import pytest

from americards import AmericardsError, coach, make_bot, parse_record
from americards.americana import GAME
from americards.bots.americana.kernels.blueprint import try_worlds
from americards.bots.americana.policy_bot import trained_network
from americards.bots.americana.search import ranges
from americards.bots.americana.search.from_view import situation_of
from americards.bots.prng import new_prng
from americards.bots.stud.kernels.choices import CHOICES
from tests.large import HANDS, MOST, NAMED, OLDER_ON_TURN, war
from tests.tables import table


def on_turn(match):
    return match.current.view(match.turn)


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_view_past_the_limit_is_refused(level):
    with pytest.raises(AmericardsError, match=NAMED):
        make_bot(GAME, level).choose(on_turn(parse_record(OLDER_ON_TURN).match), Random(0))


@pytest.mark.parametrize("limit", ["pot-limit", "no-limit", "fixed-limit"])
@pytest.mark.parametrize("ante", [1, MOST // 3 - 5])
def test_the_kernels_count_every_chip_at_the_limit(limit, ante):
    hands, start = [*HANDS, "Ks Kh 8s 8h Ad"], [MOST // 3 + 1, MOST // 3, MOST // 3]
    match = table(GAME, hands, start=start, ante=ante, bring_in=1, limit=limit)
    bot, rng = make_bot(GAME, "expert", 0.02), Random(0)
    while match.turn is not None:
        view = on_turn(match)
        assert situation_of(view).table["stacks"][:3].tolist() == list(view.betting.stacks)
        assert all(np.isfinite(choice.value) for choice in coach.advise(view, rng, 0.02))
        match.apply(bot.choose(view, rng))
        last = view.legal[-1]
        match = match.apply(last.to(last.most) if hasattr(last, "most") else last)
    assert sum(match.totals) == MOST


def test_a_playout_ends_even_where_no_move_changes_the_table():
    now, layout, menu, _ = situation_of(on_turn(table(GAME, HANDS, "bet 2, call")))
    now["current"] = np.nan  # which no seat's bet ever matches
    stacks, weights = np.empty((4, CHOICES)), np.zeros(4)
    given = np.ones((2, 32)), trained_network(), new_prng(Random(0))
    try_worlds(now, menu, layout, *given, stacks, weights)
    assert weights.all()


def test_a_war_of_raises_costs_no_more_solutions_the_longer_it_is(monkeypatch):
    solve = ranges.solve

    def solutions(raises):
        solved = []
        monkeypatch.setattr(ranges, "solve", lambda *a: solved.append(a) or solve(*a))
        match = parse_record(war(raises)).match
        match.apply(make_bot(GAME, "expert", 0.02).choose(on_turn(match), Random(0)))
        return len(solved)

    assert solutions(80) == solutions(20) > 0
