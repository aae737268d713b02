"""The bids that an auction leads with."""

from random import Random

import pytest

from americards import amerikaner, make_bot, new_match
from americards.web.games.amerikaner import WEB


def likely(match, seat=None):
    return WEB.deal(match.current.view(seat), str).get("likely_bids")


@pytest.mark.parametrize(
    ("rules", "moves", "numbers"),
    [
        ({}, [], range(6, 11)),
        ({}, ["pass", "pass"], range(6, 11)),
        ({"min_bid": 8}, [], range(8, 13)),
        ({}, ["bid 2"], range(3, 8)),
        ({"partnered": True}, ["bid 11"], [12, 13]),
        ({}, ["bid 13"], []),
    ],
)
def test_they_follow_from_the_rules_and_the_calls_and_are_the_same_for_all(rules, moves, numbers):
    match = new_match(amerikaner.GAME, 4, amerikaner.Rules(**rules)).deal(Random(1))
    for move in moves:
        match = match.apply(move)
    for seat in None, *range(4):
        assert likely(match, seat) == [f"bid {number}" for number in numbers]


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(4, {}), (4, {"kitty": 4})]
    + [(seats, rules) for seats in (3, 5, 6) for rules in ({}, {"kitty": 0}, {"jokers": True})],
)
def test_nine_contracts_in_ten_are_among_the_likely_openings(seats, rules):
    rng, bot, among = Random(2), make_bot(amerikaner.GAME, "casual"), 0
    for _ in range(40):
        match = new_match(amerikaner.GAME, seats, amerikaner.Rules(redeal="off", **rules)).deal(rng)
        openings = likely(match)
        while likely(match) is not None:
            match = match.apply(bot.choose(match.current.view(match.turn), rng))
        among += str(match.current.view(None).auction.bid) in openings
    assert among >= 36
