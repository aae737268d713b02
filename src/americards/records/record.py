"""A record, and the error that says where one went wrong."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from americards.core.errors import AmericardsError, RulesError
from americards.core.match import Match
from americards.core.text import clean_name

FORMAT = 1


@dataclass(frozen=True)
class Record:
    """A match and its players' names, clockwise. It has been replayed, so it is always legal."""

    players: tuple[str, ...]
    match: Match[Any, Any]

    def __post_init__(self) -> None:
        object.__setattr__(self, "players", tuple(map(clean_name, self.players)))
        if len(self.players) != self.match.seats:
            raise RulesError(
                "bad-seats", f"{len(self.players)} names for {self.match.seats} players"
            )

    def for_seat(self, seat: int | None) -> Record:
        """What may be given to a seat or a spectator: finished deals, and only cards they know."""
        deals = [deal._replace(dealt=deal.known_cards(seat)) for deal in self.match.finished_deals]
        latest = deals.pop() if deals else None
        return Record(self.players, self.match._replace(earlier=tuple(deals), latest=latest))


class RecordError(AmericardsError):
    """A record that cannot be read or replayed. `deal` and `move` count from 1."""

    def __init__(
        self,
        code: str,
        message: str,
        deal: int | None = None,
        move: int | None = None,
        file: str | None = None,
    ) -> None:
        super().__init__(code, message)
        self.args = (code, message, deal, move, file)
        self.deal, self.move, self.file = deal, move, file

    def __str__(self) -> str:
        at = ", ".join(f"{k} {n}" for k, n in (("deal", self.deal), ("move", self.move)) if n)
        return ": ".join(part for part in (self.file, at, self.message) if part)
