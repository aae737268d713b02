"""A club's results and its log as JSON."""

from typing_extensions import TypedDict

from americards.clubs.club import Club
from americards.clubs.rating import places_of, rated_among
from americards.clubs.results import named, result_of
from americards.clubs.seasons import season_at
from americards.clubs.stored import ChangeKind, Logged, Score
from americards.core.words import Say
from americards.games import GAMES
from americards.history.matches import Kind
from americards.store.club_matches import MatchRow
from americards.web.features.clubs.view import name_of_person, season_view


class ClubContender(TypedDict):
    """`points` is what they gained, and `totals` has the start and the end of each deal."""

    member: str | None
    name: str
    you: bool
    bot: bool
    won: bool
    place: int
    points: int
    total: int
    totals: list[int | None]


class ClubMatch(TypedDict):
    """`id` is also that of its table or pad, which may have been deleted."""

    id: str
    kind: Kind
    game: str
    for_chips: bool
    home_game: bool
    at: float
    season: int
    deals: int
    players: list[ClubContender]
    hints: bool
    rated: bool
    corrected: bool
    left_out: bool


class ClubMatches(TypedDict):
    page: int
    pages: int
    total: int
    matches: list[ClubMatch]


class LoggedScore(TypedDict):
    name: str | None  # null for a guest or a bot
    points: int
    won: bool
    bot: bool


class ClubChange(TypedDict):
    """`by` is null where it was a pad's keeper, a link, or somebody who has been forgotten."""

    number: int
    at: float
    kind: ChangeKind
    by: str | None
    match: str | None
    game: str | None
    date: float | None
    date_before: float | None
    before: list[LoggedScore]
    after: list[LoggedScore]
    members: list[str]
    season: str | None
    note: str


def match_view(club: Club, row: MatchRow, person: str) -> ClubMatch:
    match, own = named(club, result_of(row)), club.place_of(person)
    members = [each for each in match.players if each.key in club.members]
    return {
        "id": row.match_id,
        "kind": match.kind,
        "game": match.game,
        "for_chips": GAMES[match.game].for_chips,
        "home_game": match.home_game,
        "at": match.at,
        "season": season_at(club, match.at).number,
        "deals": match.deals,
        "players": [
            {
                "member": club.current_id(each.key),
                "name": each.name,
                "you": each.key == own,
                "bot": each.bot,
                "won": each.won,
                "place": place,
                "points": each.net,
                "total": each.total,
                "totals": each.totals,
            }
            for each, place in zip(match.players, places_of(match.players), strict=True)
        ],
        "hints": match.hints,
        "rated": bool(rated_among(match, members)) and not row.left_out,
        "corrected": bool(row.corrected),
        "left_out": row.left_out,
    }


def change_view(club: Club, number: int, at: float, logged: Logged, say: Say) -> ClubChange:
    def shown(score: Score) -> LoggedScore:
        member = club.current_id(score.member or "")
        name = member and club.members[member].name
        return {"name": name, "points": score.points, "won": score.won, "bot": score.bot}

    by = next((each for each in club.people.values() if each.id == logged.by), None)
    season = next((each for each in club.seasons if each.number == logged.season), None)
    return {
        "number": number,
        "at": at,
        "kind": logged.kind,
        "by": name_of_person(club, by, say) if by else None,
        "match": logged.match,
        "game": logged.game,
        "date": logged.date,
        "date_before": logged.date_before,
        "before": list(map(shown, logged.before)),
        "after": list(map(shown, logged.after)),
        "members": [club.members[key].name for key in logged.members],
        "season": season_view(club, season, say)["name"] if season else None,
        "note": logged.note,
    }
