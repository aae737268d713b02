"""A scorepad as JSON, with seats counted from 1."""

from typing import Any

from americards.room.pads import Line, StoredPad
from americards.room.pads.entries import kinds


def pad_view(stored: StoredPad, person: str) -> dict[str, Any]:
    pad, rules = stored.pad, stored.pad.rules
    return {
        "id": stored.id,
        "version": stored.version,
        "keeper": stored.keeper == person,
        "names": pad.names,
        "rules": rules.changes(),
        "target": rules.target,
        "kinds": kinds(rules),
        "lowest_bid": rules.min_bid,
        "highest_bid": rules.highest_bid(pad.seats),
        "hand_size": rules.hand_size(pad.seats),
        "dealer": pad.dealer + 1,
        "deals": [_deal(line) for line in pad.lines],
        "totals": pad.totals,
        "winners": [seat + 1 for seat in pad.winners],
        "next": stored.next,
    }


def _deal(line: Line) -> dict[str, Any]:
    deal = line._asdict()
    deal |= deal.pop("entry")._asdict()
    seats = {key: deal[key] + 1 for key in ("dealer", "caller", "partner") if deal[key] is not None}
    return deal | seats
