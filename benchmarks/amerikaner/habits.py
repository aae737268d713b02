"""What a person at the table would notice of a finished deal."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from americards.amerikaner import Contract, Deal, Move, Name, Play
from americards.amerikaner.tricks import playable, winning_place
from americards.bots.amerikaner.hands import expected_tricks, in_suit
from americards.core.cards import TEN, Card

Samples = defaultdict[str, list[float]]
"""By name, a figure for each time that the question came up. Yes is 1, and no is 0."""


def habits(deal: Deal, seats: Sequence[int]) -> Samples:
    """Those of the players in `seats`."""
    samples: Samples = defaultdict(list)
    contract, score = deal.contract, deal.score
    samples["calls"] = [bool(contract and contract.caller == seat) for seat in seats]
    if not (contract and score):
        return samples
    found = list(_of_caller(deal, contract, bool(score.made))) if contract.caller in seats else []
    before = deal.rewind()
    for seat, move in deal.moves:
        if seat in seats:
            found += _of_move(before, contract, seat, move)
        before = before.apply(move)
    for name, figure in found:
        samples[name].append(figure)
    return samples


def _of_caller(deal: Deal, contract: Contract, made: bool) -> Iterator[tuple[str, float]]:
    yield "made", made
    yield ("bid", contract.bid) if contract.terms.is_number else ("amerikaner made", made)
    measures: dict[str, Callable[[Sequence[Card]], float]] = {
        "points": lambda hand: sum(max(card.rank - TEN, 0) for card in hand),
        "tricks": lambda hand: round(expected_tricks(hand, deal.rules, deal.seats), 6),
    }
    for name, measure in measures.items():
        worth = [measure(hand) for hand in deal.dealt.hands]
        own = worth[contract.caller]
        # Equal hands share the place, so that a caller drawn by lot has each one time in `seats`.
        yield f"weakest by {name}", (own == min(worth)) / worth.count(own)
        yield f"strongest by {name}", (own == max(worth)) / worth.count(own)


def _of_move(deal: Deal, contract: Contract, seat: int, move: Move) -> Iterator[tuple[str, bool]]:
    hand = deal.hands[seat]
    if isinstance(move, Name) and contract.trump:
        missing = [each.card for each in deal.legal_moves() if isinstance(each, Name)]
        yield "names highest", move.card == in_suit(missing, contract.trump)[0]
    elif isinstance(move, Play) and deal.trick:
        yield from _to_a_lost_trick(deal, contract, hand, move.card)
    elif isinstance(move, Play) and not deal.tricks and contract.trump and contract.named:
        # It touches the lowest if no other player can hold a trump between them.
        own = {card.rank for card in in_suit(hand + deal.discards, contract.trump)}
        between = range(in_suit(hand, contract.trump)[-1].rank, move.card.rank)
        yield "opens low", own.issuperset(between)


def _to_a_lost_trick(
    deal: Deal, contract: Contract, hand: tuple[Card, ...], card: Card
) -> Iterator[tuple[str, bool]]:
    """It is lost if no legal card heads it. A suit's only card is no choice, and is not counted."""
    trick, legal = deal.trick, playable(hand, deal.trick, None if deal.tricks else contract)
    if any(winning_place((*trick, c), contract.trump, deal.rules) == len(trick) for c in legal):
        return
    suit = in_suit(legal, card.suit)
    if len(suit) > 1 and not card.is_joker:
        yield "follows low" if card.suit is trick[0].suit else "discards low", card == suit[-1]
