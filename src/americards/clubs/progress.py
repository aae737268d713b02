"""How one of a club's matches stands, at a table, on a pad or as a result."""

from typing import Literal, NamedTuple

from americards.clubs.club import Club
from americards.clubs.results import named, result_in
from americards.clubs.settling import table_result, with_members
from americards.history.matches import PastMatch
from americards.history.pads import of_pad
from americards.room.table.state import Table
from americards.scorepad import StoredPad
from americards.store.club_matches import MatchRow

Status = Literal["waiting", "playing", "over", "gone"]


class Sitter(NamedTuple):
    member: str | None
    name: str | None  # None for a seat that a bot will take
    bot: bool
    here: bool  # False while an online seat waits for its member
    total: int
    won: bool


class Progress(NamedTuple):
    id: str
    status: Status
    sitters: list[Sitter]
    match: PastMatch | None = None  # its finished deals
    left_out: bool = False
    behind: int = 0  # deals that are over for good: the last one may yet be undone
    keeper: str | None = None  # of a pad that is in play


def progress_of(
    club: Club, match_id: str, row: MatchRow | None, source: Table | StoredPad | None
) -> Progress:
    if row and (result := result_in(row)):
        match = named(club, result)
        return Progress(match_id, "over", _players_in(club, match), match, row.left_out)
    if row and isinstance(source, StoredPad):
        match = named(club, with_members(club, row, of_pad(source)))
        status: Status = "playing" if source.pad.entries else "waiting"
        return Progress(match_id, status, _players_in(club, match), match, keeper=source.keeper)
    if row and isinstance(source, Table):
        so_far = table_result(source)
        so_far = so_far and named(club, with_members(club, row, so_far))
        sitters = [_in_seat(club, source, seat, so_far) for seat in range(source.match.seats)]
        return Progress(match_id, source.status, sitters, so_far, False, len(source.match.earlier))
    return Progress(match_id, "gone", [])


def _players_in(club: Club, match: PastMatch) -> list[Sitter]:
    return [
        Sitter(club.current_id(each.key), each.name, each.bot, True, each.total, each.won)
        for each in match.players
    ]


def _in_seat(club: Club, table: Table, seat: int, so_far: PastMatch | None) -> Sitter:
    player = table.players[seat]
    person = player and player.person
    member = club.current_id(table.reserved.get(seat) or (player and player.member) or "")
    name = club.members[member].name if member else player and player.name
    won = any(each.won and each.seat == seat for each in so_far.players) if so_far else False
    return Sitter(member, name, not (member or person), bool(person), table.match.totals[seat], won)
