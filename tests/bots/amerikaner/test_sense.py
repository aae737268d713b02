"""What a partner expects of `strong` and `expert`, whatever the seed."""

from random import Random

import pytest

from americards import amerikaner, new_match
from americards.amerikaner import GAME, Phase, Rules
from americards.bots import make_bot
from americards.core.cards import parse_cards
from americards.core.dealt import Dealt
from tests.bots.amerikaner.positions import (
    ALL_PASS,
    CONTRACT,
    OPENED,
    SOLID,
    STRONG,
    TABLE,
    WEAK,
    position,
)

# The caller p1 has one loser in each side suit, and p3 is the partner.
ENDING = (
    "As Qs Js Ts 9s 8s 2s Ah Kh Ad 5d Ac 4c",
    "7s 6s Qh Jh 9h 8h Qd 9d 2d Qc 9c 6c 3c",
    "Ks 5s 4s 7h 3h 2h Jd 8d 6d Jc 8c 7c 2c",
    "3s Th 6h 5h 4h Kd Td 7d 4d 3d Kc Tc 5c",
)
DRAWN = "pass, pass, pass, trump s, name Ks, 2s 6s Ks 3s, 4s 3d As 7s"


@pytest.fixture(params=[("strong", 1), ("expert", 0.25)], ids=["strong", "expert"])
def bot(request):
    return make_bot(GAME, *request.param)


def choices(bot, view, seeds=6):
    return {str(bot.choose(view, Random(seed))).removeprefix("play ") for seed in range(seeds)}


def test_it_does_not_trump_its_partners_sure_winner(bot):
    view = position(TABLE, OPENED + ", 5s Ts As 8s, Ah 2h")
    assert "7s" in view.hand
    assert "7s" not in choices(bot, view)


def test_it_trumps_a_defenders_winner(bot):
    assert choices(bot, position(TABLE, OPENED + ", 5s Ts As 8s, 3h Kh")) == {"7s"}


def test_it_stops_drawing_trumps_once_the_defenders_are_out(bot):
    # Its partner has the last trump, and needs it to ruff.
    hands = (
        "As Qs Js 9s 8s 2s 7h 5h 3h Ad Kd Ac 4c",
        "7s 6s Kh Jh 9h 8h Qd 9d 2d Qc 9c 6c 3c",
        "Ks 5s 4s 3s Jd 8d 6d 5d 4d Jc 8c 7c 2c",
        "Ts Ah Qh Th 6h 4h 2h Td 7d 3d Kc Tc 5c",
    )
    moves = "bid 11, pass, pass, pass, trump s, name Ks, 2s 6s Ks Ts, 3s 2h As 7s, Qs 3c 4s 3d"
    assert not any(card.endswith("s") for card in choices(bot, position(hands, moves)))


def test_it_takes_the_trick_that_sets_the_contract(bot):
    view = position(ENDING, f"bid 13, {DRAWN}, 4c 3c Jc")
    assert choices(bot, view) == {"Kc"}


def test_it_bids_amerikaner_on_a_sure_hand_and_not_on_a_good_one(bot):
    assert choices(bot, position([SOLID])) == {"bid amerikaner"}
    assert "bid amerikaner" not in choices(bot, position([SOLID.replace("Ac", "Kc")]))


def test_it_opens_near_what_long_trumps_can_make(bot):
    assert choices(bot, position(["Ks Qs Js Ts 9s 6s 3s Kh Qh Jh 4h 7d 5c"])) <= {"bid 9", "bid 10"}


def test_it_leaves_a_high_bid_alone_with_a_weak_hand(bot):
    assert choices(bot, position([STRONG, WEAK], "bid 9")) == {"pass"}


@pytest.mark.parametrize("trumps", [True, False])
def test_it_takes_every_trick_with_a_sure_hand_whatever_the_kitty(bot, trumps):
    rules, hand = Rules(amerikaner_trump=trumps), parse_cards("As Ks Qs Js Ts 9s Ah Kh Ad Ac")
    for seed in range(3):
        rng = Random(seed)
        rest = rng.sample([card for card in rules.deck(5) if card not in hand], 42)
        others = (tuple(rest[at : at + 10]) for at in range(0, 40, 10))
        deal = new_match(GAME, 5, rules).deal(Dealt((hand, *others), tuple(rest[40:]))).current
        while deal.turn is not None:
            mover = bot if deal.turn == 0 else make_bot(GAME, "casual")
            deal = deal.apply(mover.choose(deal.view(deal.turn), rng))
        assert deal.totals[0] == 52


def test_it_keeps_trumps_and_aces_and_names_the_highest_card_missing(bot):
    hand, auction = "As Ks 9s 4s 2s Ah 4h 3h 2h 9d", "bid 8, pass, pass, pass, pass"
    for move in choices(bot, position([hand], auction, seats=5, kitty="Td Ac")):
        assert not any(card[0] == "A" or card[1] == "s" for card in move.split()[1:])
    assert choices(bot, position(TABLE, "bid 9, pass, pass, pass")) == {"trump s"}
    assert choices(bot, position(TABLE, "bid 9, pass, pass, pass, trump s")) == {"name Ks"}


def test_it_asks_for_a_redeal_with_nothing(bot):
    assert choices(bot, position(["9s 4s 8h 3h 7d 2d 6c 5c"], seats=6)) == {"redeal"}


def test_in_a_pass_round_it_ducks(bot):
    view = position(TABLE, ALL_PASS + ", 4c 6c 7c", all_pass="pass-round")
    assert choices(bot, view) == {"5c"}


def test_it_outbids_a_leader_who_would_win_the_match(bot):
    def calls(**more):
        hands = STRONG, WEAK, "Ts 7s 4s 9h 8h 7h 5h 2h Kd 6d Ac Kc 9c"
        return choices(bot, position(hands, "bid 9, pass, pass", **more))

    # The fourth has long diamonds, and no card that could make it the partner.
    assert calls() == {"pass"}
    assert calls(start=[43, 0, 0, 42]) == {"bid 10"}


def test_as_partner_only_expert_refuses_to_lift_the_leader_over_the_target(bot):
    """With two tricks to go the contract needs both, and the partner can win this one or not."""
    hands = (
        "As Qs Js Ts 9s 8s 2s Ah Kh Ad Kd 5c 4c",
        "7s 6s Qh Jh 9h 8h Qd 9d 2d Qc 9c 6c 3c",
        "Ks 5s 4s 7h 3h 2h Jd 8d 6d Ac 8c 7c 2c",
        "3s Th 6h 5h 4h Td 7d 5d 4d 3d Kc Jc Tc",
    )
    moves = f"bid 12, {DRAWN}, Ah 8h 2h 4h, Kh 9h 3h 5h, Ad 2d 6d 4d, Kd 9d 8d 5d, 4c Qc"
    assert choices(bot, position(hands, moves)) == {"Ac"}
    # One point short, the caller all but has the match. That is no reason to let a partner down.
    assert choices(bot, position(hands, moves, start=[39, -20, 0, -20])) == {"Ac"}
    ends_it = choices(bot, position(hands, moves, start=[41, 10, 30, 10]))
    assert ("Ac" in ends_it) == (ends_it == {"Ac"}) == (bot.budget.level == "strong")


def test_it_opens_with_its_lowest_trump_and_gives_a_lost_trick_its_lowest_card(bot):
    assert choices(bot, position(TABLE, CONTRACT)) == {"2s"}
    assert choices(bot, position(TABLE, CONTRACT + ", 2s")) == {"6s"}
    assert choices(bot, position(TABLE, OPENED + ", Ad")) == {"7d"}


def test_six_handed_it_does_not_stake_the_match_on_a_long_shot(bot):
    view = position(["As Ks 9s 5s 3s Ah 8d 7c"], seats=6, start=[-5, 15, 10, 0, 12, 3])
    assert "bid amerikaner" not in choices(bot, view)


def test_over_many_deals_it_never_trumps_a_trick_that_its_side_has_won_for_nothing(bot):
    """Last to play, with a loser to throw instead, and no gain in having the lead."""
    casual, rng, met = make_bot(GAME, "casual"), Random(5), 0
    while met < 25:
        deal = new_match(GAME, 4).deal(rng).current
        while deal.turn is not None:
            view = deal.view(deal.turn)
            if wasteful_ruff_possible(view):
                met += 1
                assert bot.choose(view, rng).card.suit is not view.trump
            deal = deal.apply(casual.choose(view, rng))


def wasteful_ruff_possible(view):
    if view.phase is not Phase.PLAY or len(view.trick) < 3 or view.partner is None:
        return False
    best = amerikaner.tricks.winning_place(view.trick, view.trump, view.rules)
    sides = {view.seat, (view.leader + best) % 4} == {view.contract.caller, view.partner}
    legal = [move.card for move in view.legal]
    trumps = [card for card in legal if card.suit is view.trump]
    losers = [card for card in legal if card not in trumps and card.rank < 8]
    return sides and bool(trumps and losers) and len(view.hand) > 4
