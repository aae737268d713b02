"""The caller's steps: discard, choose trumps, name a card and lead."""

import pytest

from americards import parse_cards
from americards.amerikaner import GAME, Phase
from tests.amerikaner.positions import SEVEN, SEVEN_OF_FIVE, five, four, jokers, suits
from tests.tables import legal, play, play_out, refused, table


def test_the_caller_takes_up_the_kitty_unseen_by_the_others():
    match = five(SEVEN_OF_FIVE)
    assert legal(match) == ["discard 2"]
    assert {"8s", "Kd"} < set(match.current.view(0).hand)
    deal = match.apply("discard 2c Kd").current
    assert (deal.view(0).kitty, deal.view(0).discards) == (("8s", "Kd"), ("Kd", "2c"))
    assert [(deal.view(s).kitty, deal.view(s).discards) for s in (1, None)] == [((), ())] * 2


def test_kitty_and_discards_are_open_once_the_deal_is_scored():
    view = play_out(five(f"{SEVEN_OF_FIVE}, discard 2c 3c")).current.view(None)
    assert (view.kitty, view.discards) == (("8s", "Kd"), ("2c", "3c"))


@pytest.mark.parametrize(("kitty_trick", "tricks"), [(True, 1), (False, 0)])
def test_the_discards_are_the_callers_first_trick_unless_the_table_says_no(kitty_trick, tricks):
    match = five(f"{SEVEN_OF_FIVE}, discard 2c 3c", kitty_trick=kitty_trick)
    assert match.current.won == (tricks, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("moves", "code", "message"),
    [
        ("discard 2c", "discard-count", "p1 must discard 2 cards, not 1"),
        ("discard 2c Ac", "not-held", "p1 cannot discard Ac: it is not in hand"),
        ("discard 2c 2c", "discard-twice", "p1 cannot discard 2c twice"),
        ("trump s", "wrong-phase", "p1 must discard now"),
        ("discard 2c 3c, name Ks", "wrong-phase", "p1 must choose trumps now"),
        ("discard 2c 3c, trump c", "trump-not-held", "p1 must choose a suit they still hold"),
        (
            "discard 2c 3c, trump none",
            "no-grand",
            "p1 must choose a suit: no trumps needs the house rule grand",
        ),
        ("discard 2c 3c, trump s, play As", "wrong-phase", "p1 must name a card now"),
        ("discard 2c 3c, trump s, name As", "bad-name-card", "p1 cannot name As, a card they hold"),
        (
            "discard 2c 8s, trump s, name 8s",
            "bad-name-card",
            "p1 cannot name 8s, a card they discarded",
        ),
        ("discard 2c 3c, trump s, name Ac", "bad-name-card", "p1 must name a trump (spades)"),
        ("discard 2c 3c, trump s, name Ks, pass", "wrong-phase", "p1 must play a card now"),
        ("discard 2c 3c, trump s, name Ks, play Ah", "must-lead", "p1 must lead a trump (spades)"),
    ],
)
def test_each_step_is_checked(moves, code, message):
    with refused(code, message):
        five(f"{SEVEN_OF_FIVE}, {moves}")


def test_after_a_number_bid_trumps_are_a_suit_still_held():
    assert legal(five(f"{SEVEN_OF_FIVE}, discard 2c 3c")) == ["trump s", "trump h", "trump d"]


def test_after_amerikaner_trumps_are_any_suit_nothing_is_named_and_the_lead_is_free():
    assert legal(four("bid amerikaner")) == ["trump s", "trump h", "trump d", "trump c"]
    match = four("bid amerikaner, trump h")
    assert (match.current.phase, len(legal(match))) == (Phase.PLAY, 13)


@pytest.mark.parametrize("grand", [False, True])
def test_amerikaner_without_trumps_skips_that_step(grand):
    deal = five("bid amerikaner, discard 2c 3c", amerikaner_trump=False, grand=grand).current
    assert (deal.phase, deal.turn, deal.contract.trump) == (Phase.PLAY, 0, None)
    assert four(SEVEN, amerikaner_trump=False).current.phase is Phase.TRUMP


def test_any_trump_that_another_player_holds_can_be_named():
    assert legal(four(f"{SEVEN}, trump s")) == ["name 3s", "name 4s", "name 5s", "name Ks"]


def test_with_no_card_to_name_the_caller_plays_alone():
    deal = suits(f"{SEVEN}, trump s").current
    assert (deal.phase, deal.partner, deal.contract.named) == (Phase.PLAY, None, None)


def all_the_spades(moves, **rules):
    hands = [
        "2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As 2h 3h 4h",
        "5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2d 3d 4d 5d 6d 7d",
        "8d 9d Td Jd Qd Kd Ad 6c 7c 8c 9c Tc Jc Qc Kc Ac",
    ]
    return table(GAME, hands, f"bid 7, pass, pass, {moves}", kitty="2c 3c 4c 5c", **rules)


def test_a_caller_who_could_name_nothing_still_leads_a_trump():
    with refused("must-lead", "p1 must lead a trump (spades)"):
        all_the_spades("discard As 3c 4c 5c, trump s, play 2h")


def test_the_named_card_must_fall_to_the_first_trick():
    match = four(f"{SEVEN}, trump s, name Ks, play As, play 2c")
    assert legal(match) == ["play Ks"]
    with refused("named-card-due", "p3 must play the named card, Ks"):
        match.apply("play 3s")


def test_only_the_partner_knows_who_it_is_until_the_named_card_falls():
    def known(match):
        return [match.current.view(seat).partner for seat in (0, 1, 2, 3, None)]

    match = four(f"{SEVEN}, trump s, name Ks, play As, play 2c")
    assert known(match) == [None, None, 2, None, None]
    assert known(play(match, "play Ks")) == known(play(match, "play Ks, play 4s")) == [2] * 5


def test_at_grand_a_card_of_any_held_suit_is_named_and_that_suit_is_led():
    match = four(f"{SEVEN}, trump none", grand=True)
    assert {move[-1] for move in legal(match)} == set("shd")
    assert legal(match.apply("name Qh")) == ["play Kh", "play Ah"]
    with refused("bad-name-card", "p1 must name a card in a suit they hold"):
        match.apply("name Ac")
    with refused("must-lead", "p1 must lead the named card's suit (hearts)"):
        play(match, "name Qh, play As")


def test_at_grand_the_opening_trick_counts_and_its_suit_is_no_trump():
    opening = "trump none, name Ks, play 2s, play 2c, play Ks, play 4s"
    match = four(f"{SEVEN}, {opening}, p3 play 5c, play Ac, play As, play 6c", grand=True)
    assert match.current.won == (0, 0, 1, 1)


def test_at_grand_with_no_card_to_name_the_lead_is_free():
    match = suits(f"{SEVEN}, trump none", grand=True)
    assert (match.current.phase, len(legal(match))) == (Phase.PLAY, 13)


def test_grand_is_open_to_amerikaner_too():
    assert "trump none" in legal(four("bid amerikaner", grand=True))


def test_a_joker_cannot_be_named_and_is_no_trump_lead():
    match = jokers(f"{SEVEN_OF_FIVE}, trump s")
    with refused("bad-name-card", "p1 cannot name a joker"):
        match.apply("name X2")
    assert [move.card for move in match.apply("name As").legal_moves()] == [*parse_cards("3s 5s")]
