"""A player's progress as JSON. Losses are in points, or in antes in a game for chips."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from americards.bots.titles import titles
from americards.core.game import Game
from americards.core.words import Say
from americards.history.matches import PastMatch
from americards.progress import figures
from americards.progress.figures import CountedDeal, Direction, Stretch
from americards.progress.game import MEASURES
from americards.progress.opponents import Standing, record_against
from americards.progress.tracker import Played
from americards.puzzles.themes import themes_of
from americards.room.thinking.warmup import SearchUnavailable
from americards.store import Database, players, progress
from americards.store.progress import ReviewedDeal, ReviewedMove
from americards.web.wire import iso_time

MOST_WORST = 6


class ProgressPart(TypedDict):
    key: str
    title: str


class Losses(TypedDict):
    """The mean loss in so many deals, give or take `margin`, and its share of each part."""

    deals: int
    first: float
    last: float
    lost: float
    margin: float
    parts: list[float]


class LossTrend(TypedDict):
    direction: Direction
    before: Losses
    now: Losses


class NextTheme(TypedDict):
    key: str
    title: str
    lost: float
    faults: int
    decisions: int


class WorstMove(TypedDict):
    """`table` is null once the room has deleted it."""

    table: str | None
    deal: int
    move: int
    at: float
    part: str
    verdict: str
    played: str
    best: str


class LevelRecord(TypedDict):
    """`lead` is in points or chips a deal, over the mean of that level's bots."""

    level: str
    title: str
    matches: int
    won: int
    deals: int
    lead: float
    standing: Standing


class Backlog(TypedDict):
    """Of the `latest` deals. While `unread` tables or `waiting` deals remain, there is more."""

    latest: int
    waiting: int
    helped: int
    failed: int
    unread: int
    coach: SearchUnavailable | None


class ProgressView(TypedDict):
    """`lately` takes `enough` counted deals, and `trend` twice as many."""

    game: str
    parts: list[ProgressPart]
    counted: int
    enough: int
    reach: int
    backlog: Backlog
    lately: Losses | None
    over_time: list[Losses]
    trend: LossTrend | None
    practise: NextTheme | None
    worst: list[WorstMove]
    levels: list[LevelRecord]


def backlog_view(
    played: Played, done: list[ReviewedDeal], waiting: int, coach: SearchUnavailable | None
) -> Backlog:
    known = {(each.table_id, each.deal): each.outcome for each in done}
    outcomes = [known.get((each.table_id, each.deal)) for each in played.latest]
    return {
        "latest": len(outcomes),
        "waiting": waiting,
        "helped": outcomes.count("helped"),
        "failed": outcomes.count(None) - waiting,
        "unread": played.history.pending,
        "coach": coach,
    }


def progress_view(
    database: Database,
    person: str,
    game: Game,
    matches: list[PastMatch],
    done: list[ReviewedDeal],
    backlog: Backlog,
    say: Say,
) -> ProgressView:
    """It blocks."""
    measure = MEASURES.of(game)
    recent = [each.at for each in done if each.outcome == "counted"][-measure.recent :]
    moves = progress.moves_of(database, person, min(recent, default=0), game=game.name)
    deals = figures.counted(done, moves)
    lately, trend = figures.lately(deals, measure), figures.trend(deals, measure)
    return {
        "game": game.name,
        "parts": [{"key": key, "title": say(title)} for key, title in measure.parts.items()],
        "counted": len(deals),
        "enough": measure.enough,
        "reach": measure.reach,
        "backlog": backlog,
        "lately": _losses(lately) if lately else None,
        "over_time": list(map(_losses, figures.over_time(deals, measure))),
        "trend": _trend(trend) if trend else None,
        "practise": _next_theme(game, deals, say),
        "worst": _worst(game, deals, set(players.tables_of(database, person))),
        "levels": _levels(game, matches, person, say),
    }


def _losses(stretch: Stretch) -> Losses:
    return {
        "deals": stretch.deals,
        "first": stretch.first,
        "last": stretch.last,
        "lost": round(stretch.lost, 2),
        "margin": round(stretch.margin, 2),
        "parts": [round(each, 2) for each in stretch.parts],
    }


def _trend(trend: figures.Trend) -> LossTrend:
    before, now = _losses(trend.before), _losses(trend.now)
    return {"direction": trend.direction, "before": before, "now": now}


def _next_theme(game: Game, deals: list[CountedDeal], say: Say) -> NextTheme | None:
    weak = figures.weakness(deals, MEASURES.of(game))
    title = weak and {each.key: each.title for each in themes_of(game)}.get(weak.theme)
    if not (weak and title):
        return None
    return {
        "key": weak.theme,
        "title": say(title),
        "lost": round(weak.lost, 2),
        "faults": weak.faults,
        "decisions": weak.decisions,
    }


def _worst(game: Game, deals: list[CountedDeal], kept: set[str]) -> list[WorstMove]:
    return [
        {
            "table": move.table_id if move.table_id in kept else None,
            "deal": move.deal,
            "move": move.move,
            "at": move.at,
            "part": move.part,
            "verdict": move.verdict,
            "played": move.played,
            "best": move.best,
        }
        for move in figures.worst_moves(deals, MEASURES.of(game))[:MOST_WORST]
    ]


def _levels(game: Game, matches: list[PastMatch], person: str, say: Say) -> list[LevelRecord]:
    def row(level: str, title: str) -> LevelRecord:
        record = record_against(level, matches, person, MEASURES.of(game).recent)
        return {
            "level": level,
            "title": say(title),
            "matches": record.matches,
            "won": record.won,
            "deals": record.deals,
            "lead": round(record.lead, 2),
            "standing": record.standing,
        }

    return [row(level, each.title) for level, each in titles(game).items()]


def exported(database: Database, person: str) -> object:
    """All that is stored, for the player's download."""
    kept: dict[str, Sequence[ReviewedDeal | ReviewedMove]] = {
        "deals": progress.deals_of(database, person),
        "moves": progress.moves_of(database, person),
    }
    return {
        name: [row._asdict() | {"at": iso_time(row.at)} for row in rows]
        for name, rows in kept.items()
    }
