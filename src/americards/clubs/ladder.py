"""A season's ladder for one game. It is stored, and then only counts the matches that are new."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from americards.clubs.club import Club, Season
from americards.clubs.rating import Rating, place_of, rate, rated_among
from americards.clubs.results import named, readable
from americards.clubs.seasons import matches_in
from americards.clubs.stored import StoredClub
from americards.core.gil import yield_gil
from americards.history.matches import PastMatch
from americards.history.standings import Totals
from americards.store import Database, StoreError, club_matches

log = logging.getLogger(__name__)

FORM = 1  # raise it when the ladder is worked out in another way, and stored ones are made again
RECENT = 10
PROVISIONAL = 3  # with fewer rated matches, a member comes after those who have more


class Finish(NamedTuple):
    place: int
    players: int
    won: bool
    change: float | None  # of the rating


@dataclass(kw_only=True)
class Rung(Totals):
    rating: Rating = field(default_factory=Rating)
    rated: int = 0
    recent: list[Finish] = field(default_factory=list)  # the oldest first


class Ladder(BaseModel):
    form: int = FORM
    matches: int = 0
    unreadable: int = 0
    last: tuple[float, str] = (0, "")  # the end and id of the last match, which is their order
    rungs: dict[str, Rung] = {}  # by member

    def count(self, club: Club, match: PastMatch) -> None:
        members = {at: each for at, each in enumerate(match.players) if each.key in club.members}
        for player in members.values():
            if player.key not in self.rungs:
                self.rungs[player.key] = Rung()
        rated = rated_among(match, list(members.values()))
        before = [self.rungs[each.key].rating for each in rated]
        after = dict(zip((each.key for each in rated), rate(rated, before), strict=True))
        for at, player in members.items():
            rung, rating = self.rungs[player.key], after.get(player.key)
            change = rating.mean - rung.rating.mean if rating else None
            finish = Finish(place_of(player, match.players), len(match.players), player.won, change)
            rung.count(match, at)
            rung.recent = [*rung.recent[1 - RECENT :], finish]
            rung.rating, rung.rated = rating or rung.rating, rung.rated + bool(rating)
        self.matches += 1

    def ranked(self) -> list[tuple[str, Rung]]:
        def merit(rung: Rung) -> tuple[bool, bool, float, int, int]:
            return rung.rated >= PROVISIONAL, rung.rated > 0, rung.rating.mean, rung.wins, rung.net

        return sorted(self.rungs.items(), key=lambda item: merit(item[1]), reverse=True)


def ladder_of(database: Database, stored: StoredClub, season: Season, game: str) -> Ladder:
    club, chosen = stored.club, matches_in(stored.club, season, game)
    with database.transaction() as connection:
        kept = club_matches.ladder(connection, club.id, season.number, game)
        revision, ladder = _still_right(kept, stored)
        new = sorted(club_matches.counted_between(connection, chosen, revision, stored.revision))
        if new and new[0][:2] < ladder.last:  # a rating depends on the order
            ladder = Ladder()
            new = sorted(club_matches.counted_between(connection, chosen, 0, stored.revision))
    for ended, match_id, data in new:
        yield_gil()
        if match := readable(data):
            ladder.count(club, named(club, match))
        else:
            ladder.unreadable += 1
        ladder.last = ended, match_id
    if new:
        try:
            data = ladder.model_dump_json()
            club_matches.keep_ladder(database, club.id, season.number, game, stored.revision, data)
        except StoreError as error:
            log.error("ladder not stored", extra={"error": error.message})
    return ladder


def _still_right(kept: tuple[int, str] | None, stored: StoredClub) -> tuple[int, Ladder]:
    """A later request may have stored it, with members that this one does not know."""
    if kept and kept[0] >= stored.recounted:
        with suppress(ValidationError):
            ladder = Ladder.model_validate_json(kept[1])
            if ladder.form == FORM and ladder.rungs.keys() <= stored.club.members.keys():
                return kept[0], ladder
    return 0, Ladder()
