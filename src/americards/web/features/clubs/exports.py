"""A club's season as spreadsheets."""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime
from typing import Annotated, Literal

from fastapi import Query
from starlette.responses import Response

from americards.clubs.club import Season
from americards.clubs.ladder import ladder_of
from americards.clubs.results import results_in
from americards.clubs.seasons import find_season, matches_in
from americards.core.game import Game
from americards.core.words import N_, Say
from americards.games import GAMES, find_game
from americards.history.matches import PastMatch
from americards.history.standings import standings
from americards.web.features.clubs.caller import ClubCaller, TheMember
from americards.web.features.clubs.standings import ladder_rows
from americards.web.features.clubs.view import season_view
from americards.web.features.history.exports import Rows, deal_rows, match_rows, shown_bid
from americards.web.features.history.routes import InZone, find_zone
from americards.web.http.language import language_of
from americards.web.http.routing import api_router
from americards.web.http.spreadsheet import CSV_FILE, csv_download, spreadsheet

router = api_router("/api/clubs/{club_id}")

_CONTRACTS = N_("Contracts"), N_("Made"), N_("Result")


def _ladders(caller: ClubCaller, seasons: Sequence[Season], games: Sequence[Game]) -> Rows:
    titles = N_("Season"), N_("Game"), N_("Place"), N_("Player"), N_("Rating"), N_("Uncertainty")
    more = N_("Rated matches"), N_("Matches"), N_("Wins"), N_("Deals"), *_CONTRACTS
    yield tuple(map(caller.say, (*titles, *more)))
    for season in seasons:
        name = season_view(caller.club, season, caller.say)["name"]
        for game in games:
            ladder = ladder_of(caller.database, caller.stored, season, game.name)
            for row in ladder_rows(caller.club, ladder, None):
                who = row["place"], row["name"], row["rating"], row["uncertainty"], row["rated"]
                played = row["matches"], row["wins"], row["deals"], row["contracts"], row["made"]
                yield name, game.title, *who, *played, row["points"]


def _partners(matches: Sequence[PastMatch], say: Say) -> Rows:
    yield tuple(map(say, (N_("Player"), N_("Playing with"), *_CONTRACTS)))
    everyone = {each.key: each for each in standings(matches)}
    for each in everyone.values():
        for key, totals in each.partners.items():
            partner = key and everyone[key].name
            yield each.name, partner, totals.contracts, totals.made, totals.points


def _contracts(matches: Sequence[PastMatch], say: Say) -> Rows:
    yield tuple(map(say, (N_("Player"), N_("Bid"), *_CONTRACTS)))
    for each in standings(matches):
        for bid, totals in each.by_bid:
            yield each.name, shown_bid(bid), totals.contracts, totals.made, totals.points


@router.get("/{sheet}.csv", response_class=Response, responses=CSV_FILE)
async def download_club(
    sheet: Literal["ladder", "matches", "deals", "partners", "contracts"],
    caller: TheMember,
    game: Annotated[str | None, Query(description="By default, every game.")] = None,
    season: Annotated[int | None, Query(description="By default, every season.")] = None,
    zone: InZone = "",
) -> Response:
    """The results that count, with the titles and separators of the caller's language."""
    await caller.settle()
    club, say, local = caller.club, caller.say, find_zone(zone)
    within, played = None if season is None else find_season(club, season), game and find_game(game)

    def rows() -> Rows:
        if sheet == "ladder":
            games = [played] if played else list(GAMES.values())
            yield from _ladders(caller, [within] if within else club.seasons, games)
            return
        chosen = matches_in(club, within, played.name if played else None)
        matches = [
            each._replace(by_place=True) for each in results_in(caller.database, club, chosen)
        ]
        if sheet in ("matches", "deals"):
            yield from (match_rows if sheet == "matches" else deal_rows)(matches, local, say)
        else:
            yield from (_partners if sheet == "partners" else _contracts)(matches, say)

    chunks = spreadsheet(rows(), language_of(caller.request))
    first = await caller.count(lambda: next(chunks))  # so that a refusal is still an answer

    async def content() -> AsyncIterator[bytes]:
        yield first
        while chunk := await caller.count(lambda: next(chunks, b""), begun=True):
            yield chunk

    return csv_download(content(), f"americards-club-{sheet}-{datetime.now(local).date()}")
