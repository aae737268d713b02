"""A season lasts until the next one starts, and has the matches that were played in it."""

import time

from americards.clubs.club import Club, Season
from americards.clubs.stored import Change, Logged
from americards.core.text import clean_name
from americards.core.words import N_
from americards.room.errors import RoomError
from americards.store.club_matches import Selection

MOST_SEASONS = 200
_YEAR = 366 * 24 * 3600


def season_at(club: Club, moment: float) -> Season:
    return [season for season in club.seasons if season.starts <= max(moment, 0)][-1]


def find_season(club: Club, number: int | None) -> Season:
    """The current one for None."""
    if number is None:
        return season_at(club, time.time())
    for season in club.seasons:
        if season.number == number:
            return season
    raise RoomError("no-season", N_("the club has no such season"))


def end_of(club: Club, season: Season) -> float | None:
    return next((each.starts for each in club.seasons if each.starts > season.starts), None)


def matches_in(club: Club, season: Season | None, game: str | None) -> Selection:
    if season is None:
        return Selection(club.id, game)
    return Selection(club.id, game, season.starts, end_of(club, season))


def start_season(change: Change, person: str, name: str, starts: float | None) -> None:
    club = change.club
    by = club.organiser(person)
    if len(club.seasons) >= MOST_SEASONS:
        raise RoomError("club-full", N_("a club can have {most} seasons"), most=MOST_SEASONS)
    season = Season(number=max(each.number for each in club.seasons) + 1, starts=-1)
    club.seasons.append(season)
    _name(club, season, name)
    _move(club, season, time.time() if starts is None else starts)
    change.recount(season.starts)  # a match that is dated in it cannot have ended before
    change.log(Logged(kind="season-started", by=by.id, season=season.number, date=season.starts))


def change_season(
    change: Change, person: str, number: int, name: str, starts: float | None
) -> None:
    by, season = change.club.organiser(person), find_season(change.club, number)
    _name(change.club, season, name)
    if starts is not None and starts != (before := season.starts):
        _check_not_first(season)
        _move(change.club, season, starts)
        change.recount()
        change.log(
            Logged(kind="season-changed", by=by.id, season=number, date=starts, date_before=before)
        )


def remove_season(change: Change, person: str, number: int) -> None:
    """Its matches go to the season before."""
    by, season = change.club.organiser(person), find_season(change.club, number)
    _check_not_first(season)
    change.club.seasons.remove(season)
    change.recount()
    change.log(Logged(kind="season-removed", by=by.id, date=season.starts))


def _name(club: Club, season: Season, name: str) -> None:
    season.name = name.strip() and clean_name(name)
    if season.name and sum(each.name == season.name for each in club.seasons) > 1:
        raise RoomError("bad-season", N_("the club has a season called {name}"), name=season.name)


def _move(club: Club, season: Season, starts: float) -> None:
    seasons = club.seasons
    if not 0 < starts < time.time() + _YEAR:
        raise RoomError("bad-date", N_("a season starts after 1970, and within a year from now"))
    if any(each.starts == starts for each in seasons):
        raise RoomError("bad-season", N_("another season starts at that time"))
    season.starts = starts
    seasons.sort(key=lambda each: each.starts)


def _check_not_first(season: Season) -> None:
    if not season.starts:
        raise RoomError("bad-season", N_("the first season has all that came before the second"))
