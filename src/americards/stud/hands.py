"""Ranking hands that come from outside a deal, and so have to be checked."""

from collections.abc import Iterable

from americards.core.cards import Card, as_cards, rank_word
from americards.core.errors import DealError, RulesError, quote
from americards.core.seats import check_size
from americards.core.words import N_, Say, phrase
from americards.stud import reasons
from americards.stud.dealing import HAND, check_shared
from americards.stud.ranking import Ranking, Strength
from americards.stud.rules import SEATS, Rules


def strength(
    cards: Iterable[str], rules: Rules, *, shared: Iterable[str] = (), seats: int | None = None
) -> Strength:
    """The strength of a hand with any `shared` card, or of a board among boards of its size.

    `seats` is the size of the table, which is needed only where the deck goes by it.
    """
    (hand,), ranking = _checked([cards], rules, shared, seats)
    return ranking.strength(hand)


def best_hands(
    hands: Iterable[Iterable[str]],
    rules: Rules,
    contestants: int | None = None,
    *,
    shared: Iterable[str] = (),
    seats: int | None = None,
) -> list[int]:
    """The places in `hands` of those that win a pot. `contestants` counts mucked hands too."""
    checked, ranking = _checked(hands, rules, shared, seats)
    return ranking.winners(checked, contestants or len(checked))


def describe(
    cards: Iterable[str],
    rules: Rules,
    *,
    shared: Iterable[str] = (),
    seats: int | None = None,
    say: Say = N_,
) -> str:
    """A hand or a board by name: "pair of kings", "straight to the ten"."""
    (hand,), ranking = _checked([cards], rules, shared, seats)
    return reasons.describe(hand, ranking, say)


def reason(
    hands: Iterable[Iterable[str]],
    rules: Rules,
    contestants: int | None = None,
    *,
    shared: Iterable[str] = (),
    seats: int | None = None,
    say: Say = N_,
) -> str:
    """The rule that puts the best of two or more hands ahead of the next best."""
    checked, ranking = _checked(hands, rules, shared, seats)
    if len(checked) < 2:
        raise DealError("wrong-hands", "it takes two hands to compare")
    return reasons.reason(checked, contestants or len(checked), ranking, say)


def _checked(
    hands: Iterable[Iterable[str]], rules: Rules, shared: Iterable[str], seats: int | None
) -> tuple[list[tuple[Card, ...]], Ranking]:
    """Each hand with the shared cards, if they could lie on one table together."""
    ranking = _ranking(rules, seats)
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise DealError("wrong-hands", "give a list of hands, not {value}", value=quote(hands))
    held, turned = [as_cards(hand) for hand in hands], as_cards(shared)
    if not held:
        raise DealError("wrong-hands", "there are no hands to compare")
    for hand in held:
        if not 1 <= len(hand) <= HAND:
            raise DealError("bad-hand", "a hand has 1 to 5 cards, not {count}", count=len(hand))
        if len(hand) != len(held[0]):
            raise DealError("bad-hand", "hands to compare must have the same number of cards")
    check_shared(turned, rules)
    seen: set[Card] = set()
    for card in (card for cards in (*held, turned) for card in cards):
        if card not in ranking.deck:
            lowest = phrase(rank_word(ranking.deck[0].rank))
            template = "{card} is not in {game}'s deck, {lowest} to ace"
            raise DealError("not-in-deck", template, card=card, game=rules._game, lowest=lowest)
        if card in seen:
            raise DealError("dealt-twice", "{card} is dealt twice", card=card)
        seen.add(card)
    return [hand + turned for hand in held], ranking


def _ranking(rules: Rules, seats: int | None) -> Ranking:
    if not isinstance(rules, Rules):
        template = "{value} are not a stud game's house rules"
        raise RulesError("bad-rule", template, value=quote(rules))
    if seats is None and rules.deck_goes_by_seats:
        raise RulesError("bad-seats", "the deck goes by the size of the table, so give seats")
    seats = SEATS[0] if seats is None else seats
    check_size(rules._game, SEATS, seats)
    return rules.ranking(seats)
