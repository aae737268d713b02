from collections import Counter
from random import Random

import pytest

from americards.americana import DECK, GAME, Bet, Call, Fold, Rules, best_hands
from americards.bots.americana import CasualBot
from americards.bots.americana.reading import Reading
from americards.core.dealt import Dealt
from americards.core.match import new_match


def position(hands, number, moves, start=None, **house):
    """The view after `moves` in round `number`, which was reached as cheaply as can be."""
    match = new_match(GAME, len(hands), Rules(**house), start=start).deal(Dealt.parse(hands))
    while match.current.betting.round < number:
        betting = match.current.betting
        match = match.apply("call" if betting.raises else "check" if betting.round > 1 else "bet 2")
    for move in filter(None, moves.split(", ")):
        match = match.apply(move)
    return match.current.view(match.turn)


def choices(view, times=40):
    return [CasualBot().choose(view, Random(seed)) for seed in range(times)]


def verbs(view, times=40):
    return Counter(str(move).split()[0] for move in choices(view, times))


def test_it_brings_a_poor_hand_in_for_the_least():
    assert set(choices(position(["7c Qs", "8d Jh", "9d Th"], 1, ""))) == {Bet(2)}


def test_it_folds_when_beaten_on_the_board_with_no_fair_draw():
    view = position(["7c As Ah Kd", "8d 8h Jc 7s"], 3, "bet 5")
    assert set(choices(view)) == {Fold()}


def test_it_draws_when_the_pot_pays_for_it_and_not_otherwise():
    hands = ["7c As Ah 7d", "9d Th Jc Qs"]
    assert set(choices(position(hands, 3, "bet 2", ante=20, bring_in=2))) == {Call()}
    assert set(choices(position(hands, 3, "bet 40", ante=20, bring_in=2))) == {Fold()}


def test_it_counts_the_dead_cards():
    def chance(third_hand):
        hands = ["7c As Ah 7d", "9d Th Jc Qs", third_hand]
        return Reading(position(hands, 3, "check")).chance([0])

    assert chance("7h Ks 8h 8s") < 0.7 * chance("7h 9s Ts Td")


def test_it_never_folds_a_hand_that_cannot_lose():
    view = position(["7c As Kh 9d 8c", "7d 8h 9s Jc Td"], 4, "bet 197", limit="no-limit")
    assert set(choices(view)) == {Call()}


def test_it_never_calls_a_last_bet_that_it_cannot_win_however_cheap():
    view = position(["7c As Ah 9d 8c", "Kd Kh 7s Jc Qd"], 4, "bet 2", ante=90, bring_in=2)
    assert set(choices(view)) == {Fold()}


def test_it_calls_for_a_side_pot_although_the_player_all_in_has_it_beaten():
    hands = ["7c As Ah Ad 8c", "7d Qs Qh Jd 8d", "Kd Kh Jc Js 9c"]
    view = position(hands, 4, "bet 4", start=[3, 200, 200], limit="no-limit")
    assert Fold() not in choices(view)


def test_it_reads_suits_by_the_tables_order():
    hands = ["7c Ah Jd 9c 8c", "As Kd 7s Jc 9h"]
    assert set(choices(position(hands, 4, "bet 2", ante=90, bring_in=2))) == {Call()}
    view = position(hands, 4, "bet 2", ante=90, bring_in=2, suit_order="hdcs")
    assert set(choices(view)) == {Fold()}


def test_it_bets_a_good_hand_in_varied_sizes():
    moves = choices(position(["Kc Ks Kh 9d 8c", "7d Qh 7s Jc 9h"], 4, "", ante=10, bring_in=2))
    assert all(isinstance(move, Bet) for move in moves)
    assert len(set(moves)) >= 5


def test_it_raises_with_a_hidden_monster():
    view = position(["7c As Kh 9d 8c", "7d 8h 9s Jc Td"], 4, "bet 4")
    assert set(verbs(view)) == {"raise"}


def test_it_bluffs_now_and_then_with_a_scary_board():
    seen = verbs(position(["7c Ah Kh Qh 9h", "7d 8s Tc Jd 9c"], 4, ""), 100)
    assert 10 <= seen["bet"] <= 40


def test_it_does_not_bluff_into_a_better_board():
    assert set(verbs(position(["7d 8s 8c Jd 9c", "7c Ah Kh Qd 9h"], 4, "check"))) == {"check"}


@pytest.mark.parametrize("house", [{}, {"suit_order": "hdcs", "high_card": "ranks-first"}])
def test_certain_winners_and_losers_are_known_on_any_last_card(house):
    rng, rules, certain = Random(1), Rules(**house), Counter()
    for _ in range(300):
        cards = rng.sample(DECK, 10)
        hands = [" ".join(cards[:5]), " ".join(cards[5:])]
        view = position(hands, 4, f"bet {rng.choice([2, 30, 197])}", limit="no-limit", **house)
        board = view.boards[1 - view.seat]
        holes = [card for card in DECK if card not in (*view.hand, *board)]
        results = {tuple(best_hands([view.hand, (hole, *board)], rules)) for hole in holes}
        if results in ({(0,)}, {(1,)}):
            folded = CasualBot().choose(view, rng) == Fold()
            assert folded == (results == {(1,)}), hands
            certain[folded] += 1
    assert certain[True] > 0
    assert certain[False] > 0
