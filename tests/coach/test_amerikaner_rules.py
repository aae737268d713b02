"""The coach under Amerikaner's house rules."""

from random import Random

import pytest

from americards import Dealt, amerikaner, coach, make_bot, new_match
from americards.coach.amerikaner.memory import count
from americards.coach.review import open_result, review_move
from tests.amerikaner.positions import SEVEN_OF_FIVE, five
from tests.bots.amerikaner.positions import SOLID, STRONG, WEAK, position


def reasons(view, also=None):
    return {str(c.move): c.reason.text() for c in coach.advise(view, Random(0), 0.03, also=also)}


def test_solo_and_a_partnered_amerikaner_are_called_by_their_names():
    found = reasons(position([SOLID], partnered=True), amerikaner.Bid("amerikaner"))
    assert next(iter(found)) == "bid solo"
    assert found["bid solo"].endswith(": Solo makes 100% of the time")
    assert found["bid amerikaner"].endswith("are worth a higher bid than Amerikaner")


@pytest.mark.parametrize(
    ("bid", "partnered", "reason"),
    [
        ("13", False, "Amerikaner"),
        ("13", True, "Amerikaner"),
        ("amerikaner", True, "Solo"),
    ],
)
def test_a_pass_is_told_what_is_left(bid, partnered, reason):
    view = position([STRONG, WEAK], f"bid {bid}", partnered=partnered)
    assert reasons(view)["pass"] == f"You hold 4 clubs and no top card, far too little for {reason}"


def test_a_bid_in_the_last_deal_is_told_the_gap_to_close():
    found = reasons(position([STRONG], start=[10, 17, 0, 0], max_deals=1), amerikaner.Bid(10))
    assert any(text.startswith("You are 7 behind in the last deal") for text in found.values())


@pytest.mark.parametrize("bid", ["amerikaner", "solo"])
def test_a_named_bid_is_reviewed_to_the_end(bid):
    rules, bot = amerikaner.Rules(partnered=True), make_bot(amerikaner.GAME, "casual")
    rest = [card for card in rules.deck(4) if card not in SOLID]
    match = new_match(amerikaner.GAME, 4, rules)
    match = match.deal(Dealt.parse([SOLID, rest[::3], rest[1::3], rest[2::3]])).apply(f"bid {bid}")
    while match.turn is not None:
        match = match.apply(bot.choose(match.current.view(match.turn), Random(0)))
    assert open_result(match, match.current) == (13, 13, 13)
    first = review_move(match, match.current, 1, effort=0.03)
    assert (str(first.best), first.sound) == ("bid solo", bid == "solo")


def test_the_memory_aid_takes_in_an_open_kitty():
    in_auction = count(five(open_kitty=True).current.view(1))
    assert (in_auction.gone, in_auction.face_down, len(in_auction.out)) == ((), 0, 40)
    passed = five(", ".join(["pass"] * 5), open_kitty=True, all_pass="pass-round")
    assert set(count(passed.current.view(1)).gone) == {"8s", "Kd"}
    contract = f"{SEVEN_OF_FIVE}, discard 2c 3c, trump s, name Ks"
    taken = count(five(contract, open_kitty=True, named_card="highest").current.view(1))
    assert (set(taken.with_caller), taken.face_down) == ({"As", "8s", "Kd"}, 2)
    assert count(five(contract).current.view(1)).with_caller == ()
