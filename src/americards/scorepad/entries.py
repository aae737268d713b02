"""What is written down for one deal: whether it can have happened, and what it is worth."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from americards.amerikaner import Bid, Contract, Rules, Score
from americards.amerikaner.bids import table_bids, terms_of
from americards.amerikaner.moves import BidName
from americards.amerikaner.scoring import score_contract, score_pass_round
from americards.core.errors import quote
from americards.core.words import N_
from americards.room.errors import RoomError

# A demanded "redeal" is told from "thrown-in" only where the two differ in who deals next.
Kind = Literal["contract", "pass-round", "thrown-in", "redeal"]
Trump = Literal["s", "h", "d", "c", "none"]


class DealEntry(NamedTuple):
    """`tricks` is by seat. Caller and partner need none: they took what the others left."""

    kind: Kind = "contract"
    caller: int | None = None
    partner: int | None = None
    bid: int | BidName | None = None
    tricks: tuple[int | None, ...] = ()
    trump: Trump | None = None  # only for the record

    @property
    def is_played(self) -> bool:
        return self.kind in ("contract", "pass-round")


def kinds(rules: Rules) -> list[Kind]:
    """The ways that a deal can go under these rules."""
    if rules.all_pass == "redeal":
        return ["contract", "thrown-in"]
    may_redeal = rules.redeal != "off"
    if rules.all_pass == "next-dealer":
        return ["contract", "thrown-in", "redeal"] if may_redeal else ["contract", "thrown-in"]
    return ["contract", "pass-round", "thrown-in"] if may_redeal else ["contract", "pass-round"]


def moves_dealer(entry: DealEntry, rules: Rules) -> bool:
    return entry.is_played or (entry.kind == "thrown-in" and rules.all_pass == "next-dealer")


def contract_of(entry: DealEntry, rules: Rules, seats: int) -> Contract | None:
    if entry.caller is None or entry.bid is None:
        return None
    terms = terms_of(Bid(entry.bid), table_bids(rules, seats))
    return Contract(entry.caller, terms) if terms else None


def tricks_left(entry: DealEntry, rules: Rules, seats: int) -> int:
    """What caller and partner took together, with the discards where they are a trick."""
    return rules.highest_bid(seats) - sum(tricks or 0 for tricks in entry.tricks)


def score(entry: DealEntry, rules: Rules, seats: int) -> Score:
    """The points of a checked entry."""
    if not entry.is_played:
        return Score((0,) * seats)
    won = [tricks or 0 for tricks in entry.tricks]
    contract = contract_of(entry, rules, seats)
    if contract is None:
        return score_pass_round(won)
    won[contract.caller] = tricks_left(entry, rules, seats)
    return score_contract(contract, entry.partner, won)


def at_table(entry: DealEntry, table: Sequence[int]) -> DealEntry:
    """With places at this table for the pad's seats, as the rules count them."""
    side = entry.caller, entry.partner
    caller, partner = (None if seat is None else table.index(seat) for seat in side)
    tricks = tuple(entry.tricks[seat] for seat in table) if entry.is_played else entry.tricks
    return DealEntry(entry.kind, caller, partner, entry.bid, tricks, entry.trump)


def checked(
    entry: DealEntry, rules: Rules, names: Sequence[str], table: Sequence[int]
) -> DealEntry:
    """The entry as a pad keeps it, if this table can play such a deal under these rules."""
    if entry.kind == "contract" and entry.caller is None:
        raise RoomError("bad-deal", N_("choose who won the bidding"))
    if entry.kind == "pass-round" and entry.kind not in kinds(rules):
        raise RoomError("bad-deal", N_("these house rules have no pass round"))
    check_seated((entry.caller, entry.partner), names, table)
    if entry.is_played:
        if not max(table) < len(entry.tricks) <= len(names):
            template = N_("tricks are listed for {count} players, but there are {seats}")
            raise RoomError("bad-tricks", template, count=len(entry.tricks), seats=len(names))
        check_seated((seat for seat, won in enumerate(entry.tricks) if won), names, table)
    local = _checked(at_table(entry, table), rules, [names[seat] for seat in table])
    if not entry.is_played:
        return local
    won = dict(zip(table, local.tricks, strict=True))
    return entry._replace(tricks=tuple(map(won.get, range(max(table) + 1))))


def check_seated(seats: Iterable[int | None], names: Sequence[str], table: Sequence[int]) -> None:
    for seat in seats:
        if seat is None or seat in table:
            continue
        if not 0 <= seat < len(names):
            raise no_such_player()
        template = N_("{name} is not at the table at that point")
        raise RoomError("bad-seat", template, name=names[seat])


def no_such_player() -> RoomError:
    return RoomError("bad-seat", N_("this scorepad has no such player"))


def _checked(entry: DealEntry, rules: Rules, names: Sequence[str]) -> DealEntry:
    if entry.kind == "contract" and entry.caller is not None:
        return _checked_contract(entry, entry.caller, rules, names)
    if entry.trump:
        raise RoomError("bad-deal", N_("only a contract has trumps"))
    if (entry.caller, entry.partner, entry.bid) != (None, None, None):
        raise RoomError("bad-deal", N_("only a contract has a caller, a partner or a bid"))
    if entry.kind == "pass-round":
        return _checked_pass_round(entry, rules, names)
    if entry.kind == "redeal" and rules.redeal == "off":
        raise RoomError("bad-deal", N_("these house rules have no redeal"))
    if entry.kind == "redeal" and entry.kind not in kinds(rules):
        entry = entry._replace(kind="thrown-in")
    if entry.kind not in kinds(rules):
        raise RoomError("bad-deal", N_("no deal is thrown in under these house rules"))
    if any(entry.tricks):
        raise RoomError("bad-tricks", N_("a deal that is thrown in has no tricks"))
    return DealEntry(entry.kind)


def _checked_contract(
    entry: DealEntry, caller: int, rules: Rules, names: Sequence[str]
) -> DealEntry:
    seats, partner = len(names), entry.partner
    if partner == caller:
        raise RoomError("bad-deal", N_("the caller cannot be their own partner"))
    _check_bid(entry, rules, seats)
    _check_counts(entry.tricks, names)
    side = [seat for seat in (caller, partner) if seat is not None]
    others = tuple(None if seat in side else won for seat, won in enumerate(entry.tricks))
    for seat, won in enumerate(others):
        if won is None and seat not in side:
            raise _missing(names[seat])

    played, total = rules.hand_size(seats), rules.highest_bid(seats)
    if (lost := sum(won or 0 for won in others)) > played:
        template = (
            N_("the others cannot have {count} tricks: only {most} are played")
            if played == total
            else N_(
                "the others cannot have {count} tricks: only {most} are played, "
                "and the discards are the caller's"
            )
        )
        raise RoomError("bad-tricks", template, count=lost, most=played)
    _check_sum(entry.tricks, total)
    callers = entry.tricks[caller]
    if callers is None:
        callers = tricks_left(entry, rules, seats)
    if callers < total - played:
        raise RoomError("bad-tricks", N_("the caller has at least one trick: the discards"))
    return entry._replace(tricks=others)


def _check_bid(entry: DealEntry, rules: Rules, seats: int) -> None:
    if entry.bid is None:
        raise RoomError("bad-bid", N_("choose the bid"))
    if (contract := contract_of(entry, rules, seats)) is None:
        least, most = rules.min_bid, rules.highest_bid(seats)
        template = N_("a bid is from {least} to {most} here, not {value}")
        raise RoomError("bad-bid", template, least=least, most=most, value=quote(entry.bid))
    if contract.terms.alone and entry.partner is not None:
        template = N_("{bid} is played alone, without a partner")
        raise RoomError("bad-deal", template, bid=contract.terms.title)


def _checked_pass_round(entry: DealEntry, rules: Rules, names: Sequence[str]) -> DealEntry:
    _check_counts(entry.tricks, names)
    blank = [name for name, won in zip(names, entry.tricks, strict=True) if won is None]
    if len(blank) > 1:
        raise _missing(blank[0])
    played = rules.hand_size(len(names))
    _check_sum(entry.tricks, played)
    rest = played - sum(won or 0 for won in entry.tricks)
    return entry._replace(tricks=tuple(rest if won is None else won for won in entry.tricks))


def _check_counts(tricks: Sequence[int | None], names: Sequence[str]) -> None:
    for name, won in zip(names, tricks, strict=True):
        if won is not None and not 0 <= won < 100:
            template = N_("{name} cannot have {value} tricks")
            raise RoomError("bad-tricks", template, name=name, value=quote(won))


def _check_sum(tricks: Sequence[int | None], total: int) -> None:
    counted = sum(won or 0 for won in tricks)
    if counted > total or (counted < total and None not in tricks):
        template = N_("the tricks add up to {count}, but this deal has {total}")
        raise RoomError("bad-tricks", template, count=counted, total=total)


def _missing(name: str) -> RoomError:
    return RoomError("bad-tricks", N_("the tricks for {name} are missing"), name=name)
