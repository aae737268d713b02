"""Shuffling for stud, and checking cards that were dealt elsewhere.

Each seat's five cards are set aside at the start. The shuffle is even, so this deals the same
game as drawing from the stock, and a fold does not change anyone else's cards.
"""

from functools import cache
from random import Random

from americards.core.cards import UNKNOWN, Card
from americards.core.dealt import Dealt
from americards.core.errors import DealError, RulesError, count_cards, quote, seat_label
from americards.stud.ranking import Ranking
from americards.stud.rules import UP_CARDS, Rules

HAND = 1 + UP_CARDS


def shuffle(rules: Rules, stacks: tuple[int, ...], rng: Random) -> Dealt:
    seats = len(stacks)
    held = HAND * seats
    cards = rng.sample(rules.ranking(seats).deck, held + rules.shared_cards)
    hands = [tuple(cards[seat:held:seats]) if stacks[seat] else () for seat in range(seats)]
    return Dealt(tuple(hands), (), tuple(cards[held:]))


def complete(rules: Rules, dealt: Dealt, rng: Random) -> Dealt:
    """With a fresh card for each that a record does not give."""
    given = set(dealt.shared).union(*dealt.hands)
    unseen = [card for card in rules.ranking(len(dealt.hands)).deck if card not in given]
    rng.shuffle(unseen)

    def filled(cards: tuple[Card, ...], size: int) -> tuple[Card, ...]:
        padded = (*cards, *[UNKNOWN] * (size - len(cards)))
        return tuple(unseen.pop() if card is UNKNOWN else card for card in padded)

    hands = tuple(hand and filled(hand, HAND) for hand in dealt.hands)
    return Dealt(hands, (), filled(dealt.shared, rules.shared_cards))


def check_stacks(stacks: tuple[int, ...]) -> None:
    if min(stacks) < 0:
        raise RulesError(
            "bad-start", "a stack cannot be negative, as {stack} is", stack=quote(min(stacks))
        )
    if sum(stack > 0 for stack in stacks) < 2:
        raise RulesError("bad-start", "at least two players must start with chips")


@cache
def _dealable(ranking: Ranking) -> frozenset[Card]:
    return frozenset((*ranking.deck, UNKNOWN))


def check_shared(cards: tuple[Card, ...], rules: Rules) -> None:
    """Refuse more shared cards than the table turns."""
    if cards and not rules.shared_cards:
        template = "{game} has no shared card under these house rules"
        raise DealError("bad-deal", template, game=rules._game)
    if len(cards) > rules.shared_cards:
        template, most = "the {shared} is {cards}, not {count}", count_cards(rules.shared_cards)
        raise DealError("bad-deal", template, shared=rules._shared, cards=most, count=len(cards))


def check_dealt(dealt: Dealt, rules: Rules, stacks: tuple[int, ...]) -> None:
    if dealt.kitty:
        raise DealError("kitty-size", "{game} has no kitty", game=rules._game)
    check_shared(dealt.shared, rules)
    dealt.check(len(stacks), _dealable(rules.ranking(len(stacks))), rules.shared_cards)
    if UNKNOWN in dealt.shared:
        template = "the {shared} cannot be ??; leave it out if it is never turned"
        raise DealError("bad-hand", template, shared=rules._shared)
    for seat, hand in enumerate(dealt.hands):
        if hand and not stacks[seat]:
            fault = '{player} has no chips and is dealt out, so the hand must be ""'
        elif len(hand) > HAND:
            fault = "{player} has {count} cards; a hand has at most 5"
        elif UNKNOWN in hand[1:]:
            fault = "{player} has ?? face up; only the hole card can be unknown"
        else:
            continue
        raise DealError("bad-hand", fault, player=seat_label(seat), count=len(hand))
