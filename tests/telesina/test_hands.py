"""Ranking hands outside a deal."""

import pytest

from americards import amerikaner
from americards.telesina import Kind, Rules, best_hands, describe, reason, strength
from tests.tables import refused

HANDS = "7c 8c 9c Jc Qs", "Kd Kh Td Th Ts"
BY_PLAYERS = Rules(deck="by-players")


def test_the_vela_plays_in_every_hand():
    assert best_hands(HANDS, Rules()) == [1]
    assert best_hands(HANDS, Rules(), shared="A♣") == [0]
    assert describe(HANDS[0], Rules(), shared="Ac") == "flush in clubs"
    assert reason(HANDS, Rules(), shared="Ac") == "flush beats full house"


def test_the_lowest_straight_goes_by_the_seats():
    kinds = [strength("As 9h Td Jc Qs", BY_PLAYERS, seats=seats).kind for seats in (2, 3)]
    assert kinds == [Kind.STRAIGHT, Kind.HIGH_CARD]


@pytest.mark.parametrize(
    ("rules", "given", "code", "words"),
    [
        (BY_PLAYERS, {}, "bad-seats", "the deck goes by the size of the table, so give seats"),
        (BY_PLAYERS, {"seats": 7}, "bad-seats", "Telesina is for 2 to 6 players, not 7"),
        (BY_PLAYERS, {"seats": 3}, "not-in-deck", "7c is not in Telesina's deck, eight to ace"),
        (Rules(), {"shared": "Kd"}, "dealt-twice", "Kd is dealt twice"),
        (Rules(), {"shared": "Ac As"}, "bad-deal", "the vela is 1 card, not 2"),
        (Rules(vela=False), {"shared": "Ac"}, "bad-deal", None),
        (amerikaner.Rules(), {}, "bad-rule", None),
    ],
)
def test_hands_that_cannot_meet_are_refused(rules, given, code, words):
    with refused(code, words):
        best_hands(HANDS, rules, **given)
