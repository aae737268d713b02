"""Cards, and the ways people write them."""

import copy
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from americards import Card, NotationError, Suit, parse_cards, sort_cards
from americards.core.cards import DECK, JOKERS, parse_suit
from tests.tables import refused


def spellings(card):
    ranks = [card[0], "10"] if card.rank == 10 else [card[0]]
    symbol = card.suit.symbol
    suits = [card[1], symbol, symbol + "\ufe0f", symbol + "\ufe0e"]
    plain = [text for rank in ranks for suit in suits for text in (rank + suit, suit + rank)]
    return [case(text) for text in plain for case in (str, str.lower, str.upper)]


def test_the_deck_has_every_rank_in_every_suit():
    assert sorted(DECK) == sorted(rank + suit for rank in "23456789TJQKA" for suit in "shdc")
    assert JOKERS == ("X1", "X2", "X3")


def test_a_card_knows_its_rank_and_suit():
    assert (Card("2c").rank, Card("Td").rank, Card("As").rank) == (2, 10, 14)
    assert [Card("A" + suit).suit.symbol for suit in "shdc"] == list("♠♥♦♣")
    assert (Card("x2").is_joker, Card("x2").suit, Card("As").is_joker) == (True, None, False)


def test_every_spelling_of_a_card_reads_as_that_card():
    for card in DECK:
        for text in spellings(card):
            assert Card(text) is card


@settings(derandomize=True, deadline=None, database=None)
@given(st.data(), st.lists(st.sampled_from(DECK), max_size=8))
def test_spellings_mix_with_spaces_commas_or_nothing_between(data, cards):
    gaps = st.sampled_from(["", " ", ",", ", ", "\t", "\u00a0"])
    text = "".join(data.draw(st.sampled_from(spellings(card))) + data.draw(gaps) for card in cards)
    assert parse_cards(text) == tuple(cards)


@pytest.mark.parametrize("text", ["1s", "11s", "Ax", "A", "s", "X4", "AsK", "?", "A s", "AS!"])
def test_what_is_no_card_is_refused(text):
    with refused("bad-card", kind=NotationError):
        parse_cards(text)


def test_the_error_quotes_the_bad_card_and_shows_a_good_one():
    hint = "write a rank (2-9, T, J, Q, K, A) and a suit (s, h, d, c), like As or Td"
    with refused("bad-card", f"'1h' is not a card; {hint}"):
        parse_cards("As 1h")
    with refused("bad-card", "'As Kd' is not one card; write one like As"):
        Card("As Kd")


def test_a_long_input_is_cut_short_in_the_message():
    with pytest.raises(NotationError) as caught:
        parse_cards("z" * 10_000)
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize("text", ["h", "H", "♥", "♥\ufe0f", "heart", " Hearts "])
def test_a_suit_is_a_letter_a_symbol_or_a_word(text):
    assert parse_suit(text) is Suit.HEARTS


def test_cards_sort_by_suit_and_rising_rank_with_jokers_last():
    assert sort_cards(parse_cards("X1 2c As Th 9h 2s Kd")) == parse_cards("2s As 9h Th Kd 2c X1")


def test_plain_strings_sort_into_real_cards():
    assert [card.rank for card in sort_cards(["A♠", "10s"])] == [10, 14]


def test_there_is_one_of_each_card_and_it_cannot_be_changed():
    card = Card("As")
    assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card
    with pytest.raises(AttributeError):
        card.rank = 2
    with pytest.raises(AttributeError):
        del card.rank
