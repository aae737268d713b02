"""Hints: the right moves, values that can be worked out by hand, and nothing from unseen cards."""

import re
from itertools import product
from random import Random

import pytest

from americards import AmericardsError, americana, amerikaner, coach
from americards.americana import best_hands
from americards.bots.levels import appraise
from tests.bots.americana import deals
from tests.bots.americana.test_sense import TO_THE_LAST_ROUND, unseen
from tests.bots.amerikaner import positions
from tests.bots.amerikaner.test_honesty import changed_decisions
from tests.bots.amerikaner.test_sense import DRAWN, ENDING
from tests.conformance.matches import sample


def advice(view, effort=0.3, **more):
    return {str(each.move): each for each in coach.advise(view, Random(0), effort, **more)}


def appraised(view, also):
    return appraise(amerikaner.GAME, view, Random(0), 0.3, None, also)


def stud(hands, moves, **more):
    deal = deals.position(hands, moves, **more)
    return deal.view(deal.turn)


def test_a_sure_hand_is_told_to_bid_amerikaner():
    best, *others = advice(positions.position([positions.SOLID])).values()
    assert str(best.move) == "bid amerikaner"
    # The policy that plays it out may slip in a rare world.
    assert re.search(r": Amerikaner makes (99|100)% of the time$", best.reason.text())
    assert (best.points, best.value, best.match) == pytest.approx((52, 52, 1), rel=0.03)
    assert all(each.loss > 20 and not each.close for each in others)


def test_a_bids_chance_is_its_own_even_if_it_would_be_outbid():
    view = positions.position([positions.WEAK])
    chances = [
        next(each.chance for each in appraised(view, bid) if each.move == bid)
        for bid in map(amerikaner.Bid, (2, 7, 11))
    ]
    assert chances[0] > 0.9 > chances[1] > 0.1 > chances[2]


def test_a_long_shot_shows_the_points_that_it_loses_beside_its_chance_in_the_match():
    view = positions.position(["9s 6h 2d 4d Qd Kd Ad Ac"], seats=6, start=[-6, 12, 17, -3, 10, 2])
    bid = amerikaner.Bid("amerikaner")
    made = next(each.chance for each in appraised(view, bid) if each.move == bid)
    shot = advice(view, also=bid)["bid amerikaner"]
    assert 0.15 < made < 0.45
    assert shot.points == pytest.approx(52 * made - 52 * (1 - made), abs=10)
    assert shot.match == pytest.approx(made, abs=0.12)
    assert shot.verdict != "best"


def test_a_defender_is_told_to_take_the_trick_that_sets_the_contract():
    found = advice(positions.position(ENDING, f"bid 13, {DRAWN}, 4c 3c Jc"))
    assert next(iter(found)) == "play Kc"
    assert not found["play 5c"].close
    assert found["play Kc"].reason.kind == "defence.setting-trick"


def test_a_partner_is_warned_when_the_contract_would_give_the_caller_the_match():
    moves = positions.OPENED
    view = positions.position(positions.TABLE, moves, start=[50, 0, 45, 0])
    assert next(iter(advice(view, 0.05).values())).reason.kind == "match.plays-to-fail"


@pytest.mark.parametrize("seats", [2, 3])
def test_a_last_call_that_cannot_win_costs_its_price_and_one_that_cannot_lose_takes_the_pot(seats):
    hands = ["7c As Ah Ad Kc", "8s 9h Jd Qc Qd", "7d 8h 9d Js Th"][:seats]
    checked = "bet 2" + ", call" * (seats - 1) + ", check" * 2 * seats
    lost = stud(hands, f"{checked}, bet 4")
    found = advice(lost)
    assert next(iter(found)) == "fold"
    assert found["fold"].points == pytest.approx(0, abs=1e-3)
    assert found["call"].loss == pytest.approx(4, abs=0.05)
    need = round(100 * 4 / (3 * seats + 8))
    assert found["call"].reason.text().endswith(f"You need {need}% to call and have 0%")

    won = stud(hands, f"{checked}, check, bet 4" + ", fold" * (seats - 2))
    found = advice(won)
    assert found["call"].value == pytest.approx(3 * seats + 4, abs=0.05)
    assert not found["fold"].close


def test_the_price_of_a_call_counts_only_the_chips_that_a_short_stack_can_win():
    view = stud(["As Kd", "7h 8s"], "bet 100", start=[200, 10], limit="no-limit")
    assert "You need 45% to call" in advice(view)["call"].reason.text()  # 9 for a pot of 20


def test_the_share_of_showdowns_lies_between_what_the_possible_hole_cards_give():
    view = stud(["Ah As Qd 9h 8c", "7c Ks Kd Td 7h"], f"{TO_THE_LAST_ROUND}, check")
    wins = {0 in best_hands([view.hand, (c, *view.boards[1])], view.rules) for c in unseen(view)}
    assert wins == {True, False}
    assert 0.3 < appraise(americana.GAME, view, Random(0), 0.3, None, None)[0].chance < 1


@pytest.mark.parametrize("seats", [2, 4])
def test_any_bet_size_can_be_asked_about(seats):
    view = stud(["Ks Kd", "7h 8s", "9h 9s", "Jd Tc"][:seats], "", limit="no-limit")
    found = advice(view, also=americana.Bet(37))
    assert "bet 37" in found
    assert len(found) <= 2


@pytest.mark.parametrize(
    ("game", "seats"),
    [*product([amerikaner.GAME], (3, 4, 5, 6)), *product([americana.GAME], (2, 3, 6))],
    ids=lambda each: getattr(each, "name", each),
)
def test_every_turn_gets_legal_advice_that_no_unseen_card_changes(game, seats):
    class Adviser:
        def choose(self, view, rng):
            return coach.advise(view, rng, 0.002)

    for match in sample(game, seats, 3):
        if match.turn is not None:
            choices = Adviser().choose(match.current.view(match.turn), Random(0))
            assert (choices[0].loss, choices[0].close) == (0, True)
            for each in choices:
                assert len(match.apply(each.move).current.moves) == len(match.current.moves) + 1
                assert abs(each.value) < 10**6
                assert "{" not in each.reason.text()
    if seats == 3:
        tried, changed = changed_decisions(Adviser(), seats, game)
        assert tried
        assert not changed


def test_a_clock_cuts_a_huge_effort_short():
    assert advice(positions.position(positions.TABLE, positions.OPENED), 3, seconds=0)
    assert advice(stud(["Ks Kd", "7h 8s"], ""), 1e9, seconds=0)


def test_only_the_seat_on_turn_gets_advice():
    deal = deals.position(["As Kd", "Qh Qs"])
    for seat in (None, 1):
        with pytest.raises(AmericardsError, match="only for the seat on turn"):
            coach.advise(deal.view(seat), Random(0))
