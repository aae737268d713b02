"""Starting a match, dealing, and taking turns."""

import pickle
from random import Random

import pytest

from americards import DealError, Dealt, IllegalMoveError, RulesError, new_match
from americards.americana import GAME as AMERICANA
from americards.amerikaner import GAME as AMERIKANER
from tests.tables import play, refused, table

HANDS = ["7c Ks 8d 9d Jc", "7d Kh Kd 8c 9c"]


def test_a_match_starts_between_deals_with_the_last_seat_to_deal():
    match = new_match(AMERICANA, 3)
    assert (match.totals, match.turn, match.legal_moves()) == ((200, 200, 200), None, ())
    assert match.deal().current.dealer == 2
    assert new_match(AMERIKANER, 3).totals == (0, 0, 0)


@pytest.mark.parametrize(
    ("game", "seats", "more", "code", "message"),
    [
        (AMERIKANER, 2, {}, "bad-seats", "Amerikaner is for 3 to 6 players, not 2"),
        (AMERICANA, 7, {}, "bad-seats", "Americana is for 2 to 6 players, not 7"),
        (AMERICANA, 2, {"dealer": 2}, "bad-dealer", "the dealer must be one of the 2 seats"),
        (AMERICANA, 2, {"start": [5]}, "bad-start", "start has 1 totals for 2 players"),
        (AMERICANA, 2, {"start": [5, 0.5]}, "bad-start", "start must hold whole numbers, not 0.5"),
        (AMERICANA, 2, {"start": [5, -1]}, "bad-start", "a stack cannot be negative, as -1 is"),
        (
            AMERICANA,
            2,
            {"start": [5, 0]},
            "bad-start",
            "at least two players must start with chips",
        ),
        (AMERICANA, 2, {"start": [5, 2**63]}, "bad-start", None),
        (AMERICANA, 2, {"rules": AMERIKANER.rules()}, "bad-rule", None),
    ],
)
def test_a_table_that_makes_no_game_is_refused(game, seats, more, code, message):
    with refused(code, message, RulesError):
        new_match(game, seats, **more)


def test_the_same_seed_deals_the_same_cards_and_no_seed_does_not():
    match = new_match(AMERIKANER, 4)
    assert match.deal(Random(1)) == match.deal(Random(1)) != match.deal(Random(2))
    assert match.deal() != match.deal()


def test_nothing_can_be_played_before_the_deal_or_after_it():
    with refused("no-deal", "no cards have been dealt yet", IllegalMoveError):
        new_match(AMERICANA, 2).apply("check")
    with refused("no-deal", kind=DealError):
        _ = new_match(AMERICANA, 2).current
    with refused("deal-over", "the deal is already over", IllegalMoveError):
        table(AMERICANA, HANDS, "bet 2, fold, check")


def test_a_move_out_of_turn_is_refused():
    with refused("out-of-turn", "p2 cannot move: it is p1's turn"):
        table(AMERICANA, HANDS, "p2 bet 2")


def test_the_next_deal_waits_for_this_one_and_for_a_match_that_goes_on():
    match = table(AMERICANA, HANDS, max_deals=1)
    with refused("deal-unfinished", "the deal is unfinished: p1 is to move"):
        match.deal()
    with refused("match-over", "the match is already over"):
        play(match, "bet 2, fold").deal()


@pytest.mark.parametrize(
    ("hands", "code", "message"),
    [
        (["As Ks"], "wrong-hands", "1 hand dealt to 2 players"),
        (["As Ks", "As Kd"], "dealt-twice", "As is dealt twice, in p1's hand and p2's hand"),
        (["As As", "Ad Kd"], "dealt-twice", "As is dealt twice, in p1's hand"),
        (["As Ks", "2d Kd"], "not-in-deck", "2d in p2's hand is not in this game's deck"),
    ],
)
def test_cards_that_cannot_be_a_deal_are_refused(hands, code, message):
    with refused(code, message, DealError):
        new_match(AMERICANA, 2).deal(Dealt.parse(hands))


def test_an_error_survives_pickling():
    with pytest.raises(IllegalMoveError) as caught:
        table(AMERICANA, HANDS, "check")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.seat, error.rule) == (
        "must-bring-in",
        0,
        "must bring it in with a bet",
    )
