"""A table as one seat, or a spectator, sees it."""

from collections.abc import Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from americards.room.table import Table
from americards.web.views import americana, amerikaner
from americards.web.views.seats import number, numbers

DealView = amerikaner.AmerikanerDeal | americana.AmericanaDeal


class Sitter(TypedDict):
    name: str | None
    bot: bool
    level: str


class TableView(TypedDict):
    id: str
    version: int
    game: str
    rules: dict[str, Any]
    start: Sequence[int]
    status: Literal["waiting", "playing", "over"]
    players: list[Sitter]
    host: int
    seat: int | None
    turn: int | None
    hand: Sequence[str]
    legal: list[str]
    totals: Sequence[int]
    winners: list[int]
    deal: DealView | None


class FinishedDeal(TypedDict):
    totals: Sequence[int]
    deal: DealView


def table_view(table: Table, seat: int | None) -> TableView:
    match = table.match
    view = None if match.latest is None else match.latest.view(seat)
    return {
        "id": table.id,
        "version": table.version,
        "game": match.game.name,
        "rules": match.rules.changes(),
        "start": match.start,
        "status": table.status,
        "players": [
            {"name": player.name if player else None, "bot": table.is_bot(at), "level": level}
            for at, (player, level) in enumerate(zip(table.players, table.levels, strict=True))
        ],
        "host": table.host + 1,
        "seat": number(seat),
        "turn": number(match.turn),
        "hand": view.hand if view else (),
        "legal": [str(move) for move in view.legal] if view else [],
        "totals": match.totals,
        "winners": numbers(match.winners),
        "deal": _present(table, view) if view else None,
    }


def finished_deals(table: Table, seat: int | None, after: int) -> list[FinishedDeal]:
    return [
        {"totals": deal.totals, "deal": _present(table, deal.view(seat))}
        for deal in table.match.finished_deals[after:]
    ]


def _present(table: Table, view: Any) -> DealView:
    is_amerikaner = table.match.game.name == "amerikaner"
    return amerikaner.present(view) if is_amerikaner else americana.present(view)
