"""A position with every hand open, as the solver takes it."""

from typing import NamedTuple

from americards.amerikaner import Deal, Phase
from americards.amerikaner.tricks import playable
from americards.bots.amerikaner.bitboards import (
    CARDS,
    NO_TRUMPS,
    NONE,
    NUMBERS,
    numbers_in,
    suit_number,
    to_bits,
)
from americards.core.errors import AmericardsError


class SolveError(AmericardsError):
    """A deal or position that has nothing to solve."""


class Position(NamedTuple):
    """Cards are the numbers and bitboards of `bitboards`, and seats count from 0."""

    hands: tuple[int, ...]  # without the cards on the table
    trick: tuple[int, ...]  # from the lead
    turn: int
    trump: int  # a suit's number, or NO_TRUMPS
    side: int  # a bit for each seat on the caller's side
    two_first: bool
    legal: int  # the cards to try for the seat on turn
    named: int = NONE  # a card that must fall in this trick


_NOT_IN_PLAY = {
    Phase.AUCTION: "the auction is still on",
    Phase.DISCARD: "the caller has yet to discard",
    Phase.TRUMP: "the caller has yet to choose trumps",
    Phase.NAME: "the caller has yet to name a card",
    Phase.PLAY: "this is a pass round, which has no caller",
    Phase.SCORED: "the deal is over",
    Phase.THROWN_IN: "the deal was thrown in",
}


def position_of(deal: Deal) -> Position:
    """The position in a deal whose contract is being played."""
    contract, turn = deal.contract, deal.turn
    if deal.phase is not Phase.PLAY or contract is None or turn is None:
        why = _NOT_IN_PLAY[deal.phase]
        raise SolveError("not-in-play", f"{why}; only the play of a contract can be solved")
    opening = None if deal.tricks else contract
    return Position(
        hands=tuple(map(to_bits, deal.hands)),
        trick=tuple(NUMBERS[card] for card in deal.trick),
        turn=turn,
        trump=suit_number(contract.trump),
        side=1 << contract.caller | (0 if deal.partner is None else 1 << deal.partner),
        two_first=deal.rules.two_first,
        legal=to_bits(playable(deal.hands[turn], deal.trick, opening)),
        named=NUMBERS[opening.named] if opening and opening.named else NONE,
    )


def refusal(position: Position) -> SolveError:
    """Why the solver would not take a position."""
    return SolveError("bad-position", f"{_fault(position)}: {position}")


def _fault(position: Position) -> str:
    hands, trick, turn, trump, _, _, legal, named = position
    seats = len(hands)
    if not 3 <= seats <= 6:
        return "there must be 3 to 6 hands"
    if turn not in range(seats):
        return "the seat on turn is not at the table"
    if trump not in (0, 1, 2, 3, NO_TRUMPS):
        return "trump must be a suit's number or NO_TRUMPS"
    if len(trick) >= seats:
        return "the trick is already full"
    numbers = trick if named == NONE else (*trick, named)
    if any(hand >> len(CARDS) for hand in hands) or set(numbers) - set(range(len(CARDS))):
        return "there is no such card"
    cards = [*trick, *(number for hand in hands for number in numbers_in(hand))]
    if len(set(cards)) < len(cards):
        return "a card is in two places"
    played = {(turn - 1 - back) % seats for back in range(len(trick))}
    if len({hand.bit_count() + (seat in played) for seat, hand in enumerate(hands)}) > 1:
        return "the seats did not start the trick with the same number of cards"
    if not legal or legal & ~hands[turn]:
        return "the legal cards must be some of the hand on turn"
    return "side must have a bit for each of its seats"
