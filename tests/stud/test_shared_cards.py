"""A stud game says only what is dealt and how hands compare. This one turns a shared card."""

from dataclasses import dataclass
from itertools import chain, combinations
from random import Random

import pytest

from americards import Dealt, americana, new_match, stud
from americards.core.cards import parse_cards
from tests.tables import play, play_out, refused

FIVE = americana.Rules().ranking()


class BestFive(stud.Ranking):
    tie_break = FIVE.tie_break

    def strength(self, cards):
        return max(map(FIVE.strength, combinations(cards, min(len(cards), 5))))


@dataclass(frozen=True, kw_only=True)
class Rules(stud.Rules):
    _game, _shared = "Common", "shared"
    shared_cards = 1

    def ranking(self, seats):
        return BEST_FIVE


BEST_FIVE = BestFive(FIVE.deck, FIVE.suits, FIVE.upset)
GAME = stud.stud_game("common", Rules, stud.Deal, {})
HANDS = "As Ah Kd 8c 7h", "9s 9d Qh Jc Td"
FOUR_ROUNDS = "bet 2, call" + ", check" * 6


def after(moves, hands=HANDS, shared="9h"):
    return play(new_match(GAME, 2).deal(Dealt.parse(hands, shared=shared)), moves)


def test_the_shared_card_is_hidden_until_its_round():
    before, turned = after(FOUR_ROUNDS.removesuffix(", check")).current, after(FOUR_ROUNDS).current
    assert (before.betting.round, before.view(0).shared) == (4, ())
    assert (turned.betting.round, turned.view(None).shared) == (5, ("9h",))


def test_it_stays_out_of_the_record_of_a_deal_that_ends_before_it():
    assert after("bet 2, fold").current.known_cards(0).shared == ()
    assert after(f"{FOUR_ROUNDS}, check, check").current.known_cards(0).shared == ("9h",)


@pytest.mark.parametrize(
    ("shared", "opens", "totals"), [("9h", 1, (197, 203)), ("7s", 0, (203, 197))]
)
def test_it_counts_in_boards_and_in_hands(shared, opens, totals):
    match = after(FOUR_ROUNDS, shared=shared)
    assert match.turn == opens
    assert play(match, "check, check").totals == totals


def test_it_may_complete_the_lowest_straight_flush():
    hands = "Ah Kh Qh Jh Th", "As 7s 8s 9s Kd"
    assert after(f"{FOUR_ROUNDS}, check, check", hands, "Ts").totals == (197, 203)


def test_a_wrong_shared_card_is_refused():
    for shared, code in (
        ("As", "dealt-twice"),
        ("9h 7s", "bad-deal"),
        ("??", "bad-hand"),
        ("", "missing-card"),
    ):
        with refused(code):
            after(FOUR_ROUNDS, shared=shared)
    with refused("bad-deal", "Americana has no shared card under these house rules"):
        new_match(americana.GAME, 2).deal(Dealt.parse(HANDS, shared="9h"))


def test_shuffled_and_completed_deals_have_each_card_once_and_keep_the_chips():
    for seed in range(30):
        match = play_out(new_match(GAME, 6).deal(Random(seed)), seed)
        known = match.current.known_cards(None)
        for dealt in match.current.dealt, GAME.complete(match.rules, known, Random(seed)):
            assert len(set(chain(*dealt.hands, dealt.shared)) - set(parse_cards("??"))) == 31
        assert sum(match.totals) == 1200
