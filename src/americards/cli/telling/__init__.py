"""A match in words, for `play` and `replay` alike."""

from typing import Any

from americards.cli.telling.americana import AmericanaTeller
from americards.cli.telling.amerikaner import AmerikanerTeller
from americards.cli.telling.teller import Teller
from americards.records import Record

_TELLERS: dict[str, type[Teller[Any, Any]]] = {
    "amerikaner": AmerikanerTeller,
    "americana": AmericanaTeller,
}


def teller_for(record: Record, symbols: bool, number: int | None = None) -> Teller[Any, Any]:
    """A teller with the names of the deal with this number, or else of the latest."""
    players = record.players_in(len(record.match.deals) if number is None else number)
    return _TELLERS[record.match.game.name](players, symbols)
