"""The house rules of Norwegian tables."""

from random import Random

import pytest

from americards import Dealt, Record, RulesError, new_match
from americards.amerikaner import GAME, Phase, Rules, table_bids
from americards.core.cards import DECK
from americards.records.excerpt import excerpt
from tests.amerikaner.positions import FOUR, SEVEN, SEVEN_OF_FIVE, SUITS, five, four, suits
from tests.tables import legal, play, play_out, refused

ALL_PASS = "pass, pass, pass, pass"
# A suit each, and the clubs shared out without their two.
THREE = [
    f"{SUITS[seat]} {clubs}"
    for seat, clubs in enumerate(("Jc Qc Kc Ac", "3c 4c 5c 6c", "7c 8c 9c Tc"))
]


@pytest.mark.parametrize(
    ("seats", "out", "hand"), [(3, "2c", 17), (4, "", 13), (5, "2c 2d", 10), (6, "2c 2d 2h 2s", 8)]
)
def test_twos_are_taken_out_until_the_deal_is_even(seats, out, hand):
    rules = Rules(kitty=0)
    dealt = new_match(GAME, seats, rules).deal(Random(0)).current.dealt
    assert set(DECK).difference(*dealt.hands) == set(out.split())
    assert (rules.taken_out(seats), Rules().taken_out(seats)) == (tuple(out.split()), ())
    assert (dealt.kitty, set(map(len, dealt.hands)), rules.highest_bid(seats)) == ((), {hand}, hand)


def test_a_two_that_is_out_cannot_be_dealt_or_named():
    match = play(
        new_match(GAME, 3, Rules(kitty=0)).deal(Dealt.parse(THREE)), "bid 7, pass, pass, trump c"
    )
    assert legal(match) == [f"name {rank}c" for rank in "3456789T"]
    with refused("bad-name-card", "p1 cannot name 2c, which is taken out of the deck"):
        match.apply("name 2c")
    with refused("not-in-deck"):
        new_match(GAME, 3, Rules(kitty=0)).deal(
            Dealt.parse([THREE[0].replace("Jc", "2c"), *THREE[1:]])
        )


def test_a_partnered_amerikaner_is_outbid_only_by_solo():
    match = four("bid amerikaner", partnered=True)
    assert (match.turn, legal(match)) == (1, ["pass", "bid solo"])
    for bid in ("13", "amerikaner"):
        with refused("bid-too-low", "p2 must bid more than Amerikaner, or pass"):
            match.apply(f"bid {bid}")
    solo = match.apply("bid Solo").current
    assert (solo.phase, solo.contract.caller, solo.contract.amerikaner) == (Phase.TRUMP, 1, False)
    with refused("bad-bid", "p1 must bid a number of tricks, or amerikaner"):
        four("bid solo")


def test_it_is_played_as_a_number_is_even_where_solo_has_no_trumps():
    match = four("bid amerikaner, pass, pass, pass", partnered=True, amerikaner_trump=False)
    assert legal(match) == ["trump s", "trump h", "trump d"]
    assert {move[-1] for move in legal(play(match, "trump s, name Ks"))} == {"s"}
    assert four("bid solo", partnered=True, amerikaner_trump=False).current.phase is Phase.PLAY


@pytest.mark.parametrize(
    ("rules", "stakes"),
    [
        ({"amerikaner_points": 104}, [(104, 0)]),
        ({"partnered": True, "scoring": "caller-double", "target": 100}, [(50, 25), (100, 0)]),
        ({"partnered": True, "amerikaner_points": 53}, [(27, 14), (53, 0)]),
    ],
)
def test_what_the_named_bids_win_or_lose(rules, stakes):
    assert [terms.stakes for terms in table_bids(Rules(**rules), 4)[13:]] == stakes


def test_an_open_kitty_is_seen_by_all_and_the_discards_are_not():
    for moves in ("", f"{SEVEN_OF_FIVE}, discard 2c 3c", f"{ALL_PASS}, pass"):
        deal = five(moves, open_kitty=True, all_pass="pass-round").current
        assert {(deal.view(seat).kitty, deal.view(seat).discards) for seat in (None, 1)} == {
            (("8s", "Kd"), ())
        }
        assert deal.uncovered == 0


def test_the_dealer_may_speak_first_and_then_leads_a_pass_round():
    match = four(first_bidder="dealer", all_pass="pass-round")
    assert (match.turn, play(match, ALL_PASS).turn) == (3, 3)


def test_only_the_highest_missing_card_of_a_suit_may_be_named():
    match = four(f"{SEVEN}, trump s", named_card="highest")
    assert legal(match) == ["name Ks"]
    with refused("bad-name-card", "p1 must name the highest missing card of that suit, Ks"):
        match.apply("name 5s")
    grand = four(f"{SEVEN}, trump none", named_card="highest", grand=True)
    assert legal(grand) == ["name Ks", "name Qh", "name Qd"]


def test_the_deal_passes_on_when_all_pass_but_not_after_a_redeal():
    assert four(ALL_PASS, all_pass="next-dealer").current.next_dealer == 0
    assert four("pass, pass, pass, redeal", all_pass="next-dealer").current.next_dealer == 3


def fixed_length():
    """Two deals to play: one is played, and one thrown in."""
    match = play_out(suits("bid amerikaner, trump s", max_deals=2))
    return play(match.deal(Dealt.parse(FOUR)), ALL_PASS)


def test_a_fixed_length_counts_played_deals_and_the_target_ends_nothing():
    match = fixed_length()
    assert (match.totals, match.winners) == ((52, 0, 0, 0), ())
    last = match.deal(Dealt.parse(SUITS))
    assert (last.current.view(0).deals_left, GAME.is_last(last.current)) == (1, True)
    assert play_out(play(last, "p2 bid amerikaner, trump h")).winners == (0, 1)


def test_one_deal_of_it_keeps_its_place_in_the_match():
    match = play_out(
        play(fixed_length().deal(Dealt.parse(SUITS)), "bid 7, pass, pass, pass, trump h")
    )
    part = excerpt(Record(tuple("NESW"), match), match.current).match
    assert (part.rules.max_deals, part.winners) == (1, (0,))
    assert match.current.rewind() == fixed_length().deal(Dealt.parse(SUITS)).current
    # A review is sent one deal, without those before it.
    assert list(match._replace(earlier=()).steps(match.current))[-1] == match.current


@pytest.mark.parametrize(
    ("seats", "rules", "words"),
    [
        (
            3,
            {"jokers": True, "kitty": 0},
            "“Kitty” cannot be set with “Jokers”, which leave no kitty",
        ),
        (4, {"jokers": True}, "“Jokers” are for 3, 5 or 6 players: four need none"),
        (
            5,
            {"kitty": 0, "min_bid": 11},
            "“Lowest bid” is 11, but with 5 players and “Kitty” the highest bid is 10",
        ),
    ],
)
def test_an_impossible_table_names_both_settings_as_the_form_does(seats, rules, words):
    with pytest.raises(RulesError) as caught:
        new_match(GAME, seats, Rules(**rules))
    assert caught.value.tell(titles=True) == words
