"""What an organiser can do to the results. Each change is logged for the members."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from americards.clubs import results
from americards.clubs.club import Club
from americards.clubs.settling import with_members
from americards.clubs.stored import Change, ChangeKind, Logged
from americards.core.limits import MOST_CHIPS, MOST_CHIPS_TEXT
from americards.core.seats import leaders
from americards.core.text import clean_name, clean_text, name_key
from americards.core.words import N_
from americards.games import find_game
from americards.history.matches import PastMatch, PastPlayer
from americards.room.errors import RoomError
from americards.room.keys import new_id
from americards.store import club_matches
from americards.store.club_matches import MatchRow

MOST_MATCHES = 100_000
MOST_PLAYERS = 20  # more than a table seats, since players come and go
LONGEST_NOTE = 200
_DAY = 24 * 3600


class Entry(NamedTuple):
    """A member by their id, or anyone by a name. Unless somebody has `won`, the leaders have."""

    member: str | None
    name: str | None
    points: int
    won: bool = False


def check_room_for_match(connection: Connection, club_id: str, more: int = 1) -> None:
    """With the club locked."""
    if club_matches.count_rows(connection, club_id) + more > MOST_MATCHES:
        raise RoomError("club-full", N_("a club can keep {most} matches"), most=MOST_MATCHES)


def add_match(
    change: Change, person: str, game: str, at: float | None, entries: Sequence[Entry], note: str
) -> str:
    """Gives its id."""
    club, played = change.club, find_game(game)
    club.organiser(person)
    check_room_for_match(change.connection, club.id)
    at = _checked_date(time.time() if at is None else at)
    blank = PastMatch(new_id(), "added", played.name, False, True, at, 0, [], [])
    row = MatchRow(club.id, blank.id, "added", played.name, at)
    club_matches.add(change.connection, [row])
    result = results.written(club, _with_entries(club, blank, entries))
    _store(change, person, "match-added", row, row._replace(result=result, ended=at), note)
    return blank.id


def correct(
    change: Change,
    person: str,
    match_id: str,
    at: float | None,
    entries: Sequence[Entry],
    note: str,
) -> None:
    """With an entry for each of its players, in their order, a match keeps its deals."""
    row = _counted(change, person, match_id)
    match = _with_entries(change.club, results.result_of(row), entries)
    changed = row
    if at is not None and at != match.at:
        match, changed = match._replace(at=_checked_date(at)), row._replace(ended=at)
    if results.named(change.club, match) != results.named(change.club, results.result_of(row)):
        changed = changed._replace(corrected=results.written(change.club, match))
        _store(change, person, "match-corrected", row, changed, note)


def restore(change: Change, person: str, match_id: str, note: str) -> None:
    """Take a correction back."""
    row = _counted(change, person, match_id)
    if row.corrected:
        at = played.at if (played := results.readable(row.result)) else row.played
        restored = row._replace(corrected=None, ended=row.ended if at == row.played else at)
        _store(change, person, "match-restored", row, restored, note)


def leave_out(change: Change, person: str, match_id: str, on: bool, note: str) -> None:
    row = _counted(change, person, match_id)
    if row.left_out != on:
        kind: ChangeKind = "match-left-out" if on else "match-put-back"
        _store(change, person, kind, row, row._replace(left_out=on), note)


def count_as_it_stands(change: Change, person: str, match: PastMatch) -> None:
    """For a pad that was not played to its end."""
    club = change.club
    row = _row(change, person, match.id)
    if not row.counted:
        staying = [at for at, each in enumerate(match.players) if each.totals[-1] is not None]
        best = max(match.players[at].total for at in staying)
        players = [
            each._replace(won=at in staying and each.total == best)
            for at, each in enumerate(match.players)
        ]
        ended = with_members(club, row, match._replace(players=players, over=True))
        stopped = row._replace(corrected=results.written(club, ended), ended=time.time())
        _store(change, person, "match-stopped", row, stopped, "")


def note_stopped_table(change: Change, person: str, match_id: str) -> None:
    row, by = _row(change, person, match_id), change.club.organiser(person)
    change.log(
        Logged(kind="match-stopped", by=by.id, match=match_id, game=row.game, date=row.played)
    )


def _row(change: Change, person: str, match_id: str) -> MatchRow:
    change.club.organiser(person)
    return results.checked_row(club_matches.find_one(change.connection, change.club.id, match_id))


def _counted(change: Change, person: str, match_id: str) -> MatchRow:
    row = _row(change, person, match_id)
    if not row.counted:
        raise RoomError("still-playing", N_("the match is not over yet"))
    return row


def _store(
    change: Change, person: str, kind: ChangeKind, before: MatchRow, row: MatchRow, note: str
) -> None:
    club = change.club
    old, new = results.result_in(before), results.result_in(row)
    if not results.store(change, before, row):
        message = N_("the scorepad was changed elsewhere; check it, and try again")
        raise RoomError("stale-version", message)
    moved = old and new and old.at != new.at
    change.log(
        Logged(
            kind=kind,
            by=club.organiser(person).id,
            match=row.match_id,
            game=row.game,
            date=new.at if new else before.played,
            date_before=before.played if moved else None,
            before=results.scores_of(club, None if old == new else old),
            after=results.scores_of(club, new),
            note=note.strip() and clean_text(note, LONGEST_NOTE),
        )
    )


def _checked_date(at: float) -> float:
    if not 0 < at < time.time() + _DAY:  # a day, for whoever is in another time zone
        raise RoomError("bad-date", N_("a match is played after 1970, and not in the future"))
    return at


def _with_entries(club: Club, match: PastMatch, entries: Sequence[Entry]) -> PastMatch:
    if not 2 <= len(entries) <= MOST_PLAYERS:
        raise RoomError("bad-result", N_("a result has 2 to {most} players"), most=MOST_PLAYERS)
    if len(entries) != len(match.players):
        blank = PastPlayer("", "", False, False, [], [0])
        match = match._replace(deals=0, players=[blank] * len(entries), contracts=[])
    by_name = club.by_name()
    players = [_entered(club, by_name, *pair) for pair in zip(match.players, entries, strict=True)]
    keys = [each.key for each in players]
    if twice := next((each for each in players if keys.count(each.key) > 1), None):
        raise RoomError("bad-result", N_("{name} is in this result twice"), name=twice.name)
    if not any(each.won for each in players):
        first = leaders(tuple(each.total for each in players))
        players = [each._replace(won=at in first) for at, each in enumerate(players)]
    return match._replace(players=players)


def _entered(club: Club, by_name: dict[str, str], player: PastPlayer, entry: Entry) -> PastPlayer:
    if abs(entry.points) > MOST_CHIPS:
        template = N_("a result can be at most {most} either way")
        raise RoomError("bad-result", template, most=MOST_CHIPS_TEXT)
    if entry.member:
        player = player._replace(key=entry.member, name=club.member(entry.member).name, bot=False)
    elif not (entry.name and entry.name == player.name):  # which leaves a guest or a bot as it is
        name = clean_name(entry.name or "")
        key = by_name.get(name_key(name)) or results.guest_key(name_key(name))
        player = player._replace(key=key, name=name, bot=False)
    more, totals = entry.points - player.net, list(player.totals)
    totals[max(at for at, total in enumerate(totals) if total is not None)] = player.total + more
    return player._replace(won=entry.won, totals=totals, adjusted=player.adjusted + more)
