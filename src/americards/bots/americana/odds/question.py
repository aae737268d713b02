"""What odds may be asked for. Kernels check nothing, so it is all checked here."""

from collections.abc import Iterable
from typing import NamedTuple

from americards.americana import DECK, GAME, Rules
from americards.bots.americana.odds.table import HAND
from americards.core.cards import UNKNOWN, Card, as_cards
from americards.core.errors import AmericardsError, DealError, RulesError, count, quote

MOST_SAMPLES = 1_000_000_000


class Known(NamedTuple):
    """The cards that have been seen, without any `??`."""

    hands: list[tuple[Card, ...]]
    dead: tuple[Card, ...]


def checked_rules(rules: Rules | None) -> Rules:
    if rules is not None and not isinstance(rules, Rules):
        raise RulesError("bad-rule", f"the house rules must be Americana's, not {quote(rules)}")
    return rules or Rules()


def check_sampling(samples: int | None, seed: int) -> None:
    if samples is not None and not (type(samples) is int and 1 <= samples <= MOST_SAMPLES):
        why = f"samples must be a whole number from 1 to {MOST_SAMPLES:,}, not {quote(samples)}"
        raise AmericardsError("bad-samples", why)
    if type(seed) is not int:
        raise AmericardsError("bad-seed", f"seed must be a whole number, not {quote(seed)}")


def checked_cards(hands: Iterable[Iterable[str]], dead: Iterable[str]) -> Known:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise DealError("wrong-hands", f"give a list of hands, not {quote(hands)}")
    held, out = [as_cards(hand) for hand in hands], as_cards(dead)
    if len(held) not in GAME.seats:
        why = f"odds take {GAME.seats[0]} to {GAME.seats[-1]} hands, not {len(held)}"
        raise DealError("wrong-hands", why)
    piles = {f"hand {number}": hand for number, hand in enumerate(held, 1)}
    for name, hand in piles.items():
        if len(hand) > HAND:
            raise DealError("bad-hand", f"{name} has {len(hand)} cards; a hand has at most {HAND}")
    _check_each_card(piles | {"the dead cards": out})
    # An unknown dead card changes no chance, but nobody can be dealt it.
    if HAND * len(held) + len(out) > len(DECK):
        why = (
            f"too few cards are left: {len(held)} hands take {HAND * len(held)} of the deck's "
            f"{len(DECK)}, which leaves room for {count(len(DECK) - HAND * len(held), 'dead card')}"
            f", not {len(out)}"
        )
        raise DealError("too-few-cards", why)
    return Known([_seen(hand) for hand in held], _seen(out))


def _seen(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card != UNKNOWN)


def _check_each_card(piles: dict[str, tuple[Card, ...]]) -> None:
    found_in: dict[Card, str] = {}
    for name, pile in piles.items():
        for card in _seen(pile):
            if card not in DECK:
                what = "a joker" if card.is_joker else "under seven"
                why = f"{card} in {name} is {what}; Americana's deck is seven to ace"
                raise DealError("not-in-deck", why)
            if first := found_in.get(card):
                where = f"twice in {name}" if first == name else f"in both {first} and {name}"
                raise DealError("dealt-twice", f"{card} is {where}")
            found_in[card] = name
