"""Amerikaner in the arena."""

from collections.abc import Sequence
from typing import TypedDict

from americards.amerikaner import Deal, Discard, DiscardAny, Move, View, table_bids
from americards.amerikaner.moves import SOLO
from americards.arena.games import ArenaGame
from americards.arena.games.amerikaner.rivals import RIVALS
from americards.arena.notes import Calls
from americards.core.seats import clockwise


class _Call(TypedDict):
    seat: int
    move: str


class _Contract(TypedDict):
    caller: int
    bid: int
    amerikaner: bool
    solo: bool
    alone: bool
    stakes: tuple[int, int]
    trump: str | None
    named: str | None


class _Played(TypedDict):
    seat: int
    card: str


class _Trick(TypedDict):
    cards: list[_Played]
    winner: int


class _ViewFields(TypedDict):
    phase: str
    hand_sizes: Sequence[int]
    auction: list[_Call]
    contract: _Contract | None
    partner: int | None
    kitty: Sequence[str]
    discards: Sequence[str]
    tricks: list[_Trick]  # all of them, where the room's page forgets them as a player must
    trick: list[_Played]
    won: Sequence[int]
    taken_out: Sequence[str]
    deals_left: int | None


def _view_fields(view: View) -> _ViewFields:
    contract = view.contract
    return {
        "phase": view.phase,
        "hand_sizes": view.hand_sizes,
        "auction": [{"seat": seat + 1, "move": str(call)} for seat, call in view.auction.calls],
        "contract": contract
        and {
            "caller": contract.caller + 1,
            "bid": contract.bid,
            "amerikaner": contract.amerikaner,
            "solo": contract.terms.bid.tricks == SOLO,
            "alone": contract.terms.alone,
            "stakes": contract.terms.stakes,
            "trump": contract.trump,
            "named": contract.named,
        },
        "partner": None if view.partner is None else view.partner + 1,
        "kitty": view.kitty,
        "discards": view.discards,
        "tricks": [
            {"cards": _played(trick.leader, trick.cards, view.seats), "winner": trick.winner + 1}
            for trick in view.tricks
        ],
        "trick": _played(view.leader or 0, view.trick, view.seats),
        "won": view.won,
        "taken_out": view.rules.taken_out(view.seats),
        "deals_left": view.deals_left,
    }


def _played(leader: int, cards: Sequence[str], seats: int) -> list[_Played]:
    order = zip(clockwise(leader, seats), cards, strict=False)
    return [{"seat": seat + 1, "card": card} for seat, card in order]


def _is_legal(move: object, view: View) -> bool:
    match view.legal[0], move:
        case DiscardAny(count), Discard(cards):
            return len(cards) == len(set(cards) & set(view.hand)) == count
    return move in view.legal


def _fallback(view: View) -> Move:
    first = view.legal[0]  # in the auction, a pass
    return Discard(view.hand[: first.count]) if isinstance(first, DiscardAny) else first


def _calls(deal: Deal, seat: int) -> Calls:
    contract, score = deal.contract, deal.score
    called = contract.terms if contract and contract.caller == seat else None
    named = [terms for terms in table_bids(deal.rules, deal.seats) if not terms.is_number]
    return Calls(
        held=1,
        called=called is not None,
        made=bool(called and score and score.made),
        tricks_bid=called.tricks if called and called.is_number else 0,
        named=tuple((str(terms.bid.tricks), int(terms == called)) for terms in named),
    )


ARENA: ArenaGame[View, Deal] = ArenaGame(RIVALS, _view_fields, _is_legal, _fallback, calls=_calls)
