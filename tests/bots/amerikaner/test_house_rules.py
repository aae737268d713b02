"""How the levels play with a partnered Amerikaner, an open kitty, twos out and a fixed length."""

import pytest

from americards.amerikaner import GAME, Rules
from americards.bots import make_bot
from americards.bots.amerikaner.hands import solo_risk
from americards.bots.amerikaner.memory import Memory
from americards.core.cards import Card, Suit, parse_cards
from tests.amerikaner.positions import SEVEN_OF_FIVE, five
from tests.bots.amerikaner.positions import ALL_PASS, SOLID, STRONG, WEAK, position
from tests.bots.amerikaner.test_sense import DRAWN, choices

LEVELS = {"casual": 1, "strong": 1, "expert": 0.15}
LACKS_THE_KING = SOLID.replace("Ks", "7s")
FAIR = "As Ks 9s 6s 3s Ah 5h 4h Td 7d 3d 5c 3c"


@pytest.fixture(params=LEVELS)
def bot(request):
    return make_bot(GAME, request.param, LEVELS[request.param])


def numbers(moves):
    return {int(move.removeprefix("bid ")) for move in moves}


def test_it_bids_solo_alone_amerikaner_for_one_missing_trump_and_otherwise_a_number(bot):
    assert choices(bot, position([SOLID], partnered=True), 3) == {"bid solo"}
    assert choices(bot, position([LACKS_THE_KING], partnered=True), 3) == {"bid amerikaner"}
    assert numbers(choices(bot, position([LACKS_THE_KING]), 3)) <= {11, 12, 13}
    assert numbers(choices(bot, position([STRONG], partnered=True), 3)) <= {9, 10}


def test_it_names_the_missing_trump_after_a_partnered_amerikaner(bot):
    auction = "bid amerikaner, pass, pass, pass"
    assert choices(bot, position([LACKS_THE_KING], auction, partnered=True), 2) == {"trump s"}
    view = position([LACKS_THE_KING], f"{auction}, trump s", partnered=True)
    assert choices(bot, view, 2) == {"name Ks"}


@pytest.mark.parametrize("partnered", [False, True])
def test_it_takes_a_number_where_that_pays_more_than_a_named_bid(bot, partnered):
    view = position([SOLID], amerikaner_points=5, partnered=partnered)
    assert numbers(choices(bot, view, 3)) <= {12, 13}


def test_it_bids_on_what_an_open_kitty_holds(bot):
    def calls(kitty, **house):
        hands = ["Qs Js 9s 7s Qh 6h 3h Qd 5d 2d 8c 4c"]
        return choices(
            bot,
            position(
                hands, "bid 9", kitty=kitty, first_bidder="dealer", kitty_trick=False, **house
            ),
            3,
        )

    assert "pass" not in calls("As Ks Ah Ad", open_kitty=True)
    assert calls("2h 4h 3d 2c", open_kitty=True) == calls("As Ks Ah Ad") == {"pass"}


def test_it_goes_alone_when_the_open_kitty_makes_its_hand_sure(bot):
    hands = ["Qs Js Ts 9s 8s Ah Kh Qh 4d 3d 5c 2c"]
    view = position(hands, kitty="As Ks Ad Ac", open_kitty=True)
    assert choices(bot, view, 3) == {"bid amerikaner"}


def test_casual_knows_that_no_card_can_duck_under_its_lead_when_the_lower_ones_lie_open():
    def lead(**house):
        hands = ["As Ks Qs Js 5h Ah Kh 3d Ad Kd Ac Kc"]
        view = position(hands, ALL_PASS, kitty="2h 3h 4h 9c", all_pass="pass-round", **house)
        return choices(make_bot(GAME, "casual"), view, 1)

    assert (lead(), lead(open_kitty=True)) == ({"3d"}, {"5h"})


def test_casual_places_the_open_kitty_and_the_cards_over_the_named_one_with_the_caller():
    def chances(card, **house):
        moves = f"{SEVEN_OF_FIVE}, discard 2c 3c, trump s, name Ks, play 9s"
        memory = Memory(five(moves, **house).current.view(1))
        return [memory._chance_of_none(s, card.suit, [card]) for s in (0, 2)]

    assert chances(Card("Kd"), open_kitty=True) == [0, 1]
    assert chances(Card("As"), named_card="highest") == [0, 1]
    assert all(0.5 < chance < 1 for chance in chances(Card("Kd")) + chances(Card("As")))


def test_it_goes_alone_on_trumps_that_are_sure_only_because_the_two_is_out(bot):
    """Six rounds draw the six clubs that are out, but not a seventh."""
    hand = "Ac Kc Qc Jc Tc 9c As Ks Qs Js Ah Kh Qh Ad Kd Qd Jd"
    rules = Rules(kitty=0)
    assert solo_risk(parse_cards(hand), Suit("c"), rules, 3) == 0
    assert solo_risk(parse_cards(hand), Suit("c"), Rules(kitty=1), 3) > 0
    assert choices(bot, position([hand], seats=3, kitty=0), 3) == {"bid amerikaner"}


def test_in_the_last_deal_it_bids_enough_to_take_the_lead(bot):
    def calls(**house):
        return choices(
            bot, position([FAIR], start=[10, 16, 0, 0], scoring="partner-half", **house), 3
        )

    assert min(numbers(calls(max_deals=1))) == 9
    assert calls(max_deals=9) - {"bid 9"}


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_in_the_last_deal_it_outbids_a_leader_with_a_hand_that_it_would_otherwise_pass(level):
    def calls(**house):
        view = position(
            [WEAK, FAIR.replace("Ah", "Qh")],
            "bid 8",
            start=[13, 10, 0, 0],
            scoring="partner-half",
            **house,
        )
        return choices(make_bot(GAME, level), view, 3)

    assert (calls(max_deals=9), calls(max_deals=1)) == ({"pass"}, {"bid 9"})


def test_casual_sits_on_a_safe_lead_in_the_last_deal_and_pays_no_heed_to_the_target():
    casual = make_bot(GAME, "casual")
    assert choices(casual, position([STRONG], start=[20, 0, 0, 0], max_deals=1)) == {"pass"}
    assert "pass" not in choices(casual, position([STRONG], start=[20, 0, 0, 0], max_deals=2))
    view = position([WEAK, FAIR], "bid 8", start=[45, 0, 0, 0], max_deals=3)
    assert choices(casual, view) == {"pass"}


def test_it_risks_every_trick_when_nothing_less_can_win_the_match(bot):
    hand = "As Ks Qs 9s 8s 7s Ah Kh Qh Ad Kd Ac Kc"
    view = position([hand], start=[0, 30, 0, 0], max_deals=1)
    assert choices(bot, view, 3) == {"bid amerikaner"}


def test_as_partner_expert_sinks_the_last_contract_only_if_that_wins_it_the_match():
    hands = (
        "As Qs Js Ts 9s 8s 2s Ah Kh Ad Kd 5c 4c",
        "7s 6s Qh Jh 9h 8h Qd 9d 2d Qc 9c 6c 3c",
        "Ks 5s 4s 7h 3h 2h Jd 8d 6d Ac 8c 7c 2c",
        "3s Th 6h 5h 4h Td 7d 5d 4d 3d Kc Jc Tc",
    )
    moves = f"bid 12, {DRAWN}, Ah 8h 2h 4h, Kh 9h 3h 5h, Ad 2d 6d 4d, Kd 9d 8d 5d, 4c Qc"

    def cards(level="expert", **house):
        view = position(hands, moves, start=[41, 0, 40, 0], **house)
        return choices(make_bot(GAME, level, LEVELS[level]), view, 3)

    assert "Ac" not in cards(max_deals=1, scoring="caller-double")
    assert cards(max_deals=1) == cards(max_deals=9) == {"Ac"}
    assert cards("strong", max_deals=1, scoring="caller-double") == {"Ac"}
