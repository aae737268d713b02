"""As a match with `max_deals` ends, the searches of both stud games play to finish first."""

from random import Random

import pytest

from americards import Dealt, americana, coach, make_bot, new_match, telesina
from americards.bots.stud.lead import sure_move
from americards.stud import Call, Fold, passive_move
from tests.tables import play

GAMES = americana.GAME, telesina.GAME
ACES, WEAK = "Ah As 8d 9c Qd", "7c Ks 8h Tc Jd"
both_games = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
both_levels = pytest.mark.parametrize("level", ["strong", "expert"])


def view_at(game, hands, moves, start, **house):
    rules = game.rules(limit="no-limit", **house)
    cards = Dealt.parse(hands, shared="7s" * rules.shared_cards)
    match = play(new_match(game, len(hands), rules, start=start).deal(cards), moves)
    return match.current.view(match.turn)


def folds(game, level, view):
    return make_bot(game, level).chances(view, Random(0)).get(Fold(), 0)


@both_games
@both_levels
@pytest.mark.parametrize("deals", [1, 5])
def test_a_leader_folds_aces_to_a_sure_win(game, level, deals):
    setting = game, [ACES, WEAK], "bet 2, raise 8", [220, 180]
    assert folds(game, level, view_at(*setting)) == 0
    assert folds(game, level, view_at(*setting, max_deals=deals)) == 1
    assert folds(game, level, view_at(*setting, max_deals=40)) == 0


@both_games
@both_levels
def test_it_calls_all_in_with_little_when_a_fold_loses_the_match(game, level):
    setting = game, ["Qh As 8d 9c Qd", WEAK], "bet 199", [200, 200]
    assert folds(game, level, view_at(*setting)) > 0.9
    assert folds(game, level, view_at(*setting, max_deals=1)) == 0


@both_games
@both_levels
def test_a_seat_that_cannot_finish_first_plays_for_its_chips(game, level):
    view = view_at(game, ["Qh As 8d 9c Qd", WEAK], "bet 49", [350, 50], max_deals=1)
    assert folds(game, level, view) > 0.5


@both_games
def test_a_hint_gives_the_chance_of_finishing_first(game):
    view = view_at(game, [ACES, WEAK], "bet 2, raise 179", [220, 180], max_deals=1)
    fold, call = coach.advise(view, Random(0), 0.2)
    assert (fold.move, call.move, call.verdict) == (Fold(), Call(), "mistake")
    assert abs(fold.points) < 1e-9 < call.points
    assert fold.reason.text() == (
        "For the match: you finish first about 100% of the time. "
        "It gains less in this deal, but does more for the match"
    )
    assert 50 < 100 * call.match < 100
    assert f"you finish first about {call.match:.0%} of the time" in call.reason.text()


@both_games
def test_a_win_that_is_called_sure_survives_any_play_by_the_others(game):
    rng, wild, sure = Random(0), make_bot(game, "random"), 0
    for _ in range(300):
        seats, rules = rng.randint(2, 4), game.rules(max_deals=rng.randint(1, 3), limit="no-limit")
        start = [rng.randint(20, 70), *(rng.randint(5, 30) for _ in range(seats - 1))]
        match, safe = new_match(game, seats, rules, start=start), False
        while not match.winners:
            if match.turn is None:
                match = match.deal(rng)
                continue
            view = match.current.view(match.turn)
            safe = safe or (match.turn == 0 and sure_move(view) is not None)
            quiet = safe and match.turn == 0
            match = match.apply(passive_move(view) if quiet else wild.choose(view, rng))
        sure += safe
        assert not safe or match.winners == (0,)
    assert 50 < sure < 280
