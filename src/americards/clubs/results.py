"""A club's results. A member is stored by their id alone, and named when the result is read."""

import logging
from collections.abc import Callable

from americards.clubs.club import Club
from americards.clubs.stored import Change, Score
from americards.core.gil import yield_gil
from americards.core.words import N_
from americards.history.matches import PastMatch, PastPlayer, from_json, to_json
from americards.room.errors import UNREADABLE, RoomError
from americards.room.keys import could_be_id
from americards.store import Database, StoreError, club_matches
from americards.store.club_matches import MatchRow, Selection

log = logging.getLogger(__name__)


def guest_key(name_key: str) -> str:
    """For a guest who is known only by a name."""
    return f"guest {name_key}"


def readable(data: str | None) -> PastMatch | None:
    """None too for one that is damaged, which must not close its club."""
    try:
        return from_json(data) if data else None
    except UNREADABLE:
        log.error("unreadable result")
        return None


def result_in(row: MatchRow) -> PastMatch | None:
    return readable(row.corrected or row.result)


def result_of(row: MatchRow) -> PastMatch:
    if match := result_in(row):
        return match
    raise StoreError.of("damaged", "a club's result")


def named(club: Club, match: PastMatch) -> PastMatch:
    """With each member's present id and name."""
    players, seen = [], set()
    for place, player in enumerate(match.players):
        if member_id := club.current_id(player.key):
            # Two places may have been merged while they sat in one unfinished match.
            key = guest_key(str(place)) if member_id in seen else member_id
            player = player._replace(key=key, name=club.members[member_id].name)
            seen.add(member_id)
        players.append(player)
    return match._replace(players=players, club=club.id)


def results_in(database: Database, club: Club, chosen: Selection) -> list[PastMatch]:
    """The most recent first."""
    with database.transaction() as connection:
        rows = club_matches.latest(connection, chosen)
    found = []
    for row in rows:
        yield_gil()
        if match := result_in(row):
            found.append(named(club, match))
    return found


def find_match(database: Database, club_id: str, match_id: str) -> MatchRow:
    with database.transaction() as connection:
        found = club_matches.find(connection, club_id, [match_id] * could_be_id(match_id))
    return checked_row(found.get(match_id))


def checked_row(row: MatchRow | None) -> MatchRow:
    if row is None:
        raise RoomError("no-match", N_("the club has no such match"))
    return row


def scores_of(club: Club, match: PastMatch | None) -> list[Score]:
    players = match.players if match else []
    return [
        Score(member=club.current_id(p.key), points=p.net, won=p.won, bot=p.bot) for p in players
    ]


def written(club: Club, match: PastMatch) -> str:
    players = [p._replace(name="") if p.key in club.members else p for p in match.players]
    return to_json(match._replace(players=players, club=None))


def store(change: Change, before: MatchRow, row: MatchRow) -> bool:
    """Store a row whose result may have changed. False if its pad has moved on meanwhile."""
    if match := result_in(row):
        row = row._replace(played=match.at, counted=row.counted or change.revision)
    else:
        row = row._replace(counted=None, ended=None)
    if not club_matches.save(change.connection, row, before.due):
        return False
    if (row.result, row.corrected) != (before.result, before.corrected):
        club_matches.clear_players(change.connection, row.club_id, row.match_id)
        club_matches.add_players(change.connection, row.club_id, players_in(row))
    if before.counted and counts_as(row) != counts_as(before):
        change.recount(min(filter(None, (before.ended, row.ended)), default=0))
    return True


def counts_as(row: MatchRow) -> str | None:
    return None if row.left_out else row.corrected or row.result


def players_in(row: MatchRow) -> set[tuple[str, str]]:
    """Guests of the result as it was played too, or they could not be forgotten."""
    counted, played = result_in(row), row.corrected and readable(row.result)
    keys = [each.key for each in counted.players] if counted else []
    keys += [each.key for each in played.players if each.name] if played else []
    return {(row.match_id, key) for key in keys if " " not in key}  # a bot's has one, and a name's


def rewrite_players(
    change: Change, row: MatchRow, rewrite: Callable[[PastPlayer], PastPlayer]
) -> None:
    def rewritten(data: str | None) -> str | None:
        match = readable(data)
        return to_json(match._replace(players=[*map(rewrite, match.players)])) if match else None

    store(
        change, row, row._replace(result=rewritten(row.result), corrected=rewritten(row.corrected))
    )
