"""The guesses at the unseen cards."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from americards import Dealt
from americards.amerikaner import Phase, Trick
from americards.amerikaner.deal import begin
from americards.bots.amerikaner.bitboards import CARDS, to_bits, to_cards
from americards.bots.amerikaner.kernels.worlds import KITTY
from americards.bots.amerikaner.search.sampling import WorldSampler
from americards.core.cards import Card, parse_cards
from tests.amerikaner.positions import SEVEN, SEVEN_OF_FIVE, five, four, suits
from tests.bots.amerikaner.deals import SEATS, played_deals
from tests.bots.amerikaner.positions import OPENED, TABLE, WEAK, position

FACES = to_bits(card for card in CARDS if card[0] in "JQK")


def guesses(view, count=1500, reads_play=False):
    return WorldSampler(view, Random(0), reads_play).worlds(count)


def held(worlds, place, cards):
    """How many of the cards a place has, on average."""
    bits = cards if isinstance(cards, int) else to_bits(parse_cards(cards))
    return np.bitwise_count(worlds[:, place] & bits).mean()


def replayed_in(world, deal):
    """The same moves by the real rules. Unless the kitty is open, it is the world's discards."""
    hands, kitty = [int(hand) for hand in world[: deal.seats]], int(world[KITTY])
    discards = " ".join(to_cards(kitty))
    if deal.rules.open_kitty and deal.contract:
        taken = to_bits(deal.dealt.kitty)
        hands[deal.contract.caller], kitty = (hands[deal.contract.caller] | kitty) & ~taken, taken
    dealt = Dealt.parse(list(map(to_cards, hands)), to_cards(kitty))
    other = begin(deal.rules, dealt, deal.start, deal.dealer, deal.number)
    for _, move in deal.moves:
        other = other.apply(f"discard {discards}" if other.phase is Phase.DISCARD else move)
    return other


@pytest.mark.parametrize("seats", SEATS)
def test_every_world_is_one_in_which_the_rules_give_this_very_view(seats):
    rng, tried = Random(0), Counter()
    for states in played_deals(seats):
        waiting = [deal for deal in states[:-1] if deal.phase is not Phase.DISCARD]
        first_trick = [deal for deal in waiting if deal.trick and not deal.tricks]
        for deal in [*rng.sample(waiting, 4), rng.choice(first_trick)]:
            view = deal.view(deal.turn)
            for world in guesses(view, 3, reads_play=rng.random() < 0.5):
                other = replayed_in(world, deal).view(deal.turn)
                assert (
                    other if view.rules.open_kitty else other._replace(kitty=view.kitty)
                ) == view
                tried[deal.phase] += 1
    assert min(tried[Phase.AUCTION], tried[Phase.PLAY]) > 20


def test_the_named_card_is_never_with_the_caller_in_the_discards_or_with_one_who_kept_it():
    contract = f"{SEVEN_OF_FIVE}, discard 2c 3c, trump s, name Ks, play 8s"
    worlds = guesses(five(contract).current.view(1))
    assert [held(worlds, place, "Ks") for place in (0, 1, KITTY)] == [0, 0, 0]
    assert min(held(worlds, seat, "Ks") for seat in (2, 3, 4)) > 0.2
    worlds = guesses(four(f"{SEVEN}, trump s, name 4s, play 2s, play 2d").current.view(2))
    assert held(worlds, 3, "4s") == 1


def test_an_open_kitty_stays_put_until_the_caller_takes_it_and_then_is_kept_or_discarded():
    assert held(guesses(five("pass", open_kitty=True).current.view(1), 50), KITTY, "8s Kd") == 2
    contract = f"{SEVEN_OF_FIVE}, discard 2c 3c, trump s, name Ks, play 9s"
    worlds = guesses(five(contract, open_kitty=True).current.view(1))
    assert held(worlds, 0, "8s Kd") + held(worlds, KITTY, "8s Kd") == pytest.approx(2)
    assert held(worlds, 0, "8s") > 0.9
    assert held(guesses(five(contract).current.view(1)), 0, "8s Kd") < 1


def test_where_the_highest_card_must_be_named_the_caller_has_all_above_it():
    moves = "bid 7, pass, pass, pass, trump s, name 5s, 6s"
    hands, above = ["As Ks Qs Js Ts 9s 8s 7s 6s 2h 3h 4h 5h"], "As Ks Qs Js Ts 9s 8s 7s"
    assert held(guesses(position(hands, moves, named_card="highest")), 0, above) == 8
    assert held(guesses(position(hands, moves)), 0, above) < 8


def test_a_caller_with_nothing_to_name_has_the_whole_suit():
    worlds = guesses(suits(f"{SEVEN}, trump s, play 2s").current.view(1), 20)
    assert held(worlds, 0, "3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As") == 12


def test_with_nothing_known_each_card_is_equally_likely_anywhere():
    worlds = guesses(position([WEAK], seats=4, redeal="off"), 4000)
    for card in ("As", "3s", "Td"):
        assert [held(worlds, seat, card) for seat in (1, 2, 3)] == pytest.approx(
            [1 / 3] * 3, abs=0.04
        )


def test_cards_pass_round_three_hands_where_no_swap_is_possible():
    deal = next(states[-5] for states in played_deals(4) if not states[-1].dealt.kitty)
    sampler = WorldSampler(deal.view(deal.turn), Random(0))
    clues, others = sampler._clues, [seat for seat in range(4) if seat != deal.turn]
    cards = [to_bits(deal.hands[seat]) for seat in others]
    clues.barred[:] = clues.now.bidding.bid[:] = clues.now.bidding.declined[:] = 0
    for at, seat in enumerate(others):
        clues["worlds"][0, seat], clues["barred"][seat] = cards[at], cards[at - 1]
    assert set(sampler.worlds(3000)[:, others[0]]) == {cards[0], cards[1]}


def test_a_high_bidder_is_given_better_cards_than_one_who_passed():
    worlds = guesses(position(TABLE, "pass, bid 10"))
    tops = "As Ah Kh Kd Kc"
    assert held(worlds, 1, tops) > held(worlds, 3, tops) + 0.4 > held(worlds, 0, tops) + 0.4


def test_the_caller_is_given_long_trumps_and_the_cards_over_the_named_one():
    worlds = guesses(position(TABLE, "bid 9, pass, pass, pass, trump s, name Ks, 2s"))
    assert held(worlds, 0, "As") > 0.93
    assert held(worlds, 0, (1 << 13) - 1) > 4.5


def test_a_player_who_asked_for_no_redeal_is_more_often_given_a_face_card():
    def faceless(redeal):
        view = position([], "pass, pass", seats=6, redeal=redeal)
        return (guesses(view, 6000)[:, :2] & FACES == 0).mean()

    assert faceless("no-faces") < 0.6 * faceless("off")


def test_the_last_player_who_let_a_cheap_trick_go_is_not_given_the_card_to_take_it():
    view = position(TABLE, OPENED + ", 5s Ts As 8s, 4c 3c 7c 5c")
    assert held(guesses(view), 3, "9c Tc Qc Kc") > 1
    assert held(guesses(view, reads_play=True), 3, "9c Tc Qc Kc") < 0.8


def test_a_view_that_no_deal_fits_is_refused():
    view = position(TABLE, OPENED + ", 5s Ts As 8s")
    discarded = tuple(parse_cards("Ah 2d 2c 5c"))
    wrong = view._replace(tricks=(view.tricks[0], Trick(0, discarded, 0)))
    with pytest.raises(ValueError, match="no deal of the cards fits"):
        guesses(wrong._replace(hand=tuple(c for c in (*view.hand, Card("As")) if c != "Ah")))
