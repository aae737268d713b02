"""A scorepad as JSON, with seats counted from 1."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from americards.amerikaner import Rules, Terms, table_bids
from americards.amerikaner.moves import BidName
from americards.clubs.tables import club_if_any, may_take_pen, members_on, row_of, was_ended
from americards.core.rules import Value
from americards.scorepad import Pad, ScoredDeal, StoredPad
from americards.scorepad.access import Reader
from americards.scorepad.entries import Kind, Trump, kinds
from americards.scorepad.sheet import Adjustment, ScoredChange, Seating, Table
from americards.store.pads import Holding
from americards.web.games.amerikaner import BidTerms
from americards.web.wire import number, numbers


class PadBid(BidTerms):
    bid: int | BidName  # as a deal is entered
    move: str
    rank: int
    tricks: int


class PadLine(TypedDict):
    number: int
    dealer: int
    kind: Kind
    caller: int | None
    partner: int | None
    bid: int | BidName | None
    tricks: Sequence[int | None]
    taken: int | None
    made: bool | None
    points: Sequence[int]
    totals: Sequence[int]
    counted: bool
    trump: NotRequired[Trump]


class PadChangeLine(TypedDict):
    """An adjustment, which has a note, or a change of players. `after` is a number of deals."""

    number: int
    after: int
    note: str | None
    joins: int | None
    leaves: int | None
    seats: list[int]
    points: Sequence[int]
    totals: Sequence[int]
    counted: bool


class PadClub(TypedDict):
    id: str | None  # null for a reader who is not in it
    name: str
    members: list[str | None]  # by seat; null for a guest
    may_take_pen: bool
    ended: bool  # by an organiser, so nothing more that is written counts


class _AtTable(TypedDict):
    seats: list[int]  # those in play, clockwise
    taken_out: Sequence[str]
    bids: list[PadBid]
    highest_bid: int
    hand_size: int


class PadTable(_AtTable):
    """The table from when `after` deals had been played."""

    after: int


class PadView(_AtTable):
    id: str
    version: int
    keeper: bool
    names: Sequence[str]
    rules: dict[str, Value]
    target: int
    deals_left: int | None  # in a match of a fixed length, which the target does not end
    kinds: list[Kind]
    lowest_bid: int
    dealer: int
    start: Sequence[int]
    deals: list[PadLine]
    changes: list[PadChangeLine]
    tables: list[PadTable]
    totals: Sequence[int]
    winners: list[int]
    next: str | None
    latest: str | None
    link: str | None  # the key that the live link needs
    kept: bool  # in the caller's history
    you: int | None
    club: PadClub | None
    withdrawn: bool  # true for a kept copy, which only a page shows


def pad_view(stored: StoredPad, reader: Reader) -> PadView:
    """It refuses a reader who may not see the pad, and it blocks."""
    reader.admitted(stored)
    later = reader._replace(link=stored.link).later(stored.next)
    view = _view(stored, later, reader.person, reader.follows(stored.id))
    if club := club_if_any(reader.database, stored.club):
        row = row_of(reader.database, club.id, stored.id)
        members = members_on(club, row, stored)
        view["club"] = {
            "id": club.id if club.has(reader.person) else None,
            "name": club.name,
            "ended": was_ended(row, stored),
            "members": members,
            "may_take_pen": not view["keeper"]
            and may_take_pen(club, stored, members, reader.person),
        }
    return view


def copy_view(copy: StoredPad, held: Holding) -> PadView:
    return {**_view(copy, [], held.person, held), "withdrawn": True}


def _view(stored: StoredPad, later: Sequence[str], person: str, held: Holding | None) -> PadView:
    pad, rules = stored.pad, stored.pad.rules
    seat = held.seat if held else None
    return {
        **_at_table(rules, pad.table),
        "id": stored.id,
        "version": stored.version,
        "keeper": stored.keeper == person,
        "names": pad.names,
        "rules": rules.changes(),
        "target": rules.target,
        "deals_left": pad.deals_left,
        "kinds": kinds(rules),
        "lowest_bid": rules.min_bid,
        "dealer": pad.dealer + 1,
        "start": pad.start,
        "deals": [_line(line) for line in pad.lines],
        "changes": [_change(line) for line in pad.sheet.changes],
        "tables": _tables(pad),
        "totals": pad.totals,
        "winners": numbers(pad.winners),
        "next": later[0] if later else None,
        "latest": later[-1] if later else None,
        "link": stored.link,
        "kept": held is not None,
        "you": seat + 1 if seat is not None and seat < len(pad.names) else None,
        "club": None,
        "withdrawn": False,
    }


def _at_table(rules: Rules, table: Table) -> _AtTable:
    return {
        "seats": numbers(table),
        "taken_out": rules.taken_out(len(table)),
        "bids": [_bid(terms) for terms in table_bids(rules, len(table))],
        "highest_bid": rules.highest_bid(len(table)),
        "hand_size": rules.hand_size(len(table)),
    }


def _tables(pad: Pad) -> list[PadTable]:
    tables = {0: pad.sheet.first_table}
    for line in pad.sheet.changes:
        if isinstance(line.change, Seating):
            tables[line.change.after] = line.table
    return [{**_at_table(pad.rules, table), "after": after} for after, table in tables.items()]


def _change(line: ScoredChange) -> PadChangeLine:
    change = line.change
    return {
        "number": line.number,
        "after": change.after,
        "note": change.note if isinstance(change, Adjustment) else None,
        "joins": number(change.joins) if isinstance(change, Seating) else None,
        "leaves": number(change.leaves) if isinstance(change, Seating) else None,
        "seats": numbers(line.table),
        "points": line.points,
        "totals": line.totals,
        "counted": line.counted,
    }


def _bid(terms: Terms) -> PadBid:
    return {
        "bid": terms.bid.tricks,
        "move": str(terms.bid),
        "title": terms.title,
        "rank": terms.rank,
        "tricks": terms.tricks,
        "is_number": terms.is_number,
        "alone": terms.alone,
    }


def _line(line: ScoredDeal) -> PadLine:
    entry = line.entry
    view: PadLine = {
        "number": line.number,
        "dealer": line.dealer + 1,
        "kind": entry.kind,
        "caller": number(entry.caller),
        "partner": number(entry.partner),
        "bid": entry.bid,
        "tricks": entry.tricks,
        "taken": line.taken,
        "made": line.made,
        "points": line.points,
        "totals": line.totals,
        "counted": line.counted,
    }
    if entry.trump:
        view["trump"] = entry.trump
    return view
