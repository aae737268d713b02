"""A day as one player sees it. Until they have finished it, that is nothing of cards or results."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Literal

from typing_extensions import TypedDict

from americards.clubs.club import Club
from americards.clubs.stored import clubs_of
from americards.coach.game import COACHES
from americards.core.game import Game
from americards.core.words import Say
from americards.daily.daily_deal import DailyDeal
from americards.daily.days import DAY, first_for_practice, streak
from americards.daily.deals import Deals, deals_of
from americards.daily.field import levels_of
from americards.daily.game import DAILIES, SEAT
from americards.daily.parting import partings
from americards.daily.stored import Run, parsed
from americards.store import Database, StoreError, daily
from americards.store.daily import TryRow
from americards.web.games import AnyDeal, web_of
from americards.web.wire import iso_time

DailyStatus = Literal["new", "playing", "finished"]
_BEST_SHOWN = 3


class DailyResult(TypedDict):
    """`name` is a bot's level. The room's best players have neither a name nor `gains`.

    `searched` is false for `strong` and `expert` in a room that could not search.
    """

    who: Literal["you", "practice", "bot", "player"]
    name: str | None
    score: int
    gains: list[int] | None  # by deal
    searched: bool


class DailyRoom(TypedDict):
    """The results that count. `scores` has how many players made each, the best first."""

    players: int
    place: int | None
    scores: list[tuple[int, int]]


class DailyMember(TypedDict):
    name: str
    you: bool
    score: int


class DailyClub(TypedDict):
    id: str
    name: str
    members: list[DailyMember]


class DailyParting(TypedDict):
    """The position before a move, from 1. The expert went on to make `cost` more in that deal."""

    number: int
    move: int
    where: str
    played: str
    expert: str
    cost: int
    names: list[str]
    hand: Sequence[str]
    deal: AnyDeal


class DailyView(TypedDict):
    """`table` is the last finished, or else the one under way, while the room keeps it."""

    game: str
    day: str
    today: str
    turns_at: float  # when today ends
    can_play: bool
    deals: int
    status: DailyStatus
    table: str | None
    late: bool  # whether the one try was finished too late to count
    streak: int
    unfinished: str | None  # yesterday, while a try at it is under way
    results: list[DailyResult]
    pending: list[str]  # the levels that have yet to finish; ask again
    room: DailyRoom | None
    clubs: list[DailyClub]
    partings: list[DailyParting]


class DailyDay(TypedDict):
    day: str
    status: DailyStatus
    counts: bool
    score: int | None


class DailyMonth(TypedDict):
    """`first` is the first day that can still be played."""

    first: str
    days: list[DailyDay]


def _status(rows: Sequence[TryRow]) -> DailyStatus:
    return "new" if not rows else "finished" if all(row.finished for row in rows) else "playing"


def _streak(deal: DailyDeal, person: str, game: Game, today: date) -> tuple[int, bool]:
    """With whether yesterday's try is still under way."""
    database, yesterday = deal.room.database, str(today - DAY)
    rows = daily.tries_between(database, person, game.name, yesterday, yesterday)
    is_open = any(not (row.finished or row.practice) for row in rows)
    counted = daily.days_counted(database, person, game.name)
    return streak(counted, today, yesterday_is_open=is_open), is_open


def status_today(deal: DailyDeal, person: str, game: Game) -> tuple[DailyStatus, int]:
    """With the streak. It blocks."""
    today = deal.calendar.today()
    status = _status(deal.tries.between(person, game.name, today, today))
    return status, _streak(deal, person, game, today)[0]


def daily_view(deal: DailyDeal, person: str, game: Game, day: date, say: Say) -> DailyView:
    """It blocks."""
    database, today = deal.room.database, deal.calendar.today()
    rows = deal.tries.between(person, game.name, day, day)
    finished = [row for row in rows if row.finished]  # a practice under way hides no result
    table = (finished or rows)[-1].table_id if rows else None
    days_in_a_row, is_left = _streak(deal, person, game, today)
    view: DailyView = {
        "game": game.name,
        "day": str(day),
        "today": str(today),
        "turns_at": deal.calendar.end_of(today),
        "can_play": day >= first_for_practice(today),
        "deals": DAILIES.of(game).deals,
        "status": _status(rows),
        "table": table if table and daily.is_listed(database, table) else None,
        "late": any(not (row.counts or row.practice) for row in finished),
        "streak": days_in_a_row,
        "unfinished": str(today - DAY) if is_left else None,
        "results": [],
        "pending": [],
        "room": None,
        "clubs": [],
        "partings": [],
    }
    if finished:
        _add_results(view, database, game, finished, deals_of(database, game, day), say)
    return view


def _add_results(
    view: DailyView, database: Database, game: Game, rows: Sequence[TryRow], deals: Deals, say: Say
) -> None:
    key, person = (game.name, view["day"]), rows[0].person
    own = [parsed(Run, row.data or "") for row in rows]
    field, tally = daily.field_of(database, *key), daily.tally(database, *key)
    runs = {level: parsed(Run, field[level].data) for level in levels_of(game) if level in field}
    counted = next((row.score for row in rows if row.counts), None)
    results = [
        *(_result(each.practice, run) for each, run in zip(rows, own, strict=True)),
        *(_bot(level, run, field[level].searched) for level, run in reversed(runs.items())),
        *_best_others(tally, counted),
    ]
    view["results"] = sorted(results, key=lambda each: -each["score"])
    view["pending"] = [level for level in levels_of(game) if level not in field]
    view["room"] = {
        "players": sum(tally.values()),
        "place": None if counted is None else 1 + sum(n for s, n in tally.items() if s > counted),
        "scores": sorted(tally.items(), reverse=True),
    }
    clubs = (club for club in clubs_of(database, person) if club.has(person))
    ordered = sorted(clubs, key=lambda club: club.name.casefold())
    view["clubs"] = [_club(database, club, person, *key) for club in ordered]
    if expert := runs.get(levels_of(game)[-1]):
        view["partings"] = list(_partings(game, deals, own[-1], expert, say))


def _result(practice: bool, run: Run) -> DailyResult:
    who: Literal["you", "practice"] = "practice" if practice else "you"
    return {"who": who, "name": None, "score": run.score, "gains": run.gains, "searched": False}


def _bot(level: str, run: Run, searched: bool) -> DailyResult:
    return DailyResult(who="bot", name=level, score=run.score, gains=run.gains, searched=searched)


def _best_others(tally: Mapping[int, int], own: int | None) -> list[DailyResult]:
    """Strangers share a room without having chosen each other, so they see no names."""
    scores = [
        score
        for score, players in sorted(tally.items(), reverse=True)
        for _ in range(min(players - (score == own), _BEST_SHOWN))
    ]
    return [
        DailyResult(who="player", name=None, score=score, gains=None, searched=False)
        for score in scores[:_BEST_SHOWN]
    ]


def _club(database: Database, club: Club, person: str, game: str, day: str) -> DailyClub:
    names = {
        key: club.members[access.member].name if access.member else access.name
        for key, access in club.people.items()
        if access.is_in
    }
    members = [
        DailyMember(name=names[key], you=key == person, score=score)
        for key, score in daily.scores_of(database, game, day, names.keys()).items()
    ]
    members.sort(key=lambda each: (-each["score"], each["name"].casefold()))
    return {"id": club.id, "name": club.name, "members": members}


def _partings(game: Game, deals: Deals, own: Run, expert: Run, say: Say) -> Iterator[DailyParting]:
    table, web, coach = deals.imagined(say), web_of(game), COACHES.find(game)
    for before, played, instead, cost in partings(table, own, expert):
        view = before.view(SEAT)
        yield {
            "number": before.number,
            "move": len(before.moves) + 1,
            "where": coach.where(view).text(say) if coach else "",
            "played": played,
            "expert": instead,
            "cost": cost,
            "names": [player.name for player in table.players if player],
            "hand": view.hand,
            "deal": web.deal(web.without_moves(view), say),
        }


def month_view(deal: DailyDeal, person: str, game: Game, day: date) -> DailyMonth:
    """It blocks."""
    first = day.replace(day=1)
    last = (first + 31 * DAY).replace(day=1) - DAY
    by_day: dict[str, list[TryRow]] = {}
    for row in deal.tries.between(person, game.name, first, last):
        by_day.setdefault(row.day, []).append(row)
    days = [
        DailyDay(day=key, status=_status(rows), counts=rows[0].counts, score=rows[0].score)
        for key, rows in by_day.items()
    ]
    return {"first": str(first_for_practice(deal.calendar.today())), "days": days}


def exported(database: Database, person: str) -> list[dict[str, object]]:
    """For the player's download. A try that is unfinished or damaged has no gains and moves."""

    def entry(row: TryRow) -> dict[str, object]:
        kept = ("game", "day", "practice", "table_id", "counts", "score")
        facts: dict[str, object] = {name: getattr(row, name) for name in kept}
        facts["finished"] = row.finished and iso_time(row.finished)
        with suppress(StoreError):
            facts |= parsed(Run, row.data or "").model_dump()
        return facts

    return list(map(entry, daily.tries_of(database, person)))
