"""The habit counters, on deals made for them."""

import pytest

from americards.amerikaner import GAME
from benchmarks.amerikaner.habits import habits
from tests.amerikaner.positions import SEVEN, SEVEN_OF_FIVE, SUITS, five, four
from tests.tables import play_out, table

SPADES = f"{SEVEN}, trump s, name Ks"


def counted(match, *seats):
    return habits(play_out(match).current, seats)


def last_card(match):
    """What the latest card alone counted as."""
    moves, whole = match.current.moves, play_out(match).current
    # With its moves cut short a finished deal keeps its score, and is counted only that far.
    now, earlier = (
        habits(whole._replace(moves=some), [moves[-1][0]]) for some in (moves, moves[:-1])
    )
    return {name: now[name][-1] for name in now if len(now[name]) > len(earlier[name])}


@pytest.mark.parametrize(("card", "low"), [("2s", True), ("6s", False), ("As", False)])
def test_the_opening_lead(card, low):
    assert counted(four(f"{SPADES}, play {card}"), 0)["opens low"] == [low]


@pytest.mark.parametrize(
    ("discards", "card", "low"),
    [("2c 3c", "Qs", True), ("2c 3c", "As", False), ("2c Ts", "Js", True)],
)
def test_a_lead_touches_the_lowest_through_the_callers_own_cards(discards, card, low):
    match = five(f"{SEVEN_OF_FIVE}, discard {discards}, trump s, name Ks, play {card}")
    assert counted(match, 0)["opens low"] == [low]


@pytest.mark.parametrize(("card", "highest"), [("Ks", True), ("5s", False)])
def test_the_named_card(card, highest):
    assert counted(four(f"{SEVEN}, trump s, name {card}"), 0)["names highest"] == [highest]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("2s 2c", {"discards low": True}),
        ("2s 3h", {"discards low": True}),
        ("2s Tc", {"discards low": False}),
        ("As 2c Ks", {}),  # the named card is forced
        ("2s 2c Ks 4s", {"follows low": True}),
        ("2s 2c Ks 5s", {"follows low": False}),
        ("2s 2c Ks 4s 2h 8h", {}),  # the trick could be headed
        ("2s 2c Ks 4s 2h 8h Ah Qh", {"follows low": False}),
        ("As 2c Ks 4s Qs 6c 3s", {}),  # a suit's only card
        ("2s 2c Ks 4s 5c 3c Kh", {}),  # it could have trumped
    ],
)
def test_a_card_to_a_lost_trick(cards, expected):
    plays = ", ".join(f"play {card}" for card in cards.split())
    assert last_card(four(f"{SPADES}, {plays}")) == expected


@pytest.mark.parametrize(("caller", "weakest", "strongest"), [(0, 0, 1), (1, 0, 0), (3, 1, 0)])
def test_the_callers_hand_by_points(caller, weakest, strongest):
    calls = ["bid 7" if seat == caller else "pass" for seat in range(4)]
    found = counted(four(", ".join(calls)), caller)
    assert (found["weakest by points"], found["strongest by points"]) == ([weakest], [strongest])
    assert (found["strongest by tricks"], found["bid"]) == ([strongest], [7])


def test_equal_hands_share_the_place_and_amerikaner_is_no_number():
    found = counted(table(GAME, SUITS, "bid amerikaner, trump s"), 0)
    assert found["weakest by tricks"] == found["strongest by points"] == [0.25]
    assert found["made"] == found["amerikaner made"] == [True]
    assert found["bid"] == found["opens low"] == []
    assert counted(table(GAME, SUITS, "bid amerikaner, trump h"), 0)["amerikaner made"] == [False]


def test_only_the_given_seats_count():
    found = counted(four(SPADES), 1, 3)
    assert found["calls"] == [False, False]
    assert found["made"] == found["opens low"] == found["names highest"] == []
    assert counted(four("pass, pass, pass, pass"), 0) == {"calls": [False]}
