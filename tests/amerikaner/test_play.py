"""Following suit, and who wins a trick."""

import pytest

from americards import Suit, parse_cards
from americards.amerikaner import Rules, Trick
from americards.amerikaner.tricks import winning_place
from tests.amerikaner.positions import SEVEN, five, four, jokers
from tests.tables import legal, play, play_out, refused

SOLO = "bid amerikaner, trump s"


def test_a_player_who_can_follow_suit_must():
    match = four(f"{SOLO}, play Ah")
    assert legal(match) == ["play 3h", "play 5h", "play 9h", "play Qh"]
    with refused("must-follow", "p2 must follow hearts"):
        match.apply("play 2c")


def test_a_player_who_cannot_follow_plays_anything_and_need_not_trump():
    assert len(legal(four("bid amerikaner, trump h, play As"))) == 13


def test_only_a_card_in_hand_can_be_played():
    with refused("not-held", "p1 cannot play Ks: it is not in hand"):
        four(f"{SOLO}, play Ks")


def test_the_winner_leads_any_card_to_the_next_trick():
    match = four(f"{SEVEN}, trump s, name Ks, play 2s, play 2c, play Ks, play 4s")
    assert match.current.tricks == (Trick(0, parse_cards("2s 2c Ks 4s"), 2),)
    assert (match.turn, len(legal(match))) == (2, 12)
    assert play(match, "play 5c, play Ac").current.view(None).leader == 2


@pytest.mark.parametrize(
    ("trick", "trump", "two_first", "winner"),
    [
        ("9h Ah Kh Th", "s", False, "Ah"),
        ("3h Ad Kc 2h", "s", False, "3h"),
        ("Ah 2s Kh Ad", "s", False, "2s"),
        ("9h 3s Ah 4s 2s", "s", False, "4s"),
        ("3h As Ad", None, False, "3h"),
        ("2h 3h As", "s", False, "As"),
        ("2h Ah As", "s", True, "2h"),
        ("3h 2h 2d", "s", True, "3h"),
        ("Ah 2s 3s", "s", True, "3s"),
        ("X2 As X1 X3", "s", False, "X2"),
        ("X1 2s 2h", "s", True, "X1"),
        ("2h X1 X2", "s", False, "2h"),
        ("2h X1 3h", None, False, "3h"),
    ],
)
def test_the_right_card_wins_the_trick(trick, trump, two_first, winner):
    cards = parse_cards(trick)
    assert cards[winning_place(cards, trump and Suit(trump), Rules(two_first=two_first))] == winner


def test_a_led_two_beats_the_named_card_which_must_still_fall():
    match = four(f"{SEVEN}, trump s, name Ks, play 2s, play 2c", two_first=True)
    assert legal(match) == ["play Ks"]
    assert play(match, "play Ks, play 4s").current.won == (1, 0, 0, 0)


def test_any_card_may_follow_a_led_joker():
    assert len(legal(jokers(f"{SOLO}, play X1"))) == 11


def test_a_joker_is_thrown_only_by_someone_who_cannot_follow():
    match = jokers(f"{SOLO}, play 5h")
    with refused("must-follow", "p2 must follow hearts"):
        match.apply("play X2")
    assert "play X3" in legal(play(match, "play 3h, play 6h"))


def test_a_pass_round_has_no_trumps_and_is_led_from_the_dealers_left():
    match = four("pass, pass, pass, pass", all_pass="pass-round", dealer=0)
    assert (match.turn, len(legal(match))) == (1, 13)
    assert play(match, "play 2c, play 5c, play 3c, play As").current.won == (0, 0, 1, 0)


def test_in_a_pass_round_each_trick_costs_one_and_the_kitty_counts_for_nobody():
    deal = play_out(five("pass, pass, pass, pass, pass", all_pass="pass-round")).current
    assert deal.totals == tuple(-tricks for tricks in deal.won)
    assert (sum(deal.totals), deal.score.made, deal.next_dealer) == (-10, None, 0)
    assert deal.view(0).kitty == ()
