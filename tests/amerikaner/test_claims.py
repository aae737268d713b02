"""Claims: the ordinary ones are found, and none can be beaten."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from americards import Suit, amerikaner, new_match, parse_cards, sort_cards
from americards.amerikaner import Trick, claim
from americards.amerikaner.tricks import playable, winning_place
from americards.core.cards import DECK
from tests.amerikaner.positions import SEVEN, four, suits
from tests.conformance.matches import all_rules
from tests.tables import play, random_move

OPENED = f"{SEVEN}, trump s, name Ks, play As, play 2c, play Ks, play 4s"


def ending(hand, unseen, *, trick="", tricks=(), **rules):
    """p1's claim with spades as trumps. `tricks` are earlier ones that p1 led."""
    view = four(OPENED, **rules).current.view(0)
    hand, trick = sort_cards(parse_cards(hand)), parse_cards(trick)
    tricks = [Trick(0, parse_cards(cards), 0) for cards in tricks or ["3c 4c 5c 6c"]]
    left = {*hand, *trick, *parse_cards(unseen)}
    gone = tuple(card for card in DECK if card not in left)
    sizes = tuple(len(hand) - (seat >= 4 - len(trick)) for seat in range(4))
    view = view._replace(hand=hand, trick=trick, tricks=tricks, discards=gone, hand_sizes=sizes)
    order = claim(view._replace(kitty=gone, rules=Spare(view.rules, len(gone))))
    return order and " ".join(order)


class Spare:
    """Rules under which the cards that an ending leaves out count as the discards."""

    def __init__(self, rules, gone):
        self.taken_out = rules.taken_out
        self.two_first, self.kitty_size = rules.two_first, lambda seats: gone


def test_top_trumps_and_then_masters_are_a_claim_in_a_real_deal():
    order = claim(four(OPENED).current.view(0))
    assert " ".join(order) == "Qs Js Ts 9s 8s 7s 6s 2s Ah Kh Ad Kd"


def test_the_last_trumps_must_be_drawn():
    assert ending("As Ks Ah", "Qs Js 2h") == "As Ks Ah"
    assert ending("As Ks Ah", "Qs Js Ts 2h") is None


def test_a_suit_becomes_good_by_running_it():
    assert ending("Ah Kh 2h", "Qh 5h") == "Ah Kh 2h"
    assert ending("Ah Kh 2h", "Qh 5h 4h") is None


def test_trumps_are_no_threat_once_everyone_has_shown_out_of_them():
    assert ending("Ah Kh", "Qs Js", tricks=["As 2d 3d 4d"]) == "Ah Kh"
    assert ending("Ah Kh", "Qs Js", tricks=["As 2d 3s 4d"]) is None


def test_a_joker_and_a_two_that_wins_when_led_cannot_be_ruffed():
    assert ending("2h X1", "As Ah", two_first=True) == "2h X1"
    assert ending("2h X1", "As Ah") is None


def test_a_led_two_draws_a_round():
    assert ending("2h 3h", "Ah", two_first=True) == "2h 3h"


def test_the_last_to_play_wins_as_cheaply_as_possible():
    assert ending("Ah Qh", "Kh", trick="3h 4h Jh") == "Qh Ah"


def test_a_claim_in_mid_trick_must_be_safe_from_those_still_to_play():
    assert ending("Ah Kh", "Qh 5h", trick="3h") == "Kh Ah"
    assert ending("Ah Qh", "Kh", trick="3h") is None
    assert ending("As Ah", "2s", trick="3h") is None
    assert ending("As 3s", "2s", trick="3h") == "3s As"


def test_there_is_no_claim_off_turn_or_before_the_opening_trick_is_finished():
    match = suits("p1 bid amerikaner, trump s")
    assert claim(match.current.view(0)) is None
    deal = play(match, "play 2s, play 2h, play 2d, play 2c").current
    assert [claim(deal.view(seat)) for seat in (1, None)] == [None, None]
    assert {card.suit for card in claim(deal.view(0))} == {Suit.SPADES}


def test_there_is_no_claim_in_a_pass_round():
    moves = "pass, pass, pass, pass, play 2s, play 2h, play 2d, play 2c"
    assert claim(suits(moves, all_pass="pass-round").current.view(0)) is None


def can_be_beaten(view, order):
    """Try every hand that each other seat could hold, and every way to play it."""
    seats, trump = view.seats, view.trump
    tricks = [*((t.leader, t.cards) for t in view.tricks), (view.leader, view.trick)]
    voids = [set() for _ in range(seats)]
    unseen = set(view.rules.deck(seats)) - {*view.hand, *view.discards}
    for leader, cards in tricks:
        unseen -= set(cards)
        for seat, card in enumerate(cards, leader):
            if cards[0].suit not in (None, card.suit):
                voids[seat % seats].add(cards[0].suit)

    def beats(hand, tables):
        return bool(tables) and any(
            winning_place((*tables[0], card), trump, view.rules) != len(tables[0]) - 1
            or beats(tuple(each for each in hand if each != card), tables[1:])
            for card in playable(hand, tables[0], None)
        )

    def fits(cards, others):
        # Hall's theorem: every group of seats must have enough cards that one of them may hold.
        return all(
            sum(any(card.suit not in voids[seat] for seat in group) for card in cards)
            >= sum(view.hand_sizes[seat] for seat in group)
            for size in range(1, seats)
            for group in combinations(others, size)
        )

    tables = [(*view.trick, order[0]), *((card,) for card in order[1:])]
    if winning_place(tables[0], trump, view.rules) != len(view.trick):
        return True
    others = set(range(seats)) - {view.seat}
    return any(
        beats(hand, tables[len(order) - len(hand) :])
        and fits(unseen - set(hand), list(others - {seat}))
        for seat in others
        for hand in combinations(
            [card for card in unseen if card.suit not in voids[seat]], view.hand_sizes[seat]
        )
    )


@pytest.mark.parametrize("seats", amerikaner.GAME.seats)
def test_no_claim_in_a_small_ending_can_be_beaten(seats):
    rng, found = Random(seats), Counter()
    for rules in rng.choices(all_rules(amerikaner.GAME, seats), k=400):
        deal = new_match(amerikaner.GAME, seats, rules).deal(rng).current
        while deal.turn is not None:
            if len(deal.hands[deal.turn]) <= 3 and (order := claim(view := deal.view(deal.turn))):
                assert sort_cards(order) == view.hand
                assert amerikaner.Play(order[0]) in view.legal
                assert not can_be_beaten(view, order), (view, order)
                found[bool(view.trick), len(order) > 1] += 1
            elif len(hand := deal.hands[deal.turn]) == 1 and deal.contract:
                found["beaten"] += can_be_beaten(deal.view(deal.turn), hand)
            deal = deal.apply(random_move(deal, rng))
    assert len(+found) == 5
