"""A showdown at a table with real cards: who wins, why, and who takes which chips."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, NotRequired, TypeGuard

from typing_extensions import TypedDict

from americards.core.cards import Card
from americards.core.errors import DealError, quote
from americards.core.game import Game
from americards.core.words import N_, Say
from americards.stud.pots import Pot, side_pots, split, uncalled
from americards.stud.ranking import Ranking
from americards.stud.reasons import describe, reason
from americards.stud.rules import SEATS, Rules
from americards.stud.typed import CardReader, read_stakes, table_size

_Hands = Sequence[tuple[Card, ...]]  # with any shared cards; a folded hand is empty


class JudgedHand(TypedDict):
    cards: list[str]
    name: str | None  # None for a folded hand
    plays: NotRequired[list[str]]  # the best five, where there is a shared card


class JudgedPot(TypedDict):
    chips: int
    seats: list[int]
    winners: list[int]
    reason: str
    shares: list[int]
    odd_chip: int | None  # the seat that gets it


class Payout(TypedDict):
    paid: int
    refund: int
    won: int
    net: int


class Verdict(TypedDict):
    """Seats count from 1. With stakes, `winners` and `reason` are the main pot's."""

    winners: list[int]
    reason: str
    note: str | None
    hands: list[JudgedHand]
    pots: list[JudgedPot]
    payouts: list[Payout]
    shared: NotRequired[list[str]]


class _Contest(NamedTuple):
    winners: list[int]
    reason: str


def has_showdown(game: Game) -> TypeGuard[Game[Rules]]:
    return issubclass(game.rules, Rules)


def rules_that_count(kind: type[Rules]) -> dict[str, list[str | bool]]:
    """The house rules that can change a verdict, each with its values."""

    def effect(rules: Rules) -> object:
        return rules.shared_cards, [rules.ranking(seats) for seats in SEATS]

    found: dict[str, list[str | bool]] = {}
    for name, option in kind.options().items():
        values: list[str | bool] = [True, False] if option.kind is bool else [*option.choices]
        if any(effect(kind.parse({name: value})) != effect(kind()) for value in values):
            found[name] = values
    return found


def judge(
    hands: Sequence[str | None],
    rules: Rules,
    paid: Sequence[int | str] | None = None,
    dealer: int | None = None,
    *,
    shared: str = "",
    shared_name: str = "shared card",
    seats: int | None = None,
    names: Sequence[str] = (),
    say: Say = N_,
) -> Verdict:
    """Judge hands as people type them, clockwise. A folded one is None or "fold".

    `paid` is all that each has put in. `dealer` counts from 1, and is the last seat by default.
    `seats` is the size of the table, where the deck depends on it; by default, all are given.
    Errors speak of a hand by its player's name, if `names` has one, and otherwise by its number.
    """
    owners = [*names, *[""] * len(hands)]
    seats = table_size(len(hands), seats)
    ranking, reader = rules.ranking(seats), CardReader(rules, seats)
    own = reader.hands(hands, owners)
    turned = reader.shared(shared, shared_name)
    held = [hand and hand + turned for hand in own]
    live = [seat for seat, hand in enumerate(held) if hand]
    dealer = len(held) if dealer is None else dealer
    if not 1 <= dealer <= len(held):
        why = N_("the dealer must be one of seats 1 to {seats}, not {value}")
        raise DealError("bad-dealer", why, seats=len(held), value=quote(dealer))
    pots: list[JudgedPot] = []
    payouts: list[Payout] = []
    if paid is not None:
        stakes = read_stakes(paid, held, owners)
        pots, payouts = _share_out(held, live, stakes, dealer - 1, ranking, say)
    best = _contest(held, live, ranking, say)
    verdict: Verdict = {
        "winners": _numbers(best.winners),
        "reason": best.reason,
        "note": _note([held[seat] for seat in live], ranking, say),
        "hands": [_judged(hand, turned, ranking, say) for hand in own],
        "pots": pots,
        "payouts": payouts,
    }
    if turned:
        verdict["shared"] = list(turned)
    return verdict


def _judged(
    hand: tuple[Card, ...], shared: tuple[Card, ...], ranking: Ranking, say: Say
) -> JudgedHand:
    name = describe(hand + shared, ranking, say) if hand else None
    judged: JudgedHand = {"cards": list(hand), "name": name}
    if shared:
        judged["plays"] = list(ranking.best_five(hand + shared)) if hand else []
    return judged


def _contest(held: _Hands, seats: Sequence[int], ranking: Ranking, say: Say) -> _Contest:
    hands = [held[seat] for seat in seats]
    if len(hands) == 1:
        return _Contest([seats[0]], say(N_("the others in this pot folded")))
    winners = [seats[place] for place in ranking.winners(hands, len(hands))]
    return _Contest(winners, reason(hands, len(hands), ranking, say))


def _note(hands: _Hands, ranking: Ranking, say: Say) -> str | None:
    # With a third hand each could beat the next, and people will ask why the exception lapsed.
    pairs = combinations(hands, 2)
    if len(hands) > 2 and any(ranking.is_upset(pair, 2) for pair in pairs):
        return say(N_("the lowest beats the highest only in a pot that those two contest alone"))
    return None


def _share_out(
    held: _Hands, live: list[int], paid: list[int], dealer: int, ranking: Ranking, say: Say
) -> tuple[list[JudgedPot], list[Payout]]:
    refunds = uncalled(paid)
    matched = [chips - back for chips, back in zip(paid, refunds, strict=True)]
    all_in = [seat for seat in live if paid[seat] < max(paid)]  # or they could not have stayed
    pots = [_award(pot, held, dealer, ranking, say) for pot in side_pots(matched, live, all_in)]
    won = [sum(pot["shares"][seat] for pot in pots) for seat in range(len(held))]
    return pots, [
        {"paid": chips, "refund": back, "won": gain, "net": gain + back - chips}
        for chips, back, gain in zip(paid, refunds, won, strict=True)
    ]


def _award(pot: Pot, held: _Hands, dealer: int, ranking: Ranking, say: Say) -> JudgedPot:
    winners, why = _contest(held, pot.seats, ranking, say)
    shares = split(pot.chips, winners, dealer, len(held))
    return {
        "chips": pot.chips,
        "seats": _numbers(pot.seats),
        "winners": _numbers(winners),
        "reason": why,
        "shares": list(shares),
        "odd_chip": shares.index(max(shares)) + 1 if pot.chips % len(winners) else None,
    }


def _numbers(seats: Sequence[int]) -> list[int]:
    return [seat + 1 for seat in seats]
