"""A season's ladder for one game. It is stored, and then only counts the matches that are new.

Ratings depend on the order of the matches. So a change to an earlier one is counted from the last
checkpoint before it, which is the ladder as it once stood.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from americards.clubs.club import Club, Season
from americards.clubs.rating import Rating, places_of, rate, rated_among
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
STEP = 500  # matches between checkpoints
CHECKPOINTS = 2  # the latest are kept

Position = tuple[float, str]  # a match's end and id, which is the order of counting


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
    last: Position = (0, "")
    rungs: dict[str, Rung] = {}  # by member

    def count(self, club: Club, match: PastMatch) -> None:
        members = {at: each for at, each in enumerate(match.players) if each.key in club.members}
        for player in members.values():
            if player.key not in self.rungs:
                self.rungs[player.key] = Rung()
        rated = rated_among(match, list(members.values()))
        before = [self.rungs[each.key].rating for each in rated]
        places = places_of(match.players)
        ratings = rate(before, places if len(rated) == len(places) else places_of(rated))
        after = dict(zip((each.key for each in rated), ratings, strict=True))
        for at, player in members.items():
            rung, rating = self.rungs[player.key], after.get(player.key)
            change = rating.mean - rung.rating.mean if rating else None
            finish = Finish(places[at], len(places), player.won, change)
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
        revision, text = club_matches.ladder(connection, club.id, season.number, game) or (0, "")
        kept = text.splitlines()  # the ladder, and then its checkpoints from the latest
        new = club_matches.counted_between(connection, chosen, revision, stored.revision)
        changed = [(each.since, "") for each in club.recounts if each.revision > revision]
        stale, ladder = _still_right(club, kept, changed + [each[:2] for each in new])
        if kept and (stale or changed):
            since = ladder.last[0]
            new = club_matches.counted_between(connection, chosen, 0, stored.revision, since)
    new = sorted(each for each in new if each[:2] > ladder.last)
    checkpoints = kept[max(stale, 1) :]
    for to_come, (ended, match_id, data) in zip(range(len(new), 0, -1), new, strict=True):
        yield_gil()
        if match := readable(data):
            ladder.count(club, named(club, match))
        else:
            ladder.unreadable += 1
        ladder.last = ended, match_id
        if not (ladder.matches + ladder.unreadable) % STEP and to_come <= CHECKPOINTS * STEP:
            checkpoints.insert(0, ladder.model_dump_json())
    if new or stale:
        text = "\n".join([ladder.model_dump_json(), *checkpoints[:CHECKPOINTS]])
        try:
            club_matches.keep_ladder(database, club.id, season.number, game, stored.revision, text)
        except StoreError as error:
            log.error("ladder not stored", extra={"error": error.message})
    return ladder


def _still_right(
    club: Club, kept: Sequence[str], changes: Sequence[Position]
) -> tuple[int, Ladder]:
    """The first that ends before every change, and how many were passed over to find it."""
    for stale, text in enumerate(kept):
        with suppress(ValidationError):
            ladder = Ladder.model_validate_json(text)
            # A later request may have stored it, with members that this one does not know.
            is_usable = ladder.form == FORM and ladder.rungs.keys() <= club.members.keys()
            if is_usable and all(ladder.last < each for each in changes):
                return stale, ladder
    return len(kept), Ladder()
