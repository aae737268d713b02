"""The ladder, and one member's season."""

from typing import Annotated

from fastapi import Query
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.clubs.club import Club, Season
from americards.clubs.ladder import PROVISIONAL, Ladder, Rung, ladder_of
from americards.clubs.results import results_in
from americards.clubs.seasons import find_season, matches_in
from americards.core.game import Game
from americards.games import GAMES, find_game
from americards.history.standings import standings
from americards.store import club_matches
from americards.web.features.clubs.caller import ClubCaller, TheMember
from americards.web.features.clubs.view import ClubSeason, season_view
from americards.web.features.history.view import ByBid, Contracts, by_bid
from americards.web.http.routing import api_router, json_response

router = api_router("/api/clubs/{club_id}")

OfGame = Annotated[str | None, Query(description="By default, the one that was played last.")]
InSeason = Annotated[int | None, Query(description="A season's number. By default, the current.")]


class RecentFinish(TypedDict):
    place: int
    of: int
    won: bool
    change: float | None  # of the rating; null where the match was not rated


class LadderRow(TypedDict):
    """The true rating is most likely within `uncertainty` of `rating`."""

    id: str
    name: str
    you: bool
    active: bool
    place: int
    matches: int
    wins: int
    points: int
    deals: int
    contracts: int
    made: int
    rating: float
    uncertainty: float
    rated: int
    provisional: bool
    form: list[RecentFinish]  # the oldest first


class _OfSeason(TypedDict):
    game: str
    for_chips: bool
    season: ClubSeason


class LadderView(_OfSeason):
    """`players` has those who have played in the season, the best first."""

    matches: int
    unreadable: int  # results that are damaged, and not counted
    players: list[LadderRow]


class ClubPartner(Contracts):
    id: str | None  # a member's
    name: str | None  # null when alone


class MemberSeason(_OfSeason):
    id: str
    name: str
    row: LadderRow | None
    bids: list[ByBid]
    partners: list[ClubPartner]


def chosen_game(caller: ClubCaller, name: str | None) -> Game:
    if name is None:
        with caller.database.transaction() as connection:
            name = club_matches.last_game(connection, caller.club.id)
    return find_game(name or next(iter(GAMES)))


def _of_season(caller: ClubCaller, season: Season, game: Game) -> _OfSeason:
    shown = season_view(caller.club, season, caller.say)
    return {"game": game.name, "for_chips": game.for_chips, "season": shown}


def ladder_rows(club: Club, ladder: Ladder, own: str | None) -> list[LadderRow]:
    ranked = enumerate(ladder.ranked(), 1)
    return [_row(club, place, key, rung, own) for place, (key, rung) in ranked]


def _row(club: Club, place: int, key: str, rung: Rung, own: str | None) -> LadderRow:
    return {
        "id": key,
        "name": club.members[key].name,
        "you": key == own,
        "active": club.members[key].active,
        "place": place,
        "matches": rung.matches,
        "wins": rung.wins,
        "points": rung.net,
        "deals": rung.deals,
        "contracts": rung.called,
        "made": rung.made,
        "rating": round(rung.rating.mean, 1),
        "uncertainty": round(2 * rung.rating.deviation, 1),
        "rated": rung.rated,
        "provisional": rung.rated < PROVISIONAL,
        "form": [
            {"place": at, "of": among, "won": won, "change": change and round(change, 1)}
            for at, among, won, change in rung.recent
        ],
    }


@router.get("/standings", response_model=LadderView)
async def read_ladder(caller: TheMember, game: OfGame = None, season: InSeason = None) -> Response:
    """A season's ladder for one game, over its tables, pads and added matches."""
    await caller.settle()

    def view() -> Response:
        played, chosen = chosen_game(caller, game), find_season(caller.club, season)
        ladder = ladder_of(caller.database, caller.stored, chosen, played.name)
        rows = ladder_rows(caller.club, ladder, caller.access.member)
        about = _of_season(caller, chosen, played)
        counted, lost = ladder.matches, ladder.unreadable
        return json_response(LadderView(**about, matches=counted, unreadable=lost, players=rows))

    return await caller.count(view)


@router.get("/members/{member_id}", response_model=MemberSeason)
async def read_member(
    member_id: str, caller: TheMember, game: OfGame = None, season: InSeason = None
) -> Response:
    """A member's place on the ladder, their contracts and their partners."""
    await caller.settle()
    club = caller.club
    member_id = club.current_id(member_id) or member_id
    name = club.member(member_id).name

    def view() -> Response:
        played, chosen = chosen_game(caller, game), find_season(club, season)
        ladder = ladder_of(caller.database, caller.stored, chosen, played.name)
        rows = ladder_rows(club, ladder, caller.access.member)
        own = matches_in(club, chosen, played.name)._replace(players=club.ids_of(member_id))
        everyone = {each.key: each for each in standings(results_in(caller.database, club, own))}
        standing = everyone.get(member_id)
        partners = sorted(standing.partners.items(), key=lambda p: -p[1].points) if standing else []
        season_of_member: MemberSeason = {
            **_of_season(caller, chosen, played),
            "id": member_id,
            "name": name,
            "row": next((row for row in rows if row["id"] == member_id), None),
            "bids": by_bid(standing) if standing else [],
            "partners": [
                {
                    "id": key and club.current_id(key),
                    "name": key and everyone[key].name,
                    "contracts": totals.contracts,
                    "made": totals.made,
                    "points": totals.points,
                }
                for key, totals in partners
            ],
        }
        return json_response(season_of_member)

    return await caller.count(view)
