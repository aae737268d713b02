"""Taking results from a club's tables and pads.

A row is `due` from its table's opening, and from each write on its pad. Whatever reads results
settles those first, so a result survives a crash just after the last move.
"""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from americards.clubs import results
from americards.clubs.club import Club
from americards.clubs.stored import Change, Logged, changing, unless_damaged, unless_deleted
from americards.core.gil import yield_gil
from americards.history.matches import PastMatch, of_table
from americards.history.pads import of_pad
from americards.room.errors import UNREADABLE, RoomError
from americards.room.runtime.journal import table_from
from americards.room.table.state import Player, Table
from americards.scorepad import find_pad
from americards.store import Database, Row, club_matches
from americards.store.club_matches import MatchRow
from americards.store.tables import events_of

_TIME_TO_OPEN = 3600  # after this, a row without a table has lost it


class _Found(NamedTuple):
    """Without a `match`, the table or the pad is gone."""

    match: PastMatch | None
    ended: float = 0


def pad_members(row: MatchRow | None) -> dict[str, str]:
    """If they are damaged, the names are matched afresh."""
    with suppress(*UNREADABLE):
        return dict(json.loads(row.members)) if row and row.members else {}
    return {}


def table_result(table: Table) -> PastMatch | None:
    """Somebody who sat without a place is still keyed by their identity."""

    def key_of(player: Player, seat: int) -> str:
        return player.member or player.person or f"bot {seat}"

    return of_table(table, key_of)


def matched_names(club: Club, row: MatchRow | None, keys: Sequence[str]) -> dict[str, str]:
    """A name stays the member's that it first matched, whoever is renamed later."""
    known, roster = pad_members(row), club.by_name()
    matched = {key: known[key] for key in keys if key in known}
    for key in keys:
        if key in roster and roster[key] not in map(club.current_id, matched.values()):
            matched.setdefault(key, roster[key])
    return matched


def _names_in(club: Club, row: MatchRow, match: PastMatch) -> dict[str, str]:
    return matched_names(club, row, [each.key for each in match.players])


def with_members(club: Club, row: MatchRow, match: PastMatch) -> PastMatch:
    if row.kind == "pad":
        members = _names_in(club, row, match)
        keys = [members.get(each.key) or results.guest_key(each.key) for each in match.players]
    else:
        keys = [club.place_of(each.key) or each.key for each in match.players]
    players = [each._replace(key=key) for each, key in zip(match.players, keys, strict=True)]
    return match._replace(players=players)


def settle(database: Database, club_id: str) -> None:
    with database.transaction() as connection:
        due = club_matches.due(connection, club_id)
    found = [(row, _read(database, row)) for row in _ready(due)]
    for row, news in sorted(found, key=lambda each: each[1].ended):
        with changing(database, club_id) as change:
            now = club_matches.find_one(change.connection, club_id, row.match_id)
            if now and now.due == row.due:
                _take(change, now, news)


def settle_all(database: Database) -> set[str]:
    """Gives the finished tables whose results have yet to be taken, and which must be kept."""
    with database.transaction() as connection:
        clubs = club_matches.clubs_with_due(connection)
    waiting: set[str] = set()
    for club_id in clubs:
        with unless_damaged():
            settle_unless_deleted(database, club_id)
        with database.transaction() as connection:
            due = club_matches.due(connection, club_id)
        waiting.update(row.match_id for row, summary in due if summary and _is_over(summary))
    return waiting


def settle_unless_deleted(database: Database, club_id: str) -> None:
    with unless_deleted():
        settle(database, club_id)


def _ready(due: list[tuple[MatchRow, str | None]]) -> Iterator[MatchRow]:
    """A duplicate table's result would give its deals away, so it waits for the others."""
    in_play = [row for row, summary in due if summary and not _is_over(summary)]
    held, playing = {row.duplicate for row in in_play} - {None}, {row.match_id for row in in_play}
    for row, summary in due:
        opening = row.kind == "table" and not summary and time.time() < row.played + _TIME_TO_OPEN
        if not (opening or row.match_id in playing or row.duplicate in held):
            yield row


def _is_over(summary: str) -> bool:
    with suppress(*UNREADABLE):
        return bool(json.loads(summary)["status"] == "over")
    return False


def _read(database: Database, row: MatchRow) -> _Found:
    with suppress(RoomError), unless_damaged():
        if row.kind == "pad":
            stored = find_pad(database, row.match_id)
            return _Found(of_pad(stored), stored.at)
        if events := events_of(database, row.match_id):
            return _of_events(row, events)
    return _Found(None)


def _of_events(row: MatchRow, events: Sequence[Row]) -> _Found:
    match = table_result(table_from(events, yield_gil))
    began = next((each.at for each in events if each.kind == "CardsDealt"), row.played)
    ended = max(each.at for each in events if each.kind in ("Moved", "Claimed", "Closed", "Opened"))
    return _Found(match and match._replace(at=began), ended)


def _take(change: Change, row: MatchRow, news: _Found) -> None:
    club, match, settled = change.club, news.match, row._replace(due=None)
    if match is None:
        if row.counted:
            results.store(change, row, settled)
        else:
            club_matches.remove(change.connection, club.id, row.match_id)
        return
    if row.kind == "pad":
        settled = settled._replace(members=json.dumps(_names_in(club, row, match)))
    result = results.written(club, with_members(club, row, match)) if match.over else None
    settled = settled._replace(result=result, ended=row.ended or news.ended)
    if results.store(change, row, settled) and row.result and not row.corrected:
        old, new = results.readable(row.result), results.readable(result)
        before, after = results.scores_of(club, old), results.scores_of(club, new)
        if before != after or _totals(old) != _totals(new):  # starting totals move places too
            about = Logged(kind="pad-changed", match=row.match_id, game=row.game, date=row.played)
            change.log(about.model_copy(update={"before": before, "after": after}))


def _totals(match: PastMatch | None) -> list[int]:
    return [each.total for each in match.players] if match else []
