"""What programs pass by mistake gives an `AmericardsError`, and plain strings work as cards."""

from contextlib import suppress
from random import Random

import pytest

import americards
from americards import AmericardsError, Card, Dealt, Suit, americana, amerikaner, new_match
from americards.core.text import clean_name
from tests.tables import refused

TRICKS = new_match(amerikaner.GAME, 4).deal(Random(0))
STUD = new_match(americana.GAME, 2).deal(Random(0))
RULES = americana.Rules()
WRONG = [-7, 1.5, b"As", "nonsense", [[None]], {1: 2}, object()]

CALLS = {
    "Card": Card,
    "parse_cards": americards.parse_cards,
    "sort_cards": americards.sort_cards,
    "clean_name": lambda value: clean_name(value * 9 if isinstance(value, str) else value),
    "hands": Dealt.parse,
    "a hand": lambda value: Dealt.parse([value]),
    "kitty": lambda value: Dealt.parse([], value),
    "game": lambda value: new_match(value, 4),
    "seats": lambda value: new_match(americana.GAME, value),
    "rules": lambda value: new_match(americana.GAME, 2, value),
    "start": lambda value: new_match(americana.GAME, 3, start=value),
    "dealer": lambda value: new_match(americana.GAME, 2, dealer=value),
    "Rules.parse": americana.Rules.parse,
    "deal": new_match(americana.GAME, 2).deal,
    "Dealt": lambda value: new_match(americana.GAME, 2).deal(Dealt(value)),
    "seat": lambda value: TRICKS.apply("pass", value),
    "Amerikaner view": TRICKS.current.view,
    "Americana view": STUD.current.view,
    "Amerikaner move": TRICKS.apply,
    "Americana move": STUD.apply,
    "Amerikaner notation": amerikaner.parse_move,
    "Americana notation": americana.parse_move,
    "Bid": lambda value: TRICKS.apply(amerikaner.Bid(value)),
    "Discard": amerikaner.Discard,
    "Trump": amerikaner.Trump,
    "Name": amerikaner.Name,
    "Play": amerikaner.Play,
    "Bet": lambda value: STUD.apply(americana.Bet(value)),
    "strength": lambda value: americana.strength(value, RULES),
    "strength's rules": lambda value: americana.strength("As", value),
    "describe": lambda value: americana.describe(value, RULES),
    "best_hands": lambda value: americana.best_hands(value, RULES),
    "reason": lambda value: americana.reason(value, RULES),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_value_of_the_wrong_kind_is_an_americards_error(name):
    accepted = []
    for value in WRONG:
        with suppress(AmericardsError):
            CALLS[name](value)
            accepted.append(value)
    assert accepted == []


def test_a_move_of_the_other_game_is_called_that():
    with refused("bad-move", "Check() is not a move in Amerikaner"):
        TRICKS.apply(americana.Check())
    with refused("bad-move", "Bid(tricks=7) is not a move in Americana"):
        STUD.apply(amerikaner.Bid(7))


def test_a_short_form_from_the_legal_moves_says_how_to_choose():
    with refused("bad-move", "'bet 2..2' is a choice of moves; pick one with .to(amount)"):
        STUD.apply(STUD.legal_moves()[0])
    with refused("bad-move", "'discard 4' is a choice of moves; pick cards with Discard"):
        TRICKS.apply(amerikaner.DiscardAny(4))
    with refused("bad-move", "'9' is not a whole number of chips"):
        STUD.legal_moves()[0].to("9")


@pytest.mark.parametrize("seat", [-1, 4])
def test_a_seat_that_is_not_at_the_table_has_no_view(seat):
    with refused("bad-seat", f"there is no seat {seat}; this table has seats 0 to 3"):
        TRICKS.current.view(seat)


def test_moves_made_from_plain_strings_hold_real_cards_and_suits():
    assert amerikaner.Play("10♦").card is amerikaner.Name("td").card is Card("Td")
    assert amerikaner.Trump("♠").suit is Suit.SPADES
    assert amerikaner.Discard(["2C", "♣3"]) == amerikaner.Discard("2c 3c")
    assert str(amerikaner.Discard(["2C", "♣3"])) == "discard 2c 3c"


@pytest.mark.parametrize("match", [TRICKS, STUD], ids=lambda match: match.game.name)
def test_a_deal_of_lists_and_plain_strings_is_the_same_deal(match):
    hands = [[card.lower() for card in hand] for hand in match.current.dealt.hands]
    assert new_match(match.game, match.seats).deal(Dealt(hands, [])) == match
