"""Comparing each seat with the same seat at the other tables that got the same deals."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from americards.clubs.evening import Evening
from americards.clubs.stored import readable
from americards.history.matches import PastMatch, PastPlayer
from americards.store import club_matches, clubs

_AT_ONCE = 20  # evenings


class Compared(NamedTuple):
    """`over_par` is each deal's gain, less the mean gain in that seat at the other tables."""

    table: int
    player: PastPlayer
    gains: list[int | None]
    over_par: list[float | None]  # None where they, or everyone else there, did not play it

    @property
    def score(self) -> float:
        return sum(filter(None, self.over_par))


def compare(tables: Mapping[int, PastMatch], deals: int) -> list[Compared]:
    """Over the first `deals`. The best comes first."""
    players = [
        (table, player, [*player.gains, *[None] * deals][:deals])
        for table, match in tables.items()
        for player in match.players
    ]
    in_seat = defaultdict(list)
    for _, player, gains in players:
        for deal, gain in enumerate(gains):
            if gain is not None:
                in_seat[player.seat, deal].append(gain)

    def over_par(seat: int, deal: int, gain: int | None) -> float | None:
        everyone = in_seat[seat, deal]
        if gain is None or len(everyone) < 2:
            return None
        return gain - (sum(everyone) - gain) / (len(everyone) - 1)

    compared = [
        Compared(table, player, gains, [over_par(player.seat, *each) for each in enumerate(gains)])
        for table, player, gains in players
    ]
    return sorted(compared, key=lambda each: -each.score)


def are_in_one_round(
    connection: Connection, club_id: str, one: Collection[str], other: Collection[str]
) -> bool:
    """Whether an unfinished duplicate round has both places. One holder would see two tables."""
    in_play = {row.match_id for row, _ in club_matches.due(connection, club_id) if row.duplicate}
    for skip in range(0, clubs.count_evenings(connection, club_id) if in_play else 0, _AT_ONCE):
        rows = clubs.latest_evenings(connection, club_id, _AT_ONCE, skip)
        for drawn in (r for e in readable(Evening, (row.data for row in rows)) for r in e.rounds):
            if found := in_play.intersection(table.id for table in drawn.tables):
                members = {member for table in drawn.tables for member in table.members}
                if members.intersection(one) and members.intersection(other):
                    return True
                in_play -= found
        if not in_play:
            break
    return False
