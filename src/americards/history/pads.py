"""What the history knows of a match on a scorepad."""

from collections.abc import Iterator

from americards.core.gil import yield_gil
from americards.core.text import name_key, told_apart
from americards.games import game_of
from americards.history.matches import PastContract, PastMatch, PastPlayer
from americards.room.errors import UNREADABLE
from americards.scorepad import Pad, StoredPad
from americards.scorepad.access import Reader
from americards.store import Database, pads


def pads_in_history(database: Database, person: str) -> Iterator[PastMatch | None]:
    """None for each that cannot be read."""
    reader = Reader(database, person)
    for row, held in pads.held_by(database, person):
        yield_gil()
        try:
            yield of_pad(reader.as_kept(row, held), held.seat)
        except UNREADABLE:
            yield None


def of_pad(stored: StoredPad, own: int | None = None) -> PastMatch:
    """The lines that count. Somebody who came and was never dealt in is left out."""
    pad, names = stored.pad, told_apart(stored.pad.names)
    lines = [line for line in pad.lines if line.counted]
    seats = sorted({seat for line in lines for seat in line.table}.union(pad.winners) or pad.table)
    players = []
    for seat in seats:
        gains = [line.points[seat] if seat in line.table else None for line in lines]
        adjusted = pad.totals[seat] - pad.start[seat] - sum(filter(None, gains))
        name, won, totals = names[seat], seat in pad.winners, _totals(pad, seat, gains)
        players.append(
            PastPlayer(name_key(name), name, False, won, gains, totals, adjusted, seat == own)
        )
    contracts = []
    for number, _, entry, taken, made, *_ in lines:
        if entry.caller is not None and entry.bid is not None:
            caller = seats.index(entry.caller)
            partner = None if entry.partner is None else seats.index(entry.partner)
            contract = PastContract(number, caller, partner, entry.bid, taken or 0, bool(made))
            contracts.append(contract)
    game, over, at = game_of(pad.rules).name, bool(pad.winners), stored.opened
    return PastMatch(
        stored.id, "pad", game, False, over, at, len(lines), players, contracts, club=stored.club
    )


def _totals(pad: Pad, seat: int, gains: list[int | None]) -> list[int | None]:
    """An adjustment shows with the next deal that the player is in, or else with their last."""
    totals: list[int | None] = [None] * (len(gains) + 1)
    total, last = pad.start[seat], len(gains)
    for index, gain in enumerate(gains):
        if gain is not None:
            totals[index], last = total, index + 1
            totals[last] = total = pad.lines[index].totals[seat]
    totals[last] = pad.totals[seat]
    return totals
